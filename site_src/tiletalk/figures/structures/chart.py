"""What each structure costs in room, and in steps."""

from collections.abc import Iterator
from functools import partial

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.charts.ranking import labelled_bars
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.structures.numbers import facts
from tiletalk.figures.structures.plots import (
    SIZE_COLUMNS,
    STEP_COLUMNS,
    TRADE_COLUMNS,
    size_plot,
    step_plot,
    trade_plot,
)
from tiletalk.figures.structures.stores import NAMES

IDS = ("structure-sizes", "structure-steps", "structure-trade")

_AXES = (("x", "bytes"), ("y", "steps"))
_IS_OFF = "datum.steps > datum.top"


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Yield a chart of each cost by itself, and then one of both."""
    bars = partial(
        labelled_bars,
        name="datum.structure",
        colour=f"datum.structure == 'GADDAG' ? '{theme.ORANGE}' : '{theme.BLUE}'",
    )
    yield Chart("structure-sizes", bars(SIZE_COLUMNS, amount="bytes"), size_plot(lexicon))
    measured = lexicon.derived(facts)
    steps = step_plot(lexicon, measured.contest)
    yield Chart("structure-steps", bars(STEP_COLUMNS, amount="steps"), steps)
    trade = trade_plot(lexicon, measured.with_rack)
    yield Chart("structure-trade", _trade(), trade)


def _trade() -> Spec:
    """Draw a point for each, on even scales from zero. A list that is far worse waits at the top.

    A structure's point is the layer named by its key, and its other layers' names begin with that.
    """
    points = (
        base()
        .transform_calculate(graph_steps="datum.key == 'list' ? 0 : datum.steps")
        .transform_joinaggregate(most="max(graph_steps)", largest="max(bytes)")
        .transform_calculate(
            top="1.6 * max(datum.most, 1)",
            right="datum.largest * (isNarrow ? 1.5 : 1.2)",
            level="min(datum.steps, datum.top)",
        )
    )
    in_bytes = "datum.value && replace(format(datum.value, '~s'), regexp('[kMG]?$'), ' $&B')"
    x = alt.X("right:Q", title="Memory").axis(tickCount=3, grid=False, labelExpr=in_bytes)
    y = alt.Y("top:Q", title="Steps").axis(tickCount=4, tickMinStep=1, grid=False, domain=True)
    layers = [points.mark_point(opacity=0).encode(x.scale(nice=False), y.scale(nice=False))]
    points = points.encode(x="bytes:Q", y="level:Q", tooltip=tooltips(TRADE_COLUMNS))
    for key in reversed(NAMES):  # So that each point lies over the line that leaves it.
        is_own, colour = f"datum.key == '{key}'", theme.ORANGE if key == "gaddag" else theme.BLUE
        own = _point(points.transform_filter(is_own), key, colour)
        if key in ("dawg", "gaddag"):
            own |= _move(base("moves").transform_filter(is_own), colour)
        layers += [layer.properties(name=key + part) for part, layer in own.items()]
    return finish(alt.layer(*layers), height=380)


def _point(row: alt.Chart, key: str, colour: str) -> dict[str, alt.Chart]:
    """Draw a structure's point and its labels. The trie's and the DAWG's lean apart."""
    is_above = key in ("trie", "dawg")
    lean = "(scale('x', datum.bytes) > 70 * textScale ? -1 : 1)" if key == "dawg" else "1"
    dx, dy = (-8, -62) if is_above else (16, 0 if key == "list" else -20)
    beside = {"dx": f"={lean} * {dx} * textScale", "align": f"={lean} < 0 ? 'right' : 'left'"}
    brief = "format(datum.steps, '.2~s') + ' steps'"
    steps = f"(isNarrow && datum.steps > 9999 ? {brief} : datum.shown_steps)"
    counts = f"=[datum.shown, {steps}, {_IS_OFF} ? 'off the chart' : '']"
    shape = f"={_IS_OFF} ? 'triangle-up' : 'circle'"
    dot = {"filled": True, "opacity": 1, "size": "=pow(20 * textScale, 2)"}
    label = partial(lettering, row, lineHeight="=18 * textScale", **beside)
    return {
        "": mark(row, "point", shape=shape, color=colour, **dot),
        "_name": label(20, text=NAMES[key], dy=f"={dy} * textScale", color=colour),
        "_counts": label(text=counts, dy=f"={dy + 20} * textScale"),
    }


def _move(move: alt.Chart, colour: str) -> dict[str, alt.Chart]:
    """Join a graph's point to the one before, and say under the line what has changed."""
    x, y = (f"(scale('{a}', datum.start.{f}) + scale('{a}', datum.end.{f})) / 2" for a, f in _AXES)
    line = mark(move, "rule", color=colour, strokeDash=[5, 5], strokeWidth=2)
    is_trade = "datum.key == 'gaddag'"
    has_room = "scale('x', abs(datum.start.bytes - datum.end.bytes)) > 160 * textScale"
    words = lettering(
        move,
        x=f"=isNarrow ? 10 : {x}",
        y=f"=isNarrow ? height - 36 : {y} + ({is_trade} ? 30 : -14) * textScale",
        align=f"=isNarrow ? 'left' : {is_trade} ? 'right' : 'center'",
        fontSize=f"=({is_trade} && !isNarrow ? 22 : 16) * textScale",
        lineHeight="=(isNarrow ? 18 : 26) * textScale",
        text=f"={is_trade} || {has_room} && !isNarrow ? datum.words : ''",
        color=colour,
    )
    ends = {"x": "start.bytes:Q", "y": "start.steps:Q", "x2": "end.bytes", "y2": "end.steps"}
    return {"_line": line.encode(**ends), "_change": words}
