"""A chance as a hundred squares, with its figure and a few words."""

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.parts import lettering, mark


def waffle(
    rows: alt.Chart, lines: list[str], *, x: str, y: str, side: str, below: str = "false"
) -> list[alt.Chart]:
    """Fill a square for each hundredth of a row's `chance`, and write its `shown` and some lines.

    All else is an expression: the lines, the top left corner, the side, and whether the words stand
    below the squares and not beside them.
    """
    cell = f"{side} / 10"
    squares = rows.transform_calculate(square="sequence(100)").transform_flatten(["square"])
    left, top = f"={x} + datum.square % 10 * {cell}", f"={y} + floor(datum.square / 10) * {cell}"
    box = {"x": left, "y": top, "y2": f"{top} + 0.86 * {cell}", "cornerRadius": f"=0.14 * {cell}"}
    filled, right = "clamp(100 * datum.chance - datum.square, 0, 1)", f"{left} + 0.86 * {cell}"
    empty = mark(squares, "rect", x2=right, color=theme.LINE, **box)
    full = mark(squares.transform_filter(filled), "rect", x2=f"{right} * {filled}", **box)

    size = f"clamp(0.2 * {side}, 24 * textScale, 48 * textScale)"
    left = f"({below} ? {x} : {x} + {side} + 12 * textScale)"
    top = f"=({below} ? {y} + {side} + 6 * textScale : {y})"
    words = {"x": f"={left}", "align": "left", "baseline": "top", "limit": f"=width - {left}"}
    large = {"fontSize": f"={size}", "color": theme.BLUE}
    layers = [empty, full, lettering(rows, y=top, text="=datum.shown", **large, **words)]
    for at, line in enumerate(lines):
        y = f"{top} + {size} + {4 + 20 * at} * textScale"
        layers.append(lettering(rows, y=y, text=f"={line}", **words))
    return layers
