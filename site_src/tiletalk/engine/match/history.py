"""Lets a game outlive its word list: tells that the list has changed, and replays without it."""

import json
import zlib
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import Rules, load_game, rules_for
from tiletalk.engine.rules.vocabulary import Vocabulary
from tiletalk.engine.tiles import TileSet, Word
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Edition:
    """A word list as a saved game names it."""

    name: str
    fingerprint: str


def edition_of(lexicon: Lexicon) -> Edition:
    """Name a word list."""
    return Edition(lexicon.provenance.name, lexicon.derived(fingerprint))


def fingerprint(lexicon: Lexicon) -> str:
    """Return a checksum of the tiles and the words. Saved games hold it, so it must not change.

    Each set of word endings is summed up from those that follow its first tiles. That depends on
    the words alone, however the graph is stored, and takes only one visit to each state.
    """
    gaddag, tiles = lexicon.gaddag, lexicon.tile_set

    def combine(ends_word: bool, branches: list[tuple[int, int]]) -> int:
        parts = [(endings(state) << 8 | tile).to_bytes(5) for tile, state in branches]
        return zlib.crc32(b"".join(parts), ends_word)

    @cache
    def endings(state: int) -> int:
        return combine(gaddag.ends_word(state), list(gaddag.arcs(state)))

    firsts = [(tile, gaddag.turn(state)) for tile, state in gaddag.arcs(gaddag.root)]
    words = combine(False, [(tile, state) for tile, state in firsts if state])
    tile_text = json.dumps([tiles.alphabet.faces, tiles.values, tiles.counts])
    return f"{zlib.crc32(tile_text.encode(), words):08x}"


class Past(NamedTuple):
    """What the bag and the word list made of a saved move. With it, the move replays alone."""

    drew: Word
    backwards: bool
    phonies: tuple[str, ...]


class Gaps(NamedTuple):
    """What a game of version 1 lost with its word list. `migration.py` fills these in."""

    tiles: bool = False
    """Whether its tile set is unknown, so that its draws cannot be checked against its seed."""
    challenges: tuple[int, ...] = ()
    """The turns, counted from 0, of the challenges that a later list had to decide."""


class _AnyString(Vocabulary):
    def readings(self, letters: Word) -> list[int]:
        return list(self.directions)


def without_list(rules: Rules) -> Rules:
    """Return rules that judge where tiles lie and what they score, and look no word up."""
    lenient = copy(rules)
    lenient.vocabulary = _AnyString(rules.vocabulary.gaddag)
    lenient.vocabulary.directions = rules.vocabulary.directions
    return lenient


@lru_cache(maxsize=2)
def rules_with(game: str, lexicon: Lexicon, tile_set: TileSet) -> Rules:
    """Return rules with the tiles that a game was dealt, whichever the list would deal today."""
    usual = rules_for(game, lexicon)
    alphabet = replace(tile_set.alphabet, folds_accents=lexicon.alphabet.folds_accents)
    tile_set = replace(tile_set, alphabet=alphabet)
    if replace(tile_set, origin=usual.tile_set.origin) == usual.tile_set:
        return usual
    rules = Rules(load_game(game), lexicon, tile_set)
    if 2 * len(rules.unspelt) > len(tile_set.alphabet):
        raise TiletalkError("Most of its tiles are not letters of this site's list.")
    return rules
