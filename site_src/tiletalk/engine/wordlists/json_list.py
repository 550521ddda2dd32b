"""Finds the rows in JSON: an array, `{"words": ...}`, an object keyed by word, or JSON Lines."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.rows import Row
from tiletalk.engine.wordlists.headers import MEANING_HEADINGS, WORD_HEADINGS, Cells, find_column
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.table import Layout
from tiletalk.errors import TiletalkError

_LINES = (".jsonl", ".ndjson")
_COMMENTS = re.compile(r"(?:\s*+(?:#|//).*+)*+\s*+")
_START = re.compile(r'\[\s*+["\[\]{]|\{\s*+["}]')
_UP_TO_A_VALUE = re.compile(r'(?:[^",\[{]++|"(?:[^"\\]++|\\.?)*+"?)*+(?:.|\Z)', re.S)
_MOST_FIELDS = 50
"""An object with more keys than this is a dictionary, in which `words` is just a word."""


def is_json(text: str, name: str) -> bool:
    """Whether a file is meant to be JSON, even if it is not valid."""
    start = _skip(text, 0)
    is_named = name.lower().endswith((".json", *_LINES))
    return start < len(text) and (is_named or bool(_START.match(text, start)))


def json_layout(text: str, name: str, wanted: str | None, listing: Listing) -> Layout:
    """Make a row of each item: a word, an array such as `[word, meaning]`, or an object."""
    items = _parse(text, name)
    found = items[0] if len(items) == 1 and not _is_one_record(items[0], name) else items
    if isinstance(found, dict) and len(found) <= _MOST_FIELDS:
        inner = _field(found, ["words"])
        found = inner if isinstance(inner, list | dict) else found
    groups = found.values() if isinstance(found, dict) and len(found) <= _MOST_FIELDS else ()
    if not isinstance(found, list | dict) or (not wanted and any(map(_is_list, groups))):
        raise TiletalkError(
            f'{name} must hold an array of words, {{"words": [...]}}, or an object keyed by word. '
            "If its keys are the words, use --column 1."
        )
    limits.ENTRIES.check(len(found), name)
    if isinstance(found, dict):
        return Layout(enumerate([_text(key), _text(found[key])] for key in found), header=[])
    records = islice((item for item in found if isinstance(item, dict)), 200)
    keys = list(dict.fromkeys(key.strip().lower() for record in records for key in record))
    limits.CELLS.check(len(keys) * len(found) // 10, name)  # Most of them may be absent.
    is_sheet = found and isinstance(found[0], list)
    return Layout(_rows(found, keys, listing), header=None if is_sheet else keys)


def _skip(text: str, at: int) -> int:
    """Pass over spaces and comment lines."""
    match = _COMMENTS.match(text, at)
    return match.end() if match else at


def _parse(text: str, name: str) -> list[Any]:
    """Return each value in a text, after counting them: parsed, they take twenty times the room."""
    if sum(map(text.count, ",[{")) > limits.VALUES.most:
        values = islice(_UP_TO_A_VALUE.finditer(text), limits.VALUES.most + 1)
        limits.VALUES.check(sum(1 for _ in values), name)
    items: list[Any] = []
    decoder, at = json.JSONDecoder(), _skip(text, 0)
    try:
        while at < len(text) and len(items) <= limits.ENTRIES.most:
            item, at = decoder.raw_decode(text, at)
            items.append(item)
            at = _skip(text, at)
    except (ValueError, RecursionError) as error:
        raise TiletalkError(f"{name} is not valid JSON, or is cut short: {error}.") from error
    return items


def _is_one_record(value: object, name: str) -> bool:
    """Whether a file is JSON Lines with only one line."""
    if not isinstance(value, dict) or not isinstance(_field(value, WORD_HEADINGS), str):
        return False
    return name.lower().endswith(_LINES) or value.keys() <= {*WORD_HEADINGS, *MEANING_HEADINGS}


def _is_list(value: object) -> bool:
    """Whether a value is itself a list of words, as in `{"animals": ["cat"]}`, and no meaning."""
    if isinstance(value, dict):
        return len(value) > _MOST_FIELDS
    return isinstance(value, list) and any(
        _field(item, WORD_HEADINGS) if isinstance(item, dict) else _text(item).isalpha()
        for item in value[:10]
    )


def _rows(items: list[Any], keys: Cells, listing: Listing) -> Iterator[Row]:
    before_word = [""] * (find_column(keys, WORD_HEADINGS) or 0)
    for number, item in enumerate(items):
        if isinstance(item, str):
            cells = [*before_word, item]
        elif isinstance(item, dict):
            record = {key.strip().lower(): value for key, value in item.items()}
            cells = [_text(record.get(key)) for key in keys]
        else:
            cells = [*before_word, *map(_text, item)] if isinstance(item, list) else []
        if any(cells):
            yield number, cells
        elif item not in ("", [], {}):
            listing.leave_out(json.dumps(item, ensure_ascii=False), "with no word in quotes")


def _text(value: object, depth: int = 3) -> str:
    """Return the text in a value: that of an array's items, or of an object's meaning."""
    if isinstance(value, str):  # JSON can spell half of a surrogate pair, which no page could hold.
        return value.encode(errors="replace").decode().strip()
    if isinstance(value, dict) and depth:
        return _text(_field(value, MEANING_HEADINGS), depth - 1)
    if isinstance(value, list) and depth:
        return " / ".join(filter(None, (_text(item, depth - 1) for item in value)))
    return ""


def _field(record: dict[str, Any], names: Sequence[str]) -> object:
    return next((value for key, value in record.items() if key.strip().lower() in names), None)
