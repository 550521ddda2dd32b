"""Guesses at which turn of self-play the replies matter, since to simulate them all is slow."""

from collections.abc import Iterator
from typing import NamedTuple

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import EMPTY, Position
from tiletalk.engine.strategy.candidates import Candidate, best_move
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.samples import sample_turns
from tiletalk.engine.strategy.simulation import contenders
from tiletalk.figures.lookahead.trial import CANDIDATES

_SEED, _GAMES = "32", 16
"""They give each built-in list an example that holds up when the reader deals again."""
_ROUNDS = ((4, 5), (14, 1))
"""How many deals each turn that is still in the running meets, and how many turns go on."""
_SHORTEST = 4
"""Few readers know the words that are shorter."""
_CLOSE = 6
"""The most equity by which a rival may trail."""


class _CloseCall(NamedTuple):
    position: Position
    first: Candidate
    """The best by equity, which opens a way to a triple word square."""
    rival: Candidate
    """One that does not."""


def likeliest(lexicon: Lexicon, leaves: Leaves) -> Position | None:
    """Return the turn where a simulation is likeliest to overturn equity, or else any turn."""
    turns = sample_turns(lexicon, leaves, _SEED, _GAMES)
    calls = [*_close_calls(turns, leaves)]
    for deals, kept in _ROUNDS:
        calls = sorted(calls, key=lambda call: -_lead(call, leaves, deals))[:kept]
    return calls[0].position if calls else turns[-1][0] if turns else None


def _close_calls(turns: list[tuple[Position, Candidate]], leaves: Leaves) -> Iterator[_CloseCall]:
    for position, best in turns:
        if not best.play or len(best.play.word) < _SHORTEST or not _opens_triple(position, best):
            continue
        moves = contenders(position, leaves, CANDIDATES)
        near = [move for move in moves[1:] if move.equity > best.equity - _CLOSE]
        safe = [move for move in near if not _opens_triple(position, move)]
        if safe and len({move.play.squares for move in moves if move.play}) == CANDIDATES:
            yield _CloseCall(position, moves[0], safe[0])


def _opens_triple(position: Position, move: Candidate) -> bool:
    """Whether a new tile has only a few empty squares between it and a triple word square."""
    tiles, game = move.play.tiles if move.play else (), position.rules.game
    after = position.board.place(tiles)
    for square, _ in tiles:
        for axis in range(len(game.grid.shape)):
            line = game.grid.line_through(square, axis)
            for way in (line, line[::-1]):
                for other in way[way.index(square) + 1 :][: game.rack_size - 2]:
                    if after.tiles[other] != EMPTY:
                        break
                    if game.word_premiums[other] >= 3:
                        return True
    return False


def _lead(call: _CloseCall, leaves: Leaves, deals: int) -> float:
    """By how much the rival is ahead in equity, once the opponent has replied."""

    def after_replies(move: Candidate) -> float:
        playouts = [Playout(call.position, Dice("sifting", deal)) for deal in range(deals)]
        for playout in playouts:
            playout.make(move)
        return move.equity - sum(best_move(p.position, leaves).equity for p in playouts) / deals

    return after_replies(call.rival) - after_replies(call.first)
