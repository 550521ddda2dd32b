"""Requests that play a game.

The page holds the game as `saved`, the text of its record, and sends that with each request. So a
worker that is restarted has lost nothing. A request that changes the game answers with its view.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from tiletalk.drawing.meanings import shelf_reference
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import Challenge, Exchange, Match, Pass, Place, Reclaim, correspondence
from tiletalk.engine.match.commentary import isolated
from tiletalk.engine.match.fields import read_as
from tiletalk.engine.match.gcg import write_gcg
from tiletalk.engine.match.links import pack_link, unpack_link
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Seating, Setup
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules import AS_BLANK, IllegalPlayError, Placement, Rules, judge, letters_of
from tiletalk.engine.rules.game import find_game
from tiletalk.engine.strategy import opponent
from tiletalk.engine.tiles import BLANK
from tiletalk.errors import TiletalkError
from tiletalk.figures.play.advice import hint, review
from tiletalk.figures.play.plots import score_plot
from tiletalk.figures.play.view import DrawnBoard, TableView, Tile, draw_board, match_of, view_of


class NewPlayer(TypedDict):
    """A player of a new game, with the settings of a computer."""

    name: str
    computer: dict[str, int | bool] | None


class Arrival(TypedDict):
    """A game that came as a file or a link."""

    key: str | None
    """The key of the stored game that it replaces."""
    view: TableView
    remark: str
    isWarning: bool


class Preview(TypedDict):
    """What some tiles would score, or why they may not be played."""

    text: str
    score: int | None
    mayAgree: bool


class Sent(TableView):
    """A game that has been sent, with what goes in the address."""

    link: str


def start(
    lexicon: Lexicon,
    game: str,
    seed: str,
    players: Sequence[NewPlayer] | None = None,
    house_rules: Mapping[str, bool] | None = None,
) -> TableView:
    """Deal a game. Without `players`, the reader plays the computer."""
    fields = {"game": find_game(game).name, "seed": seed, "players": players}
    setup = read_as(Setup, fields | dict(house_rules or {}))
    match = Match.deal(lexicon, setup)
    opponent.check_experts(match)
    return view_of(match)


def resume(lexicon: Lexicon, saved: str) -> TableView:
    """Replay a game that was stored."""
    return view_of(match_of(lexicon, saved))


def receive(
    lexicon: Lexicon, known: Mapping[str, str], link: str | None = None, *, data: bytes = b""
) -> Arrival:
    """Replay a file or a link, and say which of the `known` games it takes the place of."""
    received = parse_match(lexicon, data if link is None else unpack_link(link))
    stored = {}
    for key, text in known.items():
        with suppress(TiletalkError):
            stored[key] = match_of(lexicon, text)
    arrival = correspondence.receive(received, stored, by_link=link is not None)
    return {
        "key": arrival.key,
        "view": view_of(arrival.match),
        "remark": " ".join(arrival.remarks),
        "isWarning": arrival.is_warning,
    }


def sit(lexicon: Lexicon, saved: str, seat: int | None = None, together: bool = False) -> TableView:
    """Say whose screen this is: one seat's, everyone's `together`, or with neither, ask again."""
    return view_of(correspondence.sit(match_of(lexicon, saved), seat, by_link=not together))


def prepare(lexicon: Lexicon, saved: str) -> None:
    """Build the computer's indexes while the reader looks at their tiles."""
    opponent.prepare(match_of(lexicon, saved))


def preview(lexicon: Lexicon, saved: str, tiles: Sequence[Tile]) -> Preview:
    """Say what some tiles would score, or why they may not be played."""
    match = match_of(lexicon, saved)
    rules, board = match.rules, match.state.board
    placements = _placements(rules, tiles)
    try:
        verdict = judge(rules, board, placements, check_words=not match.setup.challenges)
    except IllegalPlayError as error:
        may_agree = error.fault == "phony" and not match.seating.by_link  # The others are absent.
        return {"text": str(error), "score": None, "mayAgree": may_agree}
    parts = [f"{isolated(word.text)} {word.score}" for word in verdict.words]
    parts += [f"bonus {verdict.bonus}"] if verdict.bonus else []
    working = " + ".join(parts) + " =" if parts[1:] else f"{isolated(verdict.words[0].text)}:"
    score = verdict.play.score
    return {"text": f"{working} {counted(score, 'point')}", "score": score, "mayAgree": False}


def place(
    lexicon: Lexicon, saved: str, tiles: Sequence[Tile], agreed: bool = False, seconds: float = 0
) -> TableView:
    """Play some tiles."""
    match = match_of(lexicon, saved)
    return view_of(match.after(Place(_placements(match.rules, tiles), agreed), seconds))


