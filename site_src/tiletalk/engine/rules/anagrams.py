"""Tells in one look-up whether some tiles can be arranged into a word.

Give each tile a prime, and call the product of a word's primes its key. A number has only one
factorisation, so two strings have the same key just when they are anagrams.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import prod

from tiletalk.engine.lexicon import Gaddag
from tiletalk.engine.tiles import MAX_TILES, Word

PRIMES = [n for n in range(2, 5 * MAX_TILES) if all(n % divisor for divisor in range(2, n))]


def key_of(letters: Iterable[int]) -> int:
    """Return the number that these letters share with their anagrams alone.

    >>> key_of([2, 0, 1]), key_of([0, 1, 2]), key_of([0, 0, 1])
    (30, 30, 12)
    """
    return prod(map(PRIMES.__getitem__, letters))


@cache
def blank_keys(tile_count: int, blanks: int) -> dict[int, Word]:
    """Return each set of letters that some blanks could stand for, by its key."""
    sets = combinations_with_replacement(range(tile_count), blanks)
    return {key_of(letters): bytes(letters) for letters in sets}


def index_words(gaddag: Gaddag) -> dict[int, tuple[Word, ...]]:
    """Group the words by key, in alphabet order."""
    index: dict[int, tuple[Word, ...]] = {}
    for word in gaddag.words:
        key = key_of(word)
        index[key] = (*index[key], word) if key in index else (word,)
    return index
