"""Splits a list's meanings into small files, so that a reader fetches only the one in need."""

import zlib
from dataclasses import replace
from typing import TypedDict

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Word

_WORDS_PER_SHELF = 500


class Reference(TypedDict):
    """Where a word's meaning would be."""

    shelf: int
    entry: str


def shelved(lexicon: Lexicon) -> Lexicon:
    """Return the lexicon that a browser gets, which keeps only the meanings of hidden words.

    One more meaning, of the empty word, says that the others are on the shelves.
    """
    kept = {word: lexicon.meanings[word] for word in lexicon.hidden if word in lexicon.meanings}
    return replace(lexicon, meanings={b"": "See the shelves.", **kept} if lexicon.meanings else {})


def is_shelved(lexicon: Lexicon) -> bool:
    """Whether a lexicon's meanings are on the site's shelves, and not in it."""
    return b"" in lexicon.meanings


def shelf_reference(lexicon: Lexicon, word: Word) -> Reference:
    """Say where a page would find a word's meaning. This needs no meanings at hand."""
    return {"shelf": _shelf(lexicon, word), "entry": lexicon.alphabet.spell(word)}


def fill_shelves(lexicon: Lexicon) -> list[dict[str, str]]:
    """Return each shelf's meanings by entry: no shelves at all for a list without meanings."""
    if not lexicon.meanings:
        return []
    shelves: list[dict[str, str]] = [{} for _ in range(_shelf_count(lexicon))]
    for word in lexicon.showable(sorted(lexicon.meanings)):
        shelves[_shelf(lexicon, word)][lexicon.alphabet.spell(word)] = lexicon.meanings[word]
    return shelves


def _shelf_count(lexicon: Lexicon) -> int:
    return 1 + len(lexicon) // _WORDS_PER_SHELF


def _shelf(lexicon: Lexicon, word: Word) -> int:
    return zlib.crc32(word) % _shelf_count(lexicon)
