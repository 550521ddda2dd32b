"""Simulation: play out each candidate against many deals of the unseen tiles, and average."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules.board import Play
from tiletalk.engine.rules.position import Position
from tiletalk.engine.strategy.candidates import Candidate, best_move, candidates
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.valuation import bag_size
from tiletalk.engine.tiles import Word
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError, wrong_type

CANDIDATES = 8
"""How many of the best moves by equity are usually worth simulating."""
ITERATIONS = 200
FEWEST_ITERATIONS, MOST_ITERATIONS = 2, 100_000

_DEALS_BETWEEN_CUTS = 20
_HOPELESS = 2.5
"""A candidate drops out when it trails the leader by this many standard errors."""


class Outcome(NamedTuple):
    """How one deal went for a candidate."""

    gain: float
    """Its score, less the equity of the best reply, plus that of the best next move."""
    dealt: Word
    """The opponent's rack."""
    reply: Play | None
    next_play: Play | None
    leaves: Sequence[tuple[Word, float]]
    """What the reply and the next move keep, and its worth. Empty if the game has ended."""


class Estimate(NamedTuple):
    """How a candidate has done so far."""

    candidate: Candidate
    mean: float
    """The points that it gains on the opponent."""
    error: float
    """The standard error of that mean."""
    outcomes: Sequence[Outcome]
    is_dropped: bool
    is_beaten: bool
    """Whether it trails the leader by more than luck would explain."""

    @property
    def deals(self) -> int:
        """How many deals the candidate has been played against."""
        return len(self.outcomes)


_Results = dict[Candidate, list[Outcome]]


def contenders(position: Position, leaves: Leaves, count: int = CANDIDATES) -> list[Candidate]:
    """Return the best moves by equity. An opening play down is left out: it mirrors one across."""
    if not position.board.is_empty:
        return candidates(position, leaves, count)
    moves = candidates(position, leaves, 2 * count + position.rules.game.rack_size**2)
    return [move for move in moves if not move.play or move.play.squares.step == 1][:count]


def simulate(
    position: Position,
    leaves: Leaves,
    moves: Sequence[Candidate],
    iterations: int = ITERATIONS,
    seed: str = "0",
) -> Work[list[Estimate]]:
    """Give every move the same deals. From the second on, yield an estimate for each, in order."""
    check_iterations(iterations)
    if not bag_size(position):  # The opponent's rack is known, so every deal is the same.
        iterations = FEWEST_ITERATIONS
    results: _Results = {move: [] for move in moves}
    running = list(moves)
    for deal in range(1, iterations + 1):
        for move in running:
            results[move].append(play_out(position, leaves, move, Dice(seed, deal)))
            yield (deal - 1) / iterations
        if deal % _DEALS_BETWEEN_CUTS == 0:
            running = _still_in(running, results)
        # In a long run one more deal changes little, and the sums would cost more than it did.
        if deal > 1 and deal % (1 + deal // 100) == 0:
            yield _estimates(running, results)
    return _estimates(running, results)


def play_out(position: Position, leaves: Leaves, move: Candidate, dice: Dice) -> Outcome:
    """Make a move, the best reply and the best next move.

    If the game ends on the way, the tiles left over count in place of the leaves.
    """
    playout = Playout(position, dice)
    playout.make(move)
    dealt, by_equity = playout.position.rack, [lambda seen: best_move(seen, leaves)] * 2
    later = [made for _, made in islice(playout.turns(by_equity), 2)]
    gain = playout.margin if playout.is_over else playout.margin - later[0].worth + later[1].worth
    reply, next_play, *_ = [made.play for made in later] + [None, None]
    kept = [] if playout.is_over else [(made.leave, made.worth) for made in later]
    return Outcome(gain, dealt, reply, next_play, kept)


def check_iterations(iterations: int) -> None:
    """Refuse too few deals to give an error, or more than anyone would wait for."""
    if not isinstance(iterations, int):
        raise wrong_type("“iterations”", "a whole number", iterations)
    if not FEWEST_ITERATIONS <= iterations <= MOST_ITERATIONS:
        raise TiletalkError(
            f"A simulation takes {FEWEST_ITERATIONS} to {MOST_ITERATIONS:,} iterations, "
            f"not {iterations:,}."
        )


def mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    """Return the mean of two or more samples, and its standard error."""
    count = len(samples)
    mean = sum(samples) / count
    return mean, sqrt(sum([(sample - mean) ** 2 for sample in samples]) / (count - 1) / count)


def _still_in(running: list[Candidate], results: _Results) -> list[Candidate]:
    """Return the moves that have not fallen hopelessly behind. The best two always stay."""
    best_first = sorted(running, key=lambda move: -_total(results[move]))
    leader = results[best_first[0]]
    return best_first[:2] + [move for move in best_first[2:] if not _beats(leader, results[move])]


def _total(outcomes: list[Outcome]) -> float:
    return sum([outcome.gain for outcome in outcomes])


def _beats(leader: list[Outcome], other: list[Outcome]) -> bool:
    """Whether the leader is surely better. Comparing deal by deal cancels most of the luck."""
    gap, error = mean_and_error([a.gain - b.gain for a, b in zip(leader, other, strict=True)])
    return gap > _HOPELESS * error


def _estimates(running: list[Candidate], results: _Results) -> list[Estimate]:
    """Sum up each move. One that was dropped is corrected for the luck of the deals it met."""
    full = [results[move] for move in running]
    leader = max(full, key=_total)
    luck = [_total([*deal]) / len(deal) for deal in zip(*full, strict=True)]
    estimates = []
    for move, outcomes in results.items():
        mean, error = mean_and_error([outcome.gain for outcome in outcomes])
        deals, is_dropped = len(outcomes), move not in running
        mean += sum(luck) / len(luck) - sum(luck[:deals]) / deals
        is_beaten = is_dropped or _beats(leader, outcomes)
        estimates.append(Estimate(move, mean, error, tuple(outcomes), is_dropped, is_beaten))
    return estimates
