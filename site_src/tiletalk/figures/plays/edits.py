"""The requests that change a position. Each takes it as a `link`: see `drawing/board/links.py`."""

import json
from dataclasses import replace
from typing import TypedDict

from tiletalk.drawing.board.links import from_link, to_link
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules import AS_BLANK, EMPTY, Rules, dump_position
from tiletalk.engine.tiles import BLANK
from tiletalk.errors import TiletalkError
from tiletalk.figures.plays.text import from_text, is_json, to_text

Link = dict[str, str]


class Written(TypedDict):
    """A position as rows to edit, and as `tiletalk plays` reads it."""

    text: str
    json: str


def put(lexicon: Lexicon, link: Link, squares: list[int], text: str) -> Link:
    """Put typed tiles on some squares, legally or not. No text at all empties the first square.

    `?` makes the next tile a blank. Where tiles stack, a different letter goes on top.
    """
    position = from_link(lexicon, link | {"rack": ""})
    rules, board = position.rules, position.board
    if any(square >= len(board.grid) for square in squares):
        raise TiletalkError("That square is on the board of another game.")
    typed = _typed_tiles(rules, text) or [EMPTY]
    if len(typed) > len(squares):
        raise TiletalkError(f"Only {counted(len(squares), 'tile')} will fit from this square.")
    tiles, heights = bytearray(board.tiles), bytearray(board.heights)
    for square, tile in zip(squares, typed, strict=False):
        if tile != tiles[square]:
            heights[square] = (
                0 if tile == EMPTY else min(heights[square] + 1, rules.game.max_height)
            )
            tiles[square] = tile
    board = replace(board, tiles=bytes(tiles), heights=bytes(heights))
    return to_link(replace(position, board=board)) | {"rack": link.get("rack", "")}


def paste(lexicon: Lexicon, link: Link, text: str) -> Link:
    """Return the position that some text describes. Bare rows keep the game and the rack."""
    pasted = to_link(from_text(lexicon, link["game"], text))
    return pasted if is_json(text) else pasted | {"rack": link.get("rack", "")}


def written(lexicon: Lexicon, link: Link) -> Written:
    """Write a position out."""
    position = from_link(lexicon, link)
    fields = json.dumps(dump_position(position), ensure_ascii=False)
    return Written(text=to_text(position), json=fields)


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
