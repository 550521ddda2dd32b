"""Reads plain text, CSV and TSV: a word on each line, and perhaps a meaning."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from tiletalk.errors import TiletalkError
from tiletalk.wordlists import headings
from tiletalk.wordlists.headings import Row, find_column, is_header, is_number
from tiletalk.wordlists.layouts import NOTHING, SPACE, Cells, find_separator, split_rows
from tiletalk.wordlists.listing import Listing, excerpt

_TITLE = "as a title or header"
_ROWS_TO_STUDY = 200
_QUOTED = re.compile(r"""["'“‘„«]\s*(.+?)\s*["'”’“»]""")


@dataclass(frozen=True)
class _Columns:
    """Where a row has its word and its meaning."""

    word: int
    meaning: slice
    """Several cells, where it may have been split at its own commas."""
    separator: str

    def read(self, cells: Cells) -> tuple[str, str]:
        word = cells[self.word].strip() if self.word < len(cells) else ""
        if not word.isalpha():
            word = _bare(word)
        return word, self.separator.join(cells[self.meaning]).strip().strip(self.separator)


def read_table(lines: Sequence[str], name: str, listing: Listing) -> None:
    """Add the entries of one file."""
    if lines[0].strip().isdigit() and name.lower().endswith(".dic"):
        raise TiletalkError(
            f"{name} is a Hunspell dictionary, which lists stems. Expand it to words first."
        )
    if lines[0].lower().startswith("sep="):  # Excel's way to name the delimiter.
        lines = ["", *lines[1:]]
    separator = find_separator(lines, name)
    rows = split_rows(lines, separator, name)
    top = [[cell.strip() for cell in cells] for cells in islice(rows, _ROWS_TO_STUDY)]
    header = _take_header(top, separator, listing)

    if not header and _has_many_words_a_line(top, separator):
        for cells in chain(top, rows):
            for word in _words_in(cells, separator):
                listing.add(word)
        return

    columns = _find_columns(header, top, separator)
    if not header:
        _take_titles(top, columns, separator, listing)
    if separator == SPACE and any(not is_number(cells[1] or "0") for cells in top if cells):
        listing.notes.append(f"Each line of {name} was read as a word, a space and its meaning.")
    _add_rows(chain(top, rows), header, columns, listing)


def _add_rows(rows: Iterable[Cells], header: Cells, columns: _Columns, listing: Listing) -> None:
    word = ""
    for cells in filter(None, rows):
        if cells == header:  # Again, where files were joined.
            continue
        is_lone_word = len(cells) == 1 and not columns.word and cells[0].isalpha()
        word, meaning = (cells[0], "") if is_lone_word else columns.read(cells)
        if word:
            is_text = not meaning or meaning[0].isalpha() or not is_number(meaning)
            listing.add(word, meaning if is_text else "")
        elif text := SPACE.join(cells).strip():
            listing.leave_out(text, "with no word")
    # A spreadsheet's last row, and not the word: the entry above it is not capitalised.
    if word == "Total" and any(map(is_number, cells)) and not listing.entries[-2:][0].istitle():
        listing.meanings.pop()
        listing.leave_out(listing.entries.pop(), "as a total")


def _bare(word: str) -> str:
    """Remove a comment after a word, and quotes around it."""
    word = re.split(r"\s+#", word)[0]
    quoted = _QUOTED.fullmatch(word)
    return quoted[1] if quoted else word


def _take_header(top: list[Cells], separator: str, listing: Listing) -> Cells:
    """If a row near the top names the columns, remove it and all above it, and return it."""
    filled = (at for at, cells in enumerate(top) if any(cells))
    for at in islice(filled, headings.MOST_ROWS_ABOVE):
        header = top[at]
        if is_header(header):
            for cells in filter(any, top[: at + 1]):
                listing.leave_out(separator.join(filter(None, cells)), _TITLE)
            del top[: at + 1]
            return header
    return []


def _take_titles(top: list[Cells], columns: _Columns, separator: str, listing: Listing) -> None:
    """Remove any titles, and any header that only its looks give away."""
    places, rows, after_gap = [], [], False
    for at, cells in enumerate(top):
        word = columns.read(cells)[0]
        if not any(map(str.isalnum, "".join(cells))):
            after_gap = True
        elif SPACE not in word and any(map(str.isalpha, word)):  # Others are left out in any case.
            rest = next(filter(None, cells[columns.word + 1 :]), "")
            places.append(at)
            rows.append(Row(word, rest, after_gap))
            after_gap = False
    titles = headings.count_titles(rows, spaced=separator == SPACE)
    if not titles and headings.begins_after_gap(rows[1:]):
        listing.notes.append(
            f"“{excerpt(rows[0].word)}” stands apart at the top, but was read as a word. "
            "If it is a title, put # before it."
        )
    for at in places[:titles]:
        listing.leave_out(separator.join(filter(None, top[at])), _TITLE)
        top[at] = []


def _find_columns(header: Cells, top: Sequence[Cells], separator: str) -> _Columns:
    """Go by the header. Without one, the word is in the first column that is mostly text."""
    rows = [cells for cells in top if any(cells)]
    width = len(header) or max(map(len, rows), default=1)
    texts = [
        sum(any(map(str.isalpha, "".join(cells[column : column + 1]))) for cells in rows)
        for column in range(width)
    ]
    word = find_column(header, headings.WORD_HEADINGS)
    if word is None:
        word = next(column for column, count in enumerate(texts) if 2 * count >= max(texts))
    meaning = find_column(header, headings.MEANING_HEADINGS)
    if meaning is None:
        unnamed = (column for column in range(word + 1, width) if texts[column] and not header)
        meaning = next(unnamed, width if header else word + 1)
    narrowest = len(header) or min((len(row) for row in rows if len(row) > meaning), default=0)
    end = meaning + 1 if narrowest > meaning + 1 else None
    return _Columns(word, slice(meaning, end), ", " if separator == "," else separator)


def _words_in(cells: Cells, separator: str) -> list[str]:
    words = SPACE.join(cells).split() if separator in (SPACE, NOTHING) else cells
    return [word.strip() for word in words if word.strip()]


def _has_many_words_a_line(top: Sequence[Cells], separator: str) -> bool:
    """Whether every cell is a word: they run on in order, or they are one delimited line."""
    rows = [words for cells in top if (words := _words_in(cells, separator))]
    words = list(chain.from_iterable(rows))
    if not rows or max(map(len, rows)) < 3 or not all(map(str.isalpha, words)):
        return False
    is_one_line = len(rows) == 1 and separator not in (SPACE, NOTHING)
    return is_one_line or (len(words) > 4 and words == sorted(words, key=str.lower))
