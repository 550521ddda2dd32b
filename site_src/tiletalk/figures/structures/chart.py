"""What each structure costs in room, and in steps."""

from collections.abc import Iterator
from functools import partial

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.charts.ranking import labelled_bars
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.structures import plots
from tiletalk.figures.structures.numbers import facts
from tiletalk.figures.structures.stores import NAMES

IDS = ("structure-sizes", "structure-steps", "structure-trade")

_IS_OFF = "datum.share > datum.top"
_DOT = {"filled": True, "opacity": 1, "size": "=pow(20 * textScale, 2)"}


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Yield a chart of each cost by itself, and then one of both."""
    bars = partial(
        labelled_bars,
        name="datum.structure",
        colour=f"datum.structure == 'GADDAG' ? '{theme.BLUE}' : '{theme.ORANGE}'",
    )
    measured, sizes = lexicon.derived(facts), plots.size_plot(lexicon)
    yield Chart("structure-sizes", bars(plots.SIZE_COLUMNS, amount="bytes"), sizes)
    steps = plots.step_plot(lexicon, measured.contest)
    yield Chart("structure-steps", bars(plots.STEP_COLUMNS, amount="steps"), steps)
    yield Chart("structure-trade", _trade(), plots.trade_plot(lexicon, measured.with_rack))


def _trade() -> Spec:
    """Draw a point for each, on even scales from zero. A list that is far worse waits at the top.

    Steps are a share of the trie's, so that searches through different tiles have one scale. Each
    structure is a part for scenes to name, as is the GADDAG on each of the `other_boards`.
    """
    rows = (
        base()
        .transform_calculate(graph_share="datum.key == 'list' ? 0 : datum.share")
        .transform_joinaggregate(most="max(graph_share)", largest="max(bytes)")
        .transform_calculate(
            top="max(1.7, 1.2 * datum.most)",
            right="datum.largest * (isNarrow ? 1.65 : 1.35)",
            level="min(datum.share, datum.top)",
        )
    )
    in_bytes = "datum.value && replace(format(datum.value, '~s'), regexp('[kMG]?$'), ' $&B')"
    x = alt.X("right:Q", title="Memory").axis(tickCount=3, grid=False, labelExpr=in_bytes)
    y = alt.Y("top:Q", title="Steps, as a share of the trie’s")
    y = y.axis(values=[0, 0.5, 1], format="%", grid=False, domain=True)
    axes = rows.mark_point(opacity=0).encode(x.scale(nice=False), y.scale(nice=False))
    rows = rows.encode(x="bytes:Q", y="level:Q", tooltip=tooltips(plots.TRADE_COLUMNS))
    parts = {key: _gain(key) for key in ("common", "several", "gaddag")}
    parts |= {key: _forwards(rows, key) for key in ("dawg", "trie", "list")}
    layers = [alt.LayerChart(layer=layer, name=key) for key, layer in parts.items()]
    return finish(alt.LayerChart(layer=[axes, *layers]), height=380)


def _forwards(rows: alt.Chart, key: str) -> list[alt.Chart]:
    """Draw the point and labels of one that reads forwards. The trie's and DAWG's lean apart."""
    row = rows.transform_filter(f"datum.key == '{key}'")
    lean = "(scale('x', datum.bytes) > 70 * textScale ? -1 : 1)" if key == "dawg" else "1"
    dropped = 2 if key == "dawg" else 1  # Lines, when narrow. The DAWG's steps are the trie's.
    dx, dy = (16, "0") if key == "list" else (-8, f"(isNarrow ? {18 * dropped - 62} : -62)")
    beside = {"dx": f"={lean} * {dx} * textScale", "align": f"={lean} < 0 ? 'right' : 'left'"}
    lines = f"[datum.shown, datum.shown_steps, {_IS_OFF} ? 'off the chart' : '']"
    label = partial(lettering, row, lineHeight="=18 * textScale", **beside)
    shape = f"={_IS_OFF} ? 'triangle-up' : 'circle'"
    return [
        mark(row, "point", shape=shape, color=theme.ORANGE, **_DOT),
        label(20, text=NAMES[key], dy=f"={dy} * textScale", color=theme.ORANGE),
        label(text=f"=slice({lines}, isNarrow ? {dropped} : 0)", dy=f"=({dy} + 20) * textScale"),
    ]


def _gain(key: str) -> list[alt.Chart]:
    """Draw the GADDAG's point for some tiles on the board, joined to the DAWG's, with its gain."""
    row = base("gains").transform_filter(f"datum.key == '{key}'")
    row = row.encode(x="bytes:Q", y="share:Q", tooltip=tooltips(plots.TRADE_COLUMNS))
    room = "=width - scale('x', datum.bytes) - 6 * textScale"
    label = partial(lettering, row, align="left", dx="=16 * textScale", limit=room)
    short = "replace(replace(datum.gain, ' times', '×'), /^about | steps$/g, '')"
    gain = f"=isNarrow ? replace({short}, /(,[0-9]+×) fewer/, '$1') : datum.gain"
    lift = "max(0, scale('y', datum.share) + 18 * textScale - height)"  # It clears the axis.
    line = mark(row, "rule", color=theme.BLUE, strokeDash=[5, 5], strokeWidth=2)
    layers = [
        line.encode(x2="start.bytes", y2="start.share"),
        mark(row, "point", color=theme.BLUE, **_DOT),
        label(text="=(isNarrow ? '' : 'through ') + datum.board", dy=f"=-9 * textScale - {lift}"),
        label(text=gain, dy=f"=9 * textScale - {lift}", color=theme.BLUE),
    ]
    if key == "gaddag":
        name = "=datum.structure + (isNarrow ? '' : ', ' + datum.shown)"
        layers.append(label(20, text=name, dy=f"=-28 * textScale - {lift}", color=theme.BLUE))
    return layers
