"""The best move of a position with its rivals, so that a hint or a review can say why."""

from dataclasses import dataclass

from tiletalk.engine.match.turns import Exchange, Turn
from tiletalk.engine.movegen.moves import ShouldStop, list_plays
from tiletalk.engine.rules.position import Position
from tiletalk.engine.strategy.candidates import Candidate, candidate_for, candidates, without
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.valuation import value_leaves


@dataclass(frozen=True)
class Advice:
    """The moves that a hint or a review names. Each is None if there is no such move."""

    best: Candidate | None
    """The play with the highest equity."""
    exchange: Candidate | None
    """An exchange that is better still."""
    top: Candidate | None
    """The top-scoring play, if it scores more than the best."""


def advise(position: Position, leaves: Leaves, should_stop: ShouldStop | None = None) -> Advice:
    """Find the best play of a position, any better exchange, and any higher score."""
    rack = position.rack
    moves = candidates(position, leaves, 1, should_stop)
    exchange = moves[0] if moves[0].exchange else None
    if exchange:  # There are fewer exchanges than this, so the best play is among them.
        moves = candidates(position, leaves, 2 ** len(rack), should_stop)
    if not (best := next((move for move in moves if move.play), None)):
        return Advice(None, exchange, None)
    higher = list_plays(position.rules, position.board, rack, 1, should_stop, best.score + 1)
    top = candidate_for(higher[0], rack, value_leaves(position, leaves)) if higher else None
    return Advice(best, exchange, top)


def value_turn(position: Position, leaves: Leaves, turn: Turn, *, stands: bool) -> Candidate:
    """Value what a player did. One who passed, or whose play was taken back, kept every tile."""
    worths = value_leaves(position, leaves)
    if turn.play and stands:
        return candidate_for(turn.play, position.rack, worths)
    given = turn.move.tiles if isinstance(turn.move, Exchange) else b""
    leave = without(position.rack, given)
    return Candidate(None, given, leave, worths[leave])
