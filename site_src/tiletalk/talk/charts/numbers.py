"""Reads numbers as people write them: 1200.5, 1,200.50, 1.200,5, €1 200, 45% or (120)."""

import math
import re
from collections.abc import Sequence

from tiletalk.talk.charts.cells import Cells

LARGEST_WHOLE = 2**53
"""Past this, a browser holds a whole number only roughly."""
DECIMAL_MARKS = {"number": ".", "number:','": ","}
"""What each rule of `format.parse` says."""

_UNIT = re.compile(r"^([-+]?)[$€£¥] ?| ?[$€£¥%]$")
_IN_BRACKETS = re.compile(r"^([$€£¥]?) ?\((.+)\)$")
_PLAIN = str.maketrans("−\xa0\u202f’", "-  '")
_WITH_MARK = {
    mark: re.compile(
        rf"[-+]?(?=\{mark}?\d)(?:[1-9]\d{{0,2}}(?:[{other} ']\d\d)*(?:[{other} ']\d{{3}})+|\d*+)"
        rf"(?:\{mark}\d*+)?(?:e[-+]?\d{{1,3}})?",
        re.ASCII | re.IGNORECASE,
    )
    for mark, other in (".,", ",.")
}
"""A number, by its decimal mark."""


def read_numbers(cells: Cells, mark: str | None, *, must: bool) -> Sequence[object]:
    """Return a column as numbers. If some cell is none, return its texts, or refuse if it `must`.

    `mark` is the decimal mark to take where the cells would fit either, as 1.200 does.
    """
    filled = cells.filled()
    point, comma = ({text: number(text, each) for text in filled} for each in ".,")
    readings = (comma, point) if mark == "," else (point, comma)
    best = min(readings, key=lambda reading: [*reading.values()].count(None))
    if odd := [text for text in filled if best[text] is None]:
        if not must:
            return cells.texts
        raise cells.refusal(odd[0], "is not a number such as 1200.5. Correct it, or leave it empty")
    if not mark and point != comma and None not in (*point.values(), *comma.values()):
        text = next(text for text in filled if point[text] != comma[text])
        settings = {f"If it is {number(text, each)}": rule for rule, each in DECIMAL_MARKS.items()}
        raise cells.refusal(text, f"could be {point[text]} or {comma[text]}", settings)
    bare = [text for text in filled if best[text] and "%" not in text]
    if bare and any("%" in text for text in filled):
        raise cells.refusal(bare[0], "has no %, and others have. Write them all alike")
    return [best.get(text) for text in cells.texts]


def read_labels(texts: list[str]) -> Sequence[object]:
    """Make numbers of a column only if each would look the same, so that 9 sorts before 10."""
    numbers = {text: number(text, ".") for text in {*texts} - {""}}
    is_same = all(value is not None and str(value) == text for text, value in numbers.items())
    return [*map(numbers.get, texts)] if is_same else texts


def is_code(text: str) -> bool:
    """Whether a cell is like 007, or has more digits than a number can keep."""
    return text.isdecimal() and len(text) > 1 and (text[0] == "0" or len(text) > 15)


def number(text: str, mark: str) -> float | None:
    """Return the number that a text is, with a certain decimal mark.

    >>> number("1.200,5", ","), number("(120)", "."), number("45%", "."), number("1,5", ".")
    (1200.5, -120, 0.45, None)
    """
    plain = _UNIT.sub(r"\1", _IN_BRACKETS.sub(r"-\1\2", text.translate(_PLAIN)))
    if not _WITH_MARK[mark].fullmatch(plain):
        return None
    value = float(re.sub(rf"[^-+\deE{mark}]", "", plain).replace(",", "."))
    value = float(f"{value / 100:.15g}") if "%" in text else value
    if not math.isfinite(value):
        return None
    return int(value) if value.is_integer() and abs(value) <= LARGEST_WHOLE else value
