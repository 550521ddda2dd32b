"""What the page gets after each move: the facts that its scripts need, and its panels as HTML."""

import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypedDict
from urllib.parse import urlencode

from tiletalk.drawing.board import records
from tiletalk.drawing.board.links import to_link
from tiletalk.drawing.templates import environment
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import commentary
from tiletalk.engine.match.gcg import fits_gcg
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.results import dump_result, result_of
from tiletalk.engine.rules import AS_BLANK, EMPTY, Board, Placement, Position, Rules, square_name
from tiletalk.engine.rules.referee import IllegalPlayError, check_squares
from tiletalk.engine.strategy.advice import leaves_of_match
from tiletalk.engine.tiles import BLANK


class Tile(TypedDict):
    """A tile on the board, or one to be put there."""

    square: int
    face: str
    blank: bool


class RackTile(TypedDict):
    """A tile of the rack, with the squares that would not take it. A blank has no face."""

    face: str
    refused: list[int]


class DrawnBoard(TypedDict):
    """A board or one slice of a cube, with the tiles of every slice."""

    html: str
    tiles: list[Tile]


class TableView(TypedDict):
    """What every request that changes a game answers with."""

    saved: str
    """The whole game, which only Python reads."""
    game: str
    title: str
    standings: str
    letters: list[tuple[str, str]]
    """Each face, with its lower case."""
    readsBackwards: bool
    board: DrawnBoard
    panels: dict[str, str]
    """The HTML for each element that has `data-panel`."""
    last: list[int]
    """The squares of the latest play."""
    moves: list[str]
    next: str
    """A sentence that says what is to happen now, or who has won."""
    result: str
    """Once the game is over, what to store for the statistics."""
    computer: Literal["moves", "pauses"] | None
    """What the computer does, if it is to move. It pauses first if its rack is open."""
    isCovered: bool
    """Whether the rack is withheld until someone says who they are."""
    mayMove: bool
    viewer: str
    """The name of the person whose `rack` this is."""
    rack: list[RackTile]
    position: str
    """The board and that rack, as the query of a position link."""


def match_of(lexicon: Lexicon, saved: str) -> Match:
    """Return the game that a request is about."""
    return lexicon.derived(_replayed).get(saved) or parse_match(lexicon, saved)


def _replayed(_: Lexicon) -> dict[str, Match]:
    """Return a cache of the latest game by its text, which spares the next request a replay."""
    return {}


def view_of(match: Match, *, uncovered: bool = False) -> TableView:
    """Describe the table as its viewer sees it: this device's person, or else the one to move."""
    rules, state, seating, saved = match.rules, match.state, match.seating, dump_match(match)
    rules.lexicon.derived(_replayed).clear()
    rules.lexicon.derived(_replayed)[saved] = match
    alphabet, people, goes_on = rules.tile_set.alphabet, match.setup.people, not match.is_over
    if len(people) > 1 and not seating.by_link:  # They share the screen.
        is_due = goes_on and state.seat in people
        viewer, is_covered = state.seat if is_due and uncovered else None, is_due and not uncovered
    else:
        viewer = seating.seat if seating.by_link else next(iter(people), None)
        is_covered = goes_on and seating.by_link and viewer is None
    rack = state.racks[viewer] if goes_on and viewer is not None else b""
    is_own_turn, computer = goes_on and viewer == state.seat, goes_on and match.player.computer
    told, now = commentary.announce_turns(match), time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    panels = exports_of(
        "figures/play/panels/panels.html",
        match=match,
        commentary=commentary,
        told=told,
        rack=rack,
        is_covered=is_covered,
        is_own_turn=is_own_turn,
        blanks=range(AS_BLANK, AS_BLANK + len(alphabet)) if BLANK in rack else (),
        unseen_counts=Counter(sorted(state.bag + b"".join(state.racks))) - Counter(rack),
        has_equity=not goes_on and leaves_of_match(match),
        fits_gcg=fits_gcg(match),
        face_of=partial(records.face_of, rules),
        name_of=partial(square_name, rules.game.grid),
    )
    return TableView(
        saved=saved,
        game=match.setup.game,
        title=rules.game.title,
        standings=commentary.describe_standings(match),
        letters=list(zip(alphabet.faces, alphabet.spellings, strict=True)),
        readsBackwards=len(rules.vocabulary.directions) > 1,
        board=draw_board(match, state.board, reveal=match.last_play),
        panels={name: html.strip() for name, html in vars(panels).items() if name[0] != "_"},
        last=match.last_play,
        moves=[sentence for _, sentence in told],
        next=commentary.describe_next(match),
        result="" if goes_on else dump_result(result_of(match, now)),
        computer=("pauses" if computer.shows_rack else "moves") if computer else None,
        isCovered=is_covered,
        mayMove=is_own_turn and not match.is_closing,
        viewer="" if viewer is None else match.setup.players[viewer].name,
        rack=[_rack_tile(rules, state.board, tile) for tile in rack],
        position=urlencode(to_link(Position(rules, state.board, rack))) if rack else "",
    )


def draw_board(match: Match, board: Board, **options: Any) -> DrawnBoard:
    """Draw the game's board as it is, or as it was. The options are those of `records.view_of`."""
    last = match.last_play if board is match.state.board else []
    view = records.view_of(match.rules, board, last=last, **options)
    tiles = tiles_of(match.rules, (pair for pair in enumerate(board.tiles) if pair[1] != EMPTY))
    return DrawnBoard(html=exports_of("drawing/board/board.html").board(view), tiles=tiles)


def tiles_of(rules: Rules, placements: Iterable[Placement]) -> list[Tile]:
    """Describe some tiles that lie on the board."""
    faces = rules.tile_set.alphabet.faces
    return [Tile(square=at, face=faces[n % AS_BLANK], blank=n >= AS_BLANK) for at, n in placements]


def exports_of(template: str, **context: object) -> Any:
    """Return an object that has a template's macros, and the variables that it sets."""
    return environment().get_template(template).make_module(context)


def _rack_tile(rules: Rules, board: Board, tile: int) -> RackTile:
    def takes(square: int) -> bool:
        with suppress(IllegalPlayError):
            check_squares(rules, board, [(square, AS_BLANK if tile == BLANK else tile)])
            return True
        return False

    refused = [at for at, height in enumerate(board.heights) if height and not takes(at)]
    return RackTile(face=records.face_of(rules, tile)["face"], refused=refused)
