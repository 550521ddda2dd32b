"""The best move of a turn with its rivals, for the Expert, a hint and the review."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from tiletalk.engine.match.match import Match
from tiletalk.engine.match.turns import Exchange, State
from tiletalk.engine.movegen.moves import ShouldStop, list_plays
from tiletalk.engine.rules import Position
from tiletalk.engine.strategy.candidates import Candidate, candidate_for, candidates, without
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.errors import TiletalkError

T = TypeVar("T")

THINKING_SECONDS = 2.0
"""After this long a search ends with the best that it has found."""


class Advice(NamedTuple):
    """The moves that a hint or a review names. Each is None if there is no such move."""

    best: Candidate | None = None
    """The play with the highest equity or, in a game that has none, the top score."""
    exchange: Candidate | None = None
    """An exchange that is better still."""
    top: Candidate | None = None
    """The top-scoring play, if it scores more than the best."""


def leaves_of_match(match: Match) -> Leaves | None:
    """Return the leave values, if this is a game for two that has them."""
    with suppress(TiletalkError):
        return leaves_for(match.rules) if len(match.setup.players) == 2 else None
    return None


def advice_for(match: Match, state: State, seconds: float = THINKING_SECONDS) -> Advice:
    """Find the best play of any turn of a match, any better exchange, and any higher score."""
    rules, board, rack, leaves = match.rules, state.board, state.rack, leaves_of_match(match)
    position = Position(rules, board, rack)
    worths = value_leaves(position, leaves)
    if leaves:
        rules.vocabulary.build_index()  # Before the clock starts.

    def top_score(floor: int, stop: ShouldStop) -> Candidate | None:
        plays = list_plays(rules, board, rack, 1, stop, floor)
        return candidate_for(plays[0], rack, worths) if plays else None

    def search(stop: ShouldStop) -> Advice:
        if not leaves:
            return Advice(top_score(0, stop))
        [first] = moves = candidates(position, leaves, 1, stop)
        if first.exchange:  # There are fewer exchanges than this, so the best play is among them.
            moves = candidates(position, leaves, 2 ** len(rack), stop)
        best = next((move for move in moves if move.play), None)
        exchange = first if first.exchange else None
        return Advice(best, exchange, best and top_score(best.score + 1, stop))

    return in_time(seconds, search, lambda advice: advice.best)


def move_made(match: Match, number: int) -> Candidate:
    """Value a turn. A player who passed, or whose play was taken back, kept every tile."""
    turn = match.turns[number]
    position = Position(match.rules, turn.before.board, turn.before.rack)
    worths = value_leaves(position, leaves_of_match(match))
    if turn.play and match.stands(number):
        return candidate_for(turn.play, position.rack, worths)
    given = turn.move.tiles if isinstance(turn.move, Exchange) else b""
    leave = without(position.rack, given)
    return Candidate(None, given, leave, worths[leave])


def in_time(seconds: float, search: Callable[[ShouldStop], T], found: Callable[[T], object]) -> T:
    """Run a search against the clock. A slow device gets longer, until it has `found` a play."""
    end = time.monotonic() + seconds
    result = search(lambda: time.monotonic() > end)
    is_enough = found(result) or time.monotonic() <= end
    return result if is_enough else in_time(2 * seconds + 0.1, search, found)
