"""The records from which `web/board/` draws a board. Other requests put them in their answers."""

from collections.abc import Iterable

from tiletalk.games import AS_BLANK, EMPTY, Board, Placement, Rules, column_name, layer_name
from tiletalk.tiles import BLANK

_TIMES = {2: "double", 3: "triple", 4: "quadruple"}


def layout_of(rules: Rules) -> dict[str, object]:
    """Describe a game's empty board: what its lines are called, and each kind of square."""
    game = rules.game
    *layers, rows, columns = game.grid.shape
    names = [[layer_name(layer) for layer in range(count)] for count in layers]
    names.append([str(row + 1) for row in range(rows)])
    names.append([column_name(column) for column in range(columns)])
    one_of_each = {symbol: square for square, symbol in enumerate(game.layout)}
    return {
        "title": game.title,
        "names": names,
        "symbols": game.layout,
        "kinds": {symbol: _kind_of(rules, square) for symbol, square in one_of_each.items()},
        "direction": rules.tile_set.alphabet.direction,
    }


def face_of(rules: Rules, tile: int) -> dict[str, object]:
    """Describe a tile, on a rack or on the board. Where stacks score, tiles have no value."""
    is_blank = tile == BLANK or bool(tile & AS_BLANK)
    value = 0 if is_blank else rules.tile_set.values[tile]
    return {
        "face": "" if tile == BLANK else rules.tile_set.alphabet.faces[tile % AS_BLANK],
        "value": value if rules.game.scoring["by"] == "premiums" else None,
        "blank": is_blank,
    }


def tiles_on(rules: Rules, board: Board) -> list[dict[str, object]]:
    """Describe the top tile of every square that has one."""
    return [
        _tile_at(rules, square, tile, board.heights[square])
        for square, tile in enumerate(board.tiles)
        if tile != EMPTY
    ]


def tiles_added(
    rules: Rules, board: Board, placements: Iterable[Placement]
) -> list[dict[str, object]]:
    """Describe tiles that are not yet part of the board, as they would lie on it."""
    return [_tile_at(rules, square, tile, board.heights[square] + 1) for square, tile in placements]


def _tile_at(rules: Rules, square: int, tile: int, height: int) -> dict[str, object]:
    stacks = rules.game.max_height > 1
    return {"square": square, **face_of(rules, tile), "height": height if stacks else None}


def _kind_of(rules: Rules, square: int) -> dict[str, str]:
    game = rules.game
    premium = label = name = ""
    for unit, premiums in (("letter", game.letter_premiums), ("word", game.word_premiums)):
        if (times := premiums[square]) > 1:
            premium, label = f"{_TIMES[times]}-{unit}", f"{times}{unit[0].upper()}"
            name = f"{_TIMES[times]} {unit}"
    if square in game.starts:
        label, name = "★", f"centre, {name}".removesuffix(", ")
    return {"premium": premium, "label": label, "name": name}
