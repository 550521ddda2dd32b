"""Reads each column of text as the kind of value that its chart uses it for."""

from collections.abc import Sequence

from tiletalk.drawing.charts.specs import Spec
from tiletalk.drawing.data_table import Row
from tiletalk.talk.charts.dates import EITHER_WAY, read_dates
from tiletalk.talk.charts.fields import Uses, escaped
from tiletalk.talk.charts.numbers import Numbers, is_code, labels
from tiletalk.talk.charts.sheets import Sheet


def rows_of(sheet: Sheet, parse: Spec, uses: Uses, warnings: list[str]) -> list[Row]:
    """Return a sheet's rows. A column for which `parse` has a pattern is left to Vega."""
    numbers = Numbers(sheet, [*filter(uses.names, sheet.columns)], warnings)

    def column(name: str, cells: list[str]) -> Sequence[object]:
        rule = parse.get(name, parse.get(escaped(name), ""))
        if rule not in ("", "number", "date"):
            return cells
        if name in uses.dates and rule != "number":
            return read_dates(sheet, name, warnings)
        if name in uses.amounts or rule == "number":
            return numbers.amounts(name)
        if name in uses.labels or not uses.names(name) or any(map(is_code, cells)):
            return labels(cells)
        return numbers.if_any(name) or cells

    columns = [column(*each) for each in sheet.columns.items()]
    if sheet.lines[1:] and any(cells[-1] in ("Total", "TOTAL") for cells in sheet.columns.values()):
        warnings.append(f"{sheet.name}, line {sheet.lines[-1]}: the total is drawn as a row.")
    return [dict(zip(sheet.columns, row, strict=True)) for row in zip(*columns, strict=True)]


def mend(rows: list[Row], name: str, parse: Spec, uses: Uses, warnings: list[str]) -> None:
    """Read the text in JSON that Vega would get wrong: amounts, and dates like 25/04/2026."""
    for field in sorted({*uses.amounts, *uses.dates}):
        cells = [row.get(field) for row in rows]
        texts = [cell for cell in cells if isinstance(cell, str)]
        if not texts or parse.get(escaped(field), "date") != "date":
            continue
        column = {field: ["" if cell is None else str(cell).strip() for cell in cells]}
        sheet = Sheet(name, ",", [*range(1, len(rows) + 1)], column, unit="row")
        values: Sequence[object] | None = None
        if field not in uses.dates:
            values = Numbers(sheet, [field], warnings).if_any(field)
            if values is None:
                warnings.append(f"{name}: rows whose {field} is not a number are not drawn.")
        elif any(map(EITHER_WAY.match, texts)):
            values = read_dates(sheet, field, warnings)
        for row, value in zip(rows, values or (), strict=False):
            row[field] = value
