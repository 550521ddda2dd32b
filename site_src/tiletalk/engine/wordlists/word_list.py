"""A word list that has been read, and the step from it to a lexicon."""

from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar

from tiletalk.engine.lexicon import Lexicon, Progress, Provenance, build_gaddag
from tiletalk.engine.tiles import TileSet, Word


@dataclass(frozen=True)
class WordList:
    """The playable words of a list. Iterating gives them as text, in alphabet order."""

    tile_set: TileSet
    words: list[Word] = field(repr=False)
    """Distinct, and sorted."""
    provenance: Provenance
    meanings: Mapping[Word, str] = field(repr=False)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return map(self.tile_set.alphabet.spell, self.words)


CREDITS: ContextVar[list[Provenance]] = ContextVar("credits")
"""Set while an author's chart runs, to learn which lists it opens."""
_Words = TypeVar("_Words", WordList, Lexicon)


def build_lexicon(word_list: WordList, progress: Progress | None = None) -> Lexicon:
    """Build the GADDAG of a word list, telling `progress` what share is done, from 0 to 1."""
    tile_set = word_list.tile_set
    gaddag = build_gaddag(word_list.words, len(tile_set.alphabet), progress=progress)
    return Lexicon(tile_set, gaddag, len(word_list), word_list.provenance, word_list.meanings)


def opened(words: _Words) -> _Words:
    """Return a list that the API has just read, after telling whoever is gathering `CREDITS`."""
    CREDITS.get([]).append(words.provenance)
    return words
