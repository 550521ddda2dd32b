"""Lists the legal plays of a position, in any game."""

from collections.abc import Callable, Iterator

from tiletalk.engine.movegen.gordon import search_all
from tiletalk.engine.movegen.jumbled import Choose, JumbledSearch
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.shortlist import search_best
from tiletalk.engine.movegen.survey import Survey
from tiletalk.engine.rules import Board, Play, Position, Rules
from tiletalk.engine.tiles import BLANK, Word

ShouldStop = Callable[[], bool]
"""Asked many times a second. Once it says yes, a search ends with what it has."""

_MOST_BLANKS = 2
"""With more, trying each set of letters for them can cost more than walking the GADDAG."""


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
    may_skip = (ranking.top or ranking.floor) and rack.count(BLANK) <= _MOST_BLANKS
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
    ranking = Ranking(rules, top or rules.game.default_top, floor)
    run_search(search(rules, board, rack, ranking, use_index=use_index), should_stop)
    return ranking.best_first()


def sample_plays(
    position: Position, count: int, choose: Choose, stop: ShouldStop | None = None, floor: int = 0
) -> list[Play]:
    """Return plays of all strengths from `floor` up to choose among, best first.

    That is every play, except where any order will do. There it is the best play and up to
    `count` others, drawn at random.
    """
    rules, board, rack = position.rules, position.board, position.rack
    if rules.vocabulary.order_matters:
        return list_plays(rules, board, rack, should_stop=stop, floor=floor)
    ranking = Ranking(rules, None)
    for best in list_plays(rules, board, rack, 1, stop):
        ranking.add(best)
    jumbled = JumbledSearch(Survey(rules, board, rack), rack, ranking)
    run_search(jumbled.sample(count, choose), stop)
    return [play for play in dict.fromkeys(ranking.best_first()) if play.score >= floor]


def run_search(steps: Iterator[float], should_stop: ShouldStop | None) -> None:
    """Take the steps of a search until it ends, or `should_stop` says so."""
    for _ in steps:
        if should_stop and should_stop():
            return
