"""A tile set: how many of each tile the bag holds, and what each is worth."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from tiletalk import resources
from tiletalk.engine.tiles.alphabet import Alphabet, Word
from tiletalk.errors import TiletalkError

Origin = Literal["standard", "edition", "listed", "derived"]
"""A set is an English game's own, another edition's or a user's, a dictionary's, or made up."""


@dataclass(frozen=True)
class TileSet:
    """An alphabet with a value and a count for each tile, in the same order."""

    alphabet: Alphabet
    values: tuple[int, ...]
    counts: tuple[int, ...]
    blanks: int = 2
    origin: Origin = "standard"

    def __post_init__(self) -> None:
        if not len(self.alphabet) == len(self.values) == len(self.counts):
            sizes = f"{len(self.alphabet)} letters, {len(self.values)} values"
            raise TiletalkError(f"The tile set has {sizes} and {len(self.counts)} counts.")
        if min(*self.values, *self.counts, self.blanks) < 0:
            raise TiletalkError("The tile set has a negative value or count.")

    @property
    def size(self) -> int:
        """The number of tiles in a full bag, blanks included."""
        return sum(self.counts) + self.blanks

    def score(self, tiles: Word) -> int:
        """Add up the face values of some tiles."""
        return sum(map(self.values.__getitem__, tiles))


def tile_set_from(table: dict[str, Any], origin: Origin) -> TileSet:
    """Make a tile set from the contents of a file like `data/tiles/english.toml`."""
    tiles = table["tiles"]
    alphabet = Alphabet(tuple(tiles), folds_accents=table.get("fold_accents", True))
    values, counts = (tuple(tile[key] for tile in tiles.values()) for key in ("value", "count"))
    return TileSet(alphabet, values, counts, table["blanks"], origin)


@cache
def load_tile_set(name: str) -> TileSet:
    """Return a built-in set: an edition's, or that of an English game such as Upwords."""
    is_foreign = name != "english" and name in editions()
    table = resources.data_table(f"tiles/{name}")
    return tile_set_from(table, "edition" if is_foreign else "standard")


@cache
def editions() -> dict[str, list[str]]:
    """Return the name of each edition, with the Scrabble3D dictionaries that are played with it."""
    return resources.data_table("editions")


def edition_with(tile_set: TileSet) -> str | None:
    """Name the edition that has just these tiles, in any order, if one has."""

    def bag(one: TileSet) -> object:
        return sorted(zip(one.alphabet.faces, one.values, one.counts, strict=True))

    return next((name for name in editions() if bag(load_tile_set(name)) == bag(tile_set)), None)
