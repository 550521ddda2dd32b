"""What the page gets after each move: the facts that its scripts need, and its panels as HTML."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import repeat
from typing import Any, Literal, TypedDict
from urllib.parse import urlencode

from tiletalk.drawing.board import records
from tiletalk.drawing.board.links import to_link
from tiletalk.drawing.board.records import face_of
from tiletalk.drawing.templates import environment
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import Match, Place, commentary, dump_match, parse_match
from tiletalk.engine.match.gcg import fits_gcg
from tiletalk.engine.match.results import dump_result, result_of
from tiletalk.engine.rules import AS_BLANK, EMPTY, Board, IllegalPlayError, Placement, Position
from tiletalk.engine.rules.notation import square_name
from tiletalk.engine.rules.referee import check_squares
from tiletalk.engine.tiles import BLANK, Word


class Tile(TypedDict):
    """A tile on the board, or one to be put there."""

    square: int
    face: str
    blank: bool
    height: int | None
    """Of its stack, in a game that has stacks."""


class RackTile(TypedDict):
    """A tile of the rack. A blank has no face."""

    face: str
    blank: bool
    refused: list[int]
    """The squares that would not take it, whatever else was played."""


class DrawnBoard(TypedDict):
    """A board, or one slice of a cube."""

    html: str
    filled: list[int]
    """The squares that have tiles, in any slice."""


class TableView(TypedDict):
    """What every request that changes a game answers with."""

    saved: str
    """The whole game, which only Python reads."""
    game: str
    title: str
    standings: str
    direction: str
    letters: list[tuple[str, str]]
    """Each face, with its lower case."""
    rackSize: int
    readsBackwards: bool
    board: DrawnBoard
    panels: dict[str, str]
    """The HTML for each element that has `data-panel`."""
    tiles: list[Tile]
    last: list[int]
    """The squares of the latest play."""
    moves: list[str]
    ending: str
    """Once the game is over, a sentence that says who won."""
    result: str
    """Once the game is over, what to store for the statistics."""
    next: str
    """A sentence that says what is to happen now."""
    listChange: str
    computer: Literal["moves", "pauses"] | None
    """What the computer does, if it is to move. It pauses first if its rack is open."""
    hasCurtain: bool
    """Whether the rack is hidden until someone says who they are."""
    mayMove: bool
    mayUndo: bool
    mostToExchange: int
    viewer: int | None
    """The seat whose `rack` this is."""
    person: str
    """The name of the person at this device, unless several share it."""
    rack: list[RackTile]
    position: str
    """The board and that rack, as the query of a position link."""


def match_of(lexicon: Lexicon, saved: str) -> Match:
    """Return the game that a request is about."""
    return lexicon.derived(_replayed).get(saved) or parse_match(lexicon, saved)


def _replayed(_: Lexicon) -> dict[str, Match]:
    """Return a cache of the latest game by its text, which spares the next request a replay."""
    return {}


def view_of(match: Match) -> TableView:
    """Describe the table as its viewer sees it: this device's person, or else the one to move."""
    rules, state, seating, saved = match.rules, match.state, match.seating, dump_match(match)
    rules.lexicon.derived(_replayed).clear()
    rules.lexicon.derived(_replayed)[saved] = match
    alphabet, people, goes_on = rules.tile_set.alphabet, match.setup.people, not match.is_over
    viewer = seating.seat if seating.by_link else people[0] if len(people) == 1 else state.seat
    viewer = viewer if viewer in people else None
    rack = b"" if viewer is None else state.racks[viewer]
    is_shared, computer = len(people) > 1 and not seating.by_link, match.player.computer
    told = [
        commentary.describe_turn(match, turn) + " (outcome guessed)" * (at in match.gaps.challenges)
        for at, turn in enumerate(match.turns)
    ]
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    is_own_turn = goes_on and viewer == state.seat
    return TableView(
        saved=saved,
        game=match.setup.game,
        title=rules.game.title,
        standings=commentary.describe_standings(match),
        direction=alphabet.direction,
        letters=list(zip(alphabet.faces, alphabet.spellings, strict=True)),
        rackSize=rules.game.rack_size,
        readsBackwards=len(rules.vocabulary.directions) > 1,
        board=draw_board(match, state.board, reveal=last_play(match)),
        panels=_panels(match, rack, told=told, is_own_turn=is_own_turn),
        tiles=tiles_at(match, [pair for pair in enumerate(state.board.tiles) if pair[1] != EMPTY]),
        last=last_play(match),
        moves=list(map(commentary.announce_turn, repeat(match), match.turns, told)),
        ending="" if goes_on else commentary.describe_ending(match)[0],
        result="" if goes_on else dump_result(result_of(match, now)),
        next=commentary.describe_next(match),
        listChange=commentary.describe_list_change(match),
        computer=("pauses" if computer.shows_rack else "moves") if computer and goes_on else None,
        hasCurtain=is_own_turn if is_shared else goes_on and seating.by_link and viewer is None,
        mayMove=is_own_turn and not match.is_closing,
        mayUndo=match.undone() is not None,
        mostToExchange=match.most_to_exchange,
        viewer=viewer,
        person="" if is_shared or viewer is None else match.setup.players[viewer].name,
        rack=[_rack_tile(match, tile) for tile in rack],
        position=urlencode(to_link(Position(rules, state.board, rack))) if rack and goes_on else "",
    )


