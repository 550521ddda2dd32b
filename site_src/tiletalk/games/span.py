"""All that the plays which fill the same squares have in common, worked out once."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from tiletalk.games.board import EMPTY, Play, run_around
from tiletalk.games.restrictions import buries_a_word
from tiletalk.games.survey import Line, Survey
from tiletalk.tiles import ONE, Word


class Span(NamedTuple):
    """Some squares to be filled, in reading order, with the word around them and their price."""

    new: list[int]
    squares: range
    old: Word
    """The word, with `EMPTY` where the new tiles go."""
    base: int
    weights: list[int]

    def score(self, tiles: Word, values: Sequence[int]) -> int:
        """Return what these tiles would score here, with all cross-words and the bonus."""
        return self.base + int(sum(map(mul, self.weights, map(values.__getitem__, tiles))))

    def play(self, tiles: Word, score: int) -> Play:
        """Return the play that puts these tiles here."""
        word = self.old
        for tile in tiles:
            word = word.replace(ONE[EMPTY], ONE[tile], 1)
        placements = tuple(zip(self.new, tiles, strict=True))
        if self.squares.step < 0:
            placements = placements[::-1]
        return Play(score, placements, word, self.squares)


class Spans:
    """Makes the spans of one board."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._board = survey.board
        self._rate = survey.rules.scoring.rate
        self._cross_rates: dict[tuple[int, int], tuple[int, int]] = {}

    def make(self, line: Line, places: Sequence[int]) -> Span | None:
        """Return the span of some places in a line, unless this line has no play to list there."""
        new = [line.squares[at] for at in places]
        if len(new) == 1:
            if self._naming_axis(new[0]) != line.axis:
                return None
        elif buries_a_word(self._board, new, line.axis):
            return None
        start = run_around(line.tiles, places[0]).start
        end = run_around(line.tiles, places[-1]).stop
        old = bytearray(line.tiles[start:end])
        squares = line.squares[start:end]
        base, weights = self._rate(self._board, squares, new)
        for index, at in enumerate(places):
            old[at - start] = EMPTY
            if at in line.anchors:
                cross_base, cross_weight = self.cross_rate(new[index], line.axis)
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
        """A single tile lies in several lines. Only that of its longest word lists it."""
        lengths = [len(words.get(square, ())) for words in self._survey.words_at]
        return lengths.index(max(lengths)) if any(lengths) else None
