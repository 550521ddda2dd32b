"""Finds the parts of a query that no word of any list could satisfy together."""

from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from tiletalk.engine.lexicon.conditions import MAX_WORD_LENGTH
from tiletalk.engine.phrases import counted, in_capitals
from tiletalk.engine.tiles import ANY_RUN, MAX_TILES, ONE, Alphabet, Word
from tiletalk.errors import TiletalkError


class Demand(NamedTuple):
    """What one part of a query asks of every word."""

    holds: Word = b""
    lacks: Word = b""
    shortest: int = 1
    longest: int = MAX_WORD_LENGTH
    begins: Word = b""
    ends: Word = b""

    @classmethod
    def of_pattern(cls, pattern: Word) -> "Demand":
        """Return what a pattern demands of a word."""
        parts = pattern.split(ONE[ANY_RUN])
        fixed = sum(map(len, parts))
        longest = fixed if len(parts) == 1 else MAX_WORD_LENGTH
        return cls(pattern, b"", fixed, longest, parts[0], parts[-1])


def refuse_contradictions(alphabet: Alphabet, demands: Mapping[str, Demand]) -> None:
    """Raise an error that names two of the `demands`, if they rule each other out."""
    for (first, one), (second, other) in permutations(demands.items(), 2):
        if reason := _conflict(alphabet, one, other):
            raise TiletalkError(f"No word can satisfy both {first} and {second}: {reason}.")


def _conflict(alphabet: Alphabet, one: Demand, other: Demand) -> str:
    if shared := [tile for tile in other.lacks if tile in one.holds]:
        return f"the first needs {in_capitals(alphabet, shared[:1])}, and the second forbids it"
    if one.shortest > other.longest:
        return (
            f"the first needs at least {counted(one.shortest, 'tile')}, "
            f"and the second allows at most {other.longest}"
        )
    if _differ(one.begins, other.begins):
        return "they begin with different tiles"
    if _differ(one.ends[::-1], other.ends[::-1]):
        return "they end with different tiles"
    return ""


def _differ(one: Word, other: Word) -> bool:
    return any(a != b and max(a, b) < MAX_TILES for a, b in zip(one, other, strict=False))
