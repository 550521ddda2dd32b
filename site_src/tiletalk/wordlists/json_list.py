"""Reads JSON: an array, or an object whose `words` is an array."""

import json
import re

from tiletalk.errors import TiletalkError
from tiletalk.wordlists import limits
from tiletalk.wordlists.headings import MEANING_HEADINGS, WORD_HEADINGS
from tiletalk.wordlists.listing import Listing

_START = re.compile(r'\s*(\[\s*["\[\]{]|\{\s*["}])')
_COMMENT_LINES = re.compile(r"(?:\s*(?:#|//).*\n)*")


def is_json(text: str, name: str) -> bool:
    """Whether a file is meant to be JSON, even if it is not valid."""
    return name.lower().endswith(".json") or bool(_START.match(_uncommented(text)))


def read_json(text: str, name: str, listing: Listing) -> None:
    """Add each item: a word, a `[word, meaning]` pair, or an object with a `word`."""
    items = _parse(text, name)
    if isinstance(items, dict):
        items = _field(items, {"words"})
    if not isinstance(items, list):
        raise TiletalkError(f'{name} must hold an array of words, or {{"words": [...]}}.')
    limits.ENTRIES.check(len(items), name)
    for item in items:
        word, meaning = _word_and_meaning(item)
        if not isinstance(word, str):
            listing.leave_out(json.dumps(item, ensure_ascii=False), "with no word in quotes")
        elif word.strip():
            # JSON can spell half of a surrogate pair, which no page could hold.
            whole = meaning.encode(errors="replace").decode() if isinstance(meaning, str) else ""
            listing.add(word.strip(), whole.strip())


def _uncommented(text: str) -> str:
    """Blank any comments at the top, and keep the numbers of the other lines."""
    return _COMMENT_LINES.sub(lambda lines: "\n" * lines[0].count("\n"), text, count=1)


def _parse(text: str, name: str) -> object:
    try:
        return json.loads(_uncommented(text))
    except (ValueError, RecursionError) as error:
        raise TiletalkError(f"{name} is not valid JSON, or is cut short: {error}.") from error


def _word_and_meaning(item: object) -> tuple[object, object]:
    match item:
        case dict():
            return _field(item, WORD_HEADINGS), _field(item, MEANING_HEADINGS)
        case [word]:
            return word, None
        case [word, meaning]:
            return word, meaning
        case _:
            return item, None


def _field(record: dict[str, object], names: set[str]) -> object:
    for key, value in record.items():
        if key.strip().lower() in names:
            return value
    return None
