"""The answer to a query as CSV, for the finder's download and for `tiletalk find --csv`."""

from collections.abc import Iterable, Iterator, Mapping

from tiletalk.drawing.data_table import to_csv
from tiletalk.drawing.masking import MASK, hidden_from, masked_hooks
from tiletalk.engine.lexicon import Details, Lexicon, Query
from tiletalk.engine.tiles import Word
from tiletalk.engine.work import Work

_WORDS_AT_ONCE = 2000


def word_csv(
    lexicon: Lexicon, query: Query, words: list[Word], meanings: Mapping[str, str] = {}
) -> Work[str]:
    """Write a row for each of some words that a query found. `meanings` adds to the lexicon's."""
    rows: list[Iterable[object]] = [Details._fields]
    for start in range(0, len(words), _WORDS_AT_ONCE):
        yield start / len(words)
        rows += _rows(lexicon, query, words[start : start + _WORDS_AT_ONCE], meanings)
    return to_csv(rows)


def _rows(
    lexicon: Lexicon, query: Query, words: list[Word], meanings: Mapping[str, str]
) -> Iterator[Iterable[object]]:
    hidden = hidden_from(lexicon, query)
    for word, row in zip(words, lexicon.details(query, words), strict=True):
        changes = {"meaning": row.meaning or meanings.get(row.word, "")}
        hooks = masked_hooks(lexicon, word) if hidden else ()
        for name, text in zip(("front_hooks", "back_hooks"), hooks, strict=False):
            if MASK in text or " " in text:
                changes[name] = text
        if word in hidden:
            changes |= {"word": MASK * len(word), "blanks": "", "meaning": ""}
        if word in hidden or bytes(sorted(word)) in hidden:
            changes["alphagram"] = MASK * len(word)
        yield (*(row._asdict() | changes).values(),)
