"""Finds the rows in JSON: an array, `{"words": ...}`, an object keyed by word, or JSON Lines."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.rows import Row
from tiletalk.engine.wordlists.headers import MEANING_HEADINGS, WORD_HEADINGS, Cells, find_column
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.table import Layout
from tiletalk.errors import TiletalkError

_LINES = (".jsonl", ".ndjson")
_COMMENTS = r"(?:\s*+(?:#|//).*+)*+\s*+"
_VALUE = re.compile(_COMMENTS + r"\S")
_START = re.compile(_COMMENTS + r'(\[\s*+["\[\]{]|\{\s*+["}])')
_UP_TO_A_VALUE = re.compile(r'(?:[^",\[{]++|"(?:[^"\\]++|\\.?)*+"?)*+(?:.|\Z)', re.S)
_MOST_FIELDS = 50
"""An object with more keys than this is a dictionary, in which `words` is just a word."""


def is_json(text: str, name: str) -> bool:
    """Whether a file is meant to be JSON, even if it is not valid."""
    return bool(name.lower().endswith((".json", *_LINES)) or _START.match(text))


def json_layout(text: str, name: str, wanted: str, listing: Listing) -> Layout:
    """Make a row of each item: a word, an array such as `[word, meaning]`, or an object."""
    values = _parse(text, name)
    found = values[0] if len(values) == 1 and not name.lower().endswith(_LINES) else values
    if isinstance(found, dict) and len(found) <= _MOST_FIELDS:
        fields = _fields(found)
        if isinstance(fields.get("words"), list | dict):
            found = fields["words"]
        elif fields.keys() <= {*WORD_HEADINGS, *MEANING_HEADINGS}:
            found = values
        elif not wanted and any(map(_holds_words, fields.values())):
            found = None
    if not isinstance(found, list | dict):
        forms = 'an array of words, {"words": [...]}, or an object keyed by word'
        raise TiletalkError(f"{name} must hold {forms}. If its keys are the words, use --column 1.")
    if isinstance(found, dict):
        return Layout(enumerate([_text(key), _text(found[key])] for key in found), header=[])
    records = islice((item for item in found if isinstance(item, dict)), 200)
    keys = list(dict.fromkeys(key for record in records for key in _fields(record)))
    limits.CELLS.check(len(keys) * len(found) // 10, name)  # Most of them may be absent.
    is_sheet = found and isinstance(found[0], list)
    return Layout(_rows(found, keys, listing), header=None if is_sheet else keys)


def _parse(text: str, name: str) -> list[Any]:
    """Return each value in a text, after counting them: parsed, they take twenty times the room."""
    if sum(map(text.count, ",[{")) > limits.VALUES.most:
        starts = islice(_UP_TO_A_VALUE.finditer(text), limits.VALUES.most + 1)
        limits.VALUES.check(sum(1 for _ in starts), name)
    values: list[Any] = []
    decoder, at = json.JSONDecoder(), 0
    try:
        while (start := _VALUE.match(text, at)) and len(values) <= limits.ENTRIES.most:
            value, at = decoder.raw_decode(text, start.end() - 1)
            values.append(value)
    except (ValueError, RecursionError) as error:
        raise TiletalkError(f"{name} is not valid JSON, or is cut short: {error}.") from error
    return values


def _holds_words(value: object) -> bool:
    """Whether a value is a group of words, as in `{"animals": ["cat"]}`, and so no meaning."""
    if isinstance(value, list):
        return any(not isinstance(item, str) or item.isalpha() for item in value[:10])
    return isinstance(value, dict) and len(value) > _MOST_FIELDS


def _rows(items: list[Any], keys: Cells, listing: Listing) -> Iterator[Row]:
    before_word = [""] * (find_column(keys, WORD_HEADINGS) or 0)
    for number, item in enumerate(items):
        if isinstance(item, dict):
            cells = [*map(_text, map(_fields(item).get, keys))]
        else:
            cells = [*before_word, *map(_text, item if isinstance(item, list) else [item])]
        if any(cells):
            yield number, cells
        elif item not in ("", [], {}):
            listing.leave_out(json.dumps(item, ensure_ascii=False), "with no word in quotes")


def _text(value: object, depth: int = 3) -> str:
    """Return the text in a value: that of an array's items, or of an object's meanings."""
    if isinstance(value, str):  # JSON can spell half of a surrogate pair, which no page could hold.
        return value.encode(errors="replace").decode().strip()
    if isinstance(value, dict):
        value = [*map(_fields(value).get, MEANING_HEADINGS)]
    items = value if isinstance(value, list) and depth else []
    return " / ".join(filter(None, (_text(item, depth - 1) for item in items if item)))


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()}
