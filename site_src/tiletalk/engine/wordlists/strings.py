"""Reads a word list that is in memory already: any iterable of strings."""

import os
from collections.abc import Iterable

from tiletalk.engine.lexicon import Provenance
from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.spelling import spell_out
from tiletalk.engine.wordlists.word_list import WordList
from tiletalk.errors import TiletalkError, wrong_type

_MISSING_VALUES = (
    "pandas reads empty cells, and words such as NULL and NAN, as missing values: "
    "read with keep_default_na=False, or drop them with dropna()."
)


def read_strings(strings: Iterable[str], options: Options) -> WordList:
    """Take each string as one entry. As in a file, spaces around it and empty ones do not count."""
    _check_iterable(strings)
    listing, size = Listing(Provenance()), 0
    for index, entry in enumerate(strings):
        if not isinstance(entry, str):
            error = wrong_type(f"The word at index {index:,}", "a string", entry)
            if isinstance(entry, float) or type(entry).__name__ == "NAType":
                raise TiletalkError(f"{error} {_MISSING_VALUES}")
            raise error
        size += len(entry)
        limits.ENTRIES.check(index + 1, "The list")  # An iterator may be endless.
        limits.BYTES.check(size, "The list")
        if entry := entry.strip():
            listing.add(entry)
    return spell_out(listing, options)


def _check_iterable(strings: object) -> None:
    if isinstance(strings, str | os.PathLike):
        advice = " For a file, use open_lexicon; for words in one string, its split()."
    elif hasattr(strings, "columns"):  # A table would yield its headings.
        raise TiletalkError("The words must be one column of the table, such as table['word'].")
    elif isinstance(strings, bytes | bytearray) or not isinstance(strings, Iterable):
        advice = ""
    else:
        return
    error = wrong_type("The words", "an iterable of strings, such as ['cat', 'cart']", strings)
    raise TiletalkError(f"{error}{advice}")
