"""What is kept of a finished game once the game itself may be gone, and the ratings from it."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from itertools import permutations

from tiletalk.engine.match.documents import STATISTICS, field, open_document, read_as
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import MOST_PLAYERS, Player
from tiletalk.engine.rules.position import load_json, within
from tiletalk.errors import TiletalkError

VERSION = 1
_MOST_RESULTS, _MOST_NAMES = 20_000, 1_000
_STRENGTH = re.compile(r" \((\d{1,3}%|Expert)\)\Z")
_FIRST_RATING, _K = 1500, 32
_MOST_RIVALS = 10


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
    players = []
    for seat, player in enumerate(match.setup.players):
        own = {number: turn for number, turn in enumerate(match.turns) if turn.seat == seat}
        plays = [turn.play for number, turn in own.items() if turn.play and match.stands(number)]
        named = [(play.score, match.rules.notation.word(play.word)) for play in plays]
        best_points, best_word = max(named, default=(0, ""))
        result = PlayerResult(
            name=f"{player.name} ({player.computer.level})" if player.computer else player.name,
            computer=bool(player.computer),
            score=match.totals[seat],
            moves=sum(turn.was_chance_to_play for turn in own.values()),
            points=match.state.scores[seat],
            best_word=best_word,
            best_points=best_points,
            seconds=round(sum(turn.seconds for turn in own.values()), 1),
        )
        players.append(result)
    return Result(match.setup.game, finished, tuple(players))


def dump_result(result: Result) -> str:
    """Write a result down."""
    return json.dumps({"version": VERSION, **asdict(result)})


def parse_results(texts: Iterable[str]) -> list[Result]:
    """Read what `dump_result` wrote, leaving out any that is damaged or from a newer version."""
    results = []
    for text in texts:
        with suppress(TiletalkError):
            if field(fields := load_json(text), "version", int) <= VERSION:
                results.append(read_as(Result, fields))
    return results


def distinct(results: Iterable[Result]) -> list[Result]:
    """Put results in order, each game once. Two devices give one game different finishing times."""
    firsts: dict[object, Result] = {}
    for result in sorted(results, key=lambda result: result.finished):
        firsts.setdefault((result.game, result.players), result)
    return list(firsts.values())


def dump_statistics(results: Sequence[Result]) -> str:
    """Write the file that is exported: the results, and the ratings that follow from them."""
    contents = {
        "format": STATISTICS.format,
        "version": STATISTICS.version,
        "ratings": {name: round(rating) for name, rating in ratings(results).items()},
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


def rivals(results: Iterable[Result], name: str, *, beaten: bool) -> list[tuple[str, int]]:
    """Return those whom a player has most often beaten, or else lost to, and how often."""
    return Counter(
        other.name
        for result in results
        for own, other in permutations(result.players, 2)
        if own.name == name and (own.score > other.score if beaten else own.score < other.score)
    ).most_common(_MOST_RIVALS)


def ratings(results: Iterable[Result]) -> dict[str, float]:
    """Return each player's Elo rating, highest first.

    A game of three or four counts as one between each pair, and these share a player's K.
    """
    rating: dict[str, float] = defaultdict(lambda: _FIRST_RATING)
    for result in sorted(results, key=lambda result: result.finished):
        before = {player.name: rating[player.name] for player in result.players}
        for own, other in permutations(result.players, 2):
            expected = 1 / (1 + 10 ** ((before[other.name] - before[own.name]) / 400))
            outcome = 0.5 if own.score == other.score else own.score > other.score
            rating[own.name] += _K * (outcome - expected) / (len(result.players) - 1)
    return dict(sorted(rating.items(), key=lambda item: -item[1]))
