"""Requests that play a game.

The page holds the game as `saved`, the text of its record, and sends that with each request. So a
worker that is restarted has lost nothing. A request that changes the game answers with its view.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from tiletalk.drawing.board.records import Cut
from tiletalk.drawing.meanings import shelf_reference
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import correspondence
from tiletalk.engine.match.commentary import isolated
from tiletalk.engine.match.documents import read_as
from tiletalk.engine.match.events import parse_move
from tiletalk.engine.match.gcg import write_gcg
from tiletalk.engine.match.links import pack_link, unpack_link
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Seating, Setup
from tiletalk.engine.match.turns import Place
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules import AS_BLANK, IllegalPlayError, Placement, Rules, judge, letters_of
from tiletalk.engine.rules.game import find_game
from tiletalk.engine.strategy import opponent
from tiletalk.engine.strategy.advice import advice_for
from tiletalk.errors import TiletalkError
from tiletalk.figures.play.view import DrawnBoard, TableView, Tile, draw_board, match_of, view_of

Standing = Literal["legal", "if agreed", "illegal"]


def start(lexicon: Lexicon, setup: Mapping[str, Any]) -> TableView:
    """Deal a game, given the fields of a `Setup`."""
    match = Match.deal(lexicon, read_as(Setup, {**setup, "game": find_game(setup["game"]).name}))
    opponent.check_experts(match)
    return view_of(match)


def resume(lexicon: Lexicon, saved: str, uncovered: bool = False) -> TableView:
    """Replay a game that was stored. At a shared screen, show the rack only if `uncovered`."""
    return view_of(match_of(lexicon, saved), uncovered=uncovered)


def receive(
    lexicon: Lexicon, known: Mapping[str, str], link: str | None = None, *, data: bytes = b""
) -> tuple[TableView, str | None, str, bool]:
    """Replay a file or a link beside the `known` games, and give its `correspondence.Arrival`."""
    received = parse_match(lexicon, data if link is None else unpack_link(link))
    stored = {}
    for key, text in known.items():
        with suppress(TiletalkError):
            stored[key] = match_of(lexicon, text)
    match, replaced, remarks, warns = correspondence.receive(received, stored, by_link=bool(link))
    return view_of(match), replaced, " ".join(remarks), warns


def sit(lexicon: Lexicon, saved: str, seat: int | None = None, together: bool = False) -> TableView:
    """Say whose screen this is: one seat's, everyone's `together`, or with neither, ask again."""
    match = match_of(lexicon, saved)
    return view_of(replace(match, seating=Seating(not together, seat, match.seating.sent)))


def prepare(lexicon: Lexicon, saved: str) -> None:
    """Build the computer's indexes while the reader looks at their tiles."""
    opponent.prepare(match_of(lexicon, saved))


def preview(lexicon: Lexicon, saved: str, tiles: Sequence[Tile]) -> tuple[str, Standing]:
    """Say what some tiles would score, or why they may not be played."""
    match = match_of(lexicon, saved)
    rules, board, placements = match.rules, match.state.board, _placements(match.rules, tiles)
    try:
        verdict = judge(rules, board, placements, check_words=not match.setup.challenges)
    except IllegalPlayError as error:
        may_agree = error.fault == "phony" and not match.seating.by_link  # The others are absent.
        return str(error), "if agreed" if may_agree else "illegal"
    parts = [f"{isolated(word.text)} {word.score}" for word in verdict.words]
    parts += [f"bonus {verdict.bonus}"] if verdict.bonus else []
    working = " + ".join(parts) + " =" if parts[1:] else f"{isolated(verdict.words[0].text)}:"
    return f"{working} {counted(verdict.play.score, 'point')}", "legal"


def place(
    lexicon: Lexicon, saved: str, tiles: Sequence[Tile], agreed: bool = False, seconds: float = 0
) -> TableView:
    """Play some tiles."""
    match = match_of(lexicon, saved)
    return view_of(match.after(Place(_placements(match.rules, tiles), agreed), seconds))


def move(lexicon: Lexicon, saved: str, fields: Mapping[str, Any], seconds: float = 0) -> TableView:
    """Make any other move, as a saved game writes it. Whoever moves again still sees their rack."""
    match = match_of(lexicon, saved)
    after = match.after(parse_move(match.rules.notation, fields), seconds)
    return view_of(after, uncovered=after.state.seat == match.state.seat)


def computer_move(lexicon: Lexicon, saved: str) -> TableView:
    """Have the computer move for the player whose turn it is."""
    match, began = match_of(lexicon, saved), time.monotonic()
    return view_of(match.after(opponent.choose_move(match), time.monotonic() - began))


def undo(lexicon: Lexicon, saved: str) -> TableView:
    """Take back a person's last move, and the computer's since."""
    if not (earlier := match_of(lexicon, saved).undone()):
        raise TiletalkError("There is no move to take back.")
    return view_of(earlier)


def board(
    lexicon: Lexicon, saved: str, cut: Cut | None, reveal: Sequence[int], turn: int | None = None
) -> DrawnBoard:
    """Draw another slice of a cube, or the board before a `turn` with the best play that it had.

    With no `cut`, a cube is turned to show that play.
    """
    match = match_of(lexicon, saved)
    before = match.state if turn is None else match.turns[turn].before
    best = None if turn is None else advice_for(match, before).best
    new = best.play.tiles if best and best.play else ()
    reveal = reveal if cut else [square for square, _ in new]
    return draw_board(match, before.board, previewed=new, cut=cut, reveal=reveal)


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


def send(lexicon: Lexicon, saved: str, covered: bool = False) -> tuple[TableView, str]:
    """Mark a game's moves as sent, and pack it for an address."""
    match = correspondence.send(match_of(lexicon, saved), handing_over=covered)
    return view_of(match), pack_link(dump_match(replace(match, seating=Seating())))


def unpack(lexicon: Lexicon, link: str) -> str:
    """Return the file that a link holds, even if its game cannot go on here."""
    return unpack_link(link)


def gcg(lexicon: Lexicon, saved: str) -> str:
    """Write a game for other programs."""
    return write_gcg(match_of(lexicon, saved))


def _placements(rules: Rules, tiles: Sequence[Tile]) -> tuple[Placement, ...]:
    number = rules.tile_set.alphabet.faces.index
    return tuple((one["square"], number(one["face"]) + AS_BLANK * one["blank"]) for one in tiles)


REQUESTS: Sequence[Callable[..., object]] = (
    *(start, resume, receive, sit, prepare, send, unpack, gcg),
    *(preview, place, move, computer_move, undo, board, words_at),
)
