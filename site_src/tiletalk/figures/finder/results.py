"""A query's words as the page shows them: the first screen at once, and the rest in portions."""

import sys
import time
from collections.abc import Generator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tiletalk.drawing.masking import MASK, hidden_from, masked_hooks
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon, Query, score_of
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import ANY_RUN, ONE, Word

FIRST_SCREEN = 60
_OF_EACH_LENGTH, _OF_ONE_GROUP, _LATER_PORTION = 40, 240, 600
"""The words in a first portion, where an answer is split by length and where not; and in others."""


class Portion(NamedTuple):
    """Some of the words of one group."""

    group: int
    longest: int
    total: int
    words: list[tuple[list[tuple[str, str]], int, str, str]]
    """Each one's pieces, marked "blank", "board", "masked" or not; its score; and its hooks."""
    end: int


def query_of(lexicon: Lexicon, inputs: Mapping[str, str]) -> Query:
    """Return the query that the page's inputs ask."""
    texts = {name: inputs[name] for name in ("through", "fits", "without", "length", "sort", "top")}
    texts["with_"] = inputs["with"]
    return Query.parse(lexicon.alphabet, inputs["mode"], inputs["q"], name=_control_name, **texts)


def records(lexicon: Lexicon, **inputs: str) -> Generator[object, None, object]:
    """Search once. Yield the first screen of a large answer before working out more hooks."""
    if not inputs["q"].strip():
        return None
    query, start = query_of(lexicon, inputs), time.perf_counter()
    answer = lexicon.search(replace(query, top=None))
    milliseconds = 1000 * (time.perf_counter() - start)
    words = answer.words[: query.top]
    groups, faces_of = _groups(query, words), lexicon.alphabet.faces_of
    summary = {
        "tiles": ["*" if tile == ANY_RUN else faces_of([tile])[0] for tile in query.tiles],
        "board": faces_of(query.through),
        "hooked": _hook_example(lexicon, words[:FIRST_SCREEN]),
        "count": len(words),
        "search": answer,
        "lexicon": lexicon,
        # A build gives no time, since it must write the same bytes on every run.
        "milliseconds": milliseconds if sys.platform == "emscripten" else None,
        "is_phony": query.mode == "check" and not lexicon.gaddag.holds(query.tiles),
    }

    def showing(most: int) -> dict[str, object]:
        portions = []
        for index, group in enumerate(groups):
            if most > 0:
                portions.append(_portion(lexicon, query, index, group, 0, min(most, each)))
                most -= portions[-1].end
        return summary | {"portions": portions}

    each = _OF_EACH_LENGTH if len(groups) > 1 else _OF_ONE_GROUP
    if len(words) > FIRST_SCREEN:
        yield showing(FIRST_SCREEN)
    return showing(len(words))


def more(lexicon: Lexicon, inputs: dict[str, str], group: int, start: int) -> str:
    """Draw further words of one group."""
    query = query_of(lexicon, inputs)
    words = _groups(query, lexicon.search(query).words)[group]
    portion = _portion(lexicon, query, group, words, start, start + _LATER_PORTION)
    return render("figures/finder/words.html", portion=portion)


def _hook_example(lexicon: Lexicon, words: list[Word]) -> list[str]:
    """Return the first word that has a back hook, and the word that the hook makes of it."""
    pairs = ((word, word + ONE[tile]) for word in words for tile in lexicon.gaddag.hooks(word)[1])
    showable = (pair for pair in pairs if lexicon.hidden.isdisjoint(pair))
    return [in_capitals(lexicon.alphabet, word) for word in next(showable, ())]


def _control_name(condition: str) -> str:
    return "“through” (on the board)" if condition == "through" else f"“{condition.title()}”"


def _groups(query: Query, words: list[Word]) -> list[list[Word]]:
    if query.sort == "length":
        return [[*alike] for _, alike in groupby(words, len)]
    return [words] if words else []


def _portion(
    lexicon: Lexicon, query: Query, group: int, words: list[Word], start: int, end: int
) -> Portion:
    alphabet, shown = lexicon.alphabet, words[start:end]
    hidden, found = hidden_from(lexicon, query), []
    for word in shown:
        blanks, board = query.blanks_in(word), query.board_in(word)
        if word in hidden:
            pieces = [(MASK * len(word), "masked")]
        elif blanks or board:
            pieces = [
                (piece, "blank" if at in blanks else "board" if at in board else "")
                for at, piece in enumerate(alphabet.spell_each(word))
            ]
        else:
            pieces = [(alphabet.spell(word), "")]
        hooks = masked_hooks(lexicon, word, ", ")  # Run together, they would read as an ending.
        found.append((pieces, score_of(lexicon.tile_set, word, blanks), *hooks))
    return Portion(group, max(map(len, shown)), len(words), found, start + len(found))
