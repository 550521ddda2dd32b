"""Finds the vowels, and which tiles share words, in any language. `fit.py` takes them as hints.

Each array has a place for every tile, and a last one for the blank.
"""

from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tiletalk.engine.rules import Rules
from tiletalk.engine.tiles import Word

_MOST_WORDS = 30_000


def vowels(rules: Rules) -> NDArray[np.float64]:
    """Give 1 to each vowel, by Sukhotin's rule: they stand beside consonants, not each other."""
    count = len(rules.tile_set.counts) + 1
    beside = np.zeros((count, count))
    for pair, times in Counter(pair for word in _words(rules) for pair in pairwise(word)).items():
        beside[pair] = times
    beside += beside.T.copy()
    np.fill_diagonal(beside, 0)
    is_vowel = np.zeros(count)
    while (surplus := (beside @ (1 - 2 * is_vowel)) * (1 - is_vowel)).max() > 0:
        is_vowel[surplus.argmax()] = 1
    return is_vowel


def affinities(rules: Rules) -> NDArray[np.float64]:
    """For two tiles, the log of how much more often they share a word than chance would have it."""
    tiles = range(len(rules.tile_set.counts) + 1)
    rows = [[word.count(tile) for tile in tiles] for word in _words(rules)]
    counts = np.array(rows, float).reshape(-1, len(tiles))
    together = counts.T @ counts - np.diag(counts.sum(0))
    by_chance = np.outer(together.sum(0), together.sum(0)) / max(1, together.sum())
    ratios: NDArray[np.float64] = np.log((together + 5) / (by_chance + 5))
    return ratios


def _words(rules: Rules) -> list[Word]:
    """Return an even sample of the words that a rack and one more tile could make."""
    groups, longest = rules.vocabulary.anagrams.values(), rules.game.rack_size + 1
    words = [word for group in groups for word in group if len(word) <= longest]
    return words[:: 1 + len(words) // _MOST_WORDS]
