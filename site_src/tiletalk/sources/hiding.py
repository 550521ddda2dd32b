"""Decides which words of a lexicon a site never volunteers: see `docs/publishing.md`."""

import gzip
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

from tiletalk import resources
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import counted
from tiletalk.engine.reading.decoding import decode
from tiletalk.engine.reading.limits import read_file
from tiletalk.engine.tiles import Word
from tiletalk.errors import TiletalkError

_TELLTALE_TILES = {
    "ca": {"L·L"}, "sk": {"Ľ"}, "hu": {"Ő"}, "tr": {"Ğ"}, "pl": {"Ł"}, "cs": {"Ř"}, "eo": {"Ĉ"},
    "fa": {"پ"}, "ar": {"ة"}, "ru": {"Ы"}, "da no": {"Ø"}, "sv": {"Å"}, "de": {"Ä", "Ü"},
    "fi": {"Ä"}, "es": {"Ñ"},
}  # fmt: skip
"""The first language whose tiles are all in a set is that set's. Some have no public list."""
_WITHOUT_TELLTALES = ("en", "fr", "it", "nl", "pt")
_MOST_ACCENTED_IN_ENGLISH = 2
_SHORT_VOWEL = re.compile(r"(?:qu|[^aeiou])[aeiou][^aeiouswxy]$")


def hide_words(lexicon: Lexicon, setting: bool | str | Path = True) -> tuple[Lexicon, str]:
    """Return the lexicon to build a site from, and a line that says what is hidden in it.

    `setting` is False to hide nothing, or the path of a file of more words to hide.
    """
    if setting is False:
        return lexicon.unmasked, "No word is hidden, since hide_words is false."
    public = json.loads(gzip.decompress(resources.built("offensive.json.gz").read_bytes()))
    languages = languages_of(lexicon, public) & public.keys()
    text = "" if setting is True else decode(read_file(Path(setting)), str(setting))[0]
    own = re.findall(r'[^\s,;"]+', text)
    hidden = _held(lexicon, own).union(*(_held(lexicon, public[one]) for one in languages - {"en"}))
    if "en" in languages:
        hidden |= _english(lexicon, public["en"])
    line = f"Hiding {counted(len(hidden), 'word')} that may offend."
    if not languages:
        line = "There is no list of offensive words for these tiles' language. " + (
            line if own else 'To hide some, name a file of them: hide_words = "FILE".'
        )
    return replace(lexicon, hidden=frozenset(hidden)), line


def languages_of(lexicon: Lexicon, public: dict[str, list[str]]) -> set[str]:
    """Return the codes of the languages whose offensive words to hide. In doubt, there are several.

    A tile set does not name its language, but most have a telltale tile. Other Latin tiles go with
    the `public` list of which the lexicon holds the most. Plain A to Z may always be English.
    """
    counts = dict(zip(lexicon.alphabet.faces, lexicon.tile_set.counts, strict=True))
    codes = next((codes for codes, tiles in _TELLTALE_TILES.items() if tiles <= counts.keys()), "")
    accented = sum(counts[face] for face in counts.keys() - ascii_uppercase)
    if not codes and 2 * accented < lexicon.tile_set.size - lexicon.tile_set.blanks:
        codes = max(_WITHOUT_TELLTALES, key=lambda code: len(_held(lexicon, public[code])))
    return {*codes.split(), *["en"] * (accented <= _MOST_ACCENTED_IN_ENGLISH)}


def _english(lexicon: Lexicon, listed: list[str]) -> set[Word]:
    """Return the listed words with their inflections, less the harmless ones."""
    harmless = set(" ".join(resources.data_table("harmless").values()).split())
    offensive = set(listed) - harmless
    words = {*map(lexicon.alphabet.spell, _held(lexicon, offensive))}
    # A list may give only a plural or a past tense, and a lexicon may have only the plural.
    stems = {w[:-cut] for w in words for cut in (1, 2) if w in _inflections(w[:-cut])[:2]}
    forms = [form for word in (words | stems) - harmless for form in (word, *_inflections(word))]
    return _held(lexicon, {*forms, *(word + "s" for word in offensive)} - harmless)


def _inflections(word: str) -> list[str]:
    """Spell a word's regular English forms, real or not, with the plural and the past first.

    >>> _inflections("tap")[:3], _inflections("tape")[:3], _inflections("try")[:3]
    (['taps', 'tapped', 'tapping'], ['tapes', 'taped', 'taping'], ['tries', 'tried', 'trying'])
    """
    stem = word + word[-1] if _SHORT_VOWEL.search(word) else word.removesuffix("e")
    before_e = re.sub(r"(?<=[^aeiou])y$", "i", stem)
    plural = before_e + "es" if re.search(r"([sxz]|[cs]h|[^aeiou]y)$", word) else word + "s"
    forms = [plural, before_e + "ed", stem + "ing", stem + "ings", word + "ish", word + "ism"]
    forms += [before_e + ending for ending in ("er", "ers", "est", "ness")] + [stem + "y"]
    return [*forms, word + "es"] if word.endswith("o") else forms


def _held(lexicon: Lexicon, texts: Iterable[str]) -> set[Word]:
    """Return the texts that are words of a lexicon, as tiles."""
    words = set()
    for text in texts:
        with suppress(TiletalkError):  # A phrase, or a letter that these tiles lack.
            words.add(lexicon.alphabet.parse(text))
    return set(filter(lexicon.gaddag.holds, words))
