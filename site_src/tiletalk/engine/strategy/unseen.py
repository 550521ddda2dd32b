"""What a player can tell of the tiles that are out of sight, in a game for two."""

from tiletalk.engine.rules import EMPTY, Position, rack_tile
from tiletalk.engine.tiles import BLANK, ONE, Word

_AS_ON_A_RACK = bytes(map(rack_tile, range(256)))


def unseen_tiles(position: Position) -> Word:
    """Return the tiles that are in the bag or on the opponent's rack, in order."""
    tile_set = position.rules.tile_set
    seen = position.board.tiles.translate(_AS_ON_A_RACK, ONE[EMPTY]) + position.rack
    counts = [*enumerate(tile_set.counts), (BLANK, tile_set.blanks)]
    return b"".join([ONE[tile] * (count - seen.count(tile)) for tile, count in counts])


def bag_size(position: Position) -> int:
    """Count the bag. Until it is empty, the opponent has a full rack."""
    return max(0, len(unseen_tiles(position)) - position.rules.game.rack_size)
