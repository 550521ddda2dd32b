"""Random numbers that are the same for a seed in every release.

Saved games and links are checked against their seed's draws, so this must never change. Python's
own `random` makes no such promise for `shuffle` or `choice`.
"""

import zlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_64_BITS = (1 << 64) - 1


class Dice:
    """The SplitMix64 generator. One seed gives a separate run of numbers for each `stream`.

    >>> hex(Dice("").roll())
    '0xe220a8397b1dcdaf'
    """

    def __init__(self, seed: str, stream: int = 0) -> None:
        self._state = zlib.crc32(seed.encode()) << 32 | stream

    def roll(self) -> int:
        """Return the next 64 bits."""
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _64_BITS
        return bits ^ bits >> 31

    def choice(self, items: Sequence[T], /) -> T:
        """Return one of some items."""
        return items[self.roll() % len(items)]
