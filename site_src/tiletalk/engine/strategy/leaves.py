"""What tiles are worth keeping: a number for each tile, and one for each pair."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from tiletalk.engine.tiles import ONE, Word


@dataclass(frozen=True)
class Leaves:
    """The points that a leave gains over the turns to come, against as many tiles from the bag.

    >>> q, u = 0, 1
    >>> leaves = Leaves({q: -13, u: -4}, {q: {q: 0, u: 11}, u: {q: 11, u: -7}})
    >>> leaves.worth(bytes([q])), leaves.worth(bytes([q, u])), leaves.worth(bytes([q, u, u]))
    (-13, -6, -6)
    """

    tiles: Mapping[int, float]
    """For each tile and the `BLANK`, its worth when it is kept alone."""
    pairs: Mapping[int, Mapping[int, float]]
    """What two tiles add by being kept together, in either order. They may be the same."""

    def worth(self, leave: Word) -> float:
        """Add up the numbers of each tile and each pair in a leave."""
        together = [self.pairs[one][other] for one, other in combinations(leave, 2)]
        return sum([*map(self.tiles.__getitem__, leave), *together])

    def every_worth(self, rack: Word) -> dict[Word, float]:
        """Return `worth` for every part of a rack, each worked out from one a tile shorter."""
        worths = {b"": 0.0}
        for tile in sorted(rack):
            one, alone, beside = ONE[tile], self.tiles[tile], self.pairs[tile].__getitem__
            for leave, worth in list(worths.items()):
                worths[leave + one] = sum(map(beside, leave), worth + alone)
        return worths


def leaves_of(rack: Word) -> list[Word]:
    """Return every part of a rack, from none of it to all, each with its tiles in order."""
    leaves = [b""]
    for tile in sorted(rack):
        leaves += [leave + ONE[tile] for leave in leaves]
    return list(dict.fromkeys(leaves))
