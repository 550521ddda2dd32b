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

IDS = ("structure-sizes", "structure-steps", "structure-trade")

_IS_OFF = "datum.steps > datum.top"


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Each cost by itself, and then one against the other."""
    bars = partial(
        labelled_bars,
        name="datum.structure",
        colour=f"datum.structure == 'GADDAG' ? '{theme.ORANGE}' : '{theme.BLUE}'",
        notes=True,
    )
    yield Chart("structure-sizes", bars(SIZE_COLUMNS, amount="bytes"), size_plot(lexicon))
    measured = lexicon.derived(facts)
    steps = step_plot(lexicon, measured.contest)
    yield Chart("structure-steps", bars(STEP_COLUMNS, amount="steps"), steps)
    trade = trade_plot(lexicon, measured.with_rack)
    yield Chart("structure-trade", _trade(), trade)


def _trade() -> Spec:
    """A point for each, on even scales from zero. A list that is far worse waits at the top."""
    points = (
        base()
        .transform_calculate(
            graph_steps="datum.key == 'list' ? 0 : datum.steps",
            saving="datum.key == 'trie' ? datum.bytes : datum.key == 'dawg' ? -datum.bytes : 0",
        )
        .transform_joinaggregate(most="max(graph_steps)", largest="max(bytes)", saved="sum(saving)")
        .transform_calculate(
            top="1.6 * max(datum.most, 1)",
            right="datum.largest * (isNarrow ? 1.4 : 1.15)",
            level="min(datum.steps, datum.top)",
        )
    )
    x = alt.X("bytes:Q", title="Memory").scale(nice=False)
    y = alt.Y("level:Q", title="Steps").scale(nice=False)
    in_bytes = "datum.value && replace(format(datum.value, '~s'), regexp('[kMG]?$'), ' $&B')"
    frame = points.mark_point(opacity=0).encode(
        x.axis(
            tickCount=3,
            grid=False,
            labelExpr=in_bytes,
        ),
        y.axis(
            tickCount=4,
            tickMinStep=1,
            labelExpr="format(datum.value, '~s')",
            domain=True,
            grid=False,
        ),
    )
    corner = points.mark_point(opacity=0).encode(x="right:Q", y="top:Q")
    points = points.encode(x, y, tooltip=tooltips(TRADE_COLUMNS))
    colour = f"=datum.key == 'gaddag' ? '{theme.ORANGE}' : '{theme.BLUE}'"
    dots = mark(
        points,
        "point",
        filled=True,
        opacity=1,
        shape=f"={_IS_OFF} ? 'triangle-up' : 'circle'",
        size="=pow(20 * textScale, 2)",
        color=colour,
    )
    layers = alt.layer(frame, corner, *_arrows(), dots, *_labels(points, colour))
    return finish(layers, height=380)


def _labels(points: alt.Chart, colour: str) -> list[alt.Chart]:
    """Name the list at its side, the GADDAG underneath if there is room, and the others above.

    Where the trie and the DAWG are close, their names lean apart.
    """
    is_list = "datum.key == 'list'"
    is_under = "datum.key == 'gaddag' && scale('y', datum.level) < height - 76 * textScale"
    is_low = f"datum.key == 'gaddag' && !({is_under})"
    is_close = "scale('x', datum.saved) < 90 * textScale"
    first = f"({is_list} ? 0 : {is_under} ? 26 : -64)"
    lean = (
        f"({is_list} || {is_low} || scale('x', datum.bytes) < 40 * textScale ? 1"
        f" : datum.saving && {is_close} ? datum.saving / datum.bytes : 0)"
    )
    beside = {
        "dx": f"={lean} * ({is_list} ? 18 : datum.saving && {is_close} ? 0 : -8) * textScale",
        "align": f"=['right', 'center', 'left'][{lean} + 1]",
    }
    brief = "format(datum.steps, '.2~s') + ' steps'"
    steps = f"(isNarrow && datum.steps > 9999 ? {brief} : datum.shown_steps)"
    remark = f"({_IS_OFF} && !isNarrow ? ', off the chart' : '')"
    names = lettering(points, 20, dy=f"={first} * textScale", color=colour, **beside)
    counts = lettering(
        points,
        dy=f"=({first} + 20) * textScale",
        lineHeight="=18 * textScale",
        text=f"=[datum.shown, {steps} + {remark}]",
        **beside,
    )
    return [names.encode(text="structure:N"), counts]


def _arrows() -> list[alt.Chart]:
    """Lead from each graph to the next, and say under the way what changes."""
    moves = base("moves")
    x1, y1, x2, y2 = (
        f"scale('{axis}', datum.{end}.{field})"
        for end in ("start", "end")
        for axis, field in (("x", "bytes"), ("y", "steps"))
    )
    angle = f"atan2({y2} - {y1}, {x2} - {x1})"
    short = "20 * textScale"
    tip = {"x": f"={x2} - {short} * cos({angle})", "y": f"={y2} - {short} * sin({angle})"}
    is_trade = "datum.end.key == 'gaddag'"
    colour = f"={is_trade} ? '{theme.ORANGE}' : '{theme.FAINT}'"
    length = f"max(0, hypot({x2} - {x1}, {y2} - {y1}) - 2 * {short})"
    head = "6 * textScale"
    # At a size of 4, a shape is in pixels.
    shape = (
        f"='M' + -{length} + ',0H0M' + -{head} + ',' + -{head} + 'L0,0L' + -{head} + ',' + {head}"
    )
    return [
        mark(
            moves,
            "point",
            **tip,
            shape=shape,
            size=4,
            angle=f"={angle} * 180 / PI",
            color=colour,
            opacity=f"={length} > 0 ? 1 : 0",
            strokeJoin="round",
            strokeWidth="=2 * textScale",
        ),
        lettering(
            moves,
            x=f"=isNarrow ? 10 : ({x1} + {x2}) / 2",
            y=f"=isNarrow ? height - 36 : ({y1} + {y2}) / 2 + ({is_trade} ? 26 : -14) * textScale",
            align=f"=isNarrow ? 'left' : {is_trade} ? 'right' : 'center'",
            fontSize=f"=({is_trade} && !isNarrow ? 22 : 15) * textScale",
            lineHeight="=(isNarrow ? 17 : 26) * textScale",
            text=f"={is_trade} || {length} > 140 * textScale && !isNarrow ? datum.words : ''",
            color=f"={is_trade} ? '{theme.ORANGE}' : '{theme.MUTED}'",
        ),
    ]
