"""Rivals and ratings over many finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations

from tiletalk.engine.match.results import Result

FIRST_RATING = 1500
_K = 32
_MOST_RIVALS = 10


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
    rating: dict[str, float] = defaultdict(lambda: FIRST_RATING)
    for result in sorted(results, key=lambda result: result.finished):
        before = {player.name: rating[player.name] for player in result.players}
        for own, other in permutations(result.players, 2):
            expected = 1 / (1 + 10 ** ((before[other.name] - before[own.name]) / 400))
            outcome = 0.5 if own.score == other.score else own.score > other.score
            rating[own.name] += _K * (outcome - expected) / (len(result.players) - 1)
    return dict(sorted(rating.items(), key=lambda item: -item[1]))
