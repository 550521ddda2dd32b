"""Tells a list's header and titles from its entries.

WORD is a word, and so are most titles, so no row is dropped for its text alone: it must also stand
at the top, and name the columns or differ from the rows below it. Whatever is dropped is reported.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tiletalk.engine.reading.rows import Row
from tiletalk.engine.wordlists.listing import excerpt
from tiletalk.errors import TiletalkError

Cells = list[str]

# Of two headings in one header, the earlier here wins.
WORD_HEADINGS = (
    *("word", "words", "wordlist", "word list", "headword", "lemma", "term", "spelling"),
    *("kelime", "mot", "mots", "ord", "palabra", "palabras", "palavra", "paraula", "parola"),
    *("sana", "slovo", "szó", "słowo", "woord", "wort", "wörter", "слово"),
    *("token", "entry", "front", "name"),
)
MEANING_HEADINGS = (
    *("meaning", "meanings", "definition", "definitions", "def", "description", "gloss", "clue"),
    *("translation", "anlam", "bedeutung", "betekenis", "definición", "définition", "jelentés"),
    *("significado", "significato", "význam", "znaczenie", "значение", "back"),
)
_HEADINGS = {
    *(*WORD_HEADINGS, *MEANING_HEADINGS, "english", "french", "german", "italian", "spanish"),
    *("alphagram", "category", "count", "freq", "frequency", "id", "index", "info", "length"),
    *("notes", "part of speech", "points", "pos", "probability", "rank", "score", "tag", "tags"),
    *("type", "value"),
}

_ROWS_TO_STUDY, _CELLS_TO_STUDY, _MOST_ROWS_ABOVE = 200, 50_000, 10
_NUMBER = re.compile(r"[-+#]?\d[\d.,'’ \xa0\u202f]*+(e[-+]?\d+)?[%)]?", re.I)
_DEFINITION = re.compile(r"(an?|the|to) ", re.I)


def is_number(cell: str) -> bool:
    """Whether a cell is a count, a rank or a share, as people write them."""
    return cell.isdecimal() or bool(_NUMBER.fullmatch(cell))


def is_heading(cell: str) -> bool:
    """Whether a cell is one of the names that lists give their columns."""
    return find_column([cell], _HEADINGS) is not None


def is_header(cells: Cells) -> bool:
    """Whether a row names a column of words, and holds no number or definition as entries do."""
    if any(is_number(cell) or _DEFINITION.match(cell) for cell in cells):
        return False
    is_exact = any(cell.lower() in WORD_HEADINGS for cell in cells)
    is_named = is_exact or sum(map(is_heading, cells)) > 1
    return _are_headings(cells) or (is_named and find_column(cells, WORD_HEADINGS) is not None)


def find_column(header: Sequence[str], headings: Sequence[str] | set[str]) -> int | None:
    """Return the column that has one of `headings`, or else the one whose name ends with it.

    >>> find_column(["Word ID", "English word (plural)", "Meaning"], WORD_HEADINGS)
    1
    """
    names = [" ".join(re.findall(r"[^\W_]+", cell.lower().partition("(")[0])) for cell in header]
    endings = ["" if _DEFINITION.match(name) else name.partition(" ")[2] for name in names]
    found = (each.index(one) for each in (names, endings) for one in headings if one in each)
    return next(found, None)


def text_columns(rows: Sequence[Cells]) -> list[int]:
    """Return the columns that hold letters in at least half as many rows as any other."""
    counts = [0] * max(map(len, rows), default=0)
    for cells in rows:
        for column, cell in enumerate(cells):
            counts[column] += any(map(str.isalpha, cell))
    enough = max([1, *counts]) / 2
    return [column for column, count in enumerate(counts) if count >= enough]


@dataclass
class Top:
    """The first rows of a table, without its comments."""

    is_spaced: bool
    """Whether only spaces part the cells, so that any sentence looks like a row."""
    rows: list[Cells] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)
    """The index of each row that comes just after a blank line."""

    def fill(self, rows: Iterator[Row]) -> None:
        """Take enough of the rows to study."""
        expected = size = 0
        for number, cells in rows:
            text = "".join(cells)
            if not text.strip("-="):  # A title's underline counts as a blank line.
                continue
            is_comment = text[:1] == "#" and cells[0] != "#" and not _are_headings(cells)
            if not is_comment:
                self.gaps += [len(self.rows)] if self.rows and number > expected else []
                self.rows.append(cells if cells[-1] else cells[:-1])
            expected, size = number + 1 + text.count("\n"), size + len(cells)
            if len(self.rows) == _ROWS_TO_STUDY or size > _CELLS_TO_STUDY:
                return

    def find_header(self, wanted: str | None) -> int | None:
        """Return the row that names the columns, if all the rows above it can be titles."""
        found = {}
        for at, cells in enumerate(self.rows[:_MOST_ROWS_ABOVE]):
            if wanted and not wanted.isdecimal() and wanted in map(str.casefold, cells):
                return at
            if self._names_columns(at) and all(self._can_be_title(row, at) for row in range(at)):
                found[at] = sum(map(is_heading, cells))
        return max(found, key=found.__getitem__, default=None)

    def count_titles(self, name: str) -> int:
        """Count the rows at the top that have no known heading, and yet are plainly no entries."""
        for last in reversed(range(min(_MOST_ROWS_ABOVE, len(self.rows) - 2))):
            above = (
                self._is_above(at, last) and self._differences(at, last + 1) for at in range(last)
            )
            if self._differences(last, last + 1) >= 2 and all(above):
                return last + 1
        word = self._entry(self.rows[0])[0] if self.gaps == [1] and self.rows[2:] else ""
        if word.isalpha() and not self._is_in_order(0, 1):
            raise TiletalkError(
                f"“{excerpt(word)}” stands apart at the top of {name}. If it is a title, put # "
                "before it. If it is a word, remove the blank line under it."
            )
        return 0

    def _names_columns(self, at: int) -> bool:
        cells = [cell.lower() for cell in self.rows[at]]
        if len(cells) == 1:  # WORD or NAME may be just an entry.
            is_likely = cells[0].startswith("word") or self._differences(at, at + 1) > 0
            return is_likely and cells[0] in WORD_HEADINGS and not self._is_in_order(at, at + 1)
        is_sentence = self.is_spaced and (cells[2:] or cells[0] not in WORD_HEADINGS)
        return _are_headings(cells) if is_sentence else is_header(cells)

    def _is_above(self, row: int, last: int) -> bool:
        """Whether a row is narrower than the `last` of the titles, or set off with them."""
        is_set_off = bool(self.gaps) and row < self.gaps[-1] <= last + 1
        return is_set_off or len(self.rows[row]) < len(self.rows[last])

    def _can_be_title(self, row: int, header: int) -> bool:
        is_apart = self._is_above(row, header) and not self._is_in_order(row, row + 1)
        return is_apart or self._differences(row, header + 1) > 0

    def _differences(self, row: int, start: int) -> int:
        """Count the ways in which a row differs from those from `start` on."""
        own, others = self._entry(self.rows[row]), [*map(self._entry, self.rows[start:])]
        kinds = [{_kind(other[at]) for other in others} for at in (0, 1)]
        is_odd = [bool(others) and _kind(own[at]) not in kinds[at] for at in (0, 1)]
        is_sorted = len(others) >= 6 and self._is_in_order(start, start + 1)
        is_label = is_odd[1] or self.is_spaced or _kind(own[0]) == _kind(own[1])
        signs = [
            self.gaps[-1:] == [start],
            is_sorted and not self._is_in_order(row, start),
            any(is_odd),
        ]
        stronger_signs = [
            is_odd[0] and is_label,  # `Animal,Member` over `cat,Ann`
            is_odd[0] and kinds[0] == {"capitals"},  # `Animals` over `CAT`
            is_odd[1] and bool(own[1]) and kinds[1] == {"figures"},  # `item,n` over `cat,12`
        ]
        return sum(signs) + (any(stronger_signs) and not _DEFINITION.match(own[1]))

    def _is_in_order(self, row: int, start: int) -> bool:
        """Whether the rows from `start` on are sorted, and this one belongs before them."""
        words = [self._entry(cells)[0].lower() for cells in [self.rows[row], *self.rows[start:]]]
        return len(words) > 1 and words == sorted(words)

    def _entry(self, cells: Cells) -> Cells:
        """Return what would be a row's word, and the cell after it."""
        return [*cells[self.word_column :], "", ""][:2]

    @cached_property
    def word_column(self) -> int:
        """The first column of text."""
        return min(text_columns(self.rows), default=0)


def _are_headings(cells: Cells) -> bool:
    return len(cells) > 1 and all(is_heading(cell) for cell in cells if cell.strip("#"))


def _kind(cell: str) -> str:
    if not cell:
        return "nothing"
    if is_number(cell) or "@" in cell:
        return "figures"
    return "capitals" if cell.isupper() else "small" if cell[0] == cell[0].lower() else "mixed"
