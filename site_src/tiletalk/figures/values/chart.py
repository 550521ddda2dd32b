"""Two charts with a column for each tile. Where the columns do not fit, they wrap like text."""

from collections.abc import Iterator
from functools import reduce

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.values.numbers import METHODS, PLACES, Values, facts, positions

IDS = ("tile-values", "letter-positions")

_SQUARE = "M-.7-1H.7Q1-1 1-.7V.7Q1 1 .7 1H-.7Q-1 1-1 .7V-.7Q-1-1-.7-1Z"
_TILE = f"=datum.side < 16 * textScale ? 'M-1-1.4H1V1.4H-1Z' : '{_SQUARE}'"
_EM = "(18 * textScale)"
_CORNER = {"align": "left", "baseline": "top", "lineBreak": "|", "x": 0, "color": theme.MUTED}


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """A list whose tiles cannot be judged has only the second."""
    if values := lexicon.derived(facts):
        yield _tile_values(values)
    yield _letter_positions(*lexicon.derived(positions))


def _tile_values(values: Values) -> Chart:
    """A tile stands as high as its points. Its gap from the line is what it gains or loses."""
    plot = values.plot()
    rows = _columns(base(), plot, least=10.5, left="1", head=f"(isNarrow ? 3.2 : 2.8) * {_EM}")
    rows = _with(rows, points="by == 'play' ? datum.play : datum.value", gain="datum[by]")
    rows = _with(
        rows.transform_joinaggregate(low="min(points)", high="max(points)", most="max(share)"),
        foot=f"datum.top + datum.room - 3.2 * {_EM}",
        bar="datum.foot - 0.1 * datum.room * datum.share / datum.most",
        zero=f"datum.foot - 0.1 * datum.room - datum.half - (0.4 + 0.4 * datum.lines) * {_EM}",
        unit=f"max(9, datum.zero - datum.top - datum.half - {_EM}) / (datum.high - datum.low || 1)",
        y="datum.zero - (datum.points - datum.low) * datum.unit",
        line="datum.y + datum.gain * datum.unit",
        beside=f"datum.y + (datum.gain > -0.5 ? -1 : 1) * (datum.half + {_EM} / 2)",
    )
    gaps = rows.transform_filter("abs(datum.gain) >= 0.5")
    spaced = rows.transform_filter(f"datum.column % ceil(1.1 * {_EM} / datum.pitch) == 0")
    colour = f"=datum.gain > 0 ? '{theme.BLUE}' : '{theme.ORANGE}'"
    share = "format(100 * datum.share, datum.share < 0.0995 ? '.1f' : '.0f')"
    verdict = base("verdicts").transform_filter("datum.by == by")
    method = "=isNarrow ? datum.method : replace(datum.method, '|', '')"
    size, y = "=(isNarrow ? 16 : 20) * textScale", f"=(isNarrow ? 2.1 : 1.3) * {_EM}"
    left = _CORNER | {"y": y, "fontSize": size, "color": theme.BLUE}
    right = left | {"x": "=min(width / 2, 220 * textScale)", "color": theme.ORANGE}
    parts = {
        "steps": _bar(rows, "datum.pitch + 1", "datum.line", "datum.foot", theme.WASH),
        "gaps": _bar(gaps, "0.85 * datum.side", "datum.y", "datum.line", colour),
        "line": _bar(rows, "datum.pitch + 1", "datum.line - 1", "datum.line + 1", theme.INK),
        **_tiles(rows),
        "gliding_points": _numbers(rows, "datum.beside", "format(datum.points, 'd')", theme.INK),
        "method": mark(verdict, "text", **_CORNER, y=0, text=method),
        "bargains": lettering(verdict, **left, text="=datum.bargains"),
        "bad_buys": lettering(verdict, **right, text="=datum.bad_buys"),
    }
    others = [
        _bar(rows, "0.85 * datum.side", "datum.bar", "datum.foot", theme.FAINT),
        _label(rows, f"datum.foot - 1.1 * {_EM}", "% of the list’s letters", "right"),
        _numbers(spaced, f"datum.foot + 0.6 * {_EM}", share),
        _label(rows, f"datum.foot + 1.7 * {_EM}", "Tiles in the bag", "right"),
        _numbers(rows, f"datum.foot + 2.6 * {_EM}", "datum.count"),
    ]
    menu = alt.binding_select(options=[*METHODS], labels=[*METHODS.values()], name="Judge by")
    by = alt.param("by", "rarity", bind=menu if values.has_leaves else alt.Undefined)
    layers, tall = _layers(parts, others).add_params(by), 440 if len(values.tiles) < 31 else 700
    return Chart(plot.kind, finish(layers, 440, narrow_height=tall), plot)


