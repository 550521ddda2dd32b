"""The requests that change a position. Each takes it as a `link`: see `drawing/board/links.py`."""

import json
from dataclasses import replace

from tiletalk.drawing.board.links import from_link, square_named, to_link
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules import AS_BLANK, EMPTY, Rules, dump_position, load_json, parse_position
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.tiles import BLANK
from tiletalk.errors import TiletalkError

Link = dict[str, str]


def put(lexicon: Lexicon, link: Link, square: str, way: str, text: str) -> Link:
    """Put typed tiles down from a square, legally or not. The `way` is an axis, or "erase".

    `?` makes the next tile a blank. Where tiles stack, a different letter goes on top.
    """
    position = from_link(lexicon, link | {"rack": ""})
    rules, board = position.rules, position.board
    if (first := square_named(board.grid, square)) is None:
        raise TiletalkError("That square is on the board of another game.")
    line = board.grid.line_through(first, AXES.index(way) if way in AXES else 0)
    squares = line[line.index(first) :]
    typed = [EMPTY] if way == "erase" else _typed_tiles(rules, text)
    if len(typed) > len(squares):
        raise TiletalkError(f"Only {counted(len(squares), 'tile')} will fit from this square.")
    tiles, heights = bytearray(board.tiles), bytearray(board.heights)
    for at, tile in zip(squares, typed, strict=False):
        if tile != tiles[at]:
            heights[at] = 0 if tile == EMPTY else min(heights[at] + 1, rules.game.max_height)
            tiles[at] = tile
    board = replace(board, tiles=bytes(tiles), heights=bytes(heights))
    return to_link(replace(position, board=board)) | {"rack": link.get("rack", "")}


def paste(lexicon: Lexicon, text: str) -> Link:
    """Read a position as `tiletalk plays` does."""
    return to_link(parse_position(lexicon, load_json(text)))


def written(lexicon: Lexicon, link: Link) -> str:
    """Write a position for `tiletalk plays`."""
    return json.dumps(dump_position(from_link(lexicon, link)), ensure_ascii=False)


def _typed_tiles(rules: Rules, text: str) -> list[int]:
    typed = rules.notation.parse_rack("".join(text.split()))
    if BLANK in typed and not rules.tile_set.blanks:
        raise TiletalkError("This game has no blanks.")
    if typed.endswith(bytes([BLANK])) or bytes([BLANK, BLANK]) in typed:
        raise TiletalkError("After ?, type the letter that the blank stands for.")
    return [
        tile + AS_BLANK if at and typed[at - 1] == BLANK else tile
        for at, tile in enumerate(typed)
        if tile != BLANK
    ]
