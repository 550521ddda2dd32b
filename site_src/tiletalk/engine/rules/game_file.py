"""Reads a game from a user's file, and refuses what the engine could not play."""

from functools import lru_cache

from tiletalk.engine.reading.toml_file import TomlFile
from tiletalk.engine.rules.game import SYMBOLS, Game, all_games, game_from, game_table
from tiletalk.engine.rules.vocabulary import VOCABULARIES

_POINTS, _TILES, _SIDE = range(1000), range(1, 100), range(2, 27)
_SCORING = {"by": ("premiums", "stacks"), "flat_tile?": _POINTS, "flat_extras?": {"*": _POINTS}}
_ENDING = {"scoreless_turns?": _TILES, "unplayed_tile_cost?": _POINTS}
_DISTANCES = {f"{symbol}?": [[range(14)]] for symbol in SYMBOLS}
FORM = {
    "like?": tuple(game.name for game in all_games()),
    "title?": str,
    "order?": range(1000),
    "tiles?": tuple(sorted({game.tiles for game in all_games()})),
    "rack_size?": range(2, 11),
    "bonus?": _POINTS,
    "words?": tuple(VOCABULARIES),
    "scoring?": _SCORING,
    "max_height?": range(1, 10),
    "plural?": str,
    "default_top?": range(1, 1_000_001),
    "exchange?": {"most_tiles": _TILES, "bag_needs": _TILES},
    "ending?": _ENDING | {"all_pass?": bool, "going_out_gains?": bool},
    "board?": {"rows?": str, "shape?": [_SIDE], "by_distance?": _DISTANCES},
}


@lru_cache(maxsize=8)
def read_game(file: TomlFile) -> Game:
    """Return the game in a file. While its text stays the same, so do the game and its indexes."""
    if file.table.keys().isdisjoint(["like", "board"]):
        file.refuse('needs a [board], or a game to be like: like = "scrabble"')
    table = game_table({"like": "scrabble", "title": file.name, "order": 0} | file.table)
    rows, shape = table["board"].get("rows", "").split(), table["board"].get("shape", [])
    if not (len(rows) in _SIDE and len(rows[0]) in _SIDE if rows else len(shape) in (2, 3)):
        file.refuse("needs rows, from 2×2 to 26×26 symbols, or a shape of 2 or 3 sides", "board")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or row.strip(SYMBOLS):
            problem = f"must have {len(rows[0])} of {' '.join(SYMBOLS)} in row {number}"
            file.refuse(f"{problem}, and not “{row:.30}”", "board", "rows")
    game = game_from(file.name, table)
    if not game.starts:
        file.refuse("has no square to start on: mark one with * or +", "board")
    if game.words == "any-order" and (game.plural or not game.is_flat):
        file.refuse("can be any-order only with premium scoring, no stacks and no plural", "words")
    return game
