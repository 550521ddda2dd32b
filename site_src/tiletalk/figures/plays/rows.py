"""The lines of the list of plays, in order of score or of equity."""

from functools import cache, partial

from tiletalk.engine.movegen.hands import Worths
from tiletalk.engine.rules import Play, Position, locate
from tiletalk.engine.strategy.candidates import candidate_for
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.errors import TiletalkError

Row = tuple[int, str, str, tuple[float, str] | None]
"""A play's score, word and place, and perhaps its equity and leave."""


def worths_for(position: Position) -> Worths | None:
    """Value each leave of the rack, if this game and this list have equity."""
    try:
        return value_leaves(position, leaves_for(position.rules))
    except TiletalkError:
        return None


def rows_of(position: Position, plays: list[Play], worths: Worths | None) -> list[Row]:
    """Write some plays down, with their equity if there are `worths`."""
    notation, place = position.rules.notation, cache(partial(locate, position.board.grid))

    def valued(play: Play) -> tuple[float, str] | None:
        move = worths and candidate_for(play, position.rack, worths)
        return (move.equity, notation.rack(move.leave)) if move else None

    return [(p.score, notation.word(p.word), place(p.squares), valued(p)) for p in plays]


def in_order(rows: list[Row]) -> list[Row]:
    """Put the best first. Ties stay as they are."""
    return sorted(rows, key=lambda row: -(row[3] or row)[0])
