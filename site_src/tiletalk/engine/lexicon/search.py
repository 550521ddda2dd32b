"""Searches of a GADDAG that can report each of their steps, for a figure to draw.

A walk has two halves. *Backwards* it puts tiles in front of those it has, until it takes a turn
arc, which exists only where those tiles begin a word. *Forwards* it then adds tiles behind them.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from tiletalk.engine.lexicon.gaddag import NOWHERE, TURN, Gaddag, WordGraph
from tiletalk.engine.tiles import BLANK, ONE, Word


class Event(StrEnum):
    """What a search does in one step."""

    MATCH = "match"
    """It followed the arc of a tile that the query names."""
    PASS = "pass"
    """It followed an arc of its own choice: a turn, or a tile that the query leaves open."""
    HALT = "halt"
    """It can go no further from this state."""
    FOUND = "found"
    """It has spelled a word."""


class Step(NamedTuple):
    """One step of a search, as told to whoever watches it."""

    event: Event
    path: bytes
    """The labels of the arcs from the root to here, `TURN` among them."""
    tiles: Word
    """The same tiles in reading order."""
    left: Word
    """The tiles of the query, or of the hand, that are still unused."""
    wanted: int | None = None
    """On a halt, the tile or `TURN` whose arc is missing, if it was one in particular."""


class Search:
    """One search of a GADDAG. Call one public method, then read `found` and `visited`."""

    def __init__(self, gaddag: Gaddag, watch: Callable[[Step], None] | None = None) -> None:
        self.gaddag = gaddag
        self.found: list[Word] = []
        """The words in the order that they were met. A word met twice is here twice."""
        self.visited = 0
        """How many times the search stepped onto a state."""
        self._watch = watch
        self._turned_after = 0

    def check(self, word: Word) -> None:
        """Find the word itself: CALL is `c>all`."""
        state = self._turn(self._read_backwards(word[:1], word[1:]), word[:1], word[1:])
        for index, tile in enumerate(word[1:], start=1):
            if target := self.gaddag.step(state, tile):
                self._arrive(Event.MATCH, target, word[: index + 1], word[index + 1 :])
            elif state:
                self._tell(Event.HALT, state, word[:index], word[index:], wanted=tile)
            state = target
        self._finish_here(state, word)

    def prefix(self, tiles: Word) -> None:
        """Find the words that begin so: `ca` is `ac>`, then anything."""
        self._finish_freely(self._turn(self._read_backwards(tiles), tiles), tiles)

    def suffix(self, tiles: Word) -> None:
        """Find the words that end so: `ll` is `ll`, then anything, then a turn onto a word end."""
        self._begin_freely(self._read_backwards(tiles), tiles, self._finish_here)

    def contains(self, tiles: Word) -> None:
        """Find the words that hold these tiles in a row: `al` is `la`, then anything."""
        self._begin_freely(self._read_backwards(tiles), tiles, self._finish_freely)

    def rack(self, rack: Word, board: Word = b"", fewest: int = 1) -> None:
        """Find the words that hold the `board`'s tiles in a row, and `fewest` or more of a rack's.

        It reads the board's tiles first, and from there follows only the arcs that the rack can
        pay for. With no board, each word is begun at its first tile. `rack_search.py` takes the
        same steps faster, when nobody watches.
        """
        gaddag, most_left = self.gaddag, len(rack) - fewest

        def walk(state: int, tiles: Word, left: Word) -> None:
            forwards = gaddag.reads_forwards(state)
            must_turn = bool(tiles) and not (forwards or board)
            arcs = [] if must_turn else [*affordable_arcs(gaddag, state, left)]
            if must_turn or gaddag.turn(state):
                if turned := self._turn(state, tiles, left):
                    walk(turned, tiles, left)
            elif gaddag.ends_word(state) and len(left) <= most_left:
                self._find(state, tiles, left)
            elif not arcs:
                self._tell(Event.HALT, state, tiles, left)
            for tile, target, kept in arcs:
                longer = tiles + ONE[tile] if forwards else ONE[tile] + tiles
                event = Event.MATCH if tile in left and not board else Event.PASS
                self._arrive(event, target, longer, kept)
                walk(target, longer, kept)

        rack = bytes(sorted(rack))
        if start := self._read_backwards(board, rack):
            walk(start, board, rack)

    def _read_backwards(self, tiles: Word, later: Word = b"") -> int:
        """Follow `tiles` from the root, last tile first. The query goes on with `later`."""
        state = self.gaddag.root
        for index in reversed(range(len(tiles))):
            tile, read = tiles[index], tiles[index + 1 :]
            if not (target := self.gaddag.step(state, tile)):
                self._tell(Event.HALT, state, read, tiles[: index + 1] + later, wanted=tile)
                return NOWHERE
            state = target
            self._arrive(Event.MATCH, state, tiles[index:], tiles[:index] + later)
        return state

    def _turn(self, state: int, tiles: Word, left: Word = b"") -> int:
        """Take the turn arc, if `tiles` begin a word."""
        if target := self.gaddag.turn(state):
            self._turned_after = len(tiles)
            self._arrive(Event.PASS, target, tiles, left)
        elif state:
            self._tell(Event.HALT, state, tiles, left, wanted=TURN)
        return target

    def _begin_freely(self, state: int, tiles: Word, finish: Callable[[int, Word], None]) -> None:
        """Put any tiles in front, and call `finish` after each turn."""
        if self.gaddag.turn(state):
            finish(self._turn(state, tiles), tiles)
        for tile, target in self.gaddag.arcs(state):
            longer = ONE[tile] + tiles
            self._arrive(Event.PASS, target, longer)
            self._begin_freely(target, longer, finish)

    def _finish_freely(self, state: int, tiles: Word) -> None:
        """Add any tiles behind, and keep every word on the way."""
        if self.gaddag.ends_word(state):
            self._find(state, tiles)
        for tile, target in self.gaddag.arcs(state):
            longer = tiles + ONE[tile]
            self._arrive(Event.PASS, target, longer)
            self._finish_freely(target, longer)

    def _finish_here(self, state: int, tiles: Word) -> None:
        """Keep the tiles if they are a word as they stand."""
        if self.gaddag.ends_word(state):
            self._find(state, tiles)
        elif state:
            self._tell(Event.HALT, state, tiles)

    def _find(self, state: int, word: Word, left: Word = b"") -> None:
        self.found.append(word)
        if self._watch:
            self._tell(Event.FOUND, state, word, left)

    def _arrive(self, event: Event, state: int, tiles: Word, left: Word = b"") -> None:
        self.visited += 1
        if self._watch:
            self._tell(event, state, tiles, left)

    def _tell(
        self,
        event: Event,
        state: int,
        tiles: Word,
        left: Word = b"",
        wanted: int | None = None,
    ) -> None:
        if not self._watch:
            return
        path = tiles[::-1]
        if state < self.gaddag.boundary:
            path = tiles[: self._turned_after][::-1] + ONE[TURN] + tiles[self._turned_after :]
        self._watch(Step(event, path, tiles, left, wanted))


def affordable_arcs(graph: WordGraph, state: int, rack: Word) -> Iterator[tuple[int, int, Word]]:
    """Yield the tile and target of each arc that a sorted rack can pay for, and what is left.

    A blank pays only for a tile that the rack does not hold.
    """
    if BLANK in rack:
        for tile, target in graph.arcs(state):
            yield tile, target, rack.replace(ONE[tile if tile in rack else BLANK], b"", 1)
        return
    mask = graph.cells[state]
    for tile in dict.fromkeys(rack):
        if mask >> tile & 1:
            yield tile, graph.step(state, tile), rack.replace(ONE[tile], b"", 1)
