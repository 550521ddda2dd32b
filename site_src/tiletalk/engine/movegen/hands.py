"""The choices of tiles that a rack offers a search, and the words that each one makes."""

from collections.abc import Mapping
from itertools import repeat
from operator import mul

from tiletalk.engine.rules.anagrams import PRIMES, blank_keys
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.tiles import BLANK, ONE, Word

Worths = Mapping[Word, float]
"""What it is worth to keep each part of a rack, by its tiles in order."""

Option = tuple[float, Word, Word, float]
"""The most that a word can add to a span's base; the word; the hand; the worth of the rest."""


class Hands:
    """Every hand of one rack, where a hand is the part of the rack that a play puts down."""

    def __init__(self, rules: Rules, rack: Word, worths: Worths | None = None) -> None:
        self._anagrams = rules.vocabulary.anagrams
        self._tile_count = rules.vocabulary.gaddag.tile_count
        by_leave = {b"": (b"", 1, 0)}
        for tile in sorted(rack):
            one, points = ONE[tile], rules.scoring.values[tile]
            prime = 1 if tile == BLANK else PRIMES[tile]
            before, by_leave = by_leave, {}
            for leave, unplayed in before.items():
                hand, key, value = by_leave[leave + one] = unplayed
                by_leave[leave] = hand + one, key * prime, value + points
        self._by_size: list[list[tuple[int, float, int, Word]]] = [[] for _ in range(len(rack) + 1)]
        for leave, (hand, key, value) in by_leave.items():
            self._by_size[len(hand)].append((value, worths[leave] if worths else 0, key, hand))

    def ceilings(self, times: int) -> list[float]:
        """For each size, the most that a hand adds where its tiles count so many times."""
        return [
            max([value * times + worth for value, worth, _, _ in hands]) for hands in self._by_size
        ]

    def options(self, old: int, size: int, times: int, least: float) -> list[Option]:
        """Return the words that `size` tiles make with those of the key `old`, the best first.

        A hand that cannot add `least` is not looked up, which saves the most where it has a blank.
        """
        anagrams, found = self._anagrams, []
        for value, worth, key, hand in self._by_size[size]:
            if (most := value * times + worth) < least:
                continue
            if hand[-1] == BLANK:
                letters = blank_keys(self._tile_count, hand.count(BLANK))
                for whole in anagrams.keys() & map(mul, letters, repeat(key * old)):
                    found += [(most, word, hand, worth) for word in anagrams[whole]]
            elif key * old in anagrams:
                for word in anagrams[key * old]:
                    found.append((most, word, hand, worth))
        found.sort(reverse=True)
        return found
