"""Candidates: the moves of a position, each with what it keeps, in order of equity."""

from math import inf
from typing import NamedTuple

from tiletalk.engine.movegen.hands import Worths
from tiletalk.engine.movegen.moves import ShouldStop, list_plays, run_search
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.shortlist import search_best
from tiletalk.engine.movegen.survey import Survey
from tiletalk.engine.rules import Play, Position, rack_tile
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.valuation import bag_size, value_leaves
from tiletalk.engine.tiles import BLANK, ONE, Word


class Candidate(NamedTuple):
    """A play, an exchange or, with neither, a pass."""

    play: Play | None
    exchange: Word
    leave: Word
    worth: float
    """What the leave is worth, in points."""

    @property
    def score(self) -> int:
        """What the move scores now."""
        return self.play.score if self.play else 0

    @property
    def equity(self) -> float:
        """The score, plus the worth of the leave."""
        return self.score + self.worth


def candidates(
    position: Position,
    leaves: Leaves | None,
    top: int | None = None,
    should_stop: ShouldStop | None = None,
    *,
    use_index: bool = True,
) -> list[Candidate]:
    """Return the `top` moves by equity, or all of them. A pass is there if nothing else is."""
    rules, board, rack = position.rules, position.board, bytes(sorted(position.rack))
    worths = value_leaves(position, leaves)
    swaps = _exchanges(position, worths, top)
    ranking = Ranking(rules, top, floor=swaps[-1].equity if len(swaps) == top else -inf)
    # The only other way is to list every play, so with 2 to 4 blanks even one search repays the
    # index that `movegen.search` describes. With more, they have too many sets of letters to try.
    if top and (0 if use_index else 2) <= rack.count(BLANK) <= 4:
        run_search(search_best(Survey(rules, board, rack), rack, ranking, worths), should_stop)
        plays = ranking.best_first()
    else:  # Equal equities must come in the same order as they do above.
        plays = list_plays(rules, board, rack, should_stop=should_stop)
        plays.sort(key=lambda play: ranking.tie_break(play.tiles))
    moves = [candidate_for(play, rack, worths) for play in plays] + swaps
    moves.sort(key=lambda move: -move.equity)
    return moves[:top] or [Candidate(None, b"", rack, worths[rack])]


def best_move(position: Position, leaves: Leaves | None) -> Candidate:
    """Return the move with the highest equity. With no values, that is the top score."""
    return candidates(position, leaves, 1)[0]


def candidate_for(play: Play, rack: Word, worths: Worths) -> Candidate:
    """Value any play from a rack, given what `value_leaves` says of that rack."""
    leave = without(rack, bytes([rack_tile(tile) for _, tile in play.tiles]))
    return Candidate(play, b"", leave, worths[leave])


def without(rack: Word, tiles: Word) -> Word:
    """Return the rest of a rack, in order."""
    for tile in tiles:
        rack = rack.replace(ONE[tile], b"", 1)
    return bytes(sorted(rack))


def _exchanges(position: Position, worths: Worths, top: int | None) -> list[Candidate]:
    rack, limits = position.rack, position.rules.game.exchange
    if bag_size(position) < limits.bag_needs:
        return []
    kept = [leave for leave in worths if 0 < len(rack) - len(leave) <= limits.most_tiles]
    kept.sort(key=worths.__getitem__, reverse=True)
    return [Candidate(None, without(rack, leave), leave, worths[leave]) for leave in kept[:top]]
