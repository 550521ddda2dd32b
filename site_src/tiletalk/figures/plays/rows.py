"""The lines of the list of plays, in order of score or of equity."""

from functools import cache, partial

from tiletalk.drawing.masking import MASK
from tiletalk.engine.movegen import Survey
from tiletalk.engine.movegen.hands import Worths
from tiletalk.engine.rules import Play, Position, Rules, locate, rules_for
from tiletalk.engine.strategy.candidates import candidate_for
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.errors import TiletalkError

Row = tuple[int, str, str, tuple[float, str] | None]
"""A play's score, word and place, and perhaps its equity and leave. A masked play has no place."""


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

    is_masked = Survey(position.rules, position.board).shows_hidden_word
    return [
        (play.score, MASK * len(play.word), "", valued(play))
        if is_masked(play)
        else (play.score, notation.word(play.word), place(play.squares), valued(play))
        for play in plays
    ]


def every_play_rules(position: Position) -> Rules:
    """Return the rules with which a search also finds the plays that make a hidden word."""
    return rules_for(position.rules.game.name, position.rules.lexicon.unmasked)


def in_order(rows: list[Row]) -> list[Row]:
    """Put the best first. Ties stay as they are."""
    return sorted(rows, key=lambda row: -(row[3] or row)[0])
