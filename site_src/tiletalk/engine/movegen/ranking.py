"""Collects the plays that a search finds, best first, and tells it which are worth finding."""

from bisect import bisect
from collections.abc import Iterable
from heapq import nlargest
from operator import attrgetter
from typing import Any

from tiletalk.engine.rules import Placement, Play, Rules
from tiletalk.engine.tiles import Word


class Ranking:
    """Keeps the `top` plays, or all of them. Equal scores are ordered by their written tiles."""

    def __init__(self, rules: Rules, top: int | None, floor: float = 0) -> None:
        self.top = top
        self.floor = floor
        """No play that scores less than this can be kept."""
        self._plays: list[Play] = []
        self._keys: list[tuple[float, Any]] = []
        """The sort key of each of the `top` plays."""
        self._write = None if rules.notation.sorts_by_number else rules.notation.tile

    def __len__(self) -> int:
        return len(self._plays)

    def add(self, play: Play, worth: float = 0) -> None:
        """Take a play, and drop the worst if there are now too many.

        Among the `top` few, the `worth` of the tiles that it keeps counts as part of its score.
        """
        if self.top is None:
            self._plays.append(play)
            return
        key = -(play.score + worth), self.tie_break(play.tiles)
        at = bisect(self._keys, key)
        self._keys.insert(at, key)
        self._plays.insert(at, play)
        del self._keys[self.top :], self._plays[self.top :]
        if len(self._plays) == self.top:
            self.floor = -self._keys[-1][0]

    def may_keep(self, score: int, first_tiles: Iterable[Placement]) -> bool:
        """Whether a play that begins with these tiles and reaches this score could be kept."""
        if score != self.floor or len(self._plays) != self.top:
            return score >= self.floor
        return bool(self.tie_break(tuple(first_tiles)) < self.tie_break(self._plays[-1].tiles))

    def first_in_order(self, tiles: Word) -> list[int]:
        """Return the arrangement of some tiles that would win a tie."""
        return sorted(tiles, key=self._write)

    def leaders(self, count: int) -> list[Play]:
        """Return a few of the best plays so far, quickly, with ties in any order."""
        return nlargest(count, self._plays, key=attrgetter("score"))

    def best_first(self) -> list[Play]:
        """Return the plays that were kept."""
        if self.top is not None:
            return self._plays.copy()
        # Two sorts by one field each are quicker than one by both, and the second keeps ties.
        order = attrgetter("tiles") if not self._write else lambda p: self.tie_break(p.tiles)
        return sorted(sorted(self._plays, key=order), key=attrgetter("score"), reverse=True)

    def tie_break(self, tiles: tuple[Placement, ...]) -> Any:
        """Return what orders plays that are otherwise equal."""
        return [(square, self._write(tile)) for square, tile in tiles] if self._write else tiles
