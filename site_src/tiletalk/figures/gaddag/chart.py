"""The GADDAG of one word, drawn from the same records as the diagram on its slide."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, mark, tooltips
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.story import family_of
from tiletalk.figures.gaddag.forms import diagram_of
from tiletalk.figures.gaddag.plots import COLUMNS, diagram_plot

IDS = ("gaddag-diagram",)
_SIDE = "min(30 * textScale, 0.42 * width / span(domain('x')), 0.9 * height / span(domain('y')))"
"""That of a tile. Marks shrink with the columns and rows on a narrow page."""


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """The diagram of CALL, or of the list's own example. With no example, it is not exported."""
    words = lexicon.derived(family_of)[0][:1]
    plot = diagram_plot(lexicon.alphabet, words, diagram_of(lexicon.alphabet, words))
    yield Chart(plot.kind if words else "", _spec(plot.height or 0), plot)


def _spec(height: int) -> Spec:
    """Draw the lines, and over them the tiles, the turns and the nodes."""
    place = (
        alt.X("x:Q", axis=None).scale(zero=False, nice=False),
        alt.Y("y:Q", axis=None).scale(zero=False, nice=False, reverse=True),
    )
    lines, nodes = base("lines").encode(*place, detail="arc:N"), base("nodes").encode(*place)
    arcs = base().encode(*place, tooltip=tooltips(COLUMNS))
    tiles, turns = (arcs.transform_filter(f"datum.kind {test} 'turn'") for test in ("!=", "=="))
    ends = nodes.transform_filter("datum.word_end")

    def shapes(rows: alt.Chart, kind: str, side: float, fill: str, rim: str) -> alt.Chart:
        return mark(rows, kind, size=f"=pow({side} * {_SIDE}, 2)", fill=fill, stroke=rim, opacity=1)

    def faces(rows: alt.Chart, colour: str) -> alt.Chart:
        size = f"={_SIDE} * min(0.75, 1.15 / length(datum.face))"
        font = {"font": theme.TILE_FONT, "fontWeight": 600, "fontSize": size}
        return mark(rows.encode(text="face:N"), "text", color=colour, **font)

    reading = f"=datum.kind == 'backwards' ? '{theme.BLUE}' : '{theme.ORANGE}'"
    # As on the slide, a label is left of the start, right of an end, and above any other node.
    labels = nodes.encode(text="label:N")
    beside = {
        "align": "=datum.x ? 'left' : 'right'",
        "dx": f"=(datum.last ? 0.6 : datum.x ? 0.2 : -0.4) * {_SIDE}",
        "dy": f"=datum.x && !datum.last ? -0.7 * {_SIDE} : 0",
    }
    layers = alt.layer(
        base("corners").mark_point(opacity=0).encode(*place),
        mark(lines, "line", color=reading, interpolate="monotone"),
        shapes(tiles, "square", 1, theme.TILE, theme.TILE_EDGE),
        faces(tiles, theme.TILE_INK),
        shapes(turns, "circle", 0.9, theme.PAPER, theme.ORANGE),
        faces(turns, theme.ORANGE),
        shapes(ends, "circle", 0.7, theme.PAPER, theme.GREEN),
        shapes(nodes, "circle", 0.35, theme.MUTED, theme.PAPER),
        mark(labels, "text", stroke=theme.PAPER, strokeWidth=5, strokeJoin="round", **beside),
        mark(labels, "text", color=theme.MUTED, **beside),
    )
    return finish(layers, height, aspect=0.8)
