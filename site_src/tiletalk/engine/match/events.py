"""One move and what came of it, to and from the fields that a saved game holds for it."""

from dataclasses import replace
from typing import Any

from tiletalk.engine.match.documents import field, items, seconds_in
from tiletalk.engine.match.history import Past
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.turns import Challenge, Exchange, Move, Pass, Place, Reclaim, Turn
from tiletalk.engine.rules import Notation
from tiletalk.errors import TiletalkError


def dump_move(notation: Notation, turn: Turn) -> dict[str, object]:
    """Write the part of a turn that does not depend on the word list."""
    fields: dict[str, object] = {"move": type(turn.move).__name__.lower()}
    match turn.move:
        case Place(placements, agreed):
            squares, tiles = zip(*placements, strict=True)
            fields |= {"tiles": notation.row(bytes(tiles)), "squares": squares, "agreed": agreed}
        case Exchange(given):
            fields["tiles"] = notation.rack(given)
        case Reclaim(square):
            fields["square"] = square
    fields |= {"drew": notation.rack(turn.drew), "seconds": turn.seconds}
    return {name: value for name, value in fields.items() if value or name == "square"}


def dump_outcome(notation: Notation, turn: Turn) -> dict[str, object]:
    """Write the rest of a turn: a play's word and score, or what a challenge found."""
    if turn.play:
        flags = {"backwards": True} if turn.play.squares.step < 0 else {}
        return {"word": notation.word(turn.play.word), "score": turn.play.score, **flags}
    return {"phonies": list(turn.phonies)} if isinstance(turn.move, Challenge) else {}


def replay_deal(match: Match, record: Any) -> Match:
    """Check a saved game's first racks, and give them out in a game that has just begun."""
    racks = tuple(map(match.rules.notation.parse_rack, items(record, "racks", str)))
    if list(map(len, racks)) != list(map(len, match.dealt.racks)):
        raise TiletalkError("Each player begins with a full rack.")
    if racks != match.dealt.racks and not match.gaps.tiles:
        raise TiletalkError("The first racks are not the ones that its seed deals.")
    return replace(match, dealt=Match.begin(match.rules, match.setup, racks).dealt)


def replay_move(match: Match, fields: Any) -> Match:
    """Add a saved move, and check it as far as that needs no word list."""
    notation = match.rules.notation
    drew = notation.parse_rack(field(fields, "drew", str, ""))
    phonies = tuple(items(fields, "phonies", str, []))
    move = parse_move(notation, fields)
    past = Past(drew, field(fields, "backwards", bool, False), phonies)
    after = match.after(move, seconds_in(fields), past)
    count = len(move.tiles) if isinstance(move, Place | Exchange) else 0
    due = drew[:count] if match.gaps.tiles else match.state.next_tiles(count, match.setup.seed)
    if drew != due:
        raise TiletalkError("The tiles drawn are not the ones that its seed deals.")
    return after


def parse_move(notation: Notation, fields: object) -> Move:
    """Read what a player did."""
    match field(fields, "move", str):
        case "place":
            tiles = notation.parse_row(field(fields, "tiles", str))
            squares = items(fields, "squares", int)
            if len(squares) != len(tiles):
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
