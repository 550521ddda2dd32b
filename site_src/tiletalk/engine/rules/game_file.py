"""Reads a game from a user's file, and refuses what the engine could not play."""

import re
from functools import lru_cache
from pathlib import Path

from tiletalk.engine.reading.toml_file import TomlFile
from tiletalk.engine.rules.game import SYMBOLS, Game, all_games, game_from, game_table
from tiletalk.engine.rules.vocabulary import VOCABULARIES

_POINTS, _TILES, _SIDE = range(1000), range(1, 100), range(2, 27)
_FORM = {
    "like?": tuple(game.name for game in all_games()),
    "title?": str,
    "order?": range(1000),
    "plural?": str,
    "words?": tuple(VOCABULARIES),
    "rack_size?": range(2, 11),
    "bonus?": _POINTS,
    "max_height?": range(1, 10),
    "tiles?": tuple(sorted({game.tiles for game in all_games()})),
    "default_top?": range(1, 1_000_001),
    "scoring?": {
        "by": ("premiums", "stacks"),
        "flat_tile?": _POINTS,
        "flat_extras?": {"*": _POINTS},
    },
    "exchange?": {"most_tiles": _TILES, "bag_needs": _TILES},
    "ending?": {
        "scoreless_turns?": _TILES,
        "all_pass?": bool,
        "unplayed_tile_cost?": _POINTS,
        "going_out_gains?": bool,
    },
    "board?": {
        "rows?": str,
        "shape?": [_SIDE],
        "by_distance?": {f"{one}?": [[range(14)]] for one in SYMBOLS},
    },
}


def read_game(path: Path) -> Game:
    """Return the game in a file. While its text stays the same, so do the game and its indexes."""
    return _read_game(TomlFile(path, _FORM))


@lru_cache(maxsize=8)
def _read_game(file: TomlFile) -> Game:
    table = game_table({"like": "scrabble", "title": file.name, "order": 0} | file.table)
    rows, shape = table["board"].get("rows", "").split(), table["board"].get("shape", [])
    if "rows" in table["board"]:
        if len(rows) not in _SIDE or len(rows[0]) not in _SIDE:
            file.refuse(
                "must have 2 to 26 rows and columns, with no spaces in a row", "board", "rows"
            )
        for number, row in enumerate(rows, 1):
            if not re.fullmatch(f"[{SYMBOLS}]{{{len(rows[0])}}}", row):
                problem = f"must have {len(rows[0])} of {' '.join(SYMBOLS)} in row {number}"
                file.refuse(f"{problem}, and not “{row:.30}”", "board", "rows")
    elif len(shape) not in (2, 3):
        file.refuse("needs rows, or a shape of two or three numbers", "board")
    game = game_from(file.name, table)
    if not game.starts:
        file.refuse("has no square to start on: mark one with * or +", "board")
    if game.words == "any-order" and (game.plural or not game.is_flat):
        file.refuse("can be any-order only with premium scoring, no stacks and no plural", "words")
    return game
