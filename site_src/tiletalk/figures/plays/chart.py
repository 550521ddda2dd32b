"""How the scores of one position's legal plays are spread."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.parts import base, finish, mark, tooltips
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.plays.numbers import COLUMNS, facts

IDS = ("play-scores",)


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """A histogram. The best play's bar may be too low to see, so a line leads to its name."""
    if not (plays := lexicon.derived(facts)):
        return
    x = alt.X("start:Q", title="Score").scale(nice=False, zero=False)
    x = x.axis(grid=False, format="d", tickCount=6, tickMinStep=1)
    y = alt.Y("plays:Q", title="Legal plays").axis(format=",d", tickCount=5, tickMinStep=1)
    rows = base().encode(tooltip=tooltips(COLUMNS))
    colour = f"=datum.is_best ? '{theme.ORANGE}' : '{theme.BLUE}'"
    bars = mark(rows, "bar", orient="vertical", color=colour, stroke=theme.PAPER, strokeWidth=0.5)
    bars = bars.encode(x, y, alt.X2("end:Q"), alt.Y2(datum=0))
    best = rows.transform_filter("datum.is_best").encode(x)
    best = best.transform_calculate(start="(datum.start + datum.end) / 2")
    pointer = best.mark_rule(y2=-4, color=theme.ORANGE, strokeDash=[2, 3]).encode(y)
    name = best.mark_text(y=-12, align="right", color=theme.ORANGE, fontWeight="bold")
    layers = alt.layer(bars, pointer, name.encode(text="example:N"))
    plot = Plot("play-scores", plays.table)
    yield Chart(plot.kind, finish(layers, height=340, aspect=0.8), plot)
