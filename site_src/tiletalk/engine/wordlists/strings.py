"""Reads a word list that is in memory already: any iterable of strings."""

from collections.abc import Iterable

from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.spelling import spell_out
from tiletalk.engine.wordlists.word_list import WordList
from tiletalk.errors import TiletalkError, wrong_type

_MISSING = "pandas reads NULL and empty cells as missing: use keep_default_na=False or dropna()."


def read_strings(strings: Iterable[str], options: Options) -> WordList:
    """Take each string as one entry. As in a file, spaces around it and empty ones do not count."""
    if hasattr(strings, "columns"):  # A table would yield its headings.
        raise TiletalkError("The words must be one column of the table, such as table['word'].")
    if isinstance(strings, str | bytes) or not isinstance(strings, Iterable):
        error = wrong_type("The words", "an iterable of strings, such as ['cat', 'cart']", strings)
        raise TiletalkError(f"{error} For a file, use open_lexicon.")
    listing, size = Listing("Word list"), 0
    for index, entry in enumerate(strings):
        if not isinstance(entry, str):
            error = wrong_type(f"The word at index {index:,}", "a string", entry)
            is_missing = type(entry).__name__ in ("float", "NAType")
            raise TiletalkError(f"{error} {_MISSING}") if is_missing else error
        size += len(entry)
        limits.ENTRIES.check(index + 1, "The list")  # An iterator may be endless.
        limits.BYTES.check(size, "The list")
        if entry := entry.strip():
            listing.add(entry)
    return spell_out(listing, options)
