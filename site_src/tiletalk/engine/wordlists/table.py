"""Takes the entries from a table, which is what every format but Scrabble3D's is read as."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.columns import ADVICE, ALL, Columns
from tiletalk.engine.wordlists.headings import SPACE, Cells, is_number, take_header, take_titles
from tiletalk.engine.wordlists.listing import Listing

_ROWS_TO_STUDY, _CELLS_TO_STUDY = 200, 50_000
_QUOTED = re.compile(r"""["'“‘„«](.+)["'”’“»]""")
_RANK = re.compile(r"(?:\d+[.)]\s*|[-*•]\s+)(?=[^\W\d])")
_COMMENT = re.compile(r"\s#")
_EDITION_MARKS = ("#", "+", "$")


@dataclass(frozen=True)
class Table:
    """A file's rows. A blank line is a row with no cells."""

    rows: Iterator[Cells]
    separator: str = "\t"
    """What stood between the cells."""
    header: Cells = field(default_factory=list)
    """The names of the columns, where the format gives them apart from the rows."""
    may_have_titles: bool = True


def read_table(table: Table, name: str, wanted: str | None, listing: Listing) -> None:
    """Add the entries of the column that is `wanted`, or else choose one and say which."""
    top = _first_rows(table.rows)
    header = table.header or take_header(top, table.separator, wanted, listing)
    is_named = bool(header)
    if not header and not wanted and _is_all_words(top, table.separator):
        listing.note(name, f"every column was read as words. {ADVICE}")
        wanted = ALL
    elif not header and table.may_have_titles:
        header = take_titles(top, table.separator, name, listing)
    columns = Columns(top, header, table.separator)
    if listing.offer:
        listing.offer(columns.labels())
    rows = filter(None, chain(top, table.rows))
    if header and not table.header:  # It comes again where files were joined.
        rows = filter(header.__ne__, rows)

    if wanted == ALL:
        _add_cells(rows, name, listing)
        return
    word = columns.find(wanted, name) if wanted else columns.choose(name)
    start = len(listing.entries)
    _add_rows(rows, word, columns.meaning_of(word, is_named), table.separator, name, listing)
    if not wanted and (len(columns) > 1 or any(listing.meanings[start:])):
        listing.note(name, f"the words were taken from {columns.title(word)}. {ADVICE}")


def _first_rows(rows: Iterator[Cells]) -> list[Cells]:
    top: list[Cells] = []
    size = 0
    for cells in rows:
        if any(map(str.strip, cells)):
            top.append([cell.strip() for cell in cells])
            size += len(cells)
        elif top[-1:] != [[]]:
            top.append([])
        if len(top) == _ROWS_TO_STUDY or size > _CELLS_TO_STUDY:
            break
    return top


def _is_all_words(top: list[Cells], separator: str) -> bool:
    """Whether the rows are only a way to save space: words run on in order, or fill one line."""
    rows = [words for cells in top if (words := list(filter(None, cells)))]
    words = list(chain.from_iterable(rows))
    if not rows or max(map(len, rows)) < 3 or not all(map(str.isalpha, words)):
        return False
    is_one_line = len(rows) == 1 and separator != SPACE
    return is_one_line or (len(words) > 4 and words == sorted(words, key=str.lower))


def _add_cells(rows: Iterable[Cells], name: str, listing: Listing) -> None:
    for cells in rows:
        for cell in map(str.strip, cells):
            if cell.isalpha():
                listing.add(cell)
            elif cell and not is_number(cell):
                listing.add(_bare(cell, name, listing))
        limits.ENTRIES.check(len(listing.entries), name)


def _add_rows(
    rows: Iterable[Cells], column: int, place: slice, separator: str, name: str, listing: Listing
) -> None:
    joint = ", " if separator == "," else separator
    add_entry, add_meaning = listing.entries.append, listing.meanings.append  # A call costs much.
    word, start = "", place.start
    for cells in rows:
        width = len(cells)
        word = cells[column] if column < width else ""
        if not word.isalpha() and not (word := _bare(word, name, listing)):
            if text := SPACE.join(cells).strip():
                listing.leave_out(text, "with no word")
            continue
        if width <= start:
            meaning = ""
        elif width == start + 1:
            meaning = cells[start].strip()
        else:
            parts = cells[place] if separator == SPACE else map(str.strip, cells[place])
            meaning = joint.join(parts).strip(joint)
        add_entry(word)
        add_meaning("" if meaning and not meaning[0].isalpha() and is_number(meaning) else meaning)
    # A spreadsheet's last row, and not the word: the entry above it is not capitalised.
    if word == "Total" and any(map(is_number, cells)) and not listing.entries[-2:][0].istitle():
        listing.meanings.pop()
        listing.leave_out(listing.entries.pop(), "as a total")


def _bare(word: str, name: str, listing: Listing) -> str:
    """Remove what stands around a word: a rank or bullet, quotes, a mark, a comment."""
    word = word.strip()
    if word.isalpha():
        return word
    word = _COMMENT.split(word, maxsplit=1)[0].strip()
    if rank := _RANK.match(word):
        word = word[rank.end() :]
    if quoted := _QUOTED.fullmatch(word):
        word = quoted[1].strip()
    if word.endswith(_EDITION_MARKS) and word[:-1].isalpha():
        listing.note(name, "a #, + or $ after a word was taken for the mark of an edition.")
        return word[:-1]
    return word
