"""Horizontal bars that carry their own words, and so need no axis and fit any width."""

from collections.abc import Iterable

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Spec
from tiletalk.drawing.charts.parts import base, finish, mark, tooltips
from tiletalk.drawing.data_table import Column


def labelled_bars(columns: Iterable[Column], *, name: str, amount: str, colour: str) -> Spec:
    """Draw a bar for each row, in order, as long as its field `amount`.

    `name` and `colour` are expressions. The field `shown` stands above a bar, and `note` below.
    """
    y = alt.Y("place:O", axis=None).scale(paddingInner=0, paddingOuter=0)
    rows = base().transform_window(place="row_number()").encode(y, tooltip=tooltips(columns))
    bars = mark(rows, "bar", size="=18 * textScale", color=f"={colour}", cornerRadius=3)
    above = {"dy": "=-13 * textScale", "baseline": "bottom"}
    below = {"dy": "=13 * textScale", "baseline": "top", "color": theme.MUTED}
    room = "=width - 8.5 * textScale * length(datum.shown)"
    layers = alt.layer(
        bars.encode(alt.X(f"{amount}:Q", axis=None).scale(nice=False)),
        mark(rows, "text", x=0, align="left", text=f"={name}", limit=room, **above),
        mark(rows, "text", x="width", align="right", text="=datum.shown", fontWeight=700, **above),
        mark(rows, "text", x=0, align="left", text="=datum.note", **below),
    )
    return finish(layers, height=380)
