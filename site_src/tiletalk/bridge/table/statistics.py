"""Requests for the game table's charts and statistics."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict

from tiletalk.bridge import Session
from tiletalk.bridge.table.view import Record, match_of
from tiletalk.errors import TiletalkError
from tiletalk.games.table.results import VERSION, Result, parse_result
from tiletalk.games.table.statistics import Totals, add_up, ratings, rivals
from tiletalk.stats.game_tables import rating_table, score_table

__all__ = ["export", "report", "scores"]


def _duration(seconds: float) -> str:
    """Write a length of time.

    >>> _duration(0.44), _duration(75), _duration(7260)
    ('0.4 s', '1 min 15 s', '2 h 1 min')
    """
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{seconds:.1f} s"


_LINES: dict[str, Callable[[Totals], str]] = {
    "Games": lambda totals: f"{totals.games:,}",
    "Moves": lambda totals: f"{totals.moves:,}",
    "Best move": lambda totals: f"{totals.best_move} {totals.best_word}".strip(),
    "Best game": lambda totals: f"{totals.best_game}",
    "Mean move": lambda totals: f"{totals.mean_move:.1f}",
    "Mean game": lambda totals: f"{totals.mean_game:.1f}",
    "Mean time per move": lambda totals: _duration(totals.seconds_a_move),
    "Mean time per game": lambda totals: _duration(totals.seconds_a_game),
    "Total time": lambda totals: _duration(totals.seconds),
}


def scores(session: Session, saved: str) -> Record:
    """Return the table of a game's score chart."""
    return score_table(match_of(session, saved)).for_browser()


def report(session: Session, stored: Sequence[str], reader: str = "") -> Record:
    """Sum up the stored results, from the side of the person called `reader` or else the first."""
    results = _readable(stored)
    showings = [player for result in results for player in result.players]
    people = list(dict.fromkeys(one.name for one in showings if not one.computer))
    reader = reader if reader in people else next(iter(people), "")
    sides = [add_up([one for one in showings if one.computer is kind]) for kind in (False, True)]
    return {
        "games": len(results),
        "unreadable": len(stored) - len(results),
        "people": people,
        "reader": reader,
        "totals": [
            [label, *(write(side) if side else "–" for side in sides)]
            for label, write in _LINES.items()
        ],
        "beaten": rivals(results, reader, beaten=True),
        "lostTo": rivals(results, reader, beaten=False),
        "ratings": rating_table(ratings(results), reader).for_browser(),
    }


def export(session: Session, stored: Sequence[str]) -> str:
    """Return a file with every result, and the ratings that follow from them."""
    results = _readable(stored)
    contents = {
        "format": "tiletalk-statistics",
        "version": VERSION,
        "ratings": {name: round(rating) for name, rating in ratings(results).items()},
        "results": list(map(asdict, results)),
    }
    return json.dumps(contents, ensure_ascii=False, indent=2)


def _readable(stored: Sequence[str]) -> list[Result]:
    results = []
    for text in stored:
        with suppress(TiletalkError):
            results.append(parse_result(text))
    return sorted(results, key=lambda result: result.finished)
