"""Reads a sheet's numbers as people write them: 1200.5, 1,200.50, 1.200,5 or €1 200."""

import math
import re
from collections.abc import Collection, Sequence
from functools import cached_property

from tiletalk.errors import TiletalkError
from tiletalk.talk.charts.sheets import Sheet

LARGEST_WHOLE = 2**53
"""Past this, a browser holds a whole number only roughly."""
MISSING = {"", "-", "–", "—", "#n/a", "n/a", "na", "nan", "none", "null"}

_AROUND = re.compile(r"^([-+]?)[$€£¥] ?| ?[$€£¥]$")
_PLAIN = str.maketrans("−\xa0\u202f’", "-  '")
_WITH_MARK = {
    mark: re.compile(
        rf"[-+]?(?=\{mark}?\d)(?:[1-9]\d{{0,2}}(?:[{other} ']\d\d)*(?:[{other} ']\d{{3}})+|\d*+)"
        rf"(?:\{mark}\d*+)?(?:e[-+]?\d{{1,3}})?",
        re.ASCII | re.IGNORECASE,
    )
    for mark, other in (".,", ",.")
}
"""A number, by its decimal mark."""

Cells = Sequence[float | str | None]


class Numbers:
    """One sheet's. Its decimal mark is the same in every column."""

    def __init__(self, sheet: Sheet, named: Collection[str], warnings: list[str]) -> None:
        self._sheet, self._named, self._warnings = sheet, named, warnings

    def amounts(self, field: str) -> Cells:
        """Read a column that must be of numbers: a chart would drop any other cell in silence."""
        cells = self._sheet.columns[field]
        if (numbers := self.if_any(field)) is not None:
            return numbers
        readings = [[_number(cell, mark) for cell in cells] for mark in _WITH_MARK]
        best = min(readings, key=lambda numbers: numbers.count(None))
        odd = (at for at, cell in enumerate(cells) if cell.lower() not in MISSING)
        at = next(at for at in odd if best[at] is None)
        raise TiletalkError(f"{self._sheet.cell(field, at)} is not a number such as 1200.5.")

    def if_any(self, field: str) -> Cells | None:
        """Read a column if it is of numbers."""
        point, comma = (_column(self._sheet.columns[field], mark) for mark in _WITH_MARK)
        if point is None or comma is None or point == comma:
            return comma if point is None else point
        if len(self._marks) == 1:
            return point if "." in self._marks else comma
        at = next(at for at, pair in enumerate(zip(point, comma, strict=True)) if len({*pair}) > 1)
        if self._sheet.separator == ";" or (
            self._sheet.separator != "," and "," in self._sheet.columns[field][at]
        ):
            self._warnings.append(
                f"{self._sheet.cell(field, at)} was read as {point[at]}, and could be {comma[at]}. "
                "Write it with no mark between thousands, or with more or fewer decimals."
            )
        return point

    @cached_property
    def _marks(self) -> set[str]:
        """The decimal marks that some column must have."""
        columns = self._sheet.columns
        fits = [
            [mark for mark in _WITH_MARK if _column(cells, mark) is not None]
            for field, cells in columns.items()
            if field in self._named or not any("." in cell for cell in cells)  # As 1.10 may be.
        ]
        return {marks[0] for marks in fits if len(marks) == 1}


def labels(cells: list[str]) -> Cells:
    """Make numbers of a column only if each would look the same, so that 9 sorts before 10."""
    numbers = _column(cells, ".")
    is_same = numbers and all(
        cell == ("" if number is None else str(number))
        for cell, number in zip(cells, numbers, strict=True)
    )
    return numbers if numbers and is_same else cells


def is_code(cell: str) -> bool:
    """Whether a cell is like 007, or has more digits than a number can keep."""
    return cell.isdecimal() and len(cell) > 1 and (cell[0] == "0" or len(cell) > 15)


def _column(cells: list[str], mark: str) -> list[float | None] | None:
    numbers = []
    for cell in cells:
        numbers.append(_number(cell, mark))
        if numbers[-1] is None and cell.lower() not in MISSING:
            return None
    return numbers


def _number(cell: str, mark: str) -> float | None:
    text = _AROUND.sub(r"\1", cell.translate(_PLAIN))
    if not _WITH_MARK[mark].fullmatch(text):
        return None
    number = float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
    if not math.isfinite(number):
        return None
    return int(number) if number.is_integer() and abs(number) <= LARGEST_WHOLE else number
