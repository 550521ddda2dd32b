"""What is kept of a finished game for the statistics, once the game itself may be gone."""

import json
from dataclasses import asdict, dataclass

from tiletalk.errors import TiletalkError
from tiletalk.games.position import load_json
from tiletalk.games.table.fields import check_version, field, seconds_in
from tiletalk.games.table.match import Match
from tiletalk.games.table.turns import Place

VERSION = 1


@dataclass(frozen=True)
class Showing:
    """How one player did in one game."""

    name: str
    """The computer's includes its strength, so that each strength has a rating of its own."""
    computer: bool
    score: int
    moves: int
    points: int
    """Those of the moves, before the tiles left over are counted."""
    best_word: str
    best_points: int
    seconds: float


@dataclass(frozen=True)
class Result:
    """One finished game."""

    game: str
    finished: str
    """When, in ISO 8601. Ratings depend on the order of the games."""
    players: tuple[Showing, ...]


def result_of(match: Match, finished: str) -> Result:
    """Sum up a game that is over."""
    seats = range(len(match.setup.players))
    return Result(match.setup.game, finished, tuple(_showing(match, seat) for seat in seats))


def dump_result(result: Result) -> str:
    """Write a result down."""
    return json.dumps({"version": VERSION, **asdict(result)})


def parse_result(text: str) -> Result:
    """Read what `dump_result` wrote."""
    fields = load_json(text)
    check_version("result", field(fields, "version", int), VERSION)
    players = tuple(map(_parse_showing, field(fields, "players", list)))
    if len({player.name for player in players}) < 2:
        raise TiletalkError("A result needs two players.")
    return Result(field(fields, "game", str), field(fields, "finished", str), players)


def _parse_showing(fields: dict[str, object]) -> Showing:
    return Showing(
        name=field(fields, "name", str),
        computer=field(fields, "computer", bool),
        score=field(fields, "score", int),
        moves=field(fields, "moves", int),
        points=field(fields, "points", int),
        best_word=field(fields, "best_word", str),
        best_points=field(fields, "best_points", int),
        seconds=seconds_in(fields),
    )


def _showing(match: Match, seat: int) -> Showing:
    player = match.setup.players[seat]
    own = {number: turn for number, turn in enumerate(match.turns) if turn.seat == seat}
    plays = [
        (turn.verdict.play.score, turn.verdict.words[0].text)
        for number, turn in own.items()
        if isinstance(turn.move, Place) and turn.verdict and match.stands(number)
    ]
    best_points, best_word = max(plays, default=(0, ""))
    return Showing(
        name=f"{player.name} ({player.computer.strength}%)" if player.computer else player.name,
        computer=bool(player.computer),
        score=match.totals[seat],
        moves=sum(turn.was_chance_to_play for turn in own.values()),
        points=match.state.scores[seat],
        best_word=best_word,
        best_points=best_points,
        seconds=round(sum(turn.seconds for turn in own.values()), 1),
    )
