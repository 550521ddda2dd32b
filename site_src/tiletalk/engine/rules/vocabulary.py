"""What counts as a word: read forwards, read either way, or in any order."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce
from math import comb

from tiletalk.engine.lexicon import Gaddag
from tiletalk.engine.rules.anagrams import blank_keys, index_words, key_of
from tiletalk.engine.tiles import ONE, Word

FORWARDS, BACKWARDS = 1, -1
_MOST_CHECKS = 10_000


class Vocabulary:
    """The usual rule: a string is valid if it is a word. All strings here are plain letters."""

    directions: tuple[int, ...] = (FORWARDS,)
    """The ways in which a line may be read."""
    order_matters = True

    def __init__(self, gaddag: Gaddag) -> None:
        self.gaddag = gaddag
        self._cached_cross_check = lru_cache(_MOST_CHECKS)(self._tiles_between)

    @cached_property
    def anagrams(self) -> dict[int, tuple[Word, ...]]:
        """The words by their anagram keys. Building this takes as long as dozens of searches."""
        return index_words(self.gaddag)

    def build_index(self) -> None:
        """Build `anagrams` now, for a caller who has time to spare and many searches to come."""
        _ = self.anagrams

    def completions(self, known: Word, count: int) -> Iterator[Word]:
        """Yield each set of `count` more letters with which `known` is an anagram of a word."""
        key, anagrams, tile_count = key_of(known), self.anagrams, self.gaddag.tile_count
        if comb(tile_count + count - 1, count) < len(anagrams) // 4:
            for more, letters in blank_keys(tile_count, count).items():
                if key * more in anagrams:
                    yield letters
            return
        # So many letters are free that it is quicker to go through the words.
        for whole, words in anagrams.items():
            if whole % key == 0 and len(words[0]) == len(known) + count:
                yield reduce(lambda rest, tile: rest.replace(ONE[tile], b"", 1), known, words[0])

    def readings(self, letters: Word) -> list[int]:
        """Return the directions in which a string is valid: none for a phony."""
        return [way for way in self.directions if self.gaddag.holds(letters[::way])]

    def words_behind(self, letters: Word) -> list[Word]:
        """Return the words that make a string valid."""
        return list(dict.fromkeys(letters[::way] for way in self.readings(letters)))

    def cross_check(self, before: Word, after: Word, among: int) -> int:
        """Return the mask of the tiles in `among` that are valid between two strings.

        A turn changes few of a board's cross-checks, so the answers are kept for the next.
        """
        return among & self._cached_cross_check(before, after)

    def _tiles_between(self, before: Word, after: Word) -> int:
        """Work out a cross-check. Following the known tiles first rules out most letters."""
        gaddag, allowed = self.gaddag, 0
        state = reduce(gaddag.step, (after or before)[::-1], gaddag.root)
        for tile, end in gaddag.arcs(state if after else gaddag.turn(state)):
            if after:
                end = gaddag.turn(reduce(gaddag.step, before[::-1], end))
            allowed |= (gaddag.cells[end] >= gaddag.mark) << tile
        return allowed


class EitherWay(Vocabulary):
    """A string is also valid if it is a word from right to left, or upwards."""

    directions = (FORWARDS, BACKWARDS)

    def _tiles_between(self, before: Word, after: Word) -> int:
        """Allow what either reading allows."""
        one_way = super()._tiles_between
        return one_way(before, after) | one_way(after[::-1], before[::-1])


class AnyOrder(Vocabulary):
    """A string is valid if any anagram of it is a word."""

    order_matters = False

    def readings(self, letters: Word) -> list[int]:
        """Read a string forwards if any anagram of it is a word."""
        return [FORWARDS] if self.words_behind(letters) else []

    def words_behind(self, letters: Word) -> list[Word]:
        """Return the string's anagrams."""
        return list(self.anagrams.get(key_of(letters), ()))

    def _tiles_between(self, before: Word, after: Word) -> int:
        """Allow each tile that completes the key of a word."""
        return sum(1 << tile for (tile,) in self.completions(before + after, 1))


VOCABULARIES = {"forwards": Vocabulary, "either-way": EitherWay, "any-order": AnyOrder}
