"""The odds of an opening rack, its likeliest words and its best stems."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import comb
from typing import Generic, NamedTuple, TypeVar

from tiletalk.engine.chance import Chance
from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Alphabet, TileSet, Word
from tiletalk.figures.racks import draws

ROWS_SHOWN = 10
_UNSPELLABLE_SHOWN = 4

_Anagrams = dict[Word, list[Word]]
"""The words that each rack spells."""
T = TypeVar("T")


class Likely(NamedTuple):
    """The words of one rack, in capitals, and the draws that can spell them."""

    first: str
    anagrams: list[str]
    draws: int
    tiles: Word
    """The tiles of the first word."""


class Stem(NamedTuple):
    """Six tiles, and what a seventh does for them."""

    stem: str
    chance: float
    completed_by: Word
    words: int
    tiles: Word


class Ranked(NamedTuple, Generic[T]):
    """The best few of a ranking, best first. Slides read its `rows`."""

    rows: list[T]


@dataclass(frozen=True)
class Racks:
    """The odds of the bag. A draw is seven tiles from a full one."""

    strings: dict[int, int]
    """For each length up to the longest word's, the strings that the bag can spell."""
    unspellable_count: int
    """How many words it cannot spell."""
    unspellable: list[str]
    """The shortest few of those, in capitals."""
    opening: Chance
    """Draws that spell a seven-letter word, out of all draws."""
    by_blanks: dict[int, Chance]
    """The same, among the draws with each possible number of blanks."""
    words: Ranked[Likely]
    stems: Ranked[Stem]


def facts(lexicon: Lexicon) -> Racks | None:
    """Work out the odds, unless no draw at all spells a seven-letter word."""
    bag = lexicon.tile_set
    anagrams: _Anagrams = defaultdict(list)
    for word in lexicon.words:
        if len(word) == RACK_SIZE:
            anagrams[bytes(sorted(word))].append(word)
    hits, by_rack = draws.spelling_draws(bag, anagrams, RACK_SIZE)
    opening = Chance(sum(hits), comb(bag.size, RACK_SIZE))
    if not opening.hits:
        return None
    by_blanks = {
        blanks: Chance(count, out_of)
        for blanks, count in enumerate(hits)
        if (out_of := draws.draws_with(bag, RACK_SIZE, blanks))
    }
    unspellable = sorted(draws.unspellable_words(bag, lexicon.words), key=len)
    return Racks(
        strings=dict(enumerate(draws.spellable_strings(bag, max(map(len, lexicon.words))))),
        unspellable_count=len(unspellable),
        unspellable=_name_words(bag.alphabet, lexicon.showable(unspellable))[:_UNSPELLABLE_SHOWN],
        opening=opening,
        by_blanks=by_blanks,
        words=Ranked(_likeliest(lexicon, anagrams, +by_rack)),
        stems=Ranked(_best_stems(bag, anagrams)),
    )


def _likeliest(lexicon: Lexicon, anagrams: _Anagrams, by_rack: Counter[Word]) -> list[Likely]:
    alphabet = lexicon.alphabet
    ranked = ((lexicon.showable(anagrams[rack]), count) for rack, count in by_rack.most_common())
    return [
        Likely(in_capitals(alphabet, words[0]), _name_words(alphabet, words), count, words[0])
        for words, count in islice((row for row in ranked if row[0]), ROWS_SHOWN)
    ]


def _best_stems(bag: TileSet, anagrams: _Anagrams) -> list[Stem]:
    """Rank the stems that real tiles can make by the chance that one more tile gives a word."""
    letters = draws.completions(anagrams)
    tiles = {stem: draws.completing_tiles(bag, stem, letters[stem]) for stem in letters}
    ranked = sorted(sorted(tiles), key=tiles.__getitem__, reverse=True)
    possible = (stem for stem in ranked if tiles[stem] > 0 and draws.ways_to_draw(bag, stem))
    return [
        Stem(
            _name_stem(bag.alphabet, stem),
            chance=tiles[stem] / (bag.size - len(stem)),
            completed_by=letters[stem],
            words=sum(len(anagrams[bytes(sorted([*stem, tile]))]) for tile in letters[stem]),
            tiles=stem,
        )
        for stem in islice(possible, ROWS_SHOWN)
    ]


def _name_words(alphabet: Alphabet, words: list[Word]) -> list[str]:
    """Write words in capitals. Those that differ only as TY does from T and Y come once."""
    return list(dict.fromkeys(in_capitals(alphabet, word) for word in words))


def _name_stem(alphabet: Alphabet, stem: Word) -> str:
    """Write a stem as one jumble, unless its tiles would then run together."""
    runs_together = alphabet.right_to_left or max(map(len, alphabet.faces)) > 1
    return spaced(alphabet, stem) if runs_together else in_capitals(alphabet, stem)


def spaced(alphabet: Alphabet, tiles: Iterable[int]) -> str:
    """Write some tiles in order, with spaces between."""
    return " ".join(in_capitals(alphabet, bytes([tile])) for tile in sorted(tiles))
