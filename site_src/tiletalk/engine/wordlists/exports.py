"""Finds the table in what other programs write: Anki, Hunspell and Excel."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import takewhile

from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.archives import File
from tiletalk.engine.wordlists.headings import Cells
from tiletalk.engine.wordlists.layouts import delimited_rows
from tiletalk.engine.wordlists.listing import Listing, excerpt
from tiletalk.engine.wordlists.table import Table
from tiletalk.errors import TiletalkError

_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_ANKI_MARKUP = re.compile(r"<[^<>]*+>|\[sound:[^\[\]]*+\]")
_ANKI_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>")
_END_OF_STEM = re.compile(r"[/\t]| \w\w:")


def anki_table(lines: Sequence[str], name: str, listing: Listing) -> Table | None:
    """Read an export whose first lines say which columns are a note's deck, tags and so on."""
    heading = list(takewhile(lambda line: line.startswith("#"), lines[:20]))
    settings = {key.lower(): value for key, _, value in (h[1:].partition(":") for h in heading)}
    named = settings.get("separator", "").strip().lower()
    delimiter = _ANKI_SEPARATORS.get(named, named)
    if delimiter not in _ANKI_SEPARATORS.values():
        return None
    others = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip() == "true"

    def field(number: int, cell: str) -> str:
        return "" if str(number) in others else _without_markup(cell) if is_html else cell

    rows = delimited_rows(
        ["" for _ in heading] + [*lines[len(heading) :]], delimiter, name, listing
    )
    fields = ([field(*each) for each in enumerate(cells, 1)] for cells in rows)
    header = settings["columns"].split(delimiter) if "columns" in settings else []
    return Table(fields, delimiter, header, may_have_titles=False)


def hunspell_table(lines: Sequence[str], name: str, listing: Listing) -> Table | None:
    """Read a `.dic` that begins with its count of stems."""
    if not (name.lower().endswith(".dic") and lines[0].partition("#")[0].strip().isdecimal()):
        return None
    listing.note(
        name,
        "only the stems of this Hunspell dictionary were read. "
        "Its affixes are not expanded, so most plurals and other forms are missing.",
    )
    stems = ([_END_OF_STEM.split(line, maxsplit=1)[0]] for line in lines[1:] if line[:1] != "#")
    return Table(stems, may_have_titles=False)


def workbook_table(file: File, listing: Listing) -> Table:
    """Read the first sheet of an `.xlsx` that has anything on it."""
    return Table(_sheet_rows(file, listing))


def _without_markup(cell: str) -> str:
    from html import unescape

    text = _ANKI_MARKUP.sub("", _ANKI_BREAK.sub(" ", cell))
    return " ".join(re.sub(r"&#?\w{1,10};", lambda entity: unescape(entity[0]), text).split())


def _sheet_rows(file: File, listing: Listing) -> Iterator[Cells]:
    try:
        import openpyxl  # Slow to import, and the browser has none.
    except ImportError as error:
        raise TiletalkError(f"{file.name} is a spreadsheet. Save it as CSV first.") from error
    rows = cells = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
            book = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True)
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # They are often wrong.
                is_filled = False
                for values in sheet.iter_rows(values_only=True):
                    rows, cells = rows + 1, cells + len(values)
                    limits.ENTRIES.check(rows, file.name)
                    limits.CELLS.check(cells, file.name)
                    is_filled = is_filled or any(values)
                    yield list(map(_cell_text, values))
                if is_filled:
                    if len(book.worksheets) > 1:
                        listing.note(
                            file.name, f"only the sheet “{excerpt(sheet.title)}” was read."
                        )
                    return
    except TiletalkError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part causes.
        raise TiletalkError(f"{file.name} is damaged. Save it again, or as CSV.") from error


def _cell_text(value: object) -> str:
    """A spreadsheet turns the words TRUE and FALSE into values, which have no case."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