def draw_board(
    match: Match,
    board: Board,
    *,
    previewed: Sequence[Placement] = (),
    cut: Sequence[int] | None = None,
    reveal: Sequence[int] = (),
) -> DrawnBoard:
    """Draw the game's board as it is, or as it was."""
    last = last_play(match) if board is match.state.board else []
    view = records.view_of(
        match.rules, board, previewed=previewed, last=last, cut=cut, reveal=reveal
    )
    filled = [square for square, height in enumerate(board.heights) if height]
    return DrawnBoard(html=macros("drawing/board/board.html").board(view), filled=filled)


def last_play(match: Match) -> list[int]:
    """Return the squares of the latest play that stands."""
    for number, turn in reversed(list(enumerate(match.turns))):
        if isinstance(turn.move, Place) and match.stands(number):
            return [square for square, _ in turn.move.tiles]
    return []


def tiles_at(match: Match, placements: Iterable[Placement]) -> list[Tile]:
    """Describe some tiles, with the height that their squares now have."""
    heights = match.state.board.heights
    faces = {square: face_of(match.rules, tile, heights[square]) for square, tile in placements}
    return [
        Tile(square=square, face=face["face"], blank=face["blank"], height=face["height"])
        for square, face in faces.items()
    ]


def macros(template: str) -> Any:
    """Return a template's macros, as functions."""
    return environment().get_template(template).module


def _panels(match: Match, rack: Word, **more: object) -> dict[str, str]:
    """Return the HTML of each variable that `panels.html` sets."""
    rules, state = match.rules, match.state
    context = {
        "match": match,
        "rack": rack,
        "letters": range(len(rules.tile_set.alphabet) if BLANK in rack else 0),
        "unseen_counts": Counter(sorted(state.bag + b"".join(state.racks))) - Counter(rack),
        "is_due_to_be_sent": commentary.is_due_to_be_sent(match),
        "fits_gcg": fits_gcg(match),
        "face_of": partial(face_of, rules),
        "name_of": partial(square_name, rules.game.grid),
        "AS_BLANK": AS_BLANK,
    }
    drawn = (
        environment().get_template("figures/play/panels/panels.html").make_module(context | more)
    )
    return {name: html for name, html in vars(drawn).items() if not name.startswith("_")}


def _rack_tile(match: Match, tile: int) -> RackTile:
    board, face = match.state.board, face_of(match.rules, tile)

    def refuses(square: int) -> bool:
        try:
            check_squares(match.rules, board, [(square, AS_BLANK if tile == BLANK else tile)])
        except IllegalPlayError:
            return True
        return False

    refused = [square for square, height in enumerate(board.heights) if height and refuses(square)]
    return RackTile(face=face["face"], blank=face["blank"], refused=refused)
