"""What the charts in the catalogue are put together from."""

from collections.abc import Iterable

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Spec
from tiletalk.drawing.data_table import Column
from tiletalk.drawing.plot import ROWS


def base(dataset: str = ROWS) -> alt.Chart:
    """Start a chart on a named dataset."""
    return alt.Chart(alt.NamedData(name=dataset))


def tooltips(columns: Iterable[Column]) -> list[alt.Tooltip]:
    """Show columns of the table for the mark under the pointer."""
    return [
        alt.Tooltip(f"{field}:{'Q' if form else 'N'}", title=label, format=form or alt.Undefined)
        for field, label, form in columns
    ]


def finish(
    chart: alt.TopLevelMixin,
    height: int,
    *,
    aspect: float | None = None,
    narrow_height: int | None = None,
    least_width: int | None = None,
    axis_toggle: str | None = None,
) -> Spec:
    """Return the spec of a single or layered chart.

    Where a page does not set its height, that is at most `aspect` times its width, and is
    `narrow_height` while `isNarrow`. Below `least_width` it is narrow too, so its exports are that
    wide. A click on its layer named "axis_title" flips the checkbox that `axis_toggle` names.
    """
    spec = chart.properties(height=height).to_dict(validate=False)  # Slow, so the tests do it.
    config = theme.config(size := {"expr": f"{theme.TEXT} * textScale"})
    # Vega would shrink a chart again and again to make room for a text that is wider than it.
    config["text"] |= {"fontSize": size, "limit": {"expr": "width"}}
    config["axis"] |= {"ticks": False, "labelPadding": 6, "titlePadding": 10}
    # A page sets these: the first as its own text grows, the second in a column like a phone's.
    params = [{"name": "textScale", "value": 1}, {"name": "isNarrow", "value": False}]
    hints = {"aspect": aspect, "narrowHeight": narrow_height, "leastWidth": least_width}
    return spec | {
        "config": config | {"params": params, "axisY": {"domain": False}},
        "background": "transparent",
        "width": max(theme.WIDTH, least_width or 0),
        "autosize": {"type": "fit-x", "contains": "padding"},
        "usermeta": {k: hint for k, hint in (hints | {"axisToggle": axis_toggle}).items() if hint},
    }


def mark(rows: alt.Chart, kind: str, **properties: object) -> alt.Chart:
    """Draw marks that place themselves. A text is a Vega expression where it begins with "=".

    >>> mark(base(), "text", x="=width / 2", align="left").to_dict()["mark"]
    {'type': 'text', 'align': 'left', 'x': {'expr': 'width / 2'}}
    """
    given = {
        name: alt.expr(value[1:]) if isinstance(value, str) and value.startswith("=") else value
        for name, value in properties.items()
    }
    drawn: alt.Chart = getattr(rows, f"mark_{kind}")(**given)
    return drawn


def lettering(rows: alt.Chart, size: float = 16, /, **properties: object) -> alt.Chart:
    """Write text in the font of tiles and headings."""
    font = {"font": theme.TILE_FONT, "fontWeight": 600, "fontSize": f"={size} * textScale"}
    return mark(rows, "text", **font | properties)
