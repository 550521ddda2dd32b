"""A position, to and from the JSON form that `docs/games.md` describes."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules.board import AS_BLANK, EMPTY, Board
from tiletalk.engine.rules.game import find_game
from tiletalk.engine.rules.notation import column_name
from tiletalk.engine.rules.rules import Rules, rules_for
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.errors import TiletalkError

_LONGEST_FIELD = 10_000


@dataclass(frozen=True)
class Position:
    """A board, and the rack of the player who is to move."""

    rules: Rules
    board: Board
    rack: Word


def load_json(text: str | bytes) -> Any:
    """Read a position's text, ready for `parse_position`."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"at character {error.pos + 1}"
        raise TiletalkError(f"This is not JSON: {error.msg}, {place}.") from error
    except UnicodeDecodeError as error:
        raise TiletalkError("This is not UTF-8 text.") from error
    except (RecursionError, ValueError) as error:
        raise TiletalkError("This JSON is too deep, or has too long a number.") from error


def parse_position(lexicon: Lexicon, fields: object, *, opens_files: bool = False) -> Position:
    """Check a position's fields. An error's message begins with the field at fault.

    Only a caller that `opens_files` lets the game be a path: never one that reads a link.
    """
    if not isinstance(fields, Mapping):
        raise TiletalkError('A position is an object, such as {"game": "scrabble", "rack": "AT"}.')
    fields = {str(key).strip().lower(): value for key, value in fields.items()}
    with within("game: "):
        game = str(fields.get("game"))
        if opens_files and game.lower().endswith(".toml") and game.isprintable():
            from tiletalk.engine.reading.toml_file import TomlFile
            from tiletalk.engine.rules.game_file import FORM, read_game

            rules = rules_for(read_game(TomlFile(Path(game), FORM)), lexicon)
        else:
            rules = rules_for(find_game(_text(fields.get("game"))), lexicon)
    grid = rules.game.grid
    for name in ("board", "heights") if rules.game.max_height > 1 else ("board",):
        _refuse_misspelling(fields, name)
    tiles = Board.empty(grid).tiles
    if fields.get("board") is not None:
        tiles = _parse_squares("board", fields["board"], grid.shape, rules.notation.parse_row)
    if (blanks := sum(AS_BLANK <= tile < EMPTY for tile in tiles)) > rules.tile_set.blanks:
        raise TiletalkError(
            f"board: This has {counted(blanks, 'blank')}, and the bag has {rules.tile_set.blanks}. "
            "A lower-case letter is a blank, so write the other tiles in capitals."
        )
    heights = bytes([tile != EMPTY for tile in tiles])
    if fields.get("heights") is not None:
        heights = _parse_squares("heights", fields["heights"], grid.shape, _parse_digits)
        _check_heights(rules, tiles, heights)
    with within("rack: "):
        rack, most = rules.notation.parse_rack(_text(fields.get("rack"))), rules.game.rack_size
        if len(rack) > most:
            raise TiletalkError(f"A rack holds at most {most} tiles, not {len(rack)}.")
        if BLANK in rack and not rules.tile_set.blanks:
            raise TiletalkError("This game has no blanks.")
    return Position(rules, Board(grid, tiles, heights), rack)


def dump_position(position: Position) -> dict[str, Any]:
    """Return the fields that `parse_position` reads back."""
    rules, board = position.rules, position.board
    *layers, height, width = board.grid.shape

    def nested(squares: bytes, write_row: Callable[[bytes], str]) -> list[Any]:
        rows = [write_row(squares[at : at + width]) for at in range(0, len(squares), width)]
        return [rows[top : top + height] for top in range(0, len(rows), height)] if layers else rows

    fields = {"game": rules.game.name, "board": nested(board.tiles, rules.notation.row)}
    if rules.game.max_height > 1:
        fields["heights"] = nested(board.heights, lambda row: "".join(map(str, row)))
    return fields | {"rack": rules.notation.rack(position.rack)}


@contextmanager
def within(preface: str) -> Iterator[None]:
    """Put some words before the message of any error in the block."""
    try:
        yield
    except TiletalkError as error:
        raise TiletalkError(f"{preface}{error}") from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TiletalkError("This field is missing." if value is None else "This must be a string.")
    if len(value) > _LONGEST_FIELD:
        raise TiletalkError(f"This is past the limit of {_LONGEST_FIELD:,} characters.")
    return value


def _refuse_misspelling(fields: Mapping[str, object], name: str) -> None:
    """Refuse a key with the letters of a missing field, give or take one. Others are ignored."""
    for key in () if name in fields else fields:
        if max((Counter(key) - Counter(name)).total(), (Counter(name) - Counter(key)).total()) < 2:
            raise TiletalkError(f"{key}: There is no such field. Did you mean “{name}”?")


def _parse_squares(
    place: str, value: object, shape: tuple[int, ...], parse_row: Callable[[str], bytes]
) -> bytes:
    """Read a list of layers, a list of rows or one row, as `shape` asks."""
    length, *inner = shape
    if not inner:
        with within(f"{place}: "):
            row = parse_row(_text(value or ""))
            if len(row) != length:
                raise TiletalkError(f"A row has {length} squares in this game, not {len(row)}.")
        return row
    part = "row" if len(inner) == 1 else "layer"
    if not isinstance(value, list | tuple):
        raise TiletalkError(f"{place}: This must be a list of {length} {part}s.")
    if len(value) != length:
        raise TiletalkError(f"{place}: This game needs {length} {part}s, not {len(value)}.")
    return b"".join(
        _parse_squares(f"{place}, {part} {number}", item, tuple(inner), parse_row)
        for number, item in enumerate(value, start=1)
    )


def _parse_digits(row: str) -> bytes:
    if not set(row) <= set(".0123456789"):
        raise TiletalkError("A height is one digit.")
    return bytes(map(int, row.replace(".", "0")))


def _check_heights(rules: Rules, tiles: bytes, heights: bytes) -> None:
    limit = rules.game.max_height
    for square, (tile, height) in enumerate(zip(tiles, heights, strict=True)):
        if height not in (range(1, limit + 1) if tile != EMPTY else [0]):
            fault = f"A stack is 1 to {limit} high" if tile != EMPTY else "An empty square has 0"
            *_, row, column = rules.game.grid.coordinates(square)
            place = f"heights, row {row + 1}, column {column_name(column)}"
            raise TiletalkError(f"{place}: {fault}, not {height}.")
