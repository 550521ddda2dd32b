"""Takes the words and meanings from a table, which every format but Scrabble3D's is read as."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.rows import Row
from tiletalk.engine.wordlists import headers
from tiletalk.engine.wordlists.headers import Cells, find_column, is_number
from tiletalk.engine.wordlists.listing import Listing, excerpt
from tiletalk.errors import TiletalkError

ALL = "all"
RANK = re.compile(r"^(?:\d+[.)]\s*|[-*•]\s+)(?=[^\W\d])")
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


def read_table(layout: Layout, name: str, wanted: str, listing: Listing) -> None:
    """Add the entries of the column that is `wanted`, or else choose one and say which."""
    top, set_off = headers.take_top(layout.rows)
    header, start, is_spaced = layout.header or [], 0, layout.separator == " "
    if layout.header is None:
        at = headers.find_header(top, set_off, "" if wanted == ALL else wanted, is_spaced)
        if at is None and not wanted and _is_all_words(top, is_spaced):
            listing.note(name, f"every column was read as words. {_ADVICE}")
            wanted = ALL
        elif start := headers.count_titles(top, set_off, name) if at is None else at + 1:
            is_header = at is not None or (top[start - 1][1:] and not is_spaced)
            header = top[start - 1] if is_header else []
    for cells in top[:start]:
        listing.leave_out((layout.separator or " ").join(cells), "as a title or header")

    body, first = top[start:], headers.first_text_column(top[start:])
    width = max(1, *map(len, [header, *body]))
    if is_spaced and len(set(map(len, body))) > 1:  # What follows the word is prose.
        width = max(first + 2, len(header))
    titles = [f"{at + 1}" for at in range(width)]
    titles[: len(header)] = (f"{at}, “{excerpt(one)}”" for at, one in enumerate(header, 1))
    columns = [[row[at] for row in body if any(row[at : at + 1])] for at in range(_MOST_LABELS)]
    pairs = zip(titles, columns, strict=False)
    labels = [f"Column {title}: {', '.join(map(excerpt, cells[:3]))}" for title, cells in pairs]
    if listing.offer:
        listing.offer(labels)

    def refusal(reason: str) -> TiletalkError:
        return TiletalkError("\n  ".join([f"{reason}. {_ADVICE} It begins:", *labels]))

    # The header comes again where files were joined.
    rest = chain(body, (cells for _, cells in layout.rows))
    rows = (cells for cells in rest if cells != header and cells[0][:1] != "#")
    if wanted == ALL:
        every_cell = ([cell] for cells in rows for cell in cells if cell and not is_number(cell))
        _add_rows(every_cell, 0, None, "", name, listing)
        return
    names = [*map(str, range(1, width + 1)), *map(str.casefold, header)]
    if wanted and wanted not in names:
        raise refusal(f"{name} has no column “{excerpt(wanted)}”")
    word = names.index(wanted) % width if wanted else find_column(header, headers.WORD_HEADINGS)
    if word is None:
        word = first
        if width > 1 and (fault := _why_not_words(body, word)):
            raise refusal(f"In {name}, column {titles[word]} {fault}")
    texts = (at for at in range(word + 1, _MOST_LABELS) if not all(map(is_number, columns[at])))
    at = find_column(header, headers.MEANING_HEADINGS) if header else next(texts, word + 1)
    meaning = None
    if at is not None and at != word:
        is_last = at + 1 >= (len(header) or min((len(row) for row in body if row[at:]), default=0))
        meaning = slice(at, None if is_spaced or (layout.joint and is_last) else at + 1)
    _add_rows(rows, word, meaning, layout.joint, name, listing)
    if not wanted and width > 1:
        split = _SEPARATOR_NAMES.get(layout.separator)
        how = f"lines were split at {split}, and " if split else ""
        listing.note(name, f"{how}the words were taken from column {titles[word]}. {_ADVICE}")
        if meaning is None:
            listing.note(name, "no column is headed “meaning”, so there are no meanings.")


def _is_all_words(top: list[Cells], is_spaced: bool) -> bool:
    """Whether the rows are only a way to save space: words run on in order, or fill one line."""
    words = [*filter(None, chain.from_iterable(top))]
    if max(map(len, top), default=0) < 3 or not all(map(str.isalpha, words)):
        return False
    runs_on = len(words) > 4 and words == sorted(words, key=str.lower)
    return runs_on or (len(top) == 1 and not is_spaced)


def _why_not_words(rows: list[Cells], at: int) -> str:
    """Say what shows a column to hold labels, definitions or letters in order, if anything does."""
    firsts = [row[at] for row in dict.fromkeys(map(tuple, rows)) if row[at:]]
    runs = Counter(cell for cell, _ in groupby(firsts))  # A word's meanings are on adjacent rows.
    scattered = sum(count for count in runs.values() if count > 1)
    seconds = [row[at + 1] for row in rows if row[at + 1 :]]
    if len(firsts) > 3 and (3 * len(runs) <= len(firsts) or 2 * scattered >= len(firsts)):
        return "mostly repeats itself"
    if 2 * sum(" " in cell for cell in firsts) > len(firsts) and "".join(seconds).isalpha():
        return "holds phrases, and the next holds words"
    # ANT, BEE and FOX have their letters in order by chance, so look for an anagram too.
    anagrams = (sorted(cell) == [*row[at]] != [*cell] for row in rows if row[at:] for cell in row)
    is_ordered = all([*cell] == sorted(cell) for cell in firsts)
    return "holds alphagrams" if is_ordered and any(anagrams) else ""


def _add_rows(
    rows: Iterable[Cells], column: int, place: slice | None, joint: str, name: str, listing: Listing
) -> None:
    add_entry, add_meaning = listing.entries.append, listing.meanings.append  # A call costs much.
    word = ""
    for cells in islice(rows, limits.ENTRIES.most + 1):
        word = cells[column] if column < len(cells) else ""
        if not word.isalpha() and not (word := _bare(word, name, listing)):
            listing.leave_out(" ".join(cells).strip(), "with no word")
            continue
        meaning = joint.join(cells[place]) if place else ""
        add_entry(word)
        add_meaning("" if meaning and is_number(meaning) else meaning)
    if word == "Total" and any(map(is_number, cells)):  # The last row of a spreadsheet.
        listing.meanings.pop()
        listing.leave_out(listing.entries.pop(), "as a total")


def _bare(word: str, name: str, listing: Listing) -> str:
    """Remove what stands around a word: a rank or bullet, quotes, a mark, a comment."""
    word = RANK.sub("", re.split(r"\s#", word, maxsplit=1)[0].strip().removesuffix(","))
    if quoted := _QUOTED.fullmatch(word):
        word = quoted[1].strip()
    if word.endswith(("#", "+", "$")) and word[:-1].isalpha():
        listing.note(name, "a #, + or $ after a word was taken for the mark of a lexicon.")
        return word[:-1]
    return word
