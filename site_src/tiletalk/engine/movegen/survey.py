"""Turns a board into lines that can each be searched alone.

A play lies in one line, and meets the rest of the board only through its cross-words. Those are
settled here, once for each square, before any search begins (Appel and Jacobson, 1988). After
that, across, down and through a cube are all the same problem.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tiletalk.engine.movegen.hidden import hidden_strings
from tiletalk.engine.rules.board import AS_BLANK, EMPTY, Board, Placement, Play, letters_of
from tiletalk.engine.rules.grid import as_slice
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.tiles import BLANK, Word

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

    def empty_places(self, start: int, end: int) -> list[int]:
        """Return the places from `start` up to `end` where no tile lies."""
        return [at for at in range(start, end) if not self.down[at]]


class Survey:
    """The anchors and cross-checks of a board. With a `rack`, only its tiles are considered."""

    def __init__(self, rules: Rules, board: Board, rack: Word | None = None) -> None:
        self.rules = rules
        self.board = board
        every_tile = rules.vocabulary.gaddag.mark - 1
        among = every_tile if rack is None or BLANK in rack else sum({1 << tile for tile in rack})
        axes, strides = range(len(board.grid.shape)), board.grid.strides
        limit = rules.game.max_height
        free = [among] * len(board.tiles)
        for run in _RUN.finditer(board.tiles):
            for square in range(*run.span()):
                has_room = board.heights[square] < limit
                free[square] = among & ~_BITS[board.tiles[square]] if has_room else 0
        self.allowed = [free.copy() for _ in axes]
        """For a play along each axis, the mask of the letters that each square allows."""
        self.words_at: list[dict[int, range]] = [{} for _ in axes]
        """For each axis, the word that a tile on a square would make with those already down."""
        self.anchors: set[int] = set(rules.game.starts if board.is_empty else ())
        self._hidden = hidden_strings(rules)
        self._hidden_crossings: dict[int, set[Placement]] = {step: set() for step in strides}
        """By the step along a play, the tiles that would make a hidden cross-word."""
        for axis in axes:
            self._cross_check(axis, among)

    def shows_hidden_word(self, play: Play) -> bool:
        """Whether a play makes a hidden word, along its line or across it."""
        return self._hidden is not None and (
            letters_of(play.word) in self._hidden
            or not self._hidden_crossings[abs(play.squares.step)].isdisjoint(play.tiles)
        )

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
        axis = self.board.grid.axis_of(squares)
        tiles = self.board.read(squares)
        down = [_BITS[tile] for tile in tiles] + [0]
        allowed = self.allowed[axis][as_slice(squares)] + [0]
        anchors = sorted(map(squares.index, self.anchors.intersection(squares)))
        return Line(axis, squares, tiles, down, allowed, anchors)

    def _cross_check(self, axis: int, among: int) -> None:
        """Find the anchors along an axis, and what each allows to the plays that cross it."""
        check, words_at = self.rules.vocabulary.cross_check, self.words_at[axis]
        crossing = self.allowed[:axis] + self.allowed[axis + 1 :]
        stride = self.board.grid.strides[axis]
        for square, before, after in self._open_squares(axis):
            self.anchors.add(square)
            if before or after:
                first, last = square - len(before) * stride, square + len(after) * stride
                words_at[square] = range(first, last + stride, stride)
                mask = check(before, after, among)
                for allowed in crossing:
                    allowed[square] &= mask
                for tile in self._hidden.between(before, after) if mask and self._hidden else ():
                    for step in self._hidden_crossings.keys() - {stride}:
                        self._hidden_crossings[step].add((square, tile))

    def _open_squares(self, axis: int) -> Iterator[tuple[int, Word, Word]]:
        """Yield each square beside or on top of a tile, with the letters before and after it."""
        letters, heights = letters_of(self.board.tiles), self.board.heights
        limit = self.rules.game.max_height
        for line in self.board.grid.lines[axis]:
            row = letters[as_slice(line)]
            for run in _RUN.finditer(row):
                start, end = run.span()
                if start == 1 or (start and row[start - 2] == EMPTY):  # Else it ends a run.
                    yield line[start - 1], b"", run[0]
                if end < len(row):
                    beyond = _RUN.match(row, end + 1)
                    yield line[end], run[0], beyond[0] if beyond else b""
                for at in range(start, end) if limit > 1 else ():
                    if heights[line[at]] < limit:
                        yield line[at], row[start:at], row[at + 1 : end]
