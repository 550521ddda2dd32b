"""Tells a list's header and titles from its entries.

WORD is a word, and so are most titles, so no row is dropped for its text alone: it must also stand
at the top, and name the columns or look unlike the rows below it. Whatever is dropped is reported.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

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
_HEADINGS = (
    *(*WORD_HEADINGS, *MEANING_HEADINGS, "english", "french", "german", "italian", "spanish"),
    *("alphagram", "category", "count", "freq", "frequency", "id", "index", "info", "length"),
    *("notes", "part of speech", "points", "pos", "rank", "score", "tag", "tags", "type", "value"),
)
_ROWS_TO_STUDY, _MOST_CELLS, _MOST_ROWS_ABOVE = 200, 250, 10
_DEFINITION = re.compile(r"(an?|the|to) ", re.I)
is_number = re.compile(r"[-+#]?\d[\d.,'’ \xa0\u202f]*+(e[-+]?\d+)?[%)]?", re.I).fullmatch


def is_heading(cell: str) -> bool:
    """Whether a cell is one of the names that lists give their columns."""
    return find_column([cell], _HEADINGS) is not None


def is_header(cells: Cells, *, is_spaced: bool = False) -> bool:
    """Whether a row has only headings, or that of the words and no number or definition."""
    if len(cells) > 1 and all(is_heading(cell) for cell in cells if cell != "#"):
        return True
    is_entry = any(is_number(cell) or _DEFINITION.match(cell) for cell in cells)
    is_named = any(cell.lower() in WORD_HEADINGS for cell in cells)
    return (is_named or sum(map(is_heading, cells)) > 1) and not (is_entry or is_spaced)


def find_column(header: Cells, headings: Sequence[str]) -> int | None:
    """Return the column that has one of `headings`, or else the one whose name ends with it.

    >>> find_column(["Word ID", "English word (plural)", "Meaning"], WORD_HEADINGS)
    1
    """
    names = [" ".join(re.findall(r"[^\W_]+", cell.lower().partition("(")[0])) for cell in header]
    endings = ["" if _DEFINITION.match(name) else name.partition(" ")[2] for name in names]
    found = (each.index(one) for each in (names, endings) for one in headings if one in each)
    return next(found, None)


def first_text_column(rows: list[Cells]) -> int:
    """Return the first column that holds letters in at least half as many rows as any other."""
    texts = (at for row in rows for at, cell in enumerate(row) if any(map(str.isalpha, cell)))
    counts = Counter(texts)
    most = max(counts.values(), default=0)
    return min((at for at, count in counts.items() if 2 * count >= most), default=0)


def take_top(rows: Iterator[Row]) -> tuple[list[Cells], int]:
    """Take enough rows to study, without comments. Count those above the last blank line too."""
    top: list[Cells] = []
    set_off = expected = 0
    for number, cells in rows:
        text = "".join(cells)
        if text.strip("-="):  # A title's underline counts as a blank line.
            if text[0] != "#" or (cells[0] == "#" and is_header(cells)):
                set_off = len(top) if number > expected else set_off
                top.append(cells if cells[-1] else cells[:-1])
            expected = number + 1 + text.count("\n")
        if len(top) == _ROWS_TO_STUDY or len(cells) > _MOST_CELLS:
            break
    return top, set_off


def find_header(top: list[Cells], set_off: int, wanted: str, is_spaced: bool) -> int | None:
    """Return the row that names the columns, if all the rows above it can be titles."""
    for at, cells in enumerate(top[:_MOST_ROWS_ABOVE]):
        if wanted and not wanted.isdecimal() and wanted in map(str.casefold, cells):
            return at
        is_word = len(cells) == 1 and _are_in_order(top[at:])
        is_title = len(cells) == 1 and any(map(is_header, top[at + 1 : at + 3]))
        if is_header(cells, is_spaced=is_spaced) and not (is_word or is_title):
            return at if at == set_off or _are_unlike(top[:at], top[at + 1 :]) else None
    return None


def count_titles(top: list[Cells], set_off: int, name: str) -> int:
    """Count the first rows that have no known heading, yet are plainly titles or a header."""
    is_titled = set_off <= _MOST_ROWS_ABOVE and _are_unlike(top[:set_off], top[set_off:])
    count, column = set_off if is_titled else 0, first_text_column(top)
    pairs = [[*cells[column:], "", ""][:2] for cells in top[count:]]
    if len(pairs) < 3:
        return count
    (word, beside), *others = pairs
    words, besides = ({_look(pair[at]) for pair in others} for at in (0, 1))
    # `Animals` over `CAT`, `Animal,Member` over `cat,Ann`, and `item,n` over `cat,12`.
    is_odd = _look(word) not in words and (words == {"CAPITALS"} or _look(beside) == _look(word))
    is_label = besides == {"figures"} and beside and _look(beside) != "figures"
    if (is_odd or is_label) and not _DEFINITION.match(beside):
        return count + 1
    if set_off == 1 and not count and word.isalpha() and not _are_in_order(pairs):
        advice = "If it is a title, put # before it. If not, remove the blank line under it."
        raise TiletalkError(f"“{excerpt(word)}” stands apart at the top of {name}. {advice}")
    return count


def _are_unlike(rows: list[Cells], entries: list[Cells]) -> bool:
    """Whether each row begins with cells that look unlike those of most entries."""
    looks = [tuple(map(_look, cells[:2])) for cells in [*rows, *entries]]
    return max(looks[len(rows) :], key=looks.count, default=None) not in looks[: len(rows)]


def _are_in_order(rows: list[Cells]) -> bool:
    words = [cells[0].lower() for cells in rows]
    return len(words) > 1 and words == sorted(words)


def _look(cell: str) -> str:
    if not cell or is_number(cell) or "@" in cell:
        return cell and "figures"
    return "CAPITALS" if cell.isupper() else "small" if cell[0] == cell[0].lower() else "Mixed"
