"""Finds the rows of a list in a text file: Anki's, Hunspell's, CSV, or words and spaces."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import filterfalse, groupby, takewhile
from operator import itemgetter

from tiletalk.engine.reading.rows import Row, find_separator, sample_of, split_rows
from tiletalk.engine.wordlists.headers import is_header, is_heading, is_number
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.table import ALL, RANK, Layout

_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_ANKI_MARKUP = re.compile(r"<[^<>]*+>|\[sound:[^\[\]]*+\]")
_ANKI_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>")
_END_OF_STEM = re.compile(r"[/\t]| \w\w:")
_MARK = re.compile(r"[:=]|\s[-–—]\s")
_PHRASE = re.compile(r"[^\s\d]*+( [^\s\d]++)?")


def find_layout(lines: list[str], name: str, wanted: str, listing: Listing) -> Layout:
    """Split lines as their format says, or else at whatever follows the word on most of them."""
    if exported := _anki(lines, name) or _hunspell(lines, name, listing):
        return exported
    separator = find_separator(lines, is_heading)
    sample = [line for line in sample_of(lines) if line[0] != "#"]
    split = [line.split(separator) for line in sample if separator and separator in line]
    is_table = separator == "\t" or name.lower().endswith(".csv")
    if not ((is_table and 2 * len(split) >= len(sample)) or any(map(is_header, split[:10]))):
        starts = [RANK.sub("", line.partition(separator or "\n")[0]).strip() for line in sample]
        marked = [parts[0] for start in starts if (parts := _MARK.split(start))[1:]]
        if 2 * sum(" " not in word.strip() for word in marked) >= max(1, len(sample)):
            rows = ((number, _MARK.split(line, maxsplit=1)) for number, line in _filled(lines))
            return Layout((number, [*map(str.strip, cells)]) for number, cells in rows)
        if _is_spaced(starts) or (wanted == ALL and not separator):
            return Layout(_spaced_rows(lines, sample), " ", joint=" ")
    if not separator:
        return Layout((number, [line]) for number, line in _filled(lines))
    # A spreadsheet pads its short rows, and quotes its commas. A person who types does neither.
    is_typed = separator in ",;" and not any(line.endswith(separator) for line in sample[:20])
    joint = f"{separator} " if is_typed else ""
    return Layout(split_rows(lines, separator, name), separator, joint=joint)


def _filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Number the lines that are not blank."""
    return filter(itemgetter(1), enumerate(map(str.strip, lines), 1))


def _is_spaced(starts: Sequence[str]) -> bool:
    """Tell `WORD meaning` and `word 1234` from a list that has some phrases, like `ice cream`."""
    split = [start for start in starts if " " in start]
    capitals = [start for start in starts if start.partition(" ")[0].isupper()]
    if 2 * len(capitals) > len(starts) and not all(map(str.isupper, capitals[1:] or capitals)):
        return True
    unlike_phrases = sum(not _PHRASE.fullmatch(start) for start in split)
    return len(starts) > 1 and (2 * unlike_phrases > len(starts) or len(split) > 0.9 * len(starts))


def _spaced_rows(lines: Sequence[str], sample: Sequence[str]) -> Iterator[Row]:
    """Split at every space but those in a phrase: `ice cream 12`, or ICE CREAM by `CAT a pet`."""
    rows = [line.split() for line in sample if " " in line]
    is_counted = 2 * sum(len([*filterfalse(is_number, row)]) == 1 for row in rows) > len(rows)
    has_small_letters = 2 * sum("".join(row).isupper() for row in rows) <= len(rows)
    for number, line in _filled(lines):
        cells = line.split()
        if is_counted and not (len(cells) == 2 and cells[1].isdecimal()):
            runs = groupby(cells, lambda cell: bool(is_number(cell)))
            cells = [c for numbers, run in runs for c in (run if numbers else [" ".join(run)])]
        elif has_small_letters and line.isupper() and "".join(cells).isalpha():
            cells = [line]
        yield number, cells


def _anki(lines: Sequence[str], name: str) -> Layout | None:
    """Read an export whose first lines say which columns are a note's deck, tags and so on."""
    top = list(takewhile(lambda line: line.startswith("#"), lines[:20]))
    settings = {key.lower(): value for key, _, value in (line[1:].partition(":") for line in top)}
    named = settings.get("separator", "").strip().lower()
    separator = _ANKI_SEPARATORS.get(named, named)
    if separator not in _ANKI_SEPARATORS.values():
        return None
    others = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip() == "true"

    def field(number: int, cell: str) -> str:
        if is_html:
            cell = _ANKI_MARKUP.sub("", _ANKI_BREAK.sub(" ", cell))
            cell = " ".join(re.sub(r"&#?\w{1,10};", lambda one: unescape(one[0]), cell).split())
        return "" if str(number) in others else cell

    notes = (row for row in split_rows(lines, separator, name) if row[0] > len(top))
    rows = ((n, [field(*each) for each in enumerate(cells, 1)]) for n, cells in notes)
    header = settings["columns"].split(separator) if "columns" in settings else []
    return Layout(rows, header=header)


def _hunspell(lines: Sequence[str], name: str, listing: Listing) -> Layout | None:
    """Read a `.dic` that begins with its count of stems."""
    if not (name.lower().endswith(".dic") and lines[0].partition("#")[0].strip().isdecimal()):
        return None
    problem = "only the stems of this Hunspell dictionary were read"
    listing.note(name, f"{problem}. Its affixes are not expanded, so most plurals are missing.")
    stems = [_END_OF_STEM.split(line, maxsplit=1)[0] for line in lines[1:]]
    return Layout(((number, [stem]) for number, stem in _filled(stems)), header=[])
