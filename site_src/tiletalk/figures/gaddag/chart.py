"""The GADDAG of one word, drawn from the same records as the diagram on its slide."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, tooltips
from tiletalk.drawing.data_table import Column
from tiletalk.drawing.graph.words import parse_words
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.gaddag.forms import DEFAULT_FORM, build_form, diagram_of
from tiletalk.figures.gaddag.numbers import facts
from tiletalk.figures.gaddag.plots import COLUMNS, diagram_plot

IDS = ("gaddag-diagram",)


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """The diagram of CALL, or of the list's own example. With no example, it is not exported."""
    alphabet = lexicon.alphabet
    words = parse_words(alphabet, lexicon.derived(facts).word)
    diagram = diagram_of(alphabet, words, build_form(words, len(alphabet), DEFAULT_FORM))
    plot = diagram_plot(alphabet, words, diagram)
    yield Chart(plot.kind if words else "", _spec(plot.height or 0), plot)


def _spec(height: int) -> Spec:
    """Lines below, then tiles and nodes. Marks shrink with the columns on a narrow page."""
    side = "min(30 * textScale, 0.42 * width / span(domain('x')))"
    place = (
        alt.X("x:Q", axis=None).scale(zero=False, nice=False),
        alt.Y("y:Q", axis=None).scale(zero=False, nice=False, reverse=True),
    )

    def sides(factor: float) -> alt.ExprRef:
        return alt.ExprRef(f"{factor} * {side}")

    def area(factor: float) -> alt.ExprRef:
        return alt.ExprRef(f"pow({factor} * {side}, 2)")

    def faces(arcs: alt.Chart, colour: str, dy: float) -> alt.Chart:
        size = alt.ExprRef(f"{side} * min(0.75, 1.15 / length(datum.face))")
        marks: alt.Chart = arcs.mark_text(
            color=colour, font=theme.TILE_FONT, fontWeight=600, fontSize=size, dy=sides(dy)
        )
        return marks.encode(text="face:N")

    lines = base("lines").encode(*place)
    arcs = base().encode(*place, tooltip=tooltips(COLUMNS))
    tiles = arcs.transform_filter("datum.kind != 'turn'")
    turns = arcs.transform_filter("datum.kind == 'turn'")
    nodes = base("nodes").encode(*place, tooltip=tooltips([Column("note", "Node")]))
    layers = alt.layer(
        base("corners").mark_point(opacity=0).encode(*place),
        lines.transform_filter("datum.kind == 'forwards'")
        .encode(detail="arc:N")
        .mark_line(color=theme.WASH, strokeWidth=sides(1.5), strokeCap="round", strokeJoin="round"),
        lines.encode(detail="arc:N").mark_line(color=theme.FAINT, interpolate="monotone"),
        tiles.mark_square(
            size=area(1), color=theme.TILE, stroke=theme.TILE_EDGE, strokeWidth=1, opacity=1
        ),
        faces(tiles, theme.TILE_INK, dy=0.04),
        turns.mark_circle(size=area(0.9), color=theme.PAPER, stroke=theme.ORANGE, opacity=1),
        faces(turns, theme.ORANGE, dy=-0.04),
        nodes.transform_filter("datum.word_end").mark_circle(
            size=area(0.95), color=theme.PAPER, stroke=theme.GREEN, strokeWidth=3, opacity=1
        ),
        nodes.transform_filter("!datum.turn").mark_circle(size=area(0.42), opacity=1),
        nodes.transform_filter("datum.turn").mark_point(
            shape="diamond", size=area(0.6), color=theme.ORANGE, filled=True, opacity=1
        ),
        nodes.mark_text(
            dx=alt.ExprRef(f"datum.x ? 0.5 * {side} : -0.2 * {side}"),
            dy=sides(-0.9),
            color=theme.MUTED,
        ).encode(text="label:N"),
        base("captions")
        .mark_text(
            align=alt.ExprRef("datum.x ? 'right' : 'left'"),
            color=alt.ExprRef(f"datum.x ? '{theme.ORANGE}' : '{theme.BLUE}'"),
            fontStyle="italic",
            limit=alt.ExprRef("0.9 * width"),  # Text that overflowed would squeeze the diagram.
        )
        .encode(*place, text="text:N"),
    )
    return finish(layers, height, aspect=0.8)
