"""What is kept of a finished game for the statistics, once the game itself may be gone."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime

from tiletalk.engine.match.documents import STATISTICS, open_document
from tiletalk.engine.match.fields import check_version, field, read_as, within
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import MOST_PLAYERS, Player
from tiletalk.engine.rules.position import load_json
from tiletalk.errors import TiletalkError

VERSION = 1
_MOST_RESULTS, _MOST_NAMES = 20_000, 1_000
_STRENGTH = re.compile(r" \((\d{1,3}%|Expert)\)\Z")


@dataclass(frozen=True)
class PlayerResult:
    """How one player did in one game."""

    name: str
    """The computer's includes its strength, so that each strength has a rating of its own."""
    computer: bool
    score: int
    moves: int
    points: int
    """The score before the tiles left over are counted."""
    best_word: str
    best_points: int
    seconds: float


@dataclass(frozen=True)
class Result:
    """One finished game."""

    game: str
    finished: str
    """When, in ISO 8601. Ratings depend on the order of the games."""
    players: tuple[PlayerResult, ...]

    def __post_init__(self) -> None:
        if len(self.players) > MOST_PLAYERS or len({one.name for one in self.players}) < 2:
            raise TiletalkError(f"A result has 2 to {MOST_PLAYERS} players.")


def result_of(match: Match, finished: str) -> Result:
    """Sum up a game that is over."""
    seats = range(len(match.setup.players))
    return Result(match.setup.game, finished, tuple(_player_result(match, seat) for seat in seats))


def dump_result(result: Result) -> str:
    """Write a result down."""
    return json.dumps({"version": VERSION, **asdict(result)})


def parse_result(text: str) -> Result:
    """Read what `dump_result` wrote."""
    fields = load_json(text)
    check_version("result", field(fields, "version", int), VERSION)
    return read_as(Result, fields)


def distinct(results: Iterable[Result]) -> list[Result]:
    """Put results in order, each game once. Two devices give one game different finishing times."""
    firsts: dict[object, Result] = {}
    for result in sorted(results, key=lambda result: result.finished):
        firsts.setdefault((result.game, result.players), result)
    return list(firsts.values())


def dump_statistics(results: Iterable[Result], ratings: Mapping[str, float]) -> str:
    """Write the file that is exported."""
    contents = {
        "format": STATISTICS.format,
        "version": STATISTICS.version,
        "ratings": {name: round(rating) for name, rating in ratings.items()},
        "results": list(map(asdict, results)),
    }
    return json.dumps(contents, ensure_ascii=False, indent=2)


def parse_statistics(text: str | bytes) -> list[Result]:
    """Read the results of an export: all of them, or none. Its ratings follow from them."""
    contents, results = open_document(text, STATISTICS), []
    with within("This statistics file cannot be imported. "):
        if len(listed := field(contents, "results", list)) > _MOST_RESULTS:
            raise TiletalkError(f"It has more than {_MOST_RESULTS:,} games.")
        for number, fields in enumerate(listed, start=1):
            with within(f"Game {number}: "):
                result = read_as(Result, fields)
                for one in result.players:  # A name must be one that a new game would take.
                    Player(_STRENGTH.sub("", one.name) if one.computer else one.name)
                results.append(replace(result, finished=_in_utc(result.finished)))
        if len({one.name for result in results for one in result.players}) > _MOST_NAMES:
            raise TiletalkError(f"It has more than {_MOST_NAMES:,} players.")
    return results


def _in_utc(finished: str) -> str:
    """Write a time as the table does, so that results sort in the order of their games."""
    try:
        moment = datetime.fromisoformat(finished)
        moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise TiletalkError("“finished” must be a time, such as 2026-01-31T18:00:00Z.") from None
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def _player_result(match: Match, seat: int) -> PlayerResult:
    player = match.setup.players[seat]
    own = {number: turn for number, turn in enumerate(match.turns) if turn.seat == seat}
    plays = [
        (turn.play.score, match.rules.notation.word(turn.play.word))
        for number, turn in own.items()
        if turn.play and match.stands(number)
    ]
    best_points, best_word = max(plays, default=(0, ""))
    return PlayerResult(
        name=f"{player.name} ({player.computer.level})" if player.computer else player.name,
        computer=bool(player.computer),
        score=match.totals[seat],
        moves=sum(turn.was_chance_to_play for turn in own.values()),
        points=match.state.scores[seat],
        best_word=best_word,
        best_points=best_points,
        seconds=round(sum(turn.seconds for turn in own.values()), 1),
    )
