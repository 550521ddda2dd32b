"""Appel and Jacobson's move generator (1988), for the benchmark to set beside Gordon's.

A DAWG reads only forwards. So for each anchor this first spells every beginning of a word that
fits before it, and only then learns whether the board lets any of them go on.

The inner loop is tuned as in `movegen/gordon.py`, and all else is shared with it: anchors,
cross-checks, blanks, scoring and sorting. The walk is the only difference.
"""

from tiletalk.engine.lexicon import Lexicon, WordGraph, build_dawg
from tiletalk.engine.lexicon.rack_search import count_rack
from tiletalk.engine.movegen import Survey
from tiletalk.engine.movegen.gordon import EVERY_LETTER
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.recorder import Found, Recorder
from tiletalk.engine.movegen.survey import Line
from tiletalk.engine.rules import Board, Play, Rules, letters_of
from tiletalk.engine.rules.board import run_around
from tiletalk.engine.tiles import BLANK, ONE, Word


def dawg_of(lexicon: Lexicon) -> WordGraph:
    """Build the graph that `list_dawg_plays` walks."""
    return build_dawg(lexicon.words, len(lexicon.alphabet))


def list_dawg_plays(dawg: WordGraph, rules: Rules, board: Board, rack: Word) -> list[Play]:
    """Return what `list_plays` does, for a Scrabble position."""
    survey, ranking = Survey(rules, board, rack), Ranking(rules, None)
    recorder = Recorder(survey, rack, ranking)
    for line in survey.lines():
        found = recorder.along(line)
        for previous, anchor in zip([-1, *line.anchors], line.anchors, strict=False):
            if line.allowed[anchor]:
                _grow(dawg, line, anchor, anchor - previous - 1, rack, found)
    return ranking.best_first()


def _grow(dawg: WordGraph, line: Line, anchor: int, room: int, rack: Word, found: Found) -> None:
    cells, mark, down, allowed = dawg.cells, dawg.mark, line.down, line.allowed
    counts, all_held = count_rack(rack, dawg.tile_count)

    def left_part(room: int, state: int, held: int, blanks: int, new: Word) -> None:
        arcs = cells[state]
        choices = arcs & (mark - 1 if blanks else held)
        if choices & allowed[anchor]:
            filled = (1 << anchor) - (1 << anchor - len(new))
            extend_right(anchor, state, held, blanks, filled, new)
        while room and choices:
            bit = choices & -choices
            choices ^= bit
            tile = bit.bit_length() - 1
            target = cells[state + 1 + (arcs & (bit - 1)).bit_count()]
            if held & bit:
                counts[tile] -= 1
                left = held if counts[tile] else held ^ bit
                left_part(room - 1, target, left, blanks, new + ONE[tile])
                counts[tile] += 1
            else:
                left_part(room - 1, target, held, blanks - 1, new + ONE[tile])

    def extend_right(at: int, state: int, held: int, blanks: int, filled: int, new: Word) -> None:
        arcs = cells[state]
        while bit := down[at]:
            if not arcs & bit:
                return
            state = cells[state + 1 + (arcs & (bit - 1)).bit_count()]
            arcs = cells[state]
            at += 1
        if arcs >= mark and at > anchor:
            found(filled, new)
        usable = EVERY_LETTER if blanks else held
        if choices := arcs & allowed[at] & usable:
            onward = allowed[at + 1] & usable | (down[at + 1] or mark)
        while choices:
            bit = choices & -choices
            choices ^= bit
            target = cells[state + 1 + (arcs & (bit - 1)).bit_count()]
            if not cells[target] & onward:
                continue
            tile = bit.bit_length() - 1
            if held & bit:
                counts[tile] -= 1
                left = held if counts[tile] else held ^ bit
                extend_right(at + 1, target, left, blanks, filled | 1 << at, new + ONE[tile])
                counts[tile] += 1
            else:
                extend_right(at + 1, target, held, blanks - 1, filled | 1 << at, new + ONE[tile])

    state, blanks = dawg.root, rack.count(BLANK)
    if down[anchor - 1]:  # The beginning is already on the board.
        for letter in letters_of(line.tiles[run_around(line.tiles, anchor, anchor).start : anchor]):
            state = dawg.step(state, letter)
        extend_right(anchor, state, all_held, blanks, 0, b"")
    else:
        left_part(min(room, len(rack) - 1), state, all_held, blanks, b"")
