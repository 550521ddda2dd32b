"""Valuation: what each leave of a rack is worth, given the tiles that are still to come."""

from tiletalk.engine.rules import EMPTY, Position, Rules, rack_tile
from tiletalk.engine.strategy.leaves import Leaves, leaves_of
from tiletalk.engine.tiles import BLANK, ONE, Word

FULL_WORTH_BAG = 14
"""With fewer tiles than this in the bag, a leave has few turns to pay: its worth falls to half."""

_GRAIN = 16
"""Sixteenths add up exactly, so a search's bounds hold and ties are ties."""
_AS_ON_A_RACK = bytes(map(rack_tile, range(256)))


def value_leaves(position: Position, leaves: Leaves | None) -> dict[Word, float]:
    """Return the worth of every part of the rack. With no values, only the score counts."""
    rules, rack = position.rules, position.rack
    if leaves is None:
        return dict.fromkeys(leaves_of(rack), 0)
    if bag := bag_size(position):
        scale = _GRAIN * min(1, (1 + bag / FULL_WORTH_BAG) / 2)
        worths = leaves.every_worth(rack)
        return {leave: round(worth * scale) / _GRAIN for leave, worth in worths.items()}
    stuck: dict[Word, float] = {leave: -2 * face_value(rules, leave) for leave in leaves_of(rack)}
    # Whoever is left with tiles loses their value, and whoever goes out gains it too.
    return stuck | {b"": 2 * face_value(rules, unseen_tiles(position))}


def unseen_tiles(position: Position) -> Word:
    """Return the tiles that are in the bag or on the opponent's rack, in order."""
    tile_set = position.rules.tile_set
    seen = position.board.tiles.translate(_AS_ON_A_RACK, ONE[EMPTY]) + position.rack
    counts = [*enumerate(tile_set.counts), (BLANK, tile_set.blanks)]
    return b"".join([ONE[tile] * (count - seen.count(tile)) for tile, count in counts])


def bag_size(position: Position) -> int:
    """Count the bag. Until it is empty, the opponent has a full rack."""
    return max(0, len(unseen_tiles(position)) - position.rules.game.rack_size)


def face_value(rules: Rules, tiles: Word) -> int:
    """Add up the points on some tiles. A blank has none."""
    return sum(map(rules.scoring.values.__getitem__, tiles))
