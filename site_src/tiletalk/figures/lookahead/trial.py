"""A simulation as it goes on, in the records that its picture is drawn from."""

import time
from collections import Counter
from collections.abc import Generator, Sequence
from math import ceil, floor
from typing import NamedTuple

from tiletalk.drawing.board.records import Face, face_of
from tiletalk.drawing.choosing.records import word_of
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Position, locate
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.simulation import Estimate, contenders, simulate
from tiletalk.engine.strategy.unseen import unseen_tiles
from tiletalk.engine.tiles import Word

CANDIDATES, DEALS, SEED = 4, 100, 1
SECONDS_BETWEEN_NEWS = 0.2
_ERRORS_IN_A_BAR = 2
_LEAST_SHARE = 0.05
"""A square that fewer of the replies cover is not marked."""
_TICK = 10

Place = tuple[int, ...]
"""A row and a column."""


class Row(NamedTuple):
    """How one candidate has done."""

    word: str
    """Empty for an exchange or a pass."""
    at: str
    exchange: str
    score: int
    equity: float
    mean: float
    reach: float
    """How far its bar goes to each side."""
    deals: int
    is_dropped: bool
    is_beaten: bool
    reply: float
    """The average score of the opponent's reply."""
    tiles: list[tuple[Place, Face]]
    replies: list[tuple[Place, float]]
    """Squares, each with the share of the replies that put a tile there."""


class Trial(NamedTuple):
    """The `rows` are in order of equity."""

    rows: list[Row]
    unseen: list[tuple[Face, bool]]
    """Each with whether the last deal gave it to the opponent."""
    ticks: range
    has_ended: bool

    @property
    def leader(self) -> Row:
        """The best so far."""
        return max(self.rows, key=lambda row: (not row.is_dropped, row.mean))

    @property
    def deals(self) -> int:
        """How many there have been."""
        return self.leader.deals


def trial(position: Position, deals: int, seed: int) -> Generator[Trial, None, Trial]:
    """Play out the best few moves by equity, with news a few times a second."""
    leaves = leaves_for(position.rules)
    work = simulate(position, leaves, contenders(position, leaves, CANDIDATES), deals, str(seed))
    told = -SECONDS_BETWEEN_NEWS
    while True:
        try:
            so_far = next(work)
        except StopIteration as end:
            return _trial(position, end.value, has_ended=True)
        if isinstance(so_far, list) and time.perf_counter() - told >= SECONDS_BETWEEN_NEWS:
            yield _trial(position, so_far, has_ended=False)
            told = time.perf_counter()


def _trial(position: Position, estimates: list[Estimate], *, has_ended: bool) -> Trial:
    rows = [_row(position, estimate) for estimate in estimates]
    dealt = max(estimates, key=lambda one: one.deals).outcomes[-1].dealt
    return Trial(rows, _unseen(position, dealt), _ticks(rows, has_ended=has_ended), has_ended)


def _row(position: Position, estimate: Estimate) -> Row:
    rules, grid, move = position.rules, position.board.grid, estimate.candidate
    replies = [outcome.reply for outcome in estimate.outcomes if outcome.reply]
    covered = Counter(square for reply in replies for square, _ in reply.tiles)
    shares = {square: count / estimate.deals for square, count in sorted(covered.items())}
    tiles = move.play.tiles if move.play else ()
    return Row(
        word_of(rules, move.play),
        locate(grid, move.play.squares) if move.play else "",
        in_capitals(rules.tile_set.alphabet, move.exchange),
        move.score,
        move.equity,
        estimate.mean,
        _ERRORS_IN_A_BAR * estimate.error,
        estimate.deals,
        estimate.is_dropped,
        estimate.is_beaten,
        sum(reply.score for reply in replies) / estimate.deals,
        [(grid.coordinates(square), face_of(rules, tile)) for square, tile in tiles],
        [(grid.coordinates(at), share) for at, share in shares.items() if share >= _LEAST_SHARE],
    )


def _unseen(position: Position, dealt: Word) -> list[tuple[Face, bool]]:
    return [
        (face_of(position.rules, tile), copy < dealt.count(tile))
        for tile, count in Counter(unseen_tiles(position)).items()
        for copy in range(count)
    ]


def _ticks(rows: Sequence[Row], *, has_ended: bool) -> range:
    """The scale is set by equity, so that it stays put. It grows if a settled mean lies outside."""
    points = [row.equity + side for row in rows for side in (-25, 15)]
    if has_ended or rows[0].deals >= DEALS:
        points += [row.mean + side for row in rows for side in (-4, 4)]
    low, high = floor(min(points) / _TICK), ceil(max(points) / _TICK)
    step = ceil((high - low) / 8)
    return range(low * _TICK, (high + step) * _TICK, step * _TICK)
