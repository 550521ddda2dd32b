"""Reads the CSV file behind a user's own chart. Where it would have to guess, it refuses."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from tiletalk.errors import TiletalkError
from tiletalk.site.slides.source import read_text
from tiletalk.stats.table import Row

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?", re.ASCII | re.IGNORECASE)


def read_csv(path: Path, quantities: Collection[str]) -> list[Row]:
    """Read a table under a header. A column is of numbers if all of its cells are.

    The columns named in `quantities` must be: the chart would drop any other cell without a word.
    """
    text = read_text(path)
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    try:
        read = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise TiletalkError(f"{path} is not CSV: {error}.") from error
    lines = {n: _trimmed(cells) for n, cells in enumerate(read, start=1) if _trimmed(cells)}
    if len(lines) < 2:
        raise TiletalkError(f"{path} needs a header row, and a row of data under it.")
    names = lines.pop(min(lines))
    if "" in names or len(set(names)) < len(names) or max(map(len, lines.values())) > len(names):
        raise TiletalkError(f"the first row of {path} must give each column a name of its own.")

    rows: dict[int, Row] = {
        number: dict(zip(names, cells + [""] * len(names), strict=False))
        for number, cells in lines.items()
    }
    for name in names:
        odd = [n for n, row in rows.items() if row[name] and not _NUMBER.fullmatch(row[name])]
        if odd and name in quantities:
            problem = f"“{rows[odd[0]][name]}” under {name} is not a number such as 1200.5"
            raise TiletalkError(f"{path}, row {odd[0]}: {problem}.")
        for row in () if odd else rows.values():
            row[name] = _number(row[name])
    return list(rows.values())


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _number(text: str) -> float | None:
    if not text:
        return None
    return int(number) if (number := float(text)).is_integer() else number
