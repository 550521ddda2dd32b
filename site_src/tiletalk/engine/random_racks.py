"""Racks drawn at random, the same ones every time, so that figures which use them agree."""

from random import Random

from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon, Query, WordGraph
from tiletalk.engine.lexicon.rivals import forwards
from tiletalk.engine.tiles import TileSet, Word

RACKS = 51
"""How many random racks `typical_rack` takes the median of."""


def random_racks(tile_set: TileSet, count: int, size: int = RACK_SIZE) -> list[Word]:
    """Return so many racks, each drawn from a full bag that has no blanks."""
    bag = [tile for tile, copies in enumerate(tile_set.counts) for _ in range(copies)]
    chance = Random(0)
    return [bytes(chance.sample(bag, min(size, len(bag)))) for _ in range(count)]


def typical_rack(lexicon: Lexicon, dawg: WordGraph, board: Word, count: int = RACKS) -> Word:
    """Return the rack with the median ratio of forward steps to the GADDAG's."""

    def ratio(rack: Word) -> float:
        backwards = Query("hand", rack, board).run(lexicon.gaddag).visited
        return len(forwards(dawg, rack, board)) / max(backwards, 1)

    return bytes(sorted(sorted(random_racks(lexicon.tile_set, count), key=ratio)[count // 2]))
