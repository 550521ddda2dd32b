"""What a query may ask of its words besides its mode, and how people type the numbers in it."""

import re
from typing import NamedTuple

from tiletalk.engine.tiles import Word
from tiletalk.errors import TiletalkError

MAX_WORD_LENGTH = 64
"""The most tiles in a word, and so in a query."""

_RANGE = r"(\d{1,9})?\s*(?:[-‐‑‒–—−…:]|\.\.\.?|to)\s*(\d{1,9})?"


class Conditions(NamedTuple):
    """What every word of an answer must satisfy. The defaults keep every word."""

    fits: Word = b""
    """A pattern of tiles, `ANY_TILE` and `ANY_RUN`."""
    with_: Word = b""
    """Tiles that a word must hold, in any order, and as often as they are here."""
    without: Word = b""
    shortest: int = 1
    longest: int = MAX_WORD_LENGTH


def read_length(text: str, name: str) -> tuple[int, int]:
    """Return the fewest and the most tiles that some text allows. A message calls it `name`.

    >>> [read_length(text, "length") for text in ("7", "7–8", "7 to 8", "7+", "-3")]
    [(7, 7), (7, 8), (7, 8), (7, 64), (1, 3)]
    """
    typed = text.strip().lower()
    ends = re.fullmatch(
        _RANGE, f"{typed}-{typed}" if typed.isdecimal() else typed.replace("+", "-")
    )
    if typed and (not ends or not any(ends.groups()) or typed.startswith("+")):
        raise TiletalkError(
            f"{name} must be a number of tiles, such as 7, or a range, such as 7-8 or 7+, "
            f"not “{text[:30]}”."
        )
    low, high = ends.groups() if ends else (None, None)
    shortest, longest = int(low or 1), int(high or MAX_WORD_LENGTH)
    if shortest > MAX_WORD_LENGTH or not longest:
        raise TiletalkError(f"{name} cannot be {typed}: a word has 1 to {MAX_WORD_LENGTH} tiles.")
    if shortest > longest:
        raise TiletalkError(
            f"{name} cannot be {typed}: the smaller number comes first, as in {longest}-{shortest}."
        )
    return max(shortest, 1), min(longest, MAX_WORD_LENGTH)


def read_top(text: str, name: str) -> int | None:
    """Return how many words are wanted, or None for all."""
    if not text.strip():
        return None
    if not re.fullmatch(r"\d{1,18}|\d{1,3}(,\d{3}){1,5}", text.strip()) or not (
        count := int(text.replace(",", ""))
    ):
        raise TiletalkError(f"{name} must be a whole number from 1 up, not “{text[:30]}”.")
    return count