def exchange(lexicon: Lexicon, saved: str, faces: Sequence[str], seconds: float = 0) -> TableView:
    """Change some tiles for others from the bag. A blank has no face."""
    match = match_of(lexicon, saved)
    given = bytes(_letter(match.rules, face) if face else BLANK for face in faces)
    return view_of(match.after(Exchange(given), seconds))


def pass_turn(lexicon: Lexicon, saved: str, seconds: float = 0) -> TableView:
    """Pass, or let a play that ends the game stand."""
    return view_of(match_of(lexicon, saved).after(Pass(), seconds))


def challenge(lexicon: Lexicon, saved: str, seconds: float = 0) -> TableView:
    """Challenge the last play."""
    return view_of(match_of(lexicon, saved).after(Challenge(), seconds))


def reclaim(lexicon: Lexicon, saved: str, square: int, seconds: float = 0) -> TableView:
    """Take a blank from the board."""
    return view_of(match_of(lexicon, saved).after(Reclaim(square), seconds))


def computer_move(lexicon: Lexicon, saved: str) -> TableView:
    """Have the computer move for the player whose turn it is."""
    match, began = match_of(lexicon, saved), time.monotonic()
    move = opponent.choose_move(match)
    return view_of(match.after(move, time.monotonic() - began))


def undo(lexicon: Lexicon, saved: str) -> TableView:
    """Take back a person's last move, and the computer's since."""
    if not (earlier := match_of(lexicon, saved).undone()):
        raise TiletalkError("There is no move to take back.")
    return view_of(earlier)


def board(
    lexicon: Lexicon,
    saved: str,
    cut: tuple[int, int] | None,
    reveal: Sequence[int],
    turn: int | None = None,
) -> DrawnBoard:
    """Draw another slice of a cube, or the board before a `turn` with the best play that it had.

    With no `cut`, a cube is turned to show that play.
    """
    match = match_of(lexicon, saved)
    before = match.state if turn is None else match.turns[turn].before
    best = None if turn is None else opponent.advice_for(match, before).best
    new = best.play.tiles if best and best.play else ()
    reveal = reveal if cut else [square for square, _ in new]
    return draw_board(match, before.board, previewed=new, cut=cut, reveal=reveal)


def scores(lexicon: Lexicon, saved: str, element_id: str) -> str:
    """Draw the chart of a game's scores."""
    plot = score_plot(match_of(lexicon, saved))
    return render("figures/play/panels/scores.html", scores=plot, id=element_id, live=True)


def words_at(lexicon: Lexicon, saved: str, square: int) -> str:
    """Look up each word through a tile, but none while that would give a phony away."""
    match = match_of(lexicon, saved)
    rules, board = match.rules, match.state.board
    if (match.setup.challenges and not match.is_over) or not board.heights[square]:
        return ""
    lines = []
    for letters in (letters_of(board.read(run)) for run in board.words_through(square)):
        text, behind = rules.notation.word(letters), rules.words_behind(letters)
        faces = {"".join(lexicon.alphabet.faces_of(word)): word for word in behind}
        # A hidden word is shown only where it lies on the board as it is spelt.
        words = [
            (name, lexicon.meanings.get(word), shelf_reference(lexicon, word))
            for name, word in faces.items()
            if name == text or word not in lexicon.hidden
        ]
        lines.append((text, bool(behind), words))
    return render("figures/play/panels/meanings.html", lines=lines).strip()


def link(lexicon: Lexicon, saved: str, covered: bool = False) -> Sent:
    """Pack a game for an address, and mark its moves as sent."""
    match = correspondence.send(match_of(lexicon, saved), handing_over=covered)
    packed = pack_link(dump_match(replace(match, seating=Seating())))
    return Sent(**view_of(match), link=packed)


def unpack(lexicon: Lexicon, link: str) -> str:
    """Return the file that a link holds, even if its game cannot go on here."""
    return unpack_link(link)


def gcg(lexicon: Lexicon, saved: str) -> str:
    """Write a game for other programs."""
    return write_gcg(match_of(lexicon, saved))


def _letter(rules: Rules, face: str) -> int:
    return rules.notation.parse_tile(face) % AS_BLANK


def _placements(rules: Rules, tiles: Sequence[Tile]) -> tuple[Placement, ...]:
    return tuple(
        (tile["square"], _letter(rules, tile["face"]) + AS_BLANK * tile["blank"]) for tile in tiles
    )


REQUESTS: Sequence[Callable[..., object]] = (
    *(start, resume, receive, sit, prepare, link, unpack, gcg),
    *(preview, place, exchange, pass_turn, challenge, reclaim, computer_move, undo, hint),
    *(board, scores, review, words_at),
)
