"""Guesses at which turn of self-play the replies matter, since to simulate them all is slow."""

from collections.abc import Iterator
from math import inf

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import Position
from tiletalk.engine.strategy.candidates import Candidate, best_move
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.samples import sample_turns
from tiletalk.engine.strategy.simulation import contenders, play_out
from tiletalk.engine.tiles import BLANK
from tiletalk.figures.lookahead.trial import CANDIDATES, SEED, opened_triples

_SEED, _GAMES = "32", 16
"""They give each built-in list an example that holds up when the reader deals again."""
_ROUNDS = ((4, 5), (14, 1))
"""How many deals each turn that is still in the running meets, and how many turns go on."""
_SHORTEST = 4
"""Few readers know the words that are shorter."""
_CLOSE = 6
"""The most equity by which a rival may trail."""
_SEEDS_TRIED = 20

_CloseCall = tuple[Position, Candidate, Candidate]
"""A turn, its best move by equity, which opens a triple word square, and a rival that does not."""


def likeliest(lexicon: Lexicon, leaves: Leaves) -> Position | None:
    """Return the turn where a simulation is likeliest to overturn equity, or else any turn."""
    turns = sample_turns(lexicon, leaves, _SEED, _GAMES)
    calls = [*_close_calls(turns, leaves)]
    for deals, kept in _ROUNDS:
        calls = sorted(calls, key=lambda call: -_lead(call, leaves, deals))[:kept]
    return calls[0][0] if calls else turns[-1][0] if turns else None


def telling_seed(position: Position, leaves: Leaves, mean: float) -> int:
    """Return the seed whose first deal makes the best example for equity's choice.

    The reply should take a square that the choice opens, with no blank, and outscore the next turn.
    The gain should be near the `mean`, and come from scores more than from leaves.
    """
    [first] = contenders(position, leaves, 1)
    opened = opened_triples(position, first)

    def oddness(seed: int) -> tuple[bool, float]:
        gain, dealt, reply, then, _ = play_out(position, leaves, first, Dice(str(seed), 1))
        if not reply or not then:
            return True, inf
        for_leaves = gain - first.score + reply.score - then.score
        is_odd = opened.isdisjoint(reply.squares) or BLANK in dealt or then.score > reply.score
        return is_odd, abs(gain - mean) + abs(for_leaves)

    return min(range(SEED, SEED + _SEEDS_TRIED), key=oddness)


def _close_calls(turns: list[tuple[Position, Candidate]], leaves: Leaves) -> Iterator[_CloseCall]:
    for position, best in turns:
        if not best.play or len(best.play.word) < _SHORTEST or not opened_triples(position, best):
            continue
        moves = contenders(position, leaves, CANDIDATES)
        near = [move for move in moves[1:] if move.equity > best.equity - _CLOSE]
        safe = [move for move in near if not opened_triples(position, move)]
        if safe and len({move.play.squares for move in moves if move.play}) == CANDIDATES:
            yield position, moves[0], safe[0]


def _lead(call: _CloseCall, leaves: Leaves, deals: int) -> float:
    """Return by how much the rival is ahead in equity, once the opponent has replied."""
    position, first, rival = call

    def after_replies(move: Candidate) -> float:
        playouts = [Playout(position, Dice("sifting", deal)) for deal in range(deals)]
        for playout in playouts:
            playout.make(move)
        return move.equity - sum(best_move(p.position, leaves).equity for p in playouts) / deals

    return after_replies(rival) - after_replies(first)
