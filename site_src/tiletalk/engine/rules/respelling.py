"""Lets a game's tile spell several letters of the lexicon, as Qu does in Upwords.

The searches need not know. They get a view of the GADDAG in which one arc stands for the whole
tile: Q then U after the turn, and U then Q before it.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import cast

from tiletalk.engine.lexicon import Gaddag
from tiletalk.engine.tiles import MAX_TILES, Word

_ROOM = MAX_TILES + 2
"""The cells set aside for each state of the view: its mask, its arcs and its turn."""

_MOST_CELLS_KEPT = 200_000


def respell(gaddag: Gaddag, spellings: Sequence[Word]) -> Gaddag:
    """Return the same words as a graph over new tiles, each spelling some of the old ones."""
    if list(spellings) == [bytes((tile,)) for tile in range(gaddag.tile_count)]:
        return gaddag
    cells = cast("array[int]", _Cells(gaddag, spellings))  # Searches only ever index it.
    return Gaddag(cells, gaddag.root * _ROOM, gaddag.boundary * _ROOM, len(spellings))


class _Cells(dict[int, int]):
    """The view's cells, worked out a state at a time as they are asked for."""

    def __init__(self, gaddag: Gaddag, spellings: Sequence[Word]) -> None:
        self._gaddag = gaddag
        self._mark = 1 << len(spellings)
        self._rests: dict[tuple[bool, int], list[tuple[int, Word]]] = defaultdict(list)
        """The tiles that a letter begins, read forwards or not, each with the rest of it."""
        for tile, word in enumerate(spellings):
            self._rests[True, word[0]].append((tile, word[1:]))
            self._rests[False, word[-1]].append((tile, word[-2::-1]))

    def __missing__(self, position: int) -> int:
        if len(self) > _MOST_CELLS_KEPT:
            self.clear()
        state = position // _ROOM
        self.update(enumerate(self._record(state), start=state * _ROOM))
        return self[position]

    def _record(self, state: int) -> list[int]:
        gaddag = self._gaddag
        arcs = sorted(
            (tile, end)
            for letter, target in gaddag.arcs(state)
            for tile, rest in self._rests[state < gaddag.boundary, letter]
            if (end := reduce(gaddag.step, rest, target))
        )
        mask = sum(1 << tile for tile, _ in arcs)
        if gaddag.cells[state] & gaddag.mark:
            mask |= self._mark
        return [mask, *(end * _ROOM for _, end in arcs), gaddag.turn(state) * _ROOM]
