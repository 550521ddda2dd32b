"""Lists the legal plays of a position, in any game."""

from collections.abc import Callable, Iterator

from tiletalk.engine.movegen.gordon import search_all
from tiletalk.engine.movegen.jumbled import Choose, JumbledSearch
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.shortlist import MOST_BLANKS, search_best
from tiletalk.engine.movegen.survey import Survey
from tiletalk.engine.rules import Board, Play, Rules
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.errors import TiletalkError, wrong_type

ShouldStop = Callable[[], bool]
"""Asked many times a second. Once it says yes, a search ends with what it has."""


def search(
    rules: Rules, board: Board, rack: Word, ranking: Ranking, *, use_index: bool = True
) -> Iterator[float]:
    """Fill a ranking, a little for each step that is taken. A step gives the share that is done.

    With `use_index` the best few plays are found much sooner, but the first such search builds an
    index, which takes as long as dozens of searches. Where any order will do, there is no choice.
    """
    survey = Survey(rules, board, rack)
    if not rules.vocabulary.order_matters:
        return JumbledSearch(survey, rack, ranking).run()
    may_skip = (ranking.top or ranking.floor) and rack.count(BLANK) <= MOST_BLANKS
    if use_index and may_skip and rules.game.is_flat:
        return search_best(survey, rack, ranking)
    return search_all(survey, rack, ranking)


def list_plays(
    rules: Rules,
    board: Board,
    rack: Word,
    top: int | None = None,
    should_stop: ShouldStop | None = None,
    floor: int = 0,
    *,
    use_index: bool = True,
) -> list[Play]:
    """Return the `top` plays, best first. Without it, all of them, or the game's `default_top`.

    Plays that score less than `floor` are left out. `search` explains `use_index`.
    """
    check_top(top)
    ranking = Ranking(rules, top or rules.game.default_top, floor)
    run_search(search(rules, board, rack, ranking, use_index=use_index), should_stop)
    return ranking.best_first()


def check_top(top: int | None) -> None:
    """Refuse a number of plays that no list could have."""
    if not isinstance(top, int | None):
        raise wrong_type("“top”", "a whole number", top)
    if top is not None and top < 1:
        raise TiletalkError(f"The number of plays to list must be at least 1, not {top}.")


def sample_plays(
    rules: Rules,
    board: Board,
    rack: Word,
    count: int,
    choose: Choose,
    should_stop: ShouldStop | None = None,
    floor: int = 0,
) -> list[Play]:
    """Return plays of all strengths from `floor` up to choose among, best first.

    That is every play, except where any order will do. There it is the best play and up to
    `count` others, drawn at random.
    """
    if rules.vocabulary.order_matters:
        return list_plays(rules, board, rack, should_stop=should_stop, floor=floor)
    ranking = Ranking(rules, None)
    for best in list_plays(rules, board, rack, 1, should_stop):
        ranking.add(best)
    jumbled = JumbledSearch(Survey(rules, board, rack), rack, ranking)
    run_search(jumbled.sample(count, choose), should_stop)
    return [play for play in dict.fromkeys(ranking.best_first()) if play.score >= floor]


def run_search(steps: Iterator[float], should_stop: ShouldStop | None) -> None:
    """Take the steps of a search until it ends, or `should_stop` says so."""
    for _ in steps:
        if should_stop and should_stop():
            return
