"""Requests of the word finder. A page gets a large answer a portion at a time."""

import time
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tiletalk.bridge import Session
from tiletalk.lexicon import Lexicon, Query
from tiletalk.phrases import counted
from tiletalk.stats.meanings import shelf_reference
from tiletalk.stats.table import to_csv
from tiletalk.tiles import Word

__all__ = ["as_csv", "as_text", "meaning", "more", "search", "shelves"]

_FIRST_PORTION = 40
_LATER_PORTION = 600


class _Result(NamedTuple):
    query: Query
    by_length: dict[int, list[Word]]
    """Longest first."""
    visited: int
    seconds: float


def search(session: Session, mode: str, text: str) -> dict[str, object]:
    """Run a query, and return the first few words of each length."""
    lexicon = session.lexicon
    _run.cache_clear()  # So that the time reported is this query's own.
    result = _run(lexicon, mode, text)
    count = sum(map(len, result.by_length.values()))
    note = ""
    if not count:
        missing = f"“{text.strip()}” is not" if mode == "check" else "There is no such word"
        note = f"{missing} in this list. {lexicon.provenance.caveat}".strip()
    groups = [
        {
            "length": length,
            "count": len(words),
            "words": _describe(session, result.query, words[:_FIRST_PORTION]),
        }
        for length, words in result.by_length.items()
    ]
    return {
        "found": counted(count, "word"),
        "visited": counted(result.visited, "node") + " visited",
        "milliseconds": 1000 * result.seconds,
        "note": note,
        "groups": groups,
    }


def more(session: Session, mode: str, text: str, length: int, start: int) -> object:
    """Return further words of one length: none, if the reader has since changed the list."""
    result = _run(session.lexicon, mode, text)
    words = result.by_length.get(length, [])
    return _describe(session, result.query, words[start:][:_LATER_PORTION])


def meaning(session: Session, entry: str) -> str:
    """Return a word's meaning in a list that the reader brought, which has no shelves."""
    return session.lexicon.meanings.get(session.lexicon.alphabet.parse(entry), "")


def as_text(session: Session, mode: str, text: str) -> str:
    """Return all the words, one a line."""
    lexicon = session.lexicon
    groups = _run(lexicon, mode, text).by_length.values()
    return "".join(f"{lexicon.alphabet.spell(word)}\n" for words in groups for word in words)


def shelves(session: Session, mode: str, text: str) -> list[object]:
    """Return the shelves that would hold the meanings of all the words."""
    groups = _run(session.lexicon, mode, text).by_length.values()
    return [*{shelf_reference(session.lexicon, w)["shelf"] for words in groups for w in words}]


def as_csv(session: Session, mode: str, text: str, meanings: dict[str, str]) -> str:
    """Return all the words as CSV. The page supplies the `meanings` that the site keeps apart."""
    lexicon = session.lexicon
    alphabet, result = lexicon.alphabet, _run(lexicon, mode, text)
    lines: list[list[object]] = [["word", "length", "score", "blanks", "meaning"]]
    for length, words in result.by_length.items():
        for word in words:
            spelled, blanks = alphabet.spell(word), result.query.blanks_in(word)
            stood_for = " ".join(alphabet.spellings[word[index]] for index in blanks)
            meaning = lexicon.meanings.get(word) or meanings.get(spelled, "")
            lines.append([spelled, length, _score(lexicon, word, blanks), stood_for, meaning])
    return to_csv(lines)


@lru_cache(maxsize=1)
def _run(lexicon: Lexicon, mode: str, text: str) -> _Result:
    query = Query.parse(lexicon.alphabet, mode, text)
    start = time.perf_counter()
    answer = query.run(lexicon.gaddag)
    seconds = time.perf_counter() - start
    longest_first = sorted(answer.words, key=len, reverse=True)
    by_length = {length: list(words) for length, words in groupby(longest_first, len)}
    return _Result(query, by_length, answer.visited, seconds)


def _describe(session: Session, query: Query, words: list[Word]) -> list[dict[str, object]]:
    lexicon = session.lexicon
    described = []
    for word in words:
        blanks = query.blanks_in(word)
        described.append(
            {
                "pieces": lexicon.alphabet.spell_each(word) if blanks else None,
                "blanks": blanks,
                "score": _score(lexicon, word, blanks),
                **shelf_reference(lexicon, word),
            }
        )
    return described


def _score(lexicon: Lexicon, word: Word, blanks: list[int]) -> int:
    tile_set = lexicon.tile_set
    return tile_set.score(word) - sum([tile_set.values[word[index]] for index in blanks])
