"""Leave values as text, in the format that `docs/strategy.md` describes."""

import json
from dataclasses import dataclass
from typing import Any

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.documents import LEAVES, field, items, open_document, read_as
from tiletalk.engine.match.history import Edition, edition_of
from tiletalk.engine.rules import rules_for
from tiletalk.engine.rules.position import within
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.tiles import BLANK, Alphabet, TileSet
from tiletalk.errors import TiletalkError

GAME = "scrabble"
"""The game in which values are learned, and whose tiles a file names."""

_MOST_POINTS = 1_000_000


@dataclass(frozen=True)
class LeavesFile:
    """Some values, and what they were learned from."""

    leaves: Leaves
    tile_set: TileSet
    words: Edition
    word_count: int
    games: int
    text: str
    """The file again, in one line of ASCII."""


def dump_leaves(lexicon: Lexicon, leaves: Leaves, games: int, seed: str, command: str) -> str:
    """Write the values that some games on a lexicon gave, with a line for each tile."""
    tile_set, words = rules_for(GAME, lexicon).tile_set, edition_of(lexicon)
    tiles = [*range(len(tile_set.counts)), BLANK]
    points, counts = [*tile_set.values, 0], [*tile_set.counts, tile_set.blanks]
    rows = [
        {"face": face, "points": points[at], "count": counts[at], "worth": leaves.tiles[tiles[at]]}
        | {"pairs": [leaves.pairs[tiles[at]][other] for other in tiles[: at + 1]]}
        for at, face in enumerate(tile_set.alphabet.faces_of(tiles))
    ]
    about = {"name": words.name, "fingerprint": words.fingerprint, "count": len(lexicon)}
    head = {"format": LEAVES.format, "version": LEAVES.version, "words": about}
    head |= {"games": games, "seed": seed, "command": command}
    write = json.JSONEncoder(ensure_ascii=False).encode
    fields = "".join(f'  "{key}": {write(value)},\n' for key, value in head.items())
    lines = ",\n".join(f"    {write(row)}" for row in rows)
    return f'{{\n{fields}  "tiles": [\n{lines}\n  ]\n}}\n'


def parse_leaves(text: str | bytes) -> LeavesFile:
    """Read a file of values, or say why it cannot be used."""
    fields = open_document(text, LEAVES)
    with within("These leave values are damaged. "):
        rows, words = items(fields, "tiles", dict), field(fields, "words", dict)
        tile_set, edition = _parse_tile_set(rows), read_as(Edition, words)
        count, games = field(words, "count", int), field(fields, "games", int)
        return LeavesFile(_parse_worths(rows), tile_set, edition, count, games, json.dumps(fields))


def _parse_tile_set(rows: list[dict[str, Any]]) -> TileSet:
    if not rows or field(rows[-1], "face", str) != "?":
        raise TiletalkError("The last of the tiles must be the blank, “?”.")
    return TileSet(
        Alphabet(tuple(field(row, "face", str) for row in rows[:-1])),
        values=tuple(field(row, "points", int) for row in rows[:-1]),
        counts=tuple(field(row, "count", int) for row in rows[:-1]),
        blanks=field(rows[-1], "count", int),
    )


def _parse_worths(rows: list[dict[str, Any]]) -> Leaves:
    tiles = [*range(len(rows) - 1), BLANK]
    alone: dict[int, float] = {}
    pairs: dict[int, dict[int, float]] = {tile: {} for tile in tiles}
    for tile, row in zip(tiles, rows, strict=True):
        with within(f"Tile “{row['face']}”: "):
            alone[tile] = _points("worth", row.get("worth"))
            if len(together := field(row, "pairs", list)) != len(alone):
                raise TiletalkError(f"“pairs” must have {len(alone)} numbers, not {len(together)}.")
            for other, worth in zip(alone, together, strict=True):
                pairs[tile][other] = pairs[other][tile] = _points("pairs", worth)
    return Leaves(alone, pairs)


def _points(name: str, value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) <= _MOST_POINTS:
        raise TiletalkError(f"“{name}” must be in points, from −{_MOST_POINTS:,} to as many above.")
    return float(value)
