"""A position as the inputs of a URL. Links are kept for ever, so the format has a version.

v        1
game     the game's name
board    each row that has tiles, from the first of them: `8D:QUiTE..X 9D:A`, and in the cube
`VIII-8D:QUiTE`. Tiles are written as in `docs/games.md`, and never hold a space
heights  a digit for each tile of `board`, row by row. Without it, each has height 1
rack     as in `docs/games.md`
play     its place and its word, as `tiletalk plays` prints them: `8H QUARTZy`
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import EMPTY, Board, Grid, Position, Rules, locate, parse_position
from tiletalk.engine.rules.notation import square_name
from tiletalk.errors import TiletalkError

VERSION = "1"
_GAP = bytes([EMPTY])
_STRETCH = re.compile(r"(?:([IVX]+)-)?([0-9]{1,2})([A-Z]):(.+)")


def to_link(position: Position) -> dict[str, str]:
    """Return the inputs that `from_link` reads back."""
    rules, board = position.rules, position.board
    stretches = []
    for line in board.grid.lines[0]:
        tiles = board.read(line).lstrip(_GAP)
        if tiles:
            place = locate(board.grid, line[-len(tiles) :]).removesuffix(" across")
            stretches.append(f"{place.replace(' ', '-')}:{rules.notation.row(tiles.rstrip(_GAP))}")
    heights = "".join(str(height) for height in board.heights if height)
    return {
        "v": VERSION,
        "game": rules.game.name,
        "board": " ".join(stretches),
        "heights": heights if heights.strip("1") else "",
        "rack": rules.notation.rack(position.rack),
    }


def from_link(lexicon: Lexicon, link: Mapping[str, str]) -> Position:
    """Read a position. An error's message begins with the input at fault."""
    if link.get("v", VERSION) != VERSION:
        raise TiletalkError(f"v: This site reads links of version {VERSION}, not “{link['v']}”.")
    rack = "".join(link.get("rack", "").split())
    empty = parse_position(lexicon, {"game": link.get("game"), "rack": rack})
    tiles: dict[int, int] = {}
    for stretch in link.get("board", "").split():
        try:
            tiles.update(_read_stretch(empty.rules, stretch))
        except TiletalkError as error:
            raise TiletalkError(f"board, “{stretch}”: {error}") from None
    position = replace(empty, board=empty.board.place(tiles.items()))
    if not link.get("heights"):
        return position
    return replace(position, board=_stack(position.rules, position.board, link["heights"]))


def _read_stretch(rules: Rules, stretch: str) -> list[tuple[int, int]]:
    grid, found = rules.game.grid, _STRETCH.fullmatch(stretch)
    if not found:
        raise TiletalkError("This must be a square and its tiles, such as 8H:AT.")
    layer, row, column, text = found.groups()
    first = square_named(grid, f"{layer or ''} {column}{int(row)}".lstrip())
    if first is None:
        raise TiletalkError("This game has no such square.")
    tiles = rules.notation.parse_row(text)
    if grid.coordinates(first)[-1] + len(tiles) > grid.shape[-1]:
        raise TiletalkError("These tiles run off the board.")
    return [(square, tile) for square, tile in enumerate(tiles, start=first) if tile != EMPTY]


def square_named(grid: Grid, name: str) -> int | None:
    """Return the square with a name such as `H8` or `VIII H8`, if the board has it."""
    return _squares_by_name(grid).get(name)


@cache
def _squares_by_name(grid: Grid) -> dict[str, int]:
    return {square_name(grid, square): square for square in range(len(grid))}


def _stack(rules: Rules, board: Board, digits: str) -> Board:
    count, limit = sum(board.heights), rules.game.max_height
    if not re.fullmatch(f"[1-{limit}]{{{count}}}", digits):
        raise TiletalkError(
            f"heights: This must be a digit from 1 to {limit} for each tile, {count} in all."
        )
    heights = map(int, digits)
    return replace(board, heights=bytes(next(heights) if flat else 0 for flat in board.heights))
