"""Lists the legal plays of a position, in any game."""

from contextlib import suppress

from tiletalk.errors import TiletalkError
from tiletalk.games.board import Board, Play
from tiletalk.games.gordon import search_all
from tiletalk.games.jumbled import Chance, JumbledSearch
from tiletalk.games.ranking import Ranking, SearchStoppedError, ShouldStop
from tiletalk.games.rules import Rules
from tiletalk.games.shortlist import MOST_BLANKS, search_best
from tiletalk.games.survey import Survey
from tiletalk.tiles import BLANK, Word


def list_plays(
    rules: Rules,
    board: Board,
    rack: Word,
    top: int | None = None,
    should_stop: ShouldStop | None = None,
    floor: int = 0,
) -> list[Play]:
    """Return the `top` plays, best first. Without it, all of them, or the game's `default_top`.

    Plays that score less than `floor` are left out.
    """
    if top is not None and top < 1:
        raise TiletalkError(f"The number of plays to list must be at least 1, not {top}.")
    ranking = Ranking(rules, top or rules.game.default_top, should_stop, floor)
    survey = Survey(rules, board, rack)
    may_skip = (ranking.top or floor) and rules.game.is_flat and rack.count(BLANK) <= MOST_BLANKS
    with suppress(SearchStoppedError):
        if not rules.vocabulary.order_matters:
            JumbledSearch(survey, rack, ranking).run()
        elif may_skip and rules.vocabulary.anagrams_pay():
            search_best(survey, rack, ranking)
        else:
            search_all(survey, rack, ranking)
    return ranking.best_first()


def sample_plays(
    rules: Rules,
    board: Board,
    rack: Word,
    count: int,
    random: Chance,
    should_stop: ShouldStop | None = None,
    floor: int = 0,
) -> list[Play]:
    """Return plays of all strengths from `floor` up to choose among, best first.

    That is every play, except where any order will do. There it is the best play and up to
    `count` others, drawn at random.
    """
    if rules.vocabulary.order_matters:
        return list_plays(rules, board, rack, should_stop=should_stop, floor=floor)
    ranking = Ranking(rules, None, should_stop)
    for best in list_plays(rules, board, rack, 1, should_stop):
        ranking.add(best)
    with suppress(SearchStoppedError):
        JumbledSearch(Survey(rules, board, rack), rack, ranking).sample(count, random)
    return [play for play in dict.fromkeys(ranking.best_first()) if play.score >= floor]
