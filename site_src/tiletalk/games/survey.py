"""Turns a board into lines that can each be searched alone.

A play lies in one line, and meets the rest of the board only through its cross-words. Those are
settled here, once for each square, before any search begins (Appel and Jacobson, 1988). After
that, across, down and through a cube are all the same problem.
"""

import re
from typing import NamedTuple

from tiletalk.games.board import AS_BLANK, EMPTY, Board, letters_of, run_around
from tiletalk.games.rules import Rules
from tiletalk.tiles import BLANK, Word

_RUN = re.compile(rb"[^\xff]+")
_BITS = [0 if tile == EMPTY else 1 << tile % AS_BLANK for tile in range(256)]


class Line(NamedTuple):
    """A line that has anchors. Places in it are counted from 0, in the direction of reading.

    `down` and `allowed` end with one extra place where nothing lies and nothing may go. It stands
    for both edges of the board, since index -1 finds it too.
    """

    axis: int
    squares: range
    tiles: Word
    down: list[int]
    """For each place, the bit of the letter that lies there, or 0."""
    allowed: list[int]
    """For each place, the mask of the letters that may be put there."""
    anchors: list[int]


class Survey:
    """The anchors and cross-checks of a board. With a `rack`, only its tiles are considered."""

    def __init__(self, rules: Rules, board: Board, rack: Word | None = None) -> None:
        self.rules = rules
        self.board = board
        every_tile = rules.vocabulary.gaddag.mark - 1
        among = every_tile if rack is None or BLANK in rack else sum({1 << tile for tile in rack})
        axes = range(len(board.grid.shape))
        limit = rules.game.max_height
        free = [
            among & ~_BITS[tile] if height < limit else 0
            for tile, height in zip(board.tiles, board.heights, strict=True)
        ]
        self.allowed = [free.copy() for _ in axes]
        """For a play along each axis, the mask of the letters that each square allows."""
        self.words_at: list[dict[int, range]] = [{} for _ in axes]
        """For each axis, the word that a tile on a square would make with those already down."""
        self.anchors: set[int] = set(rules.game.starts if board.is_empty else ())
        for axis in axes:
            for line in board.grid.lines[axis]:
                self._cross_check(axis, line, among)

    def tiles_allowed(self, square: int, axis: int) -> list[int]:
        """Return the letters that a play along an axis may put on a square."""
        mask = self.allowed[axis][square]
        return [tile for tile in range(mask.bit_length()) if mask >> tile & 1]

    def lines(self) -> list[Line]:
        """Return each line that has an anchor, once for each direction in which it may be read."""
        return [
            self.line(squares[::way])
            for lines in self.board.grid.lines
            for squares in lines
            if not self.anchors.isdisjoint(squares)
            for way in self.rules.vocabulary.directions
        ]

    def line(self, squares: range) -> Line:
        """Gather what a search needs to know about one line."""
        axis, tiles = self.board.grid.axis_of(squares), self.board.read(squares)
        down = [*map(_BITS.__getitem__, tiles), 0]
        allowed = [*map(self.allowed[axis].__getitem__, squares), 0]
        anchors = [at for at, square in enumerate(squares) if square in self.anchors]
        return Line(axis, squares, tiles, down, allowed, anchors)

    def _cross_check(self, axis: int, line: range, among: int) -> None:
        """Find the anchors that one line's tiles make, and what they allow to plays across it."""
        letters = letters_of(self.board.read(line))
        crossing = self.allowed[:axis] + self.allowed[axis + 1 :]
        heights, limit = self.board.heights, self.rules.game.max_height
        for run in _RUN.finditer(letters):
            for at in range(max(run.start() - 1, 0), min(run.end() + 1, len(line))):
                square = line[at]
                if heights[square] >= limit:
                    continue
                self.anchors.add(square)
                word = run_around(letters, at)
                before, after = letters[word.start : at], letters[at + 1 : word.stop]
                if before or after:
                    self.words_at[axis][square] = line[word]
                    mask = self.rules.vocabulary.cross_check(before, after, among)
                    for allowed in crossing:
                        allowed[square] &= mask
