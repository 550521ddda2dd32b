"""Gives the steps of Gordon's generator: all those from one anchor, or just those to one play.

The generator is not slowed by any report of its own. It is given a GADDAG that notes which of its
cells are read, and to read an arc's cell is to follow that arc.
"""

from array import array
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from tiletalk.engine.lexicon import TURN, Gaddag
from tiletalk.engine.movegen.gordon import grow_plays, turning_place
from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.rules.board import AS_BLANK, EMPTY, Board, Play, letters_of, run_around
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.tiles import ONE, Word


class GrowthStep(NamedTuple):
    """A tile put down from the rack, a tile read on the board, or the turn."""

    action: Literal["place", "read", "turn"]
    square: int
    """For the turn, this is the word's first square."""
    tile: int | None
    path: Word
    """The letters followed so far, in that order, with `TURN` for the turn."""


class Watched(NamedTuple):
    """All that a search did. A path is the labels of the arcs that it had followed."""

    steps: list[GrowthStep]
    found: dict[Word, Word]
    """The word of each path that made a play."""
    dead_ends: dict[Word, int | None]
    """For each path that led to nothing, the square that it could not fill. None is the edge."""


def growth_of(rules: Rules, board: Board, rack: Word, play: Play) -> list[GrowthStep]:
    """Return a legal play's steps in the search's own order. The first tile placed is its anchor.

    Where any anagram will do there is no walk from an anchor: tiles are laid from first to last.
    """
    word, new = play.squares, dict(play.tiles)
    order: list[tuple[int, int | None]] = list(zip(word, play.word, strict=True))
    if rules.vocabulary.order_matters:
        squares = board.grid.line_through(word[0], board.grid.axis_of(word))
        line = Survey(rules, board, rack).line(squares if word.step > 0 else squares[::-1])
        anchor = next(at for at in line.anchors if line.squares[at] in new)
        turn = turning_place(line, anchor) - line.squares.index(word[0])
        order = [*reversed(order[:turn]), (word[0], None), *order[turn:]]
    path = bytes(TURN if tile is None else tile % AS_BLANK for _, tile in order)
    return [
        GrowthStep("turn" if tile is None else "place" if at in new else "read", at, tile, path[:n])
        for n, (at, tile) in enumerate(order, start=1)
    ]


def words_from(gaddag: Gaddag, line: Line, rack: Word, anchor: int) -> dict[Word, Word]:
    """Return the words that are grown from one place in a line, each by its path."""
    closed = {at for at in line.anchors if at < anchor}
    allowed = [0 if at in closed else mask for at, mask in enumerate(line.allowed)]
    turn, words = turning_place(line, anchor), {}
    for found in grow_plays(gaddag, line._replace(allowed=allowed, anchors=[anchor]), rack):
        for filled, letters in found:
            first, last = (filled & -filled).bit_length() - 1, filled.bit_length() - 1
            span = run_around(line.tiles, first, last)
            word, before = letters_of(line.tiles[span]), turn - span.start
            for letter in letters:
                word = word.replace(ONE[EMPTY], ONE[letter], 1)
            words[word[:before][::-1] + bytes([TURN]) + word[before:]] = word
    return words


def watch_search(gaddag: Gaddag, line: Line, rack: Word, anchor: int) -> Watched:
    """Return each step of the search from one place in a line, with no blanks and no stacks."""
    cells, turn = _NotingCells(gaddag), turning_place(line, anchor)
    found = words_from(replace(gaddag, cells=cast("array[int]", cells)), line, rack, anchor)

    def place_after(path: Word) -> int:
        return turn + len(path) - 1 - path.index(TURN) if TURN in path else turn - 1 - len(path)

    def step(path: Word) -> GrowthStep:
        at = place_after(path[:-1])
        if path[-1] == TURN:
            return GrowthStep("turn", line.squares[at + 1], None, path)
        return GrowthStep("read" if line.down[at] else "place", line.squares[at], path[-1], path)

    fruitful = {path[:-1] for path in cells.paths} | found.keys()
    squares = dict(enumerate(line.squares))
    dead_ends = {p: squares.get(place_after(p)) for p in cells.paths if p not in fruitful}
    return Watched([*map(step, cells.paths)], found, dead_ends)


class _NotingCells:
    """Stands in for a graph's cells, and notes the path to each arc that is read."""

    def __init__(self, gaddag: Gaddag) -> None:
        self._gaddag = gaddag
        self._arcs: dict[int, Word] = {}
        """By its cell, the latest path through each arc that has come within reach."""
        self.paths: list[Word] = []
        self._reach(gaddag.root, b"")

    def __getitem__(self, position: int) -> int:
        cell = self._gaddag.cells[position]
        if path := self._arcs.get(position):
            self.paths.append(path)
            self._reach(cell, path)
        return cell

    def _reach(self, state: int, path: Word) -> None:
        labels = [tile for tile, _ in self._gaddag.arcs(state)]
        labels += [TURN] if self._gaddag.turn(state) else []
        for position, label in enumerate(labels, start=state + 1):
            self._arcs[position] = path + bytes([label])
