"""What counts as a word: read forwards, read either way, or in any order."""

from functools import cached_property

from tiletalk.games.anagrams import PRIMES, key_of, keys_of_words
from tiletalk.lexicon import Gaddag
from tiletalk.lexicon.search import Search
from tiletalk.tiles import Word

FORWARDS, BACKWARDS = 1, -1


class Vocabulary:
    """The usual rule: a string is valid if it is a word. All strings here are plain letters."""

    directions: tuple[int, ...] = (FORWARDS,)
    """The ways in which a line may be read."""
    order_matters = True

    def __init__(self, gaddag: Gaddag) -> None:
        self.gaddag = gaddag

    @cached_property
    def keys(self) -> set[int]:
        """The anagram keys of all the words."""
        return keys_of_words(self.gaddag)

    def readings(self, letters: Word) -> list[int]:
        """Return the directions in which a string is valid: none for a phony."""
        return [way for way in self.directions if self.gaddag.holds(letters[::way])]

    def words_behind(self, letters: Word) -> list[Word]:
        """Return the words that make a string valid."""
        return list(dict.fromkeys(letters[::way] for way in self.readings(letters)))

    def cross_check(self, before: Word, after: Word, among: int) -> int:
        """Return the mask of the tiles in `among` that are valid between two strings.

        The walk starts on a side that has tiles, so most letters are ruled out before it tries any.
        """
        cells, mark = self.gaddag.cells, self.gaddag.mark
        state = self._follow(self.gaddag.root, (after or before)[::-1])
        if not after:
            state = self.gaddag.turn(state)
        allowed, mask = 0, cells[state]
        choices = mask & among
        while choices:
            bit = choices & -choices
            choices ^= bit
            end = cells[state + 1 + (mask & (bit - 1)).bit_count()]
            if after:
                end = self.gaddag.turn(self._follow(end, before[::-1]) if before else end)
            if cells[end] >= mark:
                allowed |= bit
        return allowed

    def _follow(self, state: int, letters: Word) -> int:
        step = self.gaddag.step
        for letter in letters:
            if not (state := step(state, letter)):
                break
        return state


class EitherWay(Vocabulary):
    """A string is also valid if it is a word from right to left, or upwards."""

    directions = (FORWARDS, BACKWARDS)

    def cross_check(self, before: Word, after: Word, among: int) -> int:
        """Allow what either reading allows."""
        one_way = super().cross_check
        return one_way(before, after, among) | one_way(after[::-1], before[::-1], among)


class AnyOrder(Vocabulary):
    """A string is valid if any anagram of it is a word."""

    order_matters = False

    def readings(self, letters: Word) -> list[int]:
        """Take a valid string as it stands."""
        return [FORWARDS] if self.words_behind(letters) else []

    def words_behind(self, letters: Word) -> list[Word]:
        """Return the string's anagrams."""
        search = Search(self.gaddag)
        search.anagram(letters)
        return sorted(search.found)

    def cross_check(self, before: Word, after: Word, among: int) -> int:
        """Allow each tile that completes the key of a word."""
        key, keys = key_of(before + after), self.keys
        tiles = range(self.gaddag.tile_count)
        return among & sum(1 << tile for tile in tiles if key * PRIMES[tile] in keys)


VOCABULARIES = {"forwards": Vocabulary, "either-way": EitherWay, "any-order": AnyOrder}
