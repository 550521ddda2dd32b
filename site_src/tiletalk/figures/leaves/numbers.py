"""What each tile is worth keeping, some turns where that decides, and the games that it wins."""

from dataclasses import dataclass

from tiletalk.drawing.choosing.records import Origin, origin_of
from tiletalk.drawing.data_table import Column, DataTable
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.duel import Duel
from tiletalk.engine.strategy.learned import Learned, learned_for
from tiletalk.engine.tiles import BLANK
from tiletalk.figures.leaves.dilemmas import Dilemma, dilemmas

COLUMNS = (
    Column("tile", "Tile"),
    Column("worth", "Worth keeping, in points", ".1f"),
    Column("points", "Its face value", "d"),
    Column("twin", "A second one adds", ".1f"),
)
_SAY = Sentences("figures/leaves")


@dataclass(frozen=True)
class Keeping:
    """The rows of `worths` are tiles, best first."""

    dilemmas: list[Dilemma]
    worths: Plot
    origin: Origin
    duel: Duel
    """Equity against the top score."""


def facts(lexicon: Lexicon) -> Keeping | None:
    """Return None for a list with no leave values."""
    if not (learned := learned_for(lexicon)):
        return None
    origin = origin_of(learned, "equity")
    return Keeping(dilemmas(lexicon, learned.leaves), worths_plot(learned), origin, origin.duel)


def worths_plot(learned: Learned) -> Plot:
    """List the tiles that the bag holds. One that has no twin there is given none."""
    leaves, tile_set = learned.leaves, learned.file.tile_set
    faces = zip(tile_set.alphabet.faces, tile_set.values, tile_set.counts, strict=True)
    tiles = [*enumerate(faces), (BLANK, ("", 0, tile_set.blanks))]
    rows = [
        {
            "tile": face or _SAY.blank(),
            "face": face,
            "worth": leaves.tiles[tile],
            "points": points,
            "twin": round(leaves.worth(bytes([tile] * 2)) - leaves.tiles[tile], 2)
            if count > 1
            else None,
        }
        for tile, (face, points, count) in sorted(tiles, key=lambda one: -leaves.tiles[one[0]])
        if count
    ]
    summary = _SAY.summary(rows, origin_of(learned, "equity"))
    return Plot("leave-values", DataTable(_SAY.title(), summary, COLUMNS, rows))
