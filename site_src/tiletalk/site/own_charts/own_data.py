"""Reads the CSV and JSON behind a user's own chart. Where it would have to guess, it refuses."""

import csv
import io
import json
import math
import re
import sys
from collections.abc import Collection, Iterator
from typing import Any

from tiletalk.drawing.data_table import Row
from tiletalk.errors import TiletalkError
from tiletalk.site.own_charts import limits

_NUMBER = re.compile(r"[-+]?(\d++\.?\d*+|\.\d++)(e[-+]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_LARGEST_WHOLE = 2**53
"""Past this, a browser holds a whole number only roughly."""


def parse_csv(text: str, name: str, quantities: Collection[str] = ()) -> list[Row]:
    """Read a table under a header. A column is of numbers if all of its cells are.

    The columns named in `quantities` must be: the chart would drop any other cell without a word.
    """
    lines: dict[int, list[str]] = {}
    for number, cells in _records(text, name):
        limits.ROWS.check(len(lines), name)
        lines[number] = cells
    if len(lines) < 2:
        raise TiletalkError(f"{name} needs a header row, and a row of data under it.")
    fields = lines.pop(min(lines))
    if not all(fields) or len(set(fields)) < max(map(len, [fields, *lines.values()])):
        raise TiletalkError(
            f"the first row of {name} must give each column a name of its own, and it starts with "
            f"“{fields[0]:.40}”. Take away any title or other line above the header."
        )
    limits.CELLS.check(len(lines) * len(fields), name)

    rows: dict[int, Row] = {
        number: dict(zip(fields, cells + [""] * len(fields), strict=False))
        for number, cells in lines.items()
    }
    for field in fields:
        odd = next((n for n, row in rows.items() if row[field] and not _is_number(row[field])), 0)
        if odd and field in quantities:
            problem = f"“{rows[odd][field]:.40}” under {field} is not a number such as 1200.5"
            raise TiletalkError(f"{name}, row {odd}: {problem}.")
        for row in () if odd else rows.values():
            row[field] = _number(row[field]) if row[field] else None
    return list(rows.values())


def parse_json(text: str, name: str) -> Any:
    """Read a spec or its data. NaN and Infinity, as Python writes them, are missing values."""

    def finite(written: str) -> float:
        if math.isinf(number := float(written)):
            raise TiletalkError(f"{name} holds {written:.40}, which is too large a number to draw.")
        return number

    def whole(written: str) -> float:
        return int(number) if abs(number := finite(written)) <= _LARGEST_WHOLE else number

    try:
        value = json.loads(text, parse_constant=lambda _: None, parse_float=finite, parse_int=whole)
        depth = _depth(value)
    except json.JSONDecodeError as error:
        raise TiletalkError(f"{name}, line {error.lineno}, is not JSON: {error.msg}.") from error
    except RecursionError:
        depth = sys.getrecursionlimit()
    limits.DEPTH.check(depth, name)
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise TiletalkError(f"{name} has an escape that is half of a character.") from error
    return value


def _records(text: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each row that is not empty."""
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    source, start = io.StringIO(f"{text}\n"), 0
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, start=1):
            # A stray quote does no harm within its line. One that takes in more must be exact.
            if any("\n" in cell for cell in cells):
                next(csv.reader([text[start : source.tell()]], reader.dialect, strict=True))
            start = source.tell()
            cells = [cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield number, cells
    except csv.Error as error:
        line = text.count("\n", 0, start) + 1
        raise TiletalkError(
            f"{name}, line {line}: a quote is not closed at the end of its cell, "
            f"or a cell is past the limit of {csv.field_size_limit():,} characters."
        ) from error


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text)) and math.isfinite(float(text))


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= _LARGEST_WHOLE else number


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
