"""Splits a list's meanings into small files, so that a reader fetches only the one in need."""

import zlib

from tiletalk.lexicon import Lexicon
from tiletalk.tiles import Word

_WORDS_PER_SHELF = 500


def shelf_reference(lexicon: Lexicon, word: Word) -> dict[str, object]:
    """Say where a page would find a word's meaning. This needs no meanings at hand."""
    return {"shelf": _shelf(lexicon, word), "entry": lexicon.alphabet.spell(word)}


def fill_shelves(lexicon: Lexicon) -> list[dict[str, str]]:
    """Return each shelf's meanings by entry: no shelves at all for a list without meanings."""
    if not lexicon.meanings:
        return []
    shelves: list[dict[str, str]] = [{} for _ in range(_shelf_count(lexicon))]
    for word, meaning in sorted(lexicon.meanings.items()):
        shelves[_shelf(lexicon, word)][lexicon.alphabet.spell(word)] = meaning
    return shelves


def _shelf_count(lexicon: Lexicon) -> int:
    return 1 + len(lexicon) // _WORDS_PER_SHELF


def _shelf(lexicon: Lexicon, word: Word) -> int:
    return zlib.crc32(word) % _shelf_count(lexicon)
