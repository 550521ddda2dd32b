"""What each tile is worth keeping: a row of tiles, with a column above or below each."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.figures.leaves.numbers import COLUMNS, worths_plot

IDS = ("leave-values",)


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Where the tiles do not fit in one row, the rest make a second, to the same scale."""
    if not (learned := learned_for(lexicon)):
        return
    plot = worths_plot(learned)
    worths = [row["worth"] for row in plot.table.rows]
    count, half = len(worths), (len(worths) + 1) // 2
    (high, low), (high_2, low_2) = (
        (max(0, part[0]), max(0, -part[-1])) for part in (worths[:half], worths[half:] or [0])
    )
    folds = f"(width < {count} * 24 * textScale)"
    pitch = f"(width / ({folds} ? {half} : {count}))"
    side, label = f"min({pitch} - 2, 34 * textScale)", "24 * textScale"
    points = f"({folds} ? {high + low + high_2 + low_2} : {high + max(low, low_2)})"
    unit = f"(height - ({folds} ? 2 : 1) * ({side} + 2 * {label})) / max(1, {points})"
    rows = (
        base()
        .transform_window(place="row_number()")
        .transform_calculate(is_second=f"{folds} && datum.place > {half}", unit=unit)
        .transform_calculate(
            x=f"(datum.place - 0.5 - (datum.is_second ? {half} : 0)) * {pitch}",
            y=f"{label} + {high} * datum.unit + {side} / 2 + (datum.is_second"
            f" ? {low + high_2} * datum.unit + {side} + 2 * {label} : 0)",
            up="datum.worth < 0 ? -1 : 1",
        )
        .transform_calculate(foot=f"datum.y - datum.up * ({side} / 2 + 3)")
        .transform_calculate(tip="datum.foot - datum.worth * datum.unit")
        .encode(tooltip=tooltips(COLUMNS))
    )
    x, centre = {"x": "=datum.x"}, {"x": "=datum.x", "y": "=datum.y"}
    colour = f"=datum.worth < 0 ? '{theme.ORANGE}' : '{theme.BLUE}'"
    shown = "=round(datum.worth) ? format(datum.worth, '+.0f') : '0'"
    column = {"y": "=datum.foot", "y2": "=datum.tip", "width": f"=0.7 * {side}"}
    tile = {"width": f"={side}", "height": f"={side}", "cornerRadius": 4}
    letter = f"=max({theme.TEXT} * textScale, 0.6 * {side})"
    layers = alt.layer(
        mark(rows, "rect", **x, **column, color=colour, cornerRadius=2),
        mark(rows, "rect", **centre, **tile, color=theme.TILE),
        lettering(rows, **centre, dy=1, fontSize=letter, color=theme.TILE_INK).encode(
            text="face:N"
        ),
        lettering(rows, **x, y="=datum.tip - datum.up * 11 * textScale", text=shown),
        lettering(
            rows.transform_filter("!datum.face && datum.place == 1"),
            x=f"=datum.x + 0.7 * {side}",
            y="=datum.tip + 10 * textScale",
            align="left",
            color=theme.MUTED,
        ).encode(text="tile:N"),
    )
    yield Chart(plot.kind, finish(layers, height=380, narrow_height=420), plot)
