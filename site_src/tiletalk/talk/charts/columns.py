"""Finds the table among a sheet's rows, and reads each column as what its chart uses it for."""

import re
from collections.abc import Sequence
from itertools import chain, islice
from math import isclose
from statistics import mode

from tiletalk.drawing.charts.specs import Spec
from tiletalk.drawing.data_table import Row
from tiletalk.engine.reading.rows import TOP_ROWS, Table, read_rows
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits, numbers
from tiletalk.talk.charts.cells import Cells
from tiletalk.talk.charts.dates import ORDERS, check_pattern, read_dates, refuse_seconds
from tiletalk.talk.charts.numbers import DECIMAL_MARKS, number
from tiletalk.talk.charts.uses import Uses, escaped

_TOTAL = re.compile(r"(grand )?totals?:?", re.I)


def read_sheet(data: bytes, name: str, form: Spec, uses: Uses, warnings: list[str]) -> list[Row]:
    """Return the rows of CSV or a workbook. `form` is the `format` of their data entry."""
    separator, sheet = form.get("delimiter", ""), str(form.get("sheet", ""))
    setting = '"format": {"sheet": "NAME"}'
    table = read_rows(data, name, uses.names.__contains__, separator, sheet=sheet, setting=setting)
    header, rows = _split_at_header(table, name, uses)
    if len(header) == 1 and table.separator == "," and any(cells[1:] for cells in rows.values()):
        return read_sheet(data, name, form | {"delimiter": "\t"}, uses, warnings)  # As in 1,5.
    warnings += [f"In {name}, {note}" for note in table.notes]
    for line, cells in rows.items():
        if len(cells) > len(header):
            raise TiletalkError(
                f"{name}, line {line}, has {len(cells)} cells, and its header names {len(header)}. "
                "Name each column, and put quotes around a cell that holds the separator."
            )
        cells += [""] * (len(header) - len(cells))
    if _ends_in_total(rows, name, form.get("lastRow")):
        rows.popitem()
    mark = "." if table.separator in ("", ",") else None  # Decimal commas need another separator.
    columns: dict[str, Sequence[object]] = {}
    for at, title in enumerate(header):
        heading, texts = title or f"Unnamed: {at}", [cells[at] for cells in rows.values()]
        if heading in uses.names or (title and uses.everything):
            if heading in columns:
                raise TiletalkError(f"{name}: two columns are called “{heading:.40}”.")
            column = Cells(heading, texts, f"{name}, line", [*rows])
            columns[heading] = _typed(column, form, uses, mark)
        elif title:
            columns[heading] = texts
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def read_text_in_json(rows: list[Row], name: str, form: Spec, uses: Uses) -> None:
    """Read the amounts and dates that rows hold as text, and keep long numbers whole as labels."""
    for field in sorted(uses.names):
        held = {at + 1: row[field] for at, row in enumerate(rows) if row.get(field) is not None}
        rule = _rule(form, field)
        if field in uses.dates and rule == "date":
            refuse_seconds(Cells(field, [*map(str, held.values())], f"{name}, row", [*held]))
        texts = {line: value.strip() for line, value in held.items() if isinstance(value, str)}
        if texts and (field in uses.dates or field in uses.amounts or rule in DECIMAL_MARKS):
            cells = Cells(field, [*texts.values()], f"{name}, row", [*texts])
            for line, value in zip(texts, _typed(cells, form, uses, "."), strict=True):
                rows[line - 1][field] = value
        elif field in uses.labels - uses.amounts:
            for line, value in held.items():
                if isinstance(value, int) and abs(value) > numbers.LARGEST_WHOLE:
                    rows[line - 1][field] = str(value)


def _rule(form: Spec, field: str) -> str:
    """Return what `format.parse` says of a field. "date" says no more than a spec's type does."""
    parse = form.get("parse") or {}
    return str(parse.get(escaped(field), parse.get(field, "date")))


def _typed(cells: Cells, form: Spec, uses: Uses, mark: str | None) -> Sequence[object]:
    name, rule = cells.heading, _rule(form, cells.heading)
    if ORDERS.fullmatch(rule) or (name in uses.dates and rule == "date"):
        return read_dates(cells, rule)
    if rule != "date" and rule not in DECIMAL_MARKS:
        check_pattern(cells, rule)
        return cells.texts  # Vega reads it, by the author's rule.
    is_amount = name in uses.amounts or rule in DECIMAL_MARKS
    is_label = name in uses.labels or name not in uses.names
    if not is_amount and (is_label or any(map(numbers.is_code, cells.texts))):
        return numbers.read_labels(cells.texts)
    if any(text.endswith("%") for text in cells.texts):
        uses.percentages.add(name)
    return numbers.read_numbers(cells, DECIMAL_MARKS.get(rule, mark), must=is_amount)


def _split_at_header(table: Table, name: str, uses: Uses) -> tuple[list[str], dict[int, list[str]]]:
    """Return the row that has most of the spec's fields, and the rows under it by their lines."""
    top = [*islice(table.rows, TOP_ROWS)] or [(0, [])]
    usual = mode(len(cells) for _, cells in reversed(top))
    start, header = max(top, key=lambda row: (len(uses.names & {*row[1]}), len(row[1]) >= usual))
    rows: dict[int, list[str]] = {}
    for line, cells in chain(top, table.rows):
        is_header_again = cells == header and len(header) > 1  # Where files were joined.
        if line > start and not is_header_again and any(cell.strip("-") for cell in cells):
            rows[line] = cells
            limits.ROWS.check(len(rows), name)
            limits.CELLS.check(len(rows) * len(header), name)
    if not rows:
        raise TiletalkError(f"{name} needs a header row, and a row of data under it.")
    return header, rows


def _ends_in_total(rows: dict[int, list[str]], name: str, stated: object) -> bool:
    """Whether the last row sums up the others. TOTAL is also a word, so its name is not enough."""
    if stated in ("total", "data"):
        return stated == "total"
    *above, last = rows.values()
    label = next(filter(None, map(_TOTAL.fullmatch, last)), None)
    if not label or any(row[last.index(label[0])] == label[0] for row in above) or not above:
        return False
    for at, text in enumerate(last):
        for mark in ".,":
            total = sum(number(row[at], mark) or 0 for row in above)
            if total and isclose(total, number(text, mark) or 0, rel_tol=0.005):
                return True
    if label[1] or len(last) == 1:
        return bool(label[1])
    raise TiletalkError(
        f"{name}, line {max(rows)}: the row “{label[0]}” is not the sum of the others. To leave it "
        'out, give the data "format": {"lastRow": "total"}. To draw it, {"lastRow": "data"}.'
    )
