"""Reads dates as people write them, and makes each the same day for every reader."""

import re
import warnings
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from dateutil import parser

from tiletalk.talk.charts.cells import Cells

ORDERS = re.compile(r"date:'%([dm])([-/.])%[dm]\2%[yY]'")
"""The rules of `format.parse` that only say whether the day or the month comes first."""
ISO_DAY = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_WHOLE_DAYS = {"%Y": r"[12]\d{3}", "%Y-%m": r"\d{4}-(0\d|1[012])", "%Y-%m-%d": ISO_DAY.pattern}
_PATTERN_OF_PYTHONS = re.compile(r"(?:date|utc):'((?:%[aAbBdHImMpSyY]|[^%])+)'")
"""The patterns that mean the same to Python and to Vega."""
_EITHER_ORDER = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?\d\d")
_DAY_OR_YEAR = re.compile(r"([A-Za-z]{3,9}|\d\d?)([-/ ])\d\d")
_COUNT_OF_DAYS = re.compile(r"[2-6]\d{4}(\.\d+)?")
_DAY_ZERO = datetime(1899, 12, 30)
_UNSTATED = datetime(2001, 1, 1)
"""What a browser takes for the parts that a date leaves out."""


class _SpreadsheetYears(parser.parserinfo):  # type: ignore[misc]
    def convertyear(self, year: int, century_specified: bool = False) -> int:
        """Take 30 to 99 for the 1900s. dateutil's own rule moves with today's date."""
        return year if year > 99 or century_specified else year + (2000 if year < 30 else 1900)


_PARSER = parser.parser(_SpreadsheetYears())


def day_format(values: Sequence[object]) -> str | None:
    """Return the format of values that are all years, months or days, with no time of day.

    Told it, Vega reads them in the reader's zone. Left alone it takes them for midnight in
    Greenwich, which is the day before in America, and the number 2024 for milliseconds.

    >>> day_format([2024, None, "2025"]), day_format(["2026-04-03"]), day_format(["3 April"])
    ('%Y', '%Y-%m-%d', None)
    """
    texts = {str(value) for value in values if value not in (None, "")}
    fitting = (to for to, rule in _WHOLE_DAYS.items() if all(re.fullmatch(rule, x) for x in texts))
    return next(fitting, None) if texts else None


def read_dates(cells: Cells, rule: str) -> Sequence[object]:
    """Return a column as ISO dates or as milliseconds, which every browser reads alike."""
    filled = cells.filled()
    refuse_seconds(cells)
    if day_format(filled) in ("%Y", "%Y-%m"):
        return [*map({text: text for text in filled}.get, cells.texts)]
    if all(re.fullmatch(r"-?\d{9,15}", text) for text in filled):
        return [*map({text: int(text) for text in filled}.get, cells.texts)]
    is_day_first = stated[1] == "d" if (stated := ORDERS.fullmatch(rule)) else _is_day_first(cells)
    dates = {text: _read(text, cells, is_day_first) for text in filled}
    are_days = all(when.time() == time() and not when.tzinfo for when in dates.values())
    written = {text: (at.date() if are_days else at).isoformat() for text, at in dates.items()}
    return [*map(written.get, cells.texts)]


def check_pattern(cells: Cells, rule: str) -> None:
    """Refuse a cell that does not fit its pattern in `format.parse`. Vega would leave it out."""
    if given := _PATTERN_OF_PYTHONS.fullmatch(rule):
        for text in cells.filled():
            try:
                datetime.strptime(text, given[1])
            except (ValueError, re.error) as error:
                raise cells.refusal(text, f"does not fit the pattern {given[1]}") from error


def refuse_seconds(cells: Cells) -> None:
    """Refuse counts that would be recent as seconds. Vega takes them for milliseconds, in 1970."""
    filled = cells.filled()
    if filled and all(re.fullmatch(r"\d{9,10}", text) for text in filled):
        settings = {"For seconds": "date:'%s'", "For milliseconds": "date:'%Q'"}
        raise cells.refusal(filled[0], "could be seconds or milliseconds since 1970", settings)


def _is_day_first(cells: Cells) -> bool:
    """Return the order that a column shows in dates such as 25/04/2026. Dots mean day first."""
    dates = [found for text in cells.filled() if (found := _EITHER_ORDER.match(text))]
    unclear = [one for one in dates if int(one[1]) != int(one[3])]
    if any(int(one[1]) > 12 for one in dates):
        return True
    if not unclear or any(int(one[3]) > 12 for one in dates):
        return False
    if (between := unclear[0][2]) == ".":
        return True
    orders = {"If the day is first": ("%d", "%m", "%Y"), "If the month is": ("%m", "%d", "%Y")}
    settings = {meaning: f"date:'{between.join(order)}'" for meaning, order in orders.items()}
    raise cells.refusal(unclear[0].string, "could have its day or its month first", settings)


def _read(text: str, cells: Cells, is_day_first: bool) -> datetime:
    if _COUNT_OF_DAYS.fullmatch(text):  # A spreadsheet's date, saved without its format.
        return _DAY_ZERO + timedelta(seconds=round(float(text) * 86_400))
    if short := _DAY_OR_YEAR.fullmatch(text):
        month = "%m" if short[1].isdigit() else "%b" if len(short[1]) == 3 else "%B"
        ends = {"For a month and a year": "%y", "For a month and a day": "%d"}
        settings = {meaning: f"date:'{month}{short[2]}{end}'" for meaning, end in ends.items()}
        raise cells.refusal(text, "could end in a year or a day", settings)
    if (parts := _EITHER_ORDER.match(text)) and int(parts[3 if is_day_first else 1]) > 12:
        order = "day" if is_day_first else "month"
        raise cells.refusal(text, f"is no date with its {order} first, as the column's others are")
    try:
        if len(text) > 100 or re.fullmatch(r"\d{0,3}|\d{5,7}|\d+[.,]\d+", text):
            raise ValueError("dateutil would make a day of it")
        with warnings.catch_warnings(action="ignore"):  # Of a zone's unknown name.
            when: datetime = _PARSER.parse(text, _UNSTATED, dayfirst=is_day_first and bool(parts))
        when.isoformat()  # Only now is an offset of a day or more refused.
    except (ValueError, ArithmeticError) as error:
        problem = "is not a date such as 2026-04-25. Correct it, or give a `format.parse` pattern"
        raise cells.refusal(text, problem) from error
    return when
