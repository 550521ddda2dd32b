"""Takes the words and meanings from a table, which every format but Scrabble3D's is read as."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.rows import Row
from tiletalk.engine.wordlists import headers
from tiletalk.engine.wordlists.headers import Cells, find_column, is_number
from tiletalk.engine.wordlists.listing import Listing, excerpt
from tiletalk.errors import TiletalkError

ALL = "all"
RANK = re.compile(r"(?:\d+[.)]\s*|[-*•]\s+)(?=[^\W\d])")
_ADVICE = "To choose, use --column N, NAME or all."
_MOST_LABELS = 30
_QUOTED = re.compile(r"""["'“‘„«](.+)["'”’“»]""")
_SEPARATOR_NAMES = {",": "commas", ";": "semicolons", "|": "bars", "\t": "tabs", " ": "spaces"}


class Layout(NamedTuple):
    """A file's rows, and what its format says about them."""

    rows: Iterator[Row]
    separator: str = ""
    header: Cells | None = None
    """The columns' names, which may be an empty list. None if they must be sought in the rows."""
    joint: str = ""
    """What joins a meaning that was split at its own spaces or commas, if that can happen."""


def read_table(layout: Layout, name: str, wanted: str | None, listing: Listing) -> None:
    """Add the entries of the column that is `wanted`, or else choose one and say which."""
    top = headers.Top(is_spaced=layout.separator == " ")
    top.fill(layout.rows)
    header, start = layout.header or [], 0
    if layout.header is None:
        if (at := top.find_header(None if wanted == ALL else wanted)) is not None:
            header, start = top.rows[at], at + 1
        elif not wanted and _is_all_words(top):
            listing.note(name, f"every column was read as words. {_ADVICE}")
            wanted = ALL
        elif (start := top.count_titles(name)) and top.rows[start - 1][1:] and not top.is_spaced:
            header = top.rows[start - 1]  # The last title has columns, so it names them.
    for cells in top.rows[:start]:
        listing.leave_out((layout.separator or " ").join(cells), "as a title or header")

    body = top.rows[start:]
    width = max(map(len, [header, *body]))
    if top.is_spaced and len(set(map(len, body))) > 1:  # What follows the word is prose.
        width = max(top.word_column + 2, len(header))
    titles = [
        f"{at + 1}, “{excerpt(header[at])}”" if any(header[at : at + 1]) else f"{at + 1}"
        for at in range(max(width, 1))
    ]
    labels = [
        f"Column {title}: {', '.join(map(excerpt, _column(body, at)[:3]))}"
        for at, title in enumerate(titles[:_MOST_LABELS])
    ]
    if listing.offer:
        listing.offer(labels)

    rows = (  # The header comes again where files were joined.
        cells
        for _, cells in chain(enumerate(body), layout.rows)
        if cells != header and cells[0][:1] != "#"
    )
    if wanted == ALL:
        _add_every_cell(rows, name, listing)
        return
    names = [*map(str, range(1, len(titles) + 1)), *map(str.casefold, header)]
    if wanted and wanted not in names:
        raise _refusal(f"{name} has no column “{excerpt(wanted)}”.", labels)
    named = find_column(header, headers.WORD_HEADINGS)
    word = names.index(wanted) % len(titles) if wanted else named
    if word is None:
        word = min(headers.text_columns(body), default=0)
        if width > 1 and (fault := _why_not_words(body, word)):
            raise _refusal(f"In {name}, column {titles[word]} {fault}.", labels)
    meaning = _meaning_cells(body, header, word, layout)
    _add_rows(rows, word, meaning, layout.joint, name, listing)
    if not wanted and width > 1:
        split = _SEPARATOR_NAMES.get(layout.separator)
        how = f"lines were split at {split}, and " if split else ""
        listing.note(name, f"{how}the words were taken from column {titles[word]}. {_ADVICE}")


def _column(rows: list[Cells], at: int) -> Cells:
    return [cells[at] for cells in rows if any(cells[at : at + 1])]


def _refusal(reason: str, labels: list[str]) -> TiletalkError:
    return TiletalkError("\n  ".join([f"{reason} {_ADVICE} It begins:", *labels]))


def _is_all_words(top: headers.Top) -> bool:
    """Whether the rows are only a way to save space: words run on in order, or fill one line."""
    words = [*filter(None, chain.from_iterable(top.rows))]
    if max(map(len, top.rows), default=0) < 3 or not all(map(str.isalpha, words)):
        return False
    is_one_line = len(top.rows) == 1 and not top.is_spaced
    return is_one_line or (len(words) > 4 and words == sorted(words, key=str.lower))


def _why_not_words(rows: list[Cells], at: int) -> str:
    """Say what shows a column to hold labels such as parts of speech, or letters in order."""
    rows = [*{tuple(cells): cells for cells in rows}.values()]
    cells = [cell.lower() for cell in _column(rows, at)]
    runs = Counter(cell for cell, _ in groupby(cells))
    scattered = sum(count for count in runs.values() if count > 1)
    if len(cells) > 3 and (3 * len(runs) <= len(cells) or 2 * scattered >= len(cells)):
        return "mostly repeats itself"
    columns = (_column(rows, other) for other in headers.text_columns(rows))
    if 2 * sum(" " in cell for cell in cells) > len(cells) and any(
        "".join(column).isalpha() for column in columns
    ):
        return "holds phrases, and another holds words"
    # ANT, BEE and FOX have their letters in order by chance, but long words and anagrams do not.
    anagrams = (
        sorted(row[at]) == sorted(other) != [*other] for row in rows if row[at:] for other in row
    )
    is_ordered = all([*cell] == sorted(cell) for cell in cells)
    if is_ordered and (any(anagrams) or sum(cell[4:].isalpha() for cell in cells) > 2):
        return "holds alphagrams"
    return ""


def _meaning_cells(rows: list[Cells], header: Cells, word: int, layout: Layout) -> slice:
    """Return the column that is headed as the meanings, or with no header the next one of text."""
    texts = (
        at for at in range(word + 1, _MOST_LABELS) if not all(map(is_number, _column(rows, at)))
    )
    start = find_column(header, headers.MEANING_HEADINGS) if header else next(texts, word + 1)
    if start is None or start == word:
        return slice(sys.maxsize, None)
    width = len(header) or min((len(cells) for cells in rows if len(cells) > start), default=0)
    runs_on = layout.separator == " " or (layout.joint and width <= start + 1)
    return slice(start, None if runs_on else start + 1)


def _add_every_cell(rows: Iterable[Cells], name: str, listing: Listing) -> None:
    for cells in rows:
        for cell in cells:
            if cell.isalpha():
                listing.add(cell)
            elif cell and not is_number(cell):
                listing.add(_bare(cell, name, listing))
        limits.ENTRIES.check(len(listing.entries), name)


def _add_rows(
    rows: Iterable[Cells], column: int, place: slice, joint: str, name: str, listing: Listing
) -> None:
    add_entry, add_meaning = listing.entries.append, listing.meanings.append  # A call costs much.
    word, start = "", place.start
    for cells in rows:
        width = len(cells)
        word = cells[column] if column < width else ""
        if not word.isalpha() and not (word := _bare(word, name, listing)):
            listing.leave_out(" ".join(cells).strip(), "with no word")
            continue
        meaning = "" if width <= start else joint.join(cells[place])
        add_entry(word)
        add_meaning("" if meaning and not meaning[0].isalpha() and is_number(meaning) else meaning)
    # A spreadsheet's last row, and not the word: the entry above it is not capitalised.
    if word == "Total" and any(map(is_number, cells)) and not listing.entries[-2:][0].istitle():
        listing.meanings.pop()
        listing.leave_out(listing.entries.pop(), "as a total")


def _bare(word: str, name: str, listing: Listing) -> str:
    """Remove what stands around a word: a rank or bullet, quotes, a mark, a comment."""
    word = re.split(r"\s#", word, maxsplit=1)[0].strip().removesuffix(",")
    if rank := RANK.match(word):
        word = word[rank.end() :]
    if quoted := _QUOTED.fullmatch(word):
        word = quoted[1].strip()
    if word.endswith(("#", "+", "$")) and word[:-1].isalpha():
        listing.note(name, "a #, + or $ after a word was taken for the mark of an edition.")
        return word[:-1]
    return word
