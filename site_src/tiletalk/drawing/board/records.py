"""The records from which `board.html` draws a board."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from tiletalk.engine.rules import AS_BLANK, EMPTY, Board, Grid, Placement, Rules
from tiletalk.engine.rules.notation import column_name, layer_name, square_name
from tiletalk.engine.tiles import BLANK

Cut = tuple[int, int]
"""A slice of a cube: which coordinate is fixed (layer, row or column), and at what."""

_PLANES = ((1, 2), (0, 2), (1, 0))
"""For each fixed coordinate, those that run down and across the screen."""


class Face(TypedDict):
    """A tile, on a rack or on the board."""

    face: str
    """Empty for a blank that stands for nothing yet."""
    value: int | None
    """None where stacks score."""
    blank: bool
    height: int | None
    """Of its stack, in a game that has stacks."""


class Cell(NamedTuple):
    """A square in view."""

    square: int
    name: str
    letter_times: int
    word_times: int
    is_start: bool
    tile: Face | None
    previewed: Face | None
    is_last: bool
    classes: str


class View(NamedTuple):
    """What is drawn of a board."""

    title: str
    direction: str
    names: list[list[str]]
    """Of all the layers (in a cube), rows and columns."""
    cut: Cut | None
    tiles_by_slice: list[int]
    """How many tiles lie in each slice that is parallel to this one."""
    headings: tuple[int, int]
    """The coordinates that name the rows and the columns."""
    columns: list[str]
    rows: list[tuple[str, list[Cell]]]

    def around(self, squares: Collection[int], height: int, width: int) -> "View":
        """Return a part of at least this size, with some squares in its middle."""
        held = [[cell.square in squares for cell in cells] for _, cells in self.rows]
        down, across = _span(held, height), _span([*zip(*held, strict=True)], width)
        rows = [(name, cells[across]) for name, cells in self.rows[down]]
        return self._replace(cut=None, columns=self.columns[across], rows=rows)


def face_of(rules: Rules, tile: int, height: int | None = None) -> Face:
    """Describe a tile, which on the board tops a stack of some `height`."""
    is_blank = tile == BLANK or bool(tile & AS_BLANK)
    value = 0 if is_blank else rules.tile_set.values[tile]
    return Face(
        face="" if tile == BLANK else rules.tile_set.alphabet.faces[tile % AS_BLANK],
        value=value if rules.game.scoring["by"] == "premiums" else None,
        blank=is_blank,
        height=height if rules.game.max_height > 1 else None,
    )


def view_of(
    rules: Rules,
    board: Board,
    *,
    previewed: Iterable[Placement] = (),
    last: Collection[int] = (),
    classes: Mapping[int, str] | None = None,
    cut: Sequence[int] | None = None,
    reveal: Sequence[int] = (),
) -> View:
    """Describe a board, with tiles that could be put down and the squares of the `last` play.

    A cube shows the slice at `cut`, or its middle layer, unless another shows more of the squares
    to `reveal`.
    """
    game, grid, new, marks = rules.game, board.grid, dict(previewed), classes or {}
    *layers, height, width = grid.shape
    names = [[layer_name(layer) for layer in range(count)] for count in layers]
    names += [[str(row + 1) for row in range(height)], [*map(column_name, range(width))]]
    filled = {square for square, tile in enumerate(board.tiles) if tile != EMPTY} | new.keys()
    shown = _cut_for(grid, cut, reveal, filled) if layers else None
    down, across = _PLANES[shown[0]] if shown else (0, 1)
    columns = range(grid.shape[across])

    def cell(row: int, column: int) -> Cell:
        at = [shown[1] if shown else 0] * len(names)
        at[down], at[across] = row, column
        square = grid.square(at)
        tile, stack = board.tiles[square], board.heights[square]
        return Cell(
            square,
            square_name(grid, square),
            game.letter_premiums[square],
            game.word_premiums[square],
            square in game.starts,
            None if tile == EMPTY else face_of(rules, tile, stack),
            face_of(rules, new[square], stack + 1) if square in new else None,
            square in last,
            marks.get(square, ""),
        )

    depths = [grid.coordinates(square)[shown[0]] for square in filled] if shown else []
    return View(
        game.title,
        rules.tile_set.alphabet.direction,
        names,
        shown,
        [*map(depths.count, range(grid.shape[shown[0]]))] if shown else [],
        (down, across),
        names[across],
        [(name, [cell(row, column) for column in columns]) for row, name in enumerate(names[down])],
    )


def _span(lines: Sequence[Sequence[bool]], least: int) -> slice:
    """Return at least so many rows or columns, around those that hold a wanted square."""
    wanted = [at for at, line in enumerate(lines) if any(line)]
    size = max(least, wanted[-1] - wanted[0] + 1)
    start = max(0, min((wanted[0] + wanted[-1] + 1 - size) // 2, len(lines) - size))
    return slice(start, start + size)


def _cut_for(
    grid: Grid, cut: Sequence[int] | None, reveal: Sequence[int], filled: Iterable[int]
) -> Cut:
    """Return `cut` if it shows the squares to reveal, or else the slice that shows the most."""
    fixed, at = cut or (0, grid.shape[0] // 2)
    wanted, others = ([*map(grid.coordinates, squares)] for squares in (reveal, filled))
    if all(place[fixed] == at for place in wanted):
        return fixed, at
    return max(
        enumerate(wanted[0]),
        key=lambda cut: [sum(p[cut[0]] == cut[1] for p in places) for places in (wanted, others)],
    )
