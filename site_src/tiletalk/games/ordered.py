"""The search for plays in games where the order of a word's tiles matters.

Gordon's generator finds words. This turns each into scored plays, one for each way to use blanks.
"""

from collections.abc import Callable
from functools import lru_cache

from tiletalk.games.board import AS_BLANK, ONE, letters_of
from tiletalk.games.gordon import Found, grow_plays
from tiletalk.games.ranking import Ranking
from tiletalk.games.restrictions import is_bare_plural
from tiletalk.games.span import Span, Spans
from tiletalk.games.survey import Line, Survey
from tiletalk.tiles import BLANK, Word


class OrderedSearch:
    """One search of one position."""

    def __init__(self, survey: Survey, rack: Word, ranking: Ranking) -> None:
        self._survey = survey
        self._rack = rack
        self._ranking = ranking
        self._spans = Spans(survey)
        self._ways_to_spell = _speller(rack) if BLANK in rack else None

    def run(self) -> None:
        """Give the ranking every play that it could keep."""
        gaddag = self._survey.rules.vocabulary.gaddag
        for line in self._survey.lines():
            found = self._recorder(line)
            for anchor in line.anchors:
                if line.allowed[anchor]:
                    self._ranking.check_in()
                    grow_plays(gaddag, line, anchor, self._rack, found)

    def _recorder(self, line: Line) -> Found:
        rules, board, ranking = self._survey.rules, self._survey.board, self._ranking
        values, ways_to_spell = rules.scoring.values, self._ways_to_spell
        backwards = line.squares.step < 0
        spans: dict[int, Span | None] = {}

        def record(filled: int, letters: Word) -> None:
            if filled not in spans:
                places = [at for at in range(filled.bit_length()) if filled >> at & 1]
                spans[filled] = self._spans.make(line, places)
            if not (span := spans[filled]):
                return
            if ways_to_spell:
                ranking.check_in()
            for tiles in ways_to_spell(letters) if ways_to_spell else (letters,):
                score = span.score(tiles, values)
                if score < ranking.floor:
                    continue
                play = span.play(tiles, score)
                if backwards and rules.vocabulary.gaddag.holds(letters_of(play.word[::-1])):
                    return  # It is a word forwards too, and is listed as that.
                if len(tiles) > 1 or not is_bare_plural(rules, board, play.tiles):
                    ranking.add(play)

        return record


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
