"""The search for plays where any anagram of a word will do, as in CLABBERS.

With order gone, a GADDAG has nothing to prune by, and one good set of seven tiles is thousands of
plays. So the question is split. Which sets of tiles complete an anagram of a word, with the tiles
that a span runs through? And how can a set be laid out there, past the cross-checks?

Spans are taken in order of the most that they could score, and a layout is followed only while
it can still be among the best.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

from tiletalk.engine.movegen.bounds import Prospect, prospects
from tiletalk.engine.movegen.hands import Hands
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.span import Span, Spans
from tiletalk.engine.movegen.survey import Survey
from tiletalk.engine.rules.board import AS_BLANK, EMPTY, Play, letters_of
from tiletalk.engine.tiles import BLANK, ONE, Word

Choose = Callable[[Sequence[Any]], Any]
"""Picks one of some items at random, as `random.choice` does."""

_IMPOSSIBLE = -(1 << 28)
_TRIES_FOR_EACH_SAMPLE = 20


class _Layouts:
    """The ways to lay tiles on a span's squares, from first to last."""

    def __init__(self, survey: Survey, span: Span) -> None:
        allowed = survey.allowed[survey.board.grid.axis_of(span.squares)]
        self._allowed = [allowed[square] for square in span.new]
        self._weights = span.weights
        self._values = survey.rules.scoring.values
        self._most = {b"": 0}

    def first_moves(self, tiles: Word) -> Iterator[tuple[int, int, Word]]:
        """With `tiles` left for the last squares, yield each next tile, its points and the rest.

        A `BLANK` that has not yet been given a letter is taken to fit anywhere.
        """
        allowed, weight = self._allowed[-len(tiles)], self._weights[-len(tiles)]
        for tile in dict.fromkeys(tiles):
            if tile == BLANK or allowed >> tile % AS_BLANK & 1:
                yield tile, weight * self._values[tile], tiles.replace(ONE[tile], b"", 1)

    def most(self, tiles: Word) -> int:
        """Return the most that `tiles` can add on the last squares: negative if they cannot fit."""
        if tiles not in self._most:
            totals = [points + self.most(rest) for _, points, rest in self.first_moves(tiles)]
            self._most[tiles] = max(totals, default=_IMPOSSIBLE)
        return self._most[tiles]


class JumbledSearch:
    """One search of one position. A *hand* is some of the rack's tiles, in no particular order."""

    def __init__(self, survey: Survey, rack: Word, ranking: Ranking) -> None:
        self._survey = survey
        self._vocabulary = survey.rules.vocabulary
        self._ranking = ranking
        self._hands = [
            list(dict.fromkeys(map(bytes, combinations(sorted(rack), size))))
            for size in range(len(rack) + 1)
        ]
        self._spans = Spans(survey)
        self._prospects = prospects(survey, self._spans, rack, Hands(survey.rules, rack).ceilings)

    def run(self) -> Iterator[float]:
        """Give the ranking every play that it could keep, and keep yielding how far it has come."""
        for done, prospect in enumerate(self._prospects):
            if prospect[0] < self._ranking.floor:
                return
            if not (span := self._span(prospect)):
                continue
            roughly, share = _Layouts(self._survey, span), done / len(self._prospects)
            for hand in self._hands[len(span.new)]:
                yield share
                most = roughly.most(hand)
                if most >= 0 and span.base + most >= self._ranking.floor:
                    for tiles in self._completions(span, hand):
                        self._search_tiles(span, tiles, span.base + most)
                        yield share

    def sample(self, count: int, choose: Choose) -> Iterator[float]:
        """Give the ranking up to `count` plays, each from a span and a hand drawn at random."""
        plays: set[Play] = set()
        for _ in range(count * _TRIES_FOR_EACH_SAMPLE if self._prospects else 0):
            yield len(plays) / count
            span = self._span(choose(self._prospects))
            play = span and self._draw(span, choose)
            if play and play not in plays and not self._survey.shows_hidden_word(play):
                plays.add(play)
                self._ranking.add(play)
                if len(plays) == count:
                    return

    def _span(self, prospect: Prospect) -> Span | None:
        *_, line, start, end = prospect
        return self._spans.make(line, line.empty_places(start, end))

    def _search_tiles(self, span: Span, tiles: Word, bound: int) -> None:
        ranking = self._ranking
        if ranking.may_keep(bound, zip(span.new, ranking.first_in_order(tiles), strict=True)):
            self._lay_out(span, _Layouts(self._survey, span), b"", span.base, tiles)

    def _completions(self, span: Span, hand: Word) -> Iterator[Word]:
        """Yield the hand with each choice of letters for its blanks that makes the span valid."""
        real = hand.replace(ONE[BLANK], b"")
        known = letters_of(span.old).replace(ONE[EMPTY], b"") + real
        for letters in self._vocabulary.completions(known, len(hand) - len(real)):
            yield real + bytes(letter + AS_BLANK for letter in letters)

    def _lay_out(self, span: Span, layouts: _Layouts, laid: Word, score: int, left: Word) -> None:
        most = layouts.most(left)
        if most < 0 or not self._ranking.may_keep(score + most, zip(span.new, laid, strict=False)):
            return
        if not left:
            if not self._survey.shows_hidden_word(play := span.play(laid, score)):
                self._ranking.add(play)
            return
        for tile, points, rest in layouts.first_moves(left):
            self._lay_out(span, layouts, laid + ONE[tile], score + points, rest)

    def _draw(self, span: Span, choose: Choose) -> Play | None:
        completions = list(self._completions(span, choose(self._hands[len(span.new)])))
        if not completions:
            return None
        layouts, laid, left = _Layouts(self._survey, span), b"", choose(completions)
        if layouts.most(left) < 0:
            return None
        while left:
            moves = [move for move in layouts.first_moves(left) if layouts.most(move[2]) >= 0]
            tile, _, left = choose(moves)
            laid += ONE[tile]
        return span.play(laid, span.score(laid, self._survey.rules.scoring.values))
