"""The tiles on a board, and a play that adds to them. Neither ever changes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tiletalk.engine.rules.grid import Grid, as_slice
from tiletalk.engine.tiles import BLANK, ONE, Word

AS_BLANK = 0x40
"""Added to a tile's number where a blank stands for that tile."""

EMPTY = 0xFF


_LETTERS = bytes(tile if tile == EMPTY else tile % AS_BLANK for tile in range(256))

Placement = tuple[int, int]
"""A square and the tile put on it."""


def letters_of(tiles: Word) -> Word:
    """Return the letters that some placed tiles show, blanks or not."""
    return tiles.translate(_LETTERS)


def rack_tile(tile: int) -> int:
    """Return what a placed tile was while it was on the rack."""
    return BLANK if tile & AS_BLANK else tile


class Play(NamedTuple):
    """The tiles that one turn puts down, with their main word and score."""

    score: int
    tiles: tuple[Placement, ...]
    """The new tiles, in the order of their squares."""
    word: Word
    """The main word as it is read, old tiles included."""
    squares: range
    """The squares of `word`. They run backwards if it does."""


@dataclass(frozen=True)
class Board:
    """For each square, the tile on top or `EMPTY`, and how many tiles lie there."""

    grid: Grid
    tiles: bytes
    heights: bytes

    @classmethod
    def empty(cls, grid: Grid) -> "Board":
        """Return a board with no tiles on it."""
        return cls(grid, ONE[EMPTY] * len(grid), bytes(len(grid)))

    @property
    def is_empty(self) -> bool:
        """Whether the first play is still to come."""
        return self.tiles.count(EMPTY) == len(self.tiles)

    def place(self, placements: Iterable[Placement]) -> "Board":
        """Return the board with some tiles added, each on top of whatever was there."""
        tiles, heights = bytearray(self.tiles), bytearray(self.heights)
        for square, tile in placements:
            tiles[square] = tile
            heights[square] += 1
        return Board(self.grid, bytes(tiles), bytes(heights))

    def swap(self, square: int, tile: int) -> "Board":
        """Return the board with one top tile replaced, as when a blank is taken back."""
        tiles = self.tiles[:square] + ONE[tile] + self.tiles[square + 1 :]
        return Board(self.grid, tiles, self.heights)

    def read(self, squares: range) -> Word:
        """Return the tiles on a stretch of squares."""
        return self.tiles[as_slice(squares)]

    def run_through(self, square: int, axis: int) -> range:
        """Return a square, full or not, with the unbroken tiles before and after it."""
        line = self.grid.line_through(square, axis)
        at = line.index(square)
        return line[run_around(self.read(line), at, at)]

    def words_through(self, square: int) -> list[range]:
        """Return the squares of each word that the tile on a square is part of."""
        runs = (self.run_through(square, axis) for axis in range(len(self.grid.shape)))
        return [run for run in runs if len(run) > 1]


def run_around(tiles: Word, first: int, last: int) -> slice:
    """Widen some places in a line of tiles as far as the nearest empty square on each side."""
    end = tiles.find(EMPTY, last + 1)
    return slice(tiles.rfind(EMPTY, 0, first) + 1, len(tiles) if end < 0 else end)
