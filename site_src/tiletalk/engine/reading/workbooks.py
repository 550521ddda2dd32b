"""Reads the sheets of an `.xlsx` workbook as text. Use it through `rows.read_rows`."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tiletalk.engine.reading import limits
from tiletalk.errors import TiletalkError


def is_workbook(data: bytes) -> bool:
    """Whether some bytes are a zip that lists a workbook among its members."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def visible_sheets(data: bytes, name: str) -> dict[str, Iterator[tuple[int, list[str]]]]:
    """Return each sheet's numbered rows by its title. They are read only when asked for."""
    try:  # Both are slow to import, and the browser has no openpyxl.
        from zipfile import ZipFile

        import openpyxl
    except ImportError as error:
        raise TiletalkError(f"{name} is a spreadsheet. Save it as CSV first.") from error
    with _refusing_damage(name):
        with ZipFile(io.BytesIO(data)) as zipped:
            limits.BYTES.check(sum(info.file_size for info in zipped.infolist()), name)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return {sheet.title: _rows(sheet, name) for sheet in sheets} or {"": iter(())}


def _rows(sheet: Any, name: str) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # The size that a sheet states is often wrong.
    rows, number, size = sheet.iter_rows(), 0, 0
    while True:
        with _refusing_damage(name):
            if (row := next(rows, None)) is None:
                return
            cells = [_text(cell) for cell in row]
        number, size = number + 1, size + len(cells)
        limits.ENTRIES.check(number, name)
        limits.CELLS.check(size, name)
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _text(cell: Any) -> str:
    if (value := cell.value) is None:
        return ""
    if isinstance(value, bool):  # A sheet turns the words TRUE and FALSE into values with no case.
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value * 100:.15g}%" if "%" in cell.number_format else str(value)
    return str(value).strip().removesuffix(" 00:00:00" if cell.is_date else "")


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
            yield
    except TiletalkError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part causes.
        raise TiletalkError(f"{name} is damaged. Save it again, or as CSV.") from error
