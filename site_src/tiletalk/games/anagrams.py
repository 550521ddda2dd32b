"""Tells at a glance whether some tiles can be arranged into a word.

Give each tile a prime, and call the product of a word's primes its key. A number has only one
factorisation, so two strings have the same key just when they are anagrams.
"""

from collections.abc import Iterable
from math import prod

from tiletalk.lexicon import Gaddag
from tiletalk.tiles import MAX_TILES

PRIMES = [n for n in range(2, 5 * MAX_TILES) if all(n % divisor for divisor in range(2, n))]


def key_of(letters: Iterable[int]) -> int:
    """Return the number that these letters share with their anagrams alone.

    >>> key_of([2, 0, 1]), key_of([0, 1, 2]), key_of([0, 0, 1])
    (30, 30, 12)
    """
    return prod(map(PRIMES.__getitem__, letters))


def keys_of_words(gaddag: Gaddag) -> set[int]:
    """Return the key of every word, by walking the half of the graph that reads forwards."""
    keys: set[int] = set()
    cells, mark = gaddag.cells, gaddag.mark

    def walk(state: int, key: int) -> None:
        mask = cells[state]
        if mask >= mark:
            keys.add(key)
            mask -= mark
        while mask:
            bit = mask & -mask
            mask ^= bit
            state += 1
            walk(cells[state], key * PRIMES[bit.bit_length() - 1])

    for tile, state in gaddag.arcs(gaddag.root):
        walk(gaddag.turn(state), PRIMES[tile])
    return keys
