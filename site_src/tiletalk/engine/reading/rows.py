"""From a file's bytes to numbered rows of text cells, for word lists and charts' data alike.

Nothing here decides what a cell means. A caller that expects a header passes `is_heading`, which
says whether a cell is one of the names that it looks for. That settles the separator, and which
sheet of a workbook holds the table.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from tiletalk.engine.reading import limits, workbooks
from tiletalk.engine.reading.decoding import decode, tidied
from tiletalk.errors import TiletalkError

Row = tuple[int, list[str]]
"""The number of the line on which a row begins, and its cells."""
IsHeading = Callable[[str], object]

SEPARATORS = "\t,;|"
TOP_ROWS = 20
"""How far down a header may stand, not counting empty rows."""
_COVER_ROWS = 4
_SAMPLE_LINES, _SAMPLE_WIDTH = 200, 2000
_EXCELS_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\W*', re.I)
_QUOTED = re.compile(r'"[^"]*"')
_CELL = r' *+(?:"((?:[^"]|"")*+)" *+|([^{}]*+))'
_RULE = re.compile(r":?-+:?|")


class Table(NamedTuple):
    """A file's rows, with any titles and header still among them.

    Cells have no spaces around them, and a row has no empty cells at its end. Rows that are empty,
    or only dashes, are left out.
    """

    rows: Iterator[Row]
    separator: str
    """Empty for a workbook, whose numbers are written as 1234.5 and whose dates as 2024-04-03."""
    notes: tuple[str, ...] = ()
    """What the user should hear, each to follow "In FILE, "."""


def read_rows(
    data: bytes,
    name: str,
    is_heading: IsHeading,
    separator: str = "",
    *,
    sheet: str = "",
    setting: str = "--sheet NAME",
) -> Table:
    r"""Return the rows of an `.xlsx` workbook or a text file, called `name` in messages.

    `sheet` names a workbook's sheet, and `setting` is how the user would give it.

    >>> table = read_rows(b'Scores, May\n\nname;score\n"Lee; A";1,5\n', "a.csv", "name".__eq__)
    >>> list(table.rows)
    [(1, ['Scores, May']), (3, ['name', 'score']), (4, ['Lee; A', '1,5'])]
    """
    if workbooks.is_workbook(data):
        return _best_sheet(data, name, is_heading, sheet, setting)
    text, is_legacy = decode(data, name)
    lines = limits.split_lines(tidied(text, name), name)
    separator = separator or find_separator(lines, is_heading) or "\t"
    note = "the text was read as Windows-1252. If its letters look wrong, save it as UTF-8."
    return Table(split_rows(lines, separator, name), separator, (note,) if is_legacy else ())


def sample_of(lines: Sequence[str]) -> list[str]:
    """Return the starts of a file's first lines, and of others from all through it."""
    some = [*lines[:_SAMPLE_LINES], *lines[_SAMPLE_LINES :: len(lines) // _SAMPLE_LINES | 1]]
    filled = [*filter(str.strip, some)] or islice(filter(str.strip, lines), _SAMPLE_LINES)
    return [line.strip()[:_SAMPLE_WIDTH] for line in filled]


def find_separator(lines: Sequence[str], is_heading: IsHeading) -> str:
    """Return the separator that sets headings apart, or else the one that most lines have.

    Of two that as many lines have, take the one that makes the more even table, and then the one
    that comes first on a line. The result is empty if no line has any.
    """
    if stated := _EXCELS_SEPARATOR_LINE.fullmatch(lines[0]):
        return stated[1]
    sample = sample_of(lines)
    unquoted = [_QUOTED.sub("", line) for line in sample if line[0] != "#"]

    def merit(separator: str) -> tuple[int, ...]:
        top = [_split_line(line, separator) for line in sample[:TOP_ROWS] if separator in line]
        split = [line for line in unquoted if separator in line]
        evenness = max(Counter(line.count(separator) for line in split).values(), default=0)
        distance = sum(line.index(separator) for line in split)
        return _most_headings(top, is_heading), len(split), evenness, -distance

    present = [each for each in SEPARATORS if any(each in line for line in unquoted)]
    return max(present, key=merit, default="")


def split_rows(lines: Sequence[str], separator: str, name: str) -> Iterator[Row]:
    """Split lines as CSV. A quote that does not enclose a whole cell is plain text."""
    cell = _CELL.format(end := re.escape(separator))
    leaves_a_quote_open = re.compile(rf'(?! *#)(?>{cell}{end})*? *"(?:[^"]|"")*+$').match
    is_like_a_row = re.compile(rf"\w++{end}(?! )").match
    numbered = islice(enumerate(lines, 1), bool(_EXCELS_SEPARATOR_LINE.fullmatch(lines[0])), None)
    for number, line in numbered:
        if '"' not in line:
            cells = line.split(separator)
        elif not leaves_a_quote_open(line):
            cells = _split_line(line, separator)
        else:
            cells = _split_lines(chain([line], (more for _, more in numbered)), separator)
            if all(is_like_a_row(more) for cell in cells for more in cell.split("\n")[1:]):
                problem = f"Line {number:,} of {name} opens a quote that its row does not close"
                raise TiletalkError(f"{problem}. Close it or remove it.")
        cells = [*map(str.strip, cells)]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not ("--" in line and all(map(_RULE.fullmatch, cells))):
            yield number, cells


def _split_line(line: str, separator: str) -> list[str]:
    """Split one line whose quotes may break the rules of CSV."""
    end = re.escape(separator)
    cells = re.findall(_CELL.format(end) + end, line + separator)
    return [(quoted.replace('""', '"') or plain).strip() for quoted, plain in cells]


def _split_lines(lines: Iterator[str], separator: str) -> list[str]:
    """Split a row that runs over several lines, or return nothing if it breaks the rules of CSV."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    try:
        return next(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


def _most_headings(rows: Sequence[Sequence[str]], is_heading: IsHeading) -> int:
    return max((sum(bool(is_heading(cell)) for cell in {*cells}) for cells in rows), default=0)


def _best_sheet(data: bytes, name: str, is_heading: IsHeading, wanted: str, setting: str) -> Table:
    """Take the one sheet with the most headings. Without any, pass over a short cover sheet."""
    sheets = workbooks.visible_sheets(data, name)
    tops = {title: [*islice(rows, TOP_ROWS)] for title, rows in sheets.items()}

    def merit(title: str) -> tuple[int, int]:
        return _most_headings([cells for _, cells in tops[title]], is_heading), len(tops[title])

    title = wanted or max(tops, key=merit)
    if title not in tops:
        raise TiletalkError(f"{name} has no sheet “{title:.40}”. It has: {', '.join(tops):.300}.")
    headings, length = merit(title)
    least = 1 if headings else max(1, min(length, _COVER_ROWS + 1))
    rivals = [one for one in tops if merit(one) >= (headings, least)]
    if rivals[1:] and not wanted:
        problem = f"{name} has several sheets that could be meant: {', '.join(rivals):.300}"
        raise TiletalkError(f"{problem}. Choose one with {setting}.")
    has_others = not wanted and sum(map(bool, tops.values())) > 1
    notes = (f"only the sheet “{title}” was read.",) if has_others else ()
    return Table(chain(tops[title], sheets[title]), "", notes)
