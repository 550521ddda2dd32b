"""A two-player game of Scrabble in GCG, the format that programs for analysis read."""

import re
from collections.abc import Iterator

from tiletalk.engine.match.match import Match
from tiletalk.engine.match.turns import Exchange, Reclaim, Turn
from tiletalk.engine.rules.board import EMPTY
from tiletalk.engine.rules.notation import locate
from tiletalk.engine.tiles import Word, edition_with
from tiletalk.errors import TiletalkError

Event = tuple[int, str, str]
"""A seat, what its player held and did, and the points. The points have a sign, even at 0."""


def fits_gcg(match: Match) -> bool:
    """Whether the format can hold this game. It has no event for taking a blank back."""
    reclaimed = any(isinstance(turn.move, Reclaim) for turn in match.turns)
    return match.setup.game == "scrabble" and len(match.setup.players) == 2 and not reclaimed


def write_gcg(match: Match) -> str:
    """Write the game so far."""
    if not fits_gcg(match):
        raise TiletalkError("GCG holds only two-player Scrabble in which no blank is taken back.")
    names = [player.name for player in match.setup.players]
    nicks = [re.sub(r"\W+", "_", name).strip("_") for name in names]
    if not all(nicks) or nicks[0] == nicks[1]:
        nicks = ["player1", "player2"]
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicks[seat]} {names[seat]}" for seat in (0, 1)]
    if (edition := edition_with(match.rules.tile_set)) != "english":
        lines.append(f"#tile-distribution {edition or 'custom'}")
    totals = [0, 0]
    for seat, text, points in _events(match):
        totals[seat] += int(points)
        lines.append(f">{nicks[seat]}: {text} {points} {totals[seat]}")
    if not match.is_over:
        racks = enumerate(match.state.racks, start=1)
        lines += [f"#rack{number} {_rack(match, rack)}" for number, rack in racks if rack]
        lines.append(f"#incomplete {_rack(match, match.state.rack)}".rstrip())
    return "\n".join(lines) + "\n"


def _events(match: Match) -> Iterator[Event]:
    for number, turn in enumerate(match.turns):
        if turn.takes_back:
            play = match.turns[number - 1]
            yield play.seat, f"{_rack(match, play.before.rack)} --", f"-{play.gain}"
        elif all(turn.before.racks):
            yield _event(match, turn)
    if not match.is_over:
        return
    racks = [_rack(match, rack) for rack in match.state.racks]
    for seat, points in enumerate(match.adjustments):
        if all(racks):
            yield seat, f"{racks[seat]} ({racks[seat]})", f"-{-points}"
        elif not racks[seat]:
            yield seat, f"({racks[1 - seat]})", f"+{2 * points}"


def _event(match: Match, turn: Turn) -> Event:
    """Write a play, an exchange or a pass. A failed challenge is written as a pass."""
    rack = _rack(match, turn.before.rack)
    if turn.play:
        score, tiles, _, squares = turn.play
        word = match.rules.notation.row(bytes(dict(tiles).get(at, EMPTY) for at in squares))
        return turn.seat, f"{rack} {locate(match.rules.game.grid, squares)} {word}", f"+{score}"
    given = turn.move.tiles if isinstance(turn.move, Exchange) else b""
    return turn.seat, f"{rack} -{_rack(match, given)}", "+0"


def _rack(match: Match, tiles: Word) -> str:
    return match.rules.notation.rack(bytes(sorted(tiles)))
