"""Turns a word that fits a span into scored plays: one for each way to use the blanks."""

from collections.abc import Callable
from functools import cache, lru_cache

from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.span import Span, Spans
from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.rules.board import AS_BLANK, letters_of
from tiletalk.engine.rules.restrictions import is_bare_plural
from tiletalk.engine.tiles import BLANK, ONE, Word

Found = Callable[[int, Word], None]
"""Told of each word: the mask of the places in a line that get new tiles, and their letters."""


class Recorder:
    """Takes the letters that a search finds, scores them, and offers the plays to a ranking."""

    def __init__(self, survey: Survey, rack: Word, ranking: Ranking) -> None:
        self.spans = Spans(survey)
        self._rules, self._board = survey.rules, survey.board
        self._values = survey.rules.scoring.values
        self._is_word = survey.rules.vocabulary.gaddag.holds
        self._ranking, self._shows_hidden_word = ranking, survey.shows_hidden_word
        self._ways_to_spell = _speller(rack) if BLANK in rack else None
        self._speller_for = cache(_speller)

    def along(self, line: Line) -> Found:
        """Return the function for a search of one line to call."""
        spans: dict[int, Span | None] = {}

        def found(filled: int, letters: Word) -> None:
            if filled not in spans:
                places = [at for at in range(filled.bit_length()) if filled >> at & 1]
                spans[filled] = self.spans.make(line, places)
            if span := spans[filled]:
                self.record(span, letters)

        return found

    def record(self, span: Span, letters: Word) -> None:
        """Offer the ranking each play that puts these letters on a span."""
        score = span.score(letters, self._values)
        if not self._ways_to_spell:
            self._offer(span, letters, score)
        elif score >= self._ranking.floor:  # Blanks can only lower it.
            for tiles in self._ways_to_spell(letters):
                self._offer(span, tiles, span.score(tiles, self._values))

    def record_hand(self, span: Span, letters: Word, hand: Word, worth: float) -> None:
        """Offer only the plays that use just this part of the rack. The rest has some `worth`."""
        for tiles in self._speller_for(hand)(letters) if BLANK in hand else (letters,):
            self._offer(span, tiles, span.score(tiles, self._values), worth)

    def _offer(self, span: Span, tiles: Word, score: int, worth: float = 0) -> None:
        if score + worth < self._ranking.floor:
            return
        play = span.play(tiles, score)
        if span.squares.step < 0 and self._is_word(letters_of(play.word[::-1])):
            return  # It is a word forwards too, and is listed as that.
        if self._shows_hidden_word(play):
            return
        if len(tiles) > 1 or not is_bare_plural(self._rules, self._board, play.tiles):
            self._ranking.add(play, worth)


def _speller(rack: Word) -> Callable[[Word], list[Word]]:
    """Return a function that lists the ways in which a rack's tiles can spell some letters."""
    blanks = rack.count(BLANK)

    @lru_cache(maxsize=20_000)
    def ways_to_spell(letters: Word) -> list[Word]:
        if not letters:
            return [b""]
        last, ways = letters[-1], []
        for way in ways_to_spell(letters[:-1]):
            if way.count(last) < rack.count(last):
                ways.append(way + ONE[last])
            if sum(tile >= AS_BLANK for tile in way) < blanks:
                ways.append(way + ONE[last + AS_BLANK])
        return ways

    return ways_to_spell
