"""Makes a date the same day for every reader, and reads those of a sheet in either order."""

import re
import warnings as python_warnings
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import cache

from tiletalk.talk.charts.numbers import MISSING
from tiletalk.talk.charts.sheets import Sheet

_WHOLE_DAYS = {
    "%Y": re.compile(r"[12]\d{3}"),
    "%Y-%m": re.compile(r"\d{4}-\d\d"),
    "%Y-%m-%d": re.compile(r"\d{4}-\d\d-\d\d"),
}
_ISO = re.compile(r"\d{4}(-\d\d(-\d\d(T[\d:.]+(Z|[-+]\d\d:\d\d)?)?)?)?")
EITHER_WAY = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?\d\d")
_MILLISECONDS = re.compile(r"-?\d{9,15}")
_SERIAL = re.compile(r"[2-6]\d{4}")
_DAY_ZERO = date(1899, 12, 30)
_UNSTATED = datetime(2001, 1, 1)
"""What a browser takes for the parts that a date leaves out."""


def day_format(values: Sequence[object]) -> str | None:
    """Return the format of values that are all years, months or days, with no time of day.

    Told it, Vega reads them in the reader's zone. Left alone it takes them for midnight in
    Greenwich, which is the day before in America, and the number 2024 for milliseconds.

    >>> day_format([2024, None, "2025"]), day_format(["2026-04-03"]), day_format(["3 April"])
    ('%Y', '%Y-%m-%d', None)
    """
    texts = {str(value) for value in values if value not in (None, "")}
    fitting = (form for form, rule in _WHOLE_DAYS.items() if all(map(rule.fullmatch, texts)))
    return next(fitting, None) if texts else None


def read_dates(sheet: Sheet, field: str, warnings: list[str]) -> Sequence[str | int | None]:
    """Return a column as ISO dates, which every browser reads alike."""
    cells = ["" if cell.lower() in MISSING else cell for cell in sheet.columns[field]]

    def warn(at: int, problem: str) -> None:
        warnings.append(f"{sheet.cell(field, at)} {problem}")

    filled = [*filter(None, cells)]
    if day_format(filled) or all(_ISO.fullmatch(cell) and "T" in cell for cell in filled):
        return [cell or None for cell in cells]
    if all(map(_MILLISECONDS.fullmatch, filled)):
        return [int(cell) if cell else None for cell in cells]
    if filled and all(map(_SERIAL.fullmatch, filled)):
        warn(cells.index(filled[0]), "was read as a spreadsheet's count of days since 1900.")
        days = [_DAY_ZERO + timedelta(int(cell)) if cell else None for cell in cells]
        return [day.isoformat() if day else None for day in days]

    parts = {at: found for at, cell in enumerate(cells) if (found := EITHER_WAY.match(cell))}
    day_first = [at for at, found in parts.items() if int(found[1]) > 12]
    month_first = [at for at, found in parts.items() if int(found[3]) > 12]
    unclear = [at for at, found in parts.items() if int(found[1]) != int(found[3])]
    is_dotted = any(found[2] == "." for found in parts.values())
    is_day_first = bool(day_first or is_dotted) and not month_first
    if day_first and month_first:
        warn(
            day_first[0],
            f"has its day first, and {sheet.unit} {sheet.lines[month_first[0]]} its month.",
        )
    elif unclear and not (is_day_first or month_first):
        form = "%d{0}%m{0}%Y".format(parts[unclear[0]][2])
        advice = f'"format": {{"parse": {{"{field}": "date:\'{form}\'"}}}}'
        warn(unclear[0], f"was read month first. If it is day first, give the data {advice}.")

    read = cache(_read)
    dates = [read(cell, is_day_first and at in parts) for at, cell in enumerate(cells)]
    if odd := [at for at, when in enumerate(dates) if cells[at] and not when]:
        warn(odd[0], f"is not a date such as 2026-04-25. Rows left with none: {len(odd):,}.")
    are_days = all(when.time() == time() and not when.tzinfo for when in dates if when)
    return [(when.date() if are_days else when).isoformat() if when else None for when in dates]


def _read(cell: str, is_day_first: bool) -> datetime | None:
    from dateutil.parser import parse

    if len(cell) > 100 or re.fullmatch(r"\d{0,3}|\d{5}|\d+[.,]\d+", cell):  # No day can be told.
        return None
    try:
        with python_warnings.catch_warnings(action="ignore"):  # Of a zone's unknown name.
            when: datetime = parse(cell, default=_UNSTATED, dayfirst=is_day_first)
            when.isoformat()  # Only now is an offset of a day or more refused.
    except (ValueError, ArithmeticError):
        return None
    return when
