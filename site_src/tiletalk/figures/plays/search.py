"""The search for every play of a position, and the rows of the list that shows them."""

import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tiletalk.drawing.masking import MASK
from tiletalk.engine.movegen import Ranking, Survey, search
from tiletalk.engine.movegen.hands import Worths
from tiletalk.engine.rules import Play, Position, Rules, locate, rules_for
from tiletalk.engine.strategy.candidates import candidate_for
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.engine.tiles import BLANK
from tiletalk.errors import TiletalkError

MOST_SECONDS = 60
SECONDS_BETWEEN_NEWS = 0.4
ROWS_A_PAGE = 100
# With more blanks than this there can be millions of plays, which a browser cannot hold.
_MOST_BLANKS_FOR_ALL = 2


class Row(NamedTuple):
    """A line of the list. A masked play has no place, and only a list by equity has leaves."""

    score: int
    word: str
    at: str
    equity: float | None
    leave: str


class Search:
    """A search that can be left, and taken up again where it was."""

    def __init__(self, position: Position, by: str) -> None:
        rules, top = every_play_rules(position), position.rules.game.default_top
        if position.rack.count(BLANK) > _MOST_BLANKS_FOR_ALL:
            top = ROWS_A_PAGE
        self.position, self.ranking = position, Ranking(rules, top)
        # The best by equity need not be among the top scores.
        self.worths = _worths_for(position) if by == "equity" and not top else None
        self.has_ended, self.stopped_after = False, 0
        self._work = search(rules, position.board, position.rack, self.ranking, use_index=False)
        self._survey = Survey(position.rules, position.board)
        self._plays: list[Play] = []

    def run(self) -> Iterator[float | None]:
        """Search on. Yield the share that is done, or None when there are new plays to show."""
        if self.has_ended:
            return
        began = time.perf_counter()
        told = began - SECONDS_BETWEEN_NEWS / 2
        for share in self._work:
            if (now := time.perf_counter()) - began >= MOST_SECONDS:
                self.stopped_after = MOST_SECONDS
                break
            if now - told >= SECONDS_BETWEEN_NEWS:
                self._put_in_order(self.ranking.leaders(ROWS_A_PAGE))
                yield None
                told = time.perf_counter()
            yield share
        self._put_in_order(self.ranking.best_first())
        self.has_ended = True

    @property
    def best(self) -> Play | None:
        """The first play of the list that is not masked."""
        return next((one for one in self._plays if not self._survey.shows_hidden_word(one)), None)

    @property
    def pages(self) -> int:
        """How many pages the list has so far."""
        return max(len(self._plays) - 1, 0) // ROWS_A_PAGE + 1

    def rows(self, page: int) -> list[Row]:
        """Return a page of the list, counted from 1."""
        return [*map(self._row, self._plays[(page - 1) * ROWS_A_PAGE : page * ROWS_A_PAGE])]

    def named(self, name: str) -> Play | None:
        """Return the play with a name such as `8H QUARTZy`, if it has been found."""
        (at, _, text), rules = name.rpartition(" "), self.position.rules
        plays = (play for play in self._plays if at and rules.notation.word(play.word) == text)
        return next((play for play in plays if self._row(play).at == at), None)

    def _put_in_order(self, by_score: list[Play]) -> None:
        if worths := self.worths:
            by_score.sort(key=lambda play: -candidate_for(play, self.position.rack, worths).equity)
        self._plays = by_score

    def _row(self, play: Play) -> Row:
        rules = self.position.rules
        move = candidate_for(play, self.position.rack, self.worths) if self.worths else None
        valued = (move.equity, rules.notation.rack(move.leave)) if move else (None, "")
        if self._survey.shows_hidden_word(play):
            return Row(play.score, MASK * len(play.word), "", *valued)
        at = locate(rules.game.grid, play.squares)
        return Row(play.score, rules.notation.word(play.word), at, *valued)


search_of = lru_cache(maxsize=1)(Search)
"""Return a position's search. The latest is kept, so that to choose a play repeats none."""


def every_play_rules(position: Position) -> Rules:
    """Return the rules with which a search also finds the plays that make a hidden word."""
    return rules_for(position.rules.game.name, position.rules.lexicon.unmasked)


def _worths_for(position: Position) -> Worths | None:
    """Value each leave of the rack, if this game and this list have equity."""
    try:
        return value_leaves(position, leaves_for(position.rules))
    except TiletalkError:
        return None
