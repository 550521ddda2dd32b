"""Judges each tile's value by how rare its letter is, and counts where letters stand in words."""

from dataclasses import dataclass

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.learned import learned_for

METHODS = {"rarity": "Rarity", "play": "Play"}
PLACES = {"begins": slice(1), "inside": slice(1, -1), "ends": slice(-1, None)}
_COLUMNS = (
    *(Column("tile", "Tile"), Column("share", "Share of letters", ".2%")),
    *(Column("count", "In the bag", "d"), Column("value", "Face value", "d")),
    *(Column("rarity", "Points too many, by rarity", "d"), Column("play", "Worth keeping", ".1f")),
)
_SAY = Sentences("figures/values")


@dataclass(frozen=True)
class Values:
    """The tiles, commonest first. Each has the points that it gains by each of the `METHODS`."""

    tiles: list[Row]
    has_leaves: bool
    borrows_leaves: bool

    def named(self, by: str, sign: int) -> list[str]:
        """Name up to three bargains by one method, or with a `sign` of -1 three bad buys."""
        first = sorted(self.tiles, key=lambda row: (-sign * row[by], row["share"]))[:3]
        return [row["tile"] for row in first if sign * row[by] >= 0.5]

    def plot(self) -> Plot:
        """List the tiles, and what each method makes of them."""
        verdicts = [
            {"by": by, "method": _SAY.method(by, self)}
            | {"bargains": _SAY.bargains(by, self), "bad_buys": _SAY.bad_buys(by, self)}
            for by in METHODS
        ]
        columns = _COLUMNS if self.has_leaves else _COLUMNS[:-1]
        table = DataTable(_SAY.title(), _SAY.values(self), columns, self.tiles)
        return Plot("tile-values", table, {"verdicts": verdicts})


def facts(lexicon: Lexicon) -> Values | None:
    """Deal the set's own values out again by rarity, unless they are all alike or were made so."""
    text, learned = b"".join(lexicon.words), learned_for(lexicon)
    bag = {at: tile for at, tile in enumerate(lexicon.tiles[: len(lexicon.alphabet)]) if tile.count}
    if lexicon.tile_set.origin == "derived" or len({tile.value for tile in bag.values()}) < 2:
        return None
    order = sorted(bag, key=lambda at: (-text.count(at), bag[at].value))
    rows = [
        {"tile": bag[at].face, "share": text.count(at) / len(text), "count": bag[at].count}
        | {"value": bag[at].value, "rarity": bag[at].value - fair}
        | {"play": learned.leaves.tiles[at] if learned else 0}
        for at, fair in zip(order, sorted(tile.value for tile in bag.values()), strict=True)
    ]
    return Values(rows, bool(learned), bool(learned and learned.is_borrowed))


def positions(lexicon: Lexicon) -> tuple[Plot, dict[str, str]]:
    """Count each letter in each place, by length. Also label those lengths, for a menu."""
    groups: dict[str, list[bytes]] = {"all": lexicon.words}
    for word in sorted(lexicon.words, key=len):
        groups.setdefault(str(len(word)), []).append(word)
    rows: list[Row] = []
    for length, words in groups.items():
        texts = {place: b"".join(word[part] for word in words) for place, part in PLACES.items()}
        for at, face in enumerate(lexicon.alphabet.faces):
            rows.append({"length": length, "tile": face} | {p: texts[p].count(at) for p in PLACES})
    counts = (Column(place, place.title(), ",") for place in PLACES)
    columns = [Column("length", "Word length"), Column("tile", "Tile"), *counts]
    table = DataTable(_SAY.positions_title(), _SAY.positions(rows), columns, rows)
    return Plot("letter-positions", table), {length: _SAY.length(length) for length in groups}
