"""A span is the squares that a play fills. What its plays share is worked out only once."""

from collections.abc import Sequence
from typing import NamedTuple

from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.rules.board import EMPTY, Play, run_around
from tiletalk.engine.rules.restrictions import buries_a_word
from tiletalk.engine.tiles import ONE, Word

_GAP = ONE[EMPTY]


class Span(NamedTuple):
    """Some squares to be filled, in reading order, with the word around them and how they score."""

    new: list[int]
    squares: range
    old: Word
    """The word, with `EMPTY` where the new tiles go."""
    base: int
    """The score before any new tile counts. Each of those adds its value times its weight."""
    weights: list[int]

    def score(self, tiles: Word, values: Sequence[int]) -> int:
        """Return what these tiles would score here, with all cross-words and the bonus."""
        score = self.base
        for index, weight in enumerate(self.weights):
            score += weight * values[tiles[index]]
        return score

    def play(self, tiles: Word, score: int) -> Play:
        """Return the play that puts these tiles here."""
        word = self.old
        for tile in tiles:
            word = word.replace(_GAP, ONE[tile], 1)
        placements = tuple(zip(self.new, tiles))  # noqa: B905 (a keyword slows the call)
        if self.squares.step < 0:
            placements = placements[::-1]
        return Play(score, placements, word, self.squares)


class Spans:
    """Makes the spans of one board."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._board = survey.board
        self._rate = survey.rules.scoring.rate
        self._may_stack = survey.rules.game.max_height > 1
        self._cross_rates: dict[tuple[int, int], tuple[int, int]] = {}

    def make(self, line: Line, places: Sequence[int]) -> Span | None:
        """Return the span of some places in a line, unless this line has no play to list there."""
        axis, squares, tiles, _, _, anchors = line
        new = [squares[at] for at in places]
        if len(new) == 1:
            if self._naming_axis(new[0]) != axis:
                return None
        elif self._may_stack and buries_a_word(self._board, new, axis):
            return None
        word = run_around(tiles, places[0], places[-1])
        start, old, squares = word.start, bytearray(tiles[word]), squares[word]
        base, weights = self._rate(self._board, squares, new)
        for index, at in enumerate(places):
            old[at - start] = EMPTY
            if at in anchors:
                cross_base, cross_weight = self.cross_rate(new[index], axis)
                base += cross_base
                weights[index] += cross_weight
        base += self._survey.rules.game.bonus_for(len(new))
        return Span(new, squares, bytes(old), base, weights)

    def cross_rate(self, square: int, axis: int) -> tuple[int, int]:
        """Return the base and weight that cross-words add to a square, for a play along an axis."""
        if (square, axis) not in self._cross_rates:
            base = weight = 0
            for other, words in enumerate(self._survey.words_at):
                if other != axis and square in words:
                    word_base, weights = self._rate(self._board, words[square], [square])
                    base += word_base
                    weight += weights[0]
            self._cross_rates[square, axis] = base, weight
        return self._cross_rates[square, axis]

    def _naming_axis(self, square: int) -> int | None:
        """Return the axis of a single tile's longest word, so that its play is listed only once."""
        lengths = [len(words.get(square, ())) for words in self._survey.words_at]
        return lengths.index(max(lengths)) if any(lengths) else None
