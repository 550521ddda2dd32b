"""Finds the table in a CSV file as spreadsheets save it, by the fields that a chart asks for."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tiletalk.engine.reading.limits import composed
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits

_SEPARATORS = ",;\t|"
_FENCE = re.compile(r"^```\w*$", re.M)
_ROWS_TO_STUDY, _MOST_ROWS_ABOVE, _MOST_NAMES_TRIED = 60, 20, 200


class Sheet(NamedTuple):
    """A table whose cells are still text."""

    name: str
    separator: str
    lines: list[int]
    """Where each row begins in the file."""
    columns: dict[str, list[str]]
    unit: str = "line"

    def cell(self, field: str, at: int) -> str:
        """Name a cell for a message."""
        place = f"{self.name}, {self.unit} {self.lines[at]}"
        return f"{place}: “{self.columns[field][at]:.40}” under {field}"


def read_sheet(
    text: str, name: str, interest: Callable[[str], int], separator: str | None = None
) -> Sheet:
    """Leave out what stands above the header, empty rows and columns, and a pandas index."""
    text = _FENCE.sub("", composed(text, name))
    headers = (one for each in separator or _SEPARATORS for one in _headers(text, each, interest))
    _, separator, start = max(headers, key=lambda one: one[0], default=((), ",", 1))
    rows: dict[int, list[str]] = {}
    for line, cells in _records(text, separator, name):
        limits.ROWS.check(len(rows), name)
        is_header_again = cells[1:] and cells == rows.get(start)  # Where files were joined.
        if line >= start and not is_header_again:
            rows[line] = cells
    if len(rows) < 2:
        raise TiletalkError(f"{name} needs a header row, and a row of data under it.")
    header = rows.pop(min(rows))
    limits.CELLS.check(len(rows) * len(header), name)
    if line := next((line for line, cells in rows.items() if len(cells) > len(header)), 0):
        raise TiletalkError(
            f"{name}, line {line}, has {len(rows[line])} cells, and its header on line {start} "
            f"names {len(header)}. Name each column, and put quotes around a cell that holds "
            f"“{separator}”."
        )
    columns: dict[str, list[str]] = {}
    for at, title in enumerate(header):
        cells = [row[at] if at < len(row) else "" for row in rows.values()]
        if title in columns:
            raise TiletalkError(f"{name}, line {start}: two columns are called “{title:.40}”.")
        if title or (any(cells) and not (at == 0 and all(map(str.isdecimal, cells)))):
            columns[title or f"Unnamed: {at}"] = cells
    return Sheet(name, separator, [*rows], columns)


def _headers(
    text: str, separator: str, interest: Callable[[str], int]
) -> Iterator[tuple[tuple[int, ...], str, int]]:
    """Rate each of the first rows as a header: it has the chart's fields, and spans the rest."""
    top = []
    with suppress(TiletalkError):  # With another separator, the quotes may be right.
        for record in islice(_records(text, separator, ""), _ROWS_TO_STUDY):
            top.append(record)
    widths = Counter(len(cells) for _, cells in top)
    for line, cells in top[:_MOST_ROWS_ABOVE]:
        wanted = sum(map(interest, {*cells[:_MOST_NAMES_TRIED]}))
        usual, rows = widths.most_common(1)[0]
        yield (wanted, len(cells) >= usual, usual > 1, rows, usual), separator, line


def _records(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the first line and the cells of each row that has more than dashes."""
    source, start, line = io.StringIO(f"{text}\n"), 0, 1
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            # A stray quote does no harm within its line. One that takes in more must be exact.
            if any("\n" in cell for cell in cells):
                next(csv.reader([text[start : source.tell()]], reader.dialect, strict=True))
            cells = [cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if any(cell.strip("-") for cell in cells):
                yield line, cells
            start, line = source.tell(), reader.line_num + 1
    except csv.Error as error:
        raise TiletalkError(
            f"{name}, line {line}: a quote is not closed at the end of its cell, "
            f"or a cell is past the limit of {csv.field_size_limit():,} characters."
        ) from error