def _letter_positions(plot: Plot, lengths: dict[str, str]) -> Chart:
    """Each row of bars has the height of its tallest, so that all three have one scale."""
    rows = base().transform_filter("datum.length == length")
    rows = _columns(rows, plot, least=17, left="48 * textScale", head=f"1.5 * {_EM}")
    for place in PLACES:
        rows = rows.transform_joinaggregate(total=f"sum({place})")
        rows = rows.transform_calculate(
            f"{place}_share", f"100 * datum.{place} / (datum.total || 1)"
        )
        rows = rows.transform_joinaggregate(peak=f"max({place}_share)")
        rows = rows.transform_calculate(f"{place}_peak", "datum.peak")
    peaks = [f"datum.{place}_peak" for place in PLACES]
    unit = f"(datum.room - datum.side - 4.2 * {_EM}) / ({' + '.join(peaks)})"
    rows = _with(rows, y="datum.top + datum.half", unit=unit, floor="datum.top + datum.room - 10")
    caption = "Per cent of the letters found in each place"
    others = [mark(rows.transform_filter("datum.rank == 1"), "text", **_CORNER, y=0, text=caption)]
    for row, place in enumerate(PLACES, 1):
        above, share = " + ".join(peaks[:row]), f"datum.{place}_share"
        foot = f"datum.top + datum.side + {1.2 * row} * {_EM} + ({above}) * datum.unit"
        tip = f"{foot} - {share} * datum.unit"
        others += [
            _bar(rows, "datum.pitch + 1", foot, f"{foot} + 1", theme.FAINT),
            _bar(rows, "0.85 * datum.side", tip, foot, theme.MUTED if row == 2 else theme.BLUE),
            _numbers(rows, f"{tip} - 8 * textScale", f"round({share}) || ''"),
            _label(rows, f"{foot} - 7 * textScale", place.title(), "left"),
        ]
    odd = rows.transform_filter("datum.column % 2")
    parts = {"stripes": _bar(odd, "datum.pitch", "datum.y", "datum.floor", theme.WASH)}
    menu = alt.binding_select(options=[*lengths], labels=[*lengths.values()], name="Word length")
    layers = _layers(parts | _tiles(rows), others).add_params(alt.param("length", "all", bind=menu))
    tall = max(300, 20 * len(plot.table.rows) // len(lengths))
    return Chart(plot.kind, finish(layers, 440, narrow_height=tall), plot)


def _columns(rows: alt.Chart, plot: Plot, least: float, left: str, head: str) -> alt.Chart:
    """Give each tile a column of at `least` some width, in a line with a `top` and some `room`."""
    rows = rows.encode(tooltip=tooltips(plot.table.columns)).transform_window(rank="row_number()")
    return _with(
        rows.transform_joinaggregate(last="max(rank)"),
        lines=f"ceil(datum.last * {least} * textScale / (width - {left}))",
        across="ceil(datum.last / datum.lines)",
        column="(datum.rank - 1) % datum.across",
        pitch=f"(width - {left} - 1) / datum.across",
        x=f"{left} + (datum.column + 0.5) * datum.pitch",
        side="min(0.9 * datum.pitch, 30 * textScale)",
        half="max(datum.side / 2, 8 * textScale)",
        room=f"(height - {head}) / datum.lines",
        top=f"{head} + floor((datum.rank - 1) / datum.across) * datum.room",
    )


def _with(rows: alt.Chart, **fields: str) -> alt.Chart:
    """Work out some fields in turn, so that each may use those before it."""
    return reduce(lambda chart, field: chart.transform_calculate(*field), fields.items(), rows)


def _tiles(rows: alt.Chart) -> dict[str, alt.Chart]:
    at = {"x": "=datum.x", "y": "=datum.y"}
    tile = {"shape": _TILE, "size": "=pow(datum.side, 2)", "filled": True, "opacity": 1}
    size = f"=max({theme.TEXT} * textScale, 0.7 * datum.side / sqrt(length(datum.tile)))"
    face = {"dy": 1, "fontSize": size, "text": "=datum.tile", "color": theme.TILE_INK}
    tiles = mark(rows, "point", **at, **tile, color=theme.TILE)
    return {"gliding_tiles": tiles, "gliding_faces": lettering(rows, **at, **face)}


def _bar(rows: alt.Chart, width: str, top: str, foot: str, colour: str) -> alt.Chart:
    sides = {"x": f"=datum.x - ({width}) / 2", "x2": f"=datum.x + ({width}) / 2"}
    return mark(rows, "rect", **sides, y=f"={top}", y2=f"={foot}", color=colour)


def _numbers(rows: alt.Chart, y: str, text: str, colour: str = theme.MUTED) -> alt.Chart:
    return lettering(rows, theme.TEXT, x="=datum.x", y=f"={y}", text=f"={text}", color=colour)


def _label(rows: alt.Chart, y: str, text: str, side: str) -> alt.Chart:
    """Label each line of columns at one side."""
    firsts, x = rows.transform_filter("!datum.column"), 0 if side == "left" else "=width - 4"
    return lettering(firsts, theme.TEXT, x=x, y=f"={y}", text=text, align=side)


def _layers(parts: dict[str, alt.Chart], others: list[alt.Chart]) -> alt.LayerChart:
    """Name the `parts`, for scenes to put on stage."""
    return alt.LayerChart(layer=[*(parts[name].properties(name=name) for name in parts), *others])
