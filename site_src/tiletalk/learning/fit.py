"""Fits leave values to turns of self-play, in one linear solve.

A rack is worth what its best move scores above the average, plus the worth of what that keeps:

    worth(rack) = score − average + worth(leave)

Both worths are sums over the same tiles and pairs, so each turn is one noisy equation in them, and
least-squares temporal difference (LSTD) solves the lot. This gets much more from a game than to
regress later scores on the leave: a turn speaks of 7 tiles and 21 pairs, and has no luck of a draw.

The values are centred, so that a tile from the bag adds nothing on average, alone or in a pair. A
leave is then worth just what the racks that it draws to are worth on average.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from tiletalk.engine.rules import Rules
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.learning.habits import affinities, vowels

Array = NDArray[np.float64]
Sample = tuple[Word, int, Word]
"""One turn: its rack, its score and its leave."""

# How far each number is expected to lie from 0 before any game is seen, in points.
_AVERAGE, _TILE, _PAIR, _DUPLICATE, _HABIT = 100, 10, 0.6, 1, 3
_NOISE = 20
"""How far one turn is expected to miss the equation by."""
_TURNS_AT_ONCE = 2_000


class Fit:
    """Running sums over the turns so far. The unknowns are the average, the tiles and the pairs."""

    def __init__(self, rules: Rules) -> None:
        tile_set = rules.tile_set
        self._tiles = [*range(len(tile_set.counts)), BLANK]
        self._first, self._second = np.triu_indices(len(self._tiles))
        shares = np.array([*tile_set.counts, tile_set.blanks]) / tile_set.size
        patterns = np.array(list(self._patterns(rules, shares)))
        self._prior = patterns.T @ patterns
        self._left = np.zeros_like(self._prior)
        self._right = np.zeros(len(self._prior))

    def add(self, samples: Sequence[Sample]) -> None:
        """Take more turns into account."""
        for start in range(0, len(samples), _TURNS_AT_ONCE):
            racks, scores, leaves = zip(*samples[start : start + _TURNS_AT_ONCE], strict=True)
            held, kept = self._features(racks, 1), self._features(leaves, 0)
            self._left += held.T @ (held - kept)
            self._right += held.T @ scores

    def solve(self) -> Leaves:
        """Return the values that fit best, to a hundredth of a point."""
        count, noise = len(self._tiles), _NOISE**2 * np.eye(len(self._prior))
        weights = self._prior @ np.linalg.solve(self._left @ self._prior + noise, self._right)
        alone, together = np.split(weights.round(2)[1:] + 0.0, [count])
        pairs = np.zeros((count, count))
        pairs[self._first, self._second] = pairs[self._second, self._first] = together
        rows = [self._by_tile(row) for row in pairs]
        return Leaves(self._by_tile(alone), dict(zip(self._tiles, rows, strict=True)))

    def _by_tile(self, numbers: Array) -> dict[int, float]:
        return dict(zip(self._tiles, numbers.tolist(), strict=True))

    def _features(self, racks: Sequence[Word], average: int) -> Array:
        """For each rack, count how often each unknown appears in its worth."""
        counts = np.array([[rack.count(tile) for tile in self._tiles] for rack in racks], float)
        first, second = counts[:, self._first], counts[:, self._second]
        pairs = np.where(self._first == self._second, first * (first - 1) / 2, first * second)
        return np.hstack([np.full((len(racks), 1), average), counts, pairs])

    def _patterns(self, rules: Rules, shares: Array) -> Iterator[Array]:
        """Yield the centred shapes that the values are a mixture of, each at its likely size.

        One pair is seen too seldom to be learned alone. So some shapes move many pairs together.
        """
        count = len(self._tiles)
        each, centre = np.eye(count), np.eye(count) - shares

        def shape(average: float = 0, alone: Array = 0 * shares, pairs: Array = 0 * each) -> Array:
            both_ways = centre @ (pairs + pairs.T) @ centre.T
            return np.hstack([average, centre @ alone, both_ways[self._first, self._second]])

        yield shape(average=_AVERAGE)
        for tile in each:
            yield shape(alone=_TILE * tile)
        for first, second in zip(self._first, self._second, strict=True):
            size = _DUPLICATE if first == second else _PAIR
            yield shape(pairs=size * np.outer(each[first], each[second]))
        is_vowel, affinity = vowels(rules), affinities(rules)
        dearness = np.log1p([*rules.tile_set.values, 0])
        for habit in (each, np.outer(is_vowel, is_vowel), np.outer(dearness, dearness), affinity):
            yield shape(pairs=_HABIT * habit)
        for tile in each:  # It may like vowels, or dear tiles, more than the others do.
            yield shape(pairs=np.outer(tile, is_vowel))
            yield shape(pairs=np.outer(tile, dearness))
        yield shape(pairs=_HABIT * np.outer(each[-1], dearness))
