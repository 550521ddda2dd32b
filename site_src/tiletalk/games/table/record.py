"""A game as text, in the format that `docs/game-table.md` describes.

A record holds only the setup, the draws and the moves. Reading one plays it through from the deal,
so nothing in it has to be trusted.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from tiletalk.errors import TiletalkError
from tiletalk.games.notation import Notation
from tiletalk.games.position import load_json
from tiletalk.games.table.fields import check_version, field, seconds_in
from tiletalk.games.table.fingerprint import fingerprint
from tiletalk.games.table.match import Match
from tiletalk.games.table.setup import Computer, Player, Setup
from tiletalk.games.table.turns import Challenge, Exchange, Move, Pass, Place, Reclaim, Turn
from tiletalk.lexicon import Lexicon

FORMAT, VERSION = "tiletalk-game", 1


def dump_match(match: Match) -> str:
    """Write a game down."""
    lexicon, notation = match.rules.lexicon, match.rules.notation
    record = {
        "format": FORMAT,
        "version": VERSION,
        "words": {"name": lexicon.provenance.name, "fingerprint": fingerprint(lexicon)},
        **asdict(match.setup),
        "racks": [notation.rack(rack) for rack in match.dealt.racks],
        "moves": [_dump_turn(notation, turn) for turn in match.turns],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def parse_match(lexicon: Lexicon, text: str) -> Match:
    """Replay a record, checking each move against the rules and each draw against the seed."""
    with _damage():
        record = load_json(text.removeprefix("\ufeff"))
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise TiletalkError("This is not a game saved by tiletalk.")
    with _damage():
        version = field(record, "version", int)
    check_version("game", version, VERSION)
    _check_words(lexicon, record)
    with _damage():
        match = Match.deal(lexicon, parse_setup(record))
        if record.get("racks") != list(map(match.rules.notation.rack, match.dealt.racks)):
            raise TiletalkError("The first racks are not the ones that its seed deals.")
        moves = field(record, "moves", list)
    for number, fields in enumerate(moves, start=1):
        with _damage(f" at move {number}"):
            match = _replay(match, fields)
    return match


def parse_setup(fields: object) -> Setup:
    """Read the fields of a `Setup`. Without `players`, the reader plays the computer."""
    players = field(fields, "players", list, [asdict(player) for player in Setup.players])
    return Setup(
        field(fields, "game", str),
        field(fields, "seed", str),
        tuple(map(_parse_player, players)),
        challenges=field(fields, "challenges", bool, False),
        reclaiming=field(fields, "reclaiming", bool, False),
    )


@contextmanager
def _damage(where: str = "") -> Iterator[None]:
    try:
        yield
    except TiletalkError as error:
        raise TiletalkError(f"This game is damaged{where}. {error}") from None


def _check_words(lexicon: Lexicon, record: dict[str, Any]) -> None:
    with _damage():
        words = field(record, "words", dict)
        name, theirs = field(words, "name", str), field(words, "fingerprint", str)
    if theirs != fingerprint(lexicon):
        ours = lexicon.provenance.name
        here = "a different list of that name" if name == ours else f"“{ours}”"
        raise TiletalkError(
            f"This game was made with another word list, “{name[:80]}”. This site has {here}."
        )


def _parse_player(fields: Any) -> Player:
    name = field(fields, "name", str)
    if (given := fields.get("computer")) is None:
        return Player(name)
    usual = asdict(Computer())
    settings = {key: field(given, key, type(value), value) for key, value in usual.items()}
    return Player(name, Computer(**settings))


def _dump_turn(notation: Notation, turn: Turn) -> dict[str, object]:
    fields = _dump_move(notation, turn.move)
    fields |= {"drew": notation.rack(turn.drew), "seconds": turn.seconds}
    return {name: value for name, value in fields.items() if value or name == "square"}


def _dump_move(notation: Notation, move: Move) -> dict[str, object]:
    match move:
        case Place(placements, agreed):
            squares, tiles = zip(*placements, strict=True)
            row = notation.row(bytes(tiles))
            return {"move": "place", "tiles": row, "squares": squares, "agreed": agreed}
        case Exchange(given):
            return {"move": "exchange", "tiles": notation.rack(given)}
        case Reclaim(square):
            return {"move": "reclaim", "square": square}
        case Challenge():
            return {"move": "challenge"}
        case Pass():
            return {"move": "pass"}


def _parse_move(notation: Notation, fields: object) -> Move:
    match field(fields, "move", str):
        case "place":
            tiles = notation.parse_row(field(fields, "tiles", str))
            squares = field(fields, "squares", list)
            if len(squares) != len(tiles) or any(type(square) is not int for square in squares):
                raise TiletalkError("Each tile needs the number of its square.")
            agreed = field(fields, "agreed", bool, False)
            return Place(tuple(zip(squares, tiles, strict=True)), agreed)
        case "exchange":
            return Exchange(notation.parse_rack(field(fields, "tiles", str)))
        case "reclaim":
            return Reclaim(field(fields, "square", int))
        case "challenge":
            return Challenge()
        case "pass":
            return Pass()
    raise TiletalkError("There is no such kind of move.")


def _replay(match: Match, fields: Any) -> Match:
    notation = match.rules.notation
    match = match.after(_parse_move(notation, fields), seconds_in(fields))
    if field(fields, "drew", str, "") != notation.rack(match.turns[-1].drew):
        raise TiletalkError("The tiles drawn are not the ones that its seed deals.")
    return match
