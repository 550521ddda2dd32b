"""The search for a query with conditions. It follows only the arcs that all of them allow.

It starts, as the searches of `search.py` do, from tiles that every word must hold. What the
conditions still ask, once some tiles are laid, is a `_Stage`. Many beginnings of words reach the
same state at the same stage, and the endings from there are worked out only once.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tiletalk.engine.lexicon.conditions import Conditions
from tiletalk.engine.lexicon.gaddag import Gaddag
from tiletalk.engine.lexicon.pattern import Matcher, split_at_longest_run
from tiletalk.engine.tiles import ANY_RUN, BLANK, ONE, Word

_ANYTHING = ONE[ANY_RUN]
_START = b"\xff"
"""Comes before each of the endings in one string, so that one `replace` puts a tile before all."""


class _Tally(NamedTuple):
    """What the search must know of the tiles laid so far, apart from their order."""

    length: int
    rack: Word | None
    """What is left of the rack. With None, any tile may be laid."""
    lacking: Word
    """The tiles that the word must still get."""

    def after(self, tile: int, *, is_on_board: bool = False) -> "_Tally":
        length, rack, lacking = self
        if rack and not is_on_board:
            rack = rack.replace(ONE[tile if tile in rack else BLANK], b"", 1)
        return _Tally(length + 1, rack, lacking.replace(ONE[tile], b"", 1))


class _Stage:
    """A tally with the places reached in each pattern, and what has been learnt about going on."""

    __slots__ = ("choices", "endings", "is_complete", "next", "places", "tally")

    def __init__(
        self, tally: _Tally, places: tuple[int, ...], choices: int, is_complete: bool
    ) -> None:
        self.tally, self.places = tally, places
        self.choices, self.is_complete = choices, is_complete
        self.next: dict[int, _Stage] = {}
        self.endings: dict[int, bytes] = {}


class Sieve:
    """One query of a GADDAG. Make one, and call `run`.

    Each word fits `pattern` and meets the `conditions`. With a `rack`, it holds the `board`'s
    tiles in a row, and the rack pays for all the others.
    """

    def __init__(
        self,
        gaddag: Gaddag,
        conditions: Conditions,
        pattern: Word = b"",
        rack: Word | None = None,
        board: Word = b"",
    ) -> None:
        self.found: list[Word] = []
        self.visited = 0
        self._gaddag, self._conditions, self._board = gaddag, conditions, board
        self._cells, self._mark = gaddag.cells, gaddag.mark
        self._patterns = [one for one in (pattern, conditions.fits) if one.strip(_ANYTHING)]
        self._matchers = [Matcher(one) for one in self._patterns]
        self._allowed = (gaddag.mark - 1) & ~_mask(conditions.without)
        self._nothing_laid = _Tally(0, rack, conditions.with_)
        self._stages: dict[tuple[_Tally, tuple[int, ...]], _Stage] = {}

    def run(self) -> tuple[list[Word], int]:
        """Return the words, some perhaps twice, and the number of steps that were taken."""
        self._start()
        return self.found, self.visited

    def _start(self) -> None:
        gaddag = self._gaddag
        before, run, after = self._split()
        if not run:  # No tile is certain, so each word is begun at its first.
            choices = self._stage_at(self._nothing_laid, b"").choices
            for tile, state in gaddag.arcs(gaddag.root):
                if choices >> tile & 1:
                    self.visited += 1
                    self._turn(state, ONE[tile], self._nothing_laid.after(tile))
            return
        state, tally = gaddag.root, self._nothing_laid
        for tile in reversed(run):
            is_allowed = (self._allowed if self._board else self._choices(tally)) >> tile & 1
            if not is_allowed or not (state := gaddag.step(state, tile)):
                return
            self.visited += 1
            tally = tally.after(tile, is_on_board=bool(self._board))
        self._go_back(state, run, tally, before, len(after.replace(_ANYTHING, b"")))

    def _split(self) -> tuple[Word, Word, Word]:
        """Return the best tiles to start from, with the patterns before and after them."""
        if self._board:
            return _ANYTHING, self._board, _ANYTHING
        splits = [split_at_longest_run(pattern) for pattern in self._patterns]
        if self._conditions.with_ and self._nothing_laid.rack is None:
            rarest = min(self._conditions.with_, key=self._breadth)
            splits.append((_ANYTHING, ONE[rarest], _ANYTHING))
        return max(
            splits,
            key=lambda split: (bool(split[1]), len(split[1]) + (ANY_RUN not in split[0])),
            default=(b"", b"", b""),
        )

    def _breadth(self, tile: int) -> int:
        """Count the pairs of tiles that come before a tile, which are few if it is rare."""
        gaddag = self._gaddag
        arcs = gaddag.arcs(gaddag.step(gaddag.root, tile))
        return sum(gaddag.cells[target].bit_count() for _, target in arcs)

    def _go_back(self, state: int, run: Word, tally: _Tally, before: Word, reserved: int) -> None:
        """Put tiles that fit `before` in front of a run, leaving room for so many behind it."""
        cells, mark, front = self._gaddag.cells, self._gaddag.mark, Matcher(before[::-1])
        longest = self._conditions.longest - reserved
        stages: dict[tuple[_Tally, int], _Stage] = {}

        def stage_of(tally: _Tally, places: int) -> _Stage:
            if (tally, places) not in stages:
                choices = self._choices(tally) & front.choices(places, longest - tally.length)
                stages[tally, places] = _Stage(tally, (places,), choices, front.is_complete(places))
            return stages[tally, places]

        def walk(state: int, tiles: Word, stage: _Stage) -> None:
            mask = cells[state]
            if mask >= mark and stage.is_complete:
                self._turn(state, tiles, stage.tally)
            choices = mask & stage.choices
            self.visited += choices.bit_count()
            while choices:
                bit = choices & -choices
                choices ^= bit
                tile = bit.bit_length() - 1
                if not (later := stage.next.get(tile)):
                    places = front.advance(stage.places[0], tile)
                    later = stage.next[tile] = stage_of(stage.tally.after(tile), places)
                walk(cells[state + 1 + (mask & (bit - 1)).bit_count()], ONE[tile] + tiles, later)

        if tally.length <= longest:
            walk(state, run, stage_of(tally, front.start))

    def _turn(self, state: int, tiles: Word, tally: _Tally) -> None:
        """Keep all the words that begin with these tiles."""
        if target := self._gaddag.turn(state):
            self.visited += 1
            stage = self._stage_at(tally, tiles)
            if (endings := stage.endings.get(target)) is None:
                endings = self._endings(target, stage)
            if endings:
                self.found += endings.replace(_START, _START + tiles).split(_START)[1:]

    def _endings(self, state: int, stage: _Stage) -> bytes:
        """Return the ways to finish a word from here. This is the hot loop of a large answer."""
        cells, mark = self._cells, self._mark
        mask = cells[state]
        endings = _START if mask >= mark and stage.is_complete else b""
        choices = mask & stage.choices
        self.visited += choices.bit_count()
        while choices:
            bit = choices & -choices
            choices ^= bit
            tile = bit.bit_length() - 1
            target = cells[state + 1 + (mask & (bit - 1)).bit_count()]
            later = stage.next.get(tile) or self._stage_after(stage, tile)
            if cells[target] & later.choices:
                if (rest := later.endings.get(target)) is None:
                    rest = self._endings(target, later)
                if rest:
                    endings += rest.replace(_START, _START + ONE[tile])
            elif later.is_complete and cells[target] >= mark:
                endings += _START + ONE[tile]
        stage.endings[state] = endings
        return endings

    def _stage_at(self, tally: _Tally, tiles: Word) -> _Stage:
        return self._stage(tally, [matcher.read(tiles) for matcher in self._matchers])

    def _stage_after(self, stage: _Stage, tile: int) -> _Stage:
        pairs = zip(self._matchers, stage.places, strict=True)
        places = [matcher.advance(places, tile) for matcher, places in pairs]
        stage.next[tile] = later = self._stage(stage.tally.after(tile), places)
        return later

    def _stage(self, tally: _Tally, places: Sequence[int]) -> _Stage:
        key = tally, tuple(places)
        if not (stage := self._stages.get(key)):
            choices, room = self._choices(tally), self._conditions.longest - tally.length
            is_complete = tally.length >= self._conditions.shortest and not tally.lacking
            for matcher, reached in zip(self._matchers, places, strict=True):
                choices &= matcher.choices(reached, room)
                is_complete &= matcher.is_complete(reached)
            stage = self._stages[key] = _Stage(*key, choices, is_complete)
        return stage

    def _choices(self, tally: _Tally) -> int:
        """Return the mask of the tiles that may be laid next, at either end."""
        length, rack, lacking = tally
        spare = self._conditions.longest - length - len(lacking)
        choices = self._allowed if spare > 0 else 0 if spare else self._allowed & _mask(lacking)
        return choices if rack is None or BLANK in rack else choices & _mask(rack)


def _mask(tiles: Word) -> int:
    return sum([1 << tile for tile in set(tiles)])
