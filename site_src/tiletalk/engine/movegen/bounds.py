"""Lists the spans of a flat board with premium squares, each with the most that it could score.

A position has a few hundred spans, and a search for its best plays reaches only some of them. So
this is a hot loop that keeps running totals in plain tuples, and `span.py` prices a span exactly
only once a word is known to fit there.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter

from tiletalk.engine.movegen.span import Spans
from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.rules.anagrams import PRIMES
from tiletalk.engine.rules.board import AS_BLANK, EMPTY
from tiletalk.engine.tiles import BLANK, Word

Prospect = tuple[float, int, int, int, int, Line, int, int]
"""A span not yet searched: bound, base, times, key, size, line, start, end.

It takes `size` tiles, to make a word from place `start` up to `end`, through old tiles with the
anagram key `key`. New tiles worth `value` in all score at most `base + value * times`. For the
rack's best tiles, and with the worth of those that they leave, that is `bound`.
"""

Ceilings = Callable[[int], list[float]]
"""Given `times`, the most that each number of tiles can add to a span's base."""

_Gap = tuple[int, int, int, int, int, int | None]
"""An empty place with the old tiles that follow it: their end, key and value; then the most that
its letter premium adds, its word premium (0 if no tile fits), and the most that its cross-words
score (None if it is no anchor)."""


def prospects(survey: Survey, spans: Spans, rack: Word, ceilings: Ceilings) -> list[Prospect]:
    """Return every span that the rack might fill, the highest bound first."""
    game, values, ceilings = survey.rules.game, survey.rules.scoring.values, cache(ceilings)
    bonus, longest = [game.bonus_for(size) for size in range(len(rack) + 1)], len(rack)
    dearest_first = sorted(rack, key=values.__getitem__, reverse=True)
    bits = [(1 << tile, values[tile]) for tile in dearest_first if tile != BLANK]
    dearest_in = cache(lambda mask: next((value for bit, value in bits if mask & bit), 0))

    def gaps_of(line: Line) -> list[_Gap]:
        """Return the line's gaps in order, after one that stands for the edge of the board."""
        letter_premiums, word_premiums = game.letter_premiums, game.word_premiums
        axis, squares, tiles, _, allowed, anchors = line
        gaps: list[_Gap] = []
        end, key, value = len(tiles), 1, 0
        for at in range(end - 1, -2, -1):
            if at >= 0 and tiles[at] != EMPTY:
                key *= PRIMES[tiles[at] % AS_BLANK]
                value += values[tiles[at]]
                continue
            if allowed[at]:
                square, dearest, cross = squares[at], dearest_in(allowed[at]), None
                if at in anchors:
                    base, weight = spans.cross_rate(square, axis)
                    cross = base + weight * dearest
                extra = (letter_premiums[square] - 1) * dearest
                gaps.append((end, key, value, extra, word_premiums[square], cross))
            else:
                gaps.append((end, key, value, 0, 0, None))
            end, key, value = at, 1, 0
        return gaps[::-1]

    # From each gap near enough to an anchor, lengthen a span one gap at a time.
    found: list[Prospect] = []
    for line in survey.lines():
        gaps, to_anchor, plain = gaps_of(line), longest, ceilings(1)
        for first in range(len(gaps) - 1, 0, -1):
            to_anchor = to_anchor + 1 if gaps[first][-1] is None else 0
            if to_anchor >= longest:
                continue
            start = gaps[first - 2][0] + 1 if first > 1 else 0
            _, key, points, _, _, _ = gaps[first - 1]
            size, times, crosswise, most = 0, 1, 0, plain
            for end, old_key, old_value, extra, premium, cross in gaps[first : first + longest]:
                if premium != 1:
                    if not premium:
                        break
                    times *= premium
                    most = ceilings(times)
                size += 1  # noqa: SIM113 (quicker than enumerate)
                key *= old_key
                points += old_value + extra
                if cross:
                    crosswise += cross
                if size > to_anchor:
                    base = points * times + crosswise + bonus[size]
                    found.append((base + most[size], base, times, key, size, line, start, end))
    return sorted(found, key=itemgetter(0), reverse=True)
