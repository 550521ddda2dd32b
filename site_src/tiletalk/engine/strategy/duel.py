"""The results of matches between strategies, which `bench/duels.py` plays and slides quote."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tiletalk import resources

RESULTS = resources.DATA / "duels.json"


@dataclass(frozen=True)
class Duel:
    """The result of a match, for `player`. Each is "score", "equity" or "simulation"."""

    player: str
    rival: str
    words: str
    """The name of the list."""
    fingerprint: str
    learned_from: int
    """How many games of self-play made the leave values."""
    seed: str
    """The deals were numbers 0 to `games / 2 - 1` of this seed."""
    games: int
    wins: int
    draws: int
    share: float
    """Of the games that it won, with a draw as half."""
    interval: Sequence[float]
    """The 95% interval of that share."""
    margin: float
    """Its mean lead at the end, in points."""
    margin_interval: Sequence[float]


def measured_duels(path: Path = RESULTS) -> list[Duel]:
    """Return the matches that the benchmark has played and recorded."""
    return [Duel(**fields) for fields in json.loads(path.read_bytes())]
