"""A search as records: what each of its steps does on the board, and in the GADDAG."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from tiletalk.drawing.board.records import Face, View, face_of, view_of
from tiletalk.drawing.graph.records import Diagram, draw_graph
from tiletalk.drawing.graph.trace import Trace, trace
from tiletalk.engine.lexicon import TURN, Event, Gaddag, Step
from tiletalk.engine.movegen import Survey, Watched, growth_of
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import EMPTY, Play, Position, Verdict, judge, letters_of, rack_tile
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.tiles import ONE, Word
from tiletalk.figures.plays.study import CrossCheck, cross_check

_FEWEST_SQUARES = 8


class Move(NamedTuple):
    """One step. It may have gone back to an earlier node first."""

    action: str
    square: int
    letter: str
    has_turned: bool
    went_back: bool
    reading: str
    """The letters so far, in reading order."""
    laid: dict[int, tuple[int, Face]]
    """By square, each tile that is down by now, after its place on the rack."""
    outcome: str
    """Empty, "found", or what made this a dead end: the "edge", "board", "rack" or "square"."""
    wanted: list[str]
    """The letters that the GADDAG offers next."""


class Walk(NamedTuple):
    """A search from one anchor, or the part of one that led to a play."""

    view: View
    anchor: int
    way: str
    check: CrossCheck
    rack: list[Face]
    moves: list[Move]
    diagram: Diagram | None
    """None where any order will do, since that search walks no graph."""
    trace: Trace
    verdict: Verdict | None
    """The score of the last play that it finds."""

    @property
    def found(self) -> list[str]:
        """The words of the plays that it finds."""
        return [*dict.fromkeys(move.reading for move in self.moves if move.outcome == "found")]


def play_walk(position: Position, play: Play) -> Walk:
    """Retrace the steps that led to one play."""
    rules, board = position.rules, position.board
    survey, steps = Survey(rules, board), growth_of(rules, board, position.rack, play)
    anchor = next(s.square for s in steps if s.action == "place" and s.square in survey.anchors)
    watched = Watched(steps, {steps[-1].path: letters_of(play.word)}, {})
    axis = board.grid.axis_of(play.squares)
    return walk_of(position, survey, rules.vocabulary.gaddag, watched, anchor, axis)


def walk_of(
    position: Position,
    survey: Survey,
    gaddag: Gaddag,
    watched: Watched,
    anchor: int,
    axis: int,
    in_view: Collection[int] = (),
) -> Walk:
    """Describe a search. Its part of the board also holds the squares `in_view`."""
    rules = position.rules
    diagram = _diagram(position, gaddag, watched) if rules.vocabulary.order_matters else None
    events = dict.fromkeys(watched.dead_ends, Event.HALT)
    events |= dict.fromkeys(watched.found, Event.FOUND)
    steps = [Step(events.get(one.path, Event.MATCH), one.path, b"", b"") for one in watched.steps]
    crossed = [
        s for other, at in enumerate(survey.words_at) if other != axis for s in at.get(anchor, ())
    ]
    line = [anchor, *(step.square for step in watched.steps)]
    classes = dict.fromkeys(survey.anchors, "anchor")
    view = view_of(rules, position.board, classes=classes, reveal=line)
    return Walk(
        view.around({*line, *crossed, *in_view}, _FEWEST_SQUARES, _FEWEST_SQUARES),
        anchor,
        AXES[axis],
        cross_check(survey, anchor, axis),
        [face_of(rules, tile) for tile in position.rack],
        [*_moves(position, gaddag, watched)],
        diagram,
        trace(diagram, steps) if diagram else Trace(len(steps) + 1, {}),
        _last_verdict(position, watched),
    )


def _last_verdict(position: Position, watched: Watched) -> Verdict | None:
    last = next((one.path for one in reversed(watched.steps) if one.path in watched.found), b"")
    placed = (one for one in watched.steps if one.action == "place" and last.startswith(one.path))
    tiles = [(step.square, step.tile) for step in placed if step.tile is not None]
    return judge(position.rules, position.board, tiles, check_words=False) if tiles else None


def _diagram(position: Position, gaddag: Gaddag, watched: Watched) -> Diagram:
    """Draw the arcs that a search took, and the paths that an empty square's dead end cut off."""
    paths, tiles = [step.path for step in watched.steps], position.board.tiles
    ends = [path for path, at in watched.dead_ends.items() if at is not None and tiles[at] == EMPTY]
    cut = [_completed(gaddag, end + ONE[tile]) for end in ends for tile in _offered(gaddag, end)]
    ahead = cut if paths else [ONE[tile] for tile in _offered(gaddag, b"")]
    diagram = draw_graph(position.rules.tile_set.alphabet, gaddag, [*paths, *ahead])
    root, *others = diagram.nodes  # The board spells the words, so these need no label.
    return replace(diagram, nodes=[root, *(replace(node, label="") for node in others)])


def _completed(gaddag: Gaddag, path: Word) -> Word:
    """Follow the first arcs from a path to the end of a word."""
    while not gaddag.ends_word(reduce(gaddag.follow, path, gaddag.root)):
        path += bytes(_offered(gaddag, path)[:1] or [TURN])
    return path


def _moves(position: Position, gaddag: Gaddag, watched: Watched) -> Iterator[Move]:
    rules, before = position.rules, b""
    alphabet, by_path = rules.tile_set.alphabet, {step.path: step for step in watched.steps}
    for step in watched.steps:
        path, rack, laid = step.path, list[int | None](position.rack), {}
        for taken in (by_path[path[:length]] for length in range(1, len(path) + 1)):
            if taken.action == "place" and taken.tile is not None:
                place = rack.index(rack_tile(taken.tile))
                rack[place], laid[taken.square] = None, (place, face_of(rules, taken.tile))
        wanted, outcome = _offered(gaddag, path), "found" if path in watched.found else ""
        if path in watched.dead_ends:
            outcome = _obstacle(position, watched.dead_ends[path], {*wanted} & {*rack})
        backwards, turn, forwards = path.partition(bytes([TURN]))
        letters = backwards[::-1] + forwards if rules.vocabulary.order_matters else path
        yield Move(
            step.action,
            step.square,
            "" if step.tile is None else face_of(rules, step.tile)["face"],
            bool(turn),
            path[:-1] != before,
            in_capitals(alphabet, letters),
            laid,
            outcome,
            alphabet.faces_of(wanted),
        )
        before = path


def _obstacle(position: Position, square: int | None, usable: Collection[object]) -> str:
    """Say why a square could not be filled, given the rack's tiles that have an arc."""
    if square is None:
        return "edge"
    return "board" if position.board.tiles[square] != EMPTY else "square" if usable else "rack"


def _offered(gaddag: Gaddag, path: Word) -> list[int]:
    return [tile for tile, _ in gaddag.arcs(reduce(gaddag.follow, path, gaddag.root))]
