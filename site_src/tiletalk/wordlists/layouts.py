"""Works out what separates a word from the rest of its line, and splits lines into cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from tiletalk.errors import TiletalkError
from tiletalk.wordlists.headings import MOST_ROWS_ABOVE, is_header, is_number

Cells = list[str]

SPACE = " "
NOTHING = ""
_DELIMITERS = "\t,;|"
_SAMPLE_SIZE = 1000
_FIRST_DELIMITER = re.compile(r'(?:"[^"]*"|[^\s,;|]*) *([\t,;|])')
_WORD_AND_REST = re.compile(r"(?:\d+[.)]?\s+|[-*•]\s+)?([^\s:=]*)\s*(?:[:=]|[-–—]\s)?\s*(.*)")


def is_comment(line: str) -> bool:
    """Whether a line is a note for people."""
    return "#" in line and line.lstrip().startswith("#")  # Most lines stop at the quick test.


def find_separator(lines: Sequence[str], name: str) -> str:
    """Return a delimiter, or `SPACE` for lines such as `WORD meaning`, or `NOTHING`."""
    filled = [line for line in map(str.strip, lines) if line and not is_comment(line)]
    for line in filled[:MOST_ROWS_ABOVE]:
        for delimiter in _DELIMITERS:
            if delimiter in line and is_header(line.split(delimiter)):
                return delimiter
    sample = filled[:: len(filled) // _SAMPLE_SIZE + 1]
    votes = Counter(match[1] for match in map(_FIRST_DELIMITER.match, sample) if match)
    delimiter, count = max(votes.items(), key=lambda vote: vote[1], default=(NOTHING, 0))
    is_table = name.lower().endswith((".csv", ".tsv"))
    if count and (is_table or 2 * count >= len(sample)):
        return delimiter
    return SPACE if _is_spaced(sample) else delimiter


def split_rows(lines: Sequence[str], separator: str, name: str) -> Iterator[Cells]:
    """Yield the cells of each row. A blank line has none, and comments are passed over."""
    if separator not in (SPACE, NOTHING):
        return _delimited_rows(lines, separator, name)
    split = _choose_spaced_split(lines) if separator else _whole_line
    return (split(line) if line else [] for line in map(str.strip, lines) if line[:1] != "#")


def _is_spaced(sample: Sequence[str]) -> bool:
    """Tell `WORD meaning` and `word 1234` from a list that has some phrases, like `ice cream`."""
    rows = [_word_and_rest(line) for line in sample]
    capitals = [rest for word, rest in rows if word.isupper()]
    below_title = capitals[1:] if len(rows) > 1 else capitals
    if 2 * len(capitals) > len(rows) and any(rest != rest.upper() for rest in below_title):
        return True
    split = [line for line, (word, _) in zip(sample, rows, strict=True) if word != line]
    unlike_phrases = [line for line in split if not re.fullmatch(r"[^\W\d]+( [^\W\d]+)?", line)]
    return len(rows) > 1 and (2 * len(unlike_phrases) > len(rows) or len(split) > 0.9 * len(rows))


def _choose_spaced_split(lines: Sequence[str]) -> Callable[[str], Cells]:
    sample = list(islice(filter(str.strip, lines), _SAMPLE_SIZE))
    rows = map(_word_and_numbers, sample)
    counted = sum(bool(numbers) and SPACE not in word for word, numbers in rows)
    if 2 * counted > len(sample):
        return _word_and_numbers
    in_capitals = sum(_word_and_rest(line)[1].isupper() for line in sample)
    return _word_and_rest if 2 * in_capitals > len(sample) else _word_or_phrase


def _whole_line(line: str) -> Cells:
    return [line]


def _word_and_rest(line: str) -> Cells:
    word, _, rest = line.partition(SPACE)
    if word.isalpha() and rest[:1].isalpha():  # Most lines, quickly.
        return [word, rest]
    match = _WORD_AND_REST.match(line)
    assert match  # Every part of the pattern is optional.
    word, rest = match.groups()
    return [word, rest] if word else [line, ""]


def _word_or_phrase(line: str) -> Cells:
    """Where meanings are in lower case, ICE CREAM is not ICE with a meaning."""
    is_phrase = line.isupper() and line.replace(SPACE, "").isalpha()
    return [line, ""] if is_phrase else _word_and_rest(line)


def _word_and_numbers(line: str) -> Cells:
    tokens = line.split()
    if len(tokens) == 2 and tokens[0].isalpha() and tokens[1].isdecimal():  # Most lines, quickly.
        return tokens
    words, number = [], ""
    for token in tokens:
        if not token.isalpha() and is_number(token):
            number = token
        else:
            words.append(token)
    return [SPACE.join(words).removesuffix(":") or line, number]


def _delimited_rows(lines: Sequence[str], delimiter: str, name: str) -> Iterator[Cells]:
    """Read CSV, but take quotes as plain text in a line where they do not follow its rules."""
    start = 0
    while start < len(lines):
        first = start
        rest = (lines[at].rstrip(SPACE) + "\n" for at in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if not is_comment(lines[start]) or is_header(cells):
                    yield cells
                start = first + reader.line_num
        except csv.Error as error:
            line = lines[start]
            if not is_comment(line):
                if line.count('"') % 2 and "expected after" not in str(error):
                    raise TiletalkError(
                        f"Line {start + 1:,} of {name} opens a quote that is never closed."
                    ) from error
                yield line.split(delimiter)
            start += 1
