"""Finds the best few plays without finding them all.

Spans are taken in order of the most that they could score, until none can reach the plays in
hand. A bound alone rules out too little, since wherever there is room for the whole rack it
includes the bonus. But for one span the question is narrow: which words are anagrams of its old
tiles and so many from the rack? An index answers that at once, and most often with none. The gain
is greatest for a rack with a blank, and no one step holds more than about a quarter of the time.

Given the worth of each leave, the same search finds the best plays by equity. It then skips more,
since most hands would spend a good tile or keep a bad one.
"""

from collections.abc import Iterator

from tiletalk.engine.movegen.bounds import prospects
from tiletalk.engine.movegen.hands import Hands, Option, Worths
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.recorder import Recorder
from tiletalk.engine.movegen.survey import Survey
from tiletalk.engine.tiles import Word


def search_best(
    survey: Survey, rack: Word, ranking: Ranking, worths: Worths | None = None
) -> Iterator[float]:
    """Give the ranking every play that it could keep, and keep yielding how far it has come."""
    recorder, hands = Recorder(survey, rack, ranking), Hands(survey.rules, rack, worths)
    spans = recorder.spans
    best_first = prospects(survey, spans, rack, hands.ceilings)
    # A later span of the same kind has a lower base, so it needs no option that the first did not.
    known: dict[tuple[int, int, int], list[Option]] = {}
    for done, (bound, base, times, key, size, line, start, end) in enumerate(best_first):
        least = ranking.floor
        if bound < least:
            return
        least -= base
        if (options := known.get((key, size, times))) is None:
            options = known[key, size, times] = hands.options(key, size, times, least)
        if not options:
            continue
        yield done / len(best_first)
        down, allowed, span = line.down, line.allowed, None
        for most, word, hand, worth in options:
            if most < least:
                break
            at = start
            for letter in word:
                if not (down[at] or allowed[at]) >> letter & 1:
                    break
                at += 1
            else:
                places = line.empty_places(start, end)
                if span := span or spans.make(line, places):
                    letters = bytes([word[at - start] for at in places])
                    recorder.record_hand(span, letters, hand, worth)
                    least = ranking.floor - base
