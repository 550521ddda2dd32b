"""The GADDAG of one word, drawn from the same records as the diagram on its slide."""

from collections.abc import Iterator

import altair as alt

from tiletalk.charts import Chart, charts, theme
from tiletalk.charts.chart import Spec
from tiletalk.charts.parts import base, finish, tooltips
from tiletalk.stats.diagram.forms import DEFAULT_FORM, paths_of
from tiletalk.stats.diagram.records import Diagram, draw_diagram, faces_along
from tiletalk.stats.facts import Facts
from tiletalk.stats.phrases import in_capitals, listing
from tiletalk.stats.table import Column, Row, Table

_COLUMNS = (
    Column("source", "From node", "d"),
    Column("face", "Tile"),
    Column("kind", "Reading"),
    Column("target", "To node", "d"),
)
_TILE, _TILE_EDGE, _TILE_INK = (
    theme.PALETTE[name].light for name in ("tile", "tile-edge", "tile-ink")
)


@charts
def gaddag_diagram(facts: Facts) -> Iterator[Chart]:
    """The diagram of CALL, or of the list's own example."""
    if not facts.gaddag.word:
        return
    alphabet = facts.tile_set.alphabet
    diagram = draw_diagram(alphabet, [alphabet.parse(facts.gaddag.word)], DEFAULT_FORM)
    lines = [
        {"arc": arc.id, "kind": arc.kind, "x": x, "y": y}
        for arc in diagram.arcs
        for x, y in arc.route
    ]
    nodes = [vars(node) for node in diagram.nodes]
    more_rows = {"nodes": nodes, "lines": lines, "captions": _captions(diagram)}
    yield Chart("gaddag-diagram", _spec(diagram), _table(diagram), more_rows)


def _captions(diagram: Diagram) -> list[Row]:
    """Name the two halves, in the corners that one word's staircase of paths leaves free."""
    before = {"text": "Backwards to the word's start, then turn", "x": 0, "y": diagram.rows + 0.9}
    after = {"text": "Then forwards", "x": diagram.columns + 0.4, "y": 0}
    return [
        before | {"align": "left", "colour": theme.BLUE},
        after | {"align": "right", "colour": theme.ORANGE},
    ]


def _table(diagram: Diagram) -> Table:
    alphabet, (word,) = diagram.alphabet, diagram.words
    numbers = {node.id: number for number, node in enumerate(diagram.nodes, start=1)}
    rows: list[Row] = [
        {
            "source": numbers[arc.source],
            "target": numbers[arc.target],
            "face": arc.face,
            "kind": arc.kind,
            "x": arc.route[1][0],
            "y": arc.route[1][1],
        }
        for arc in diagram.arcs
    ]
    # A left-to-right mark after each face keeps the paths of any script in the diagram's order.
    after_face = "\u200e" if alphabet.right_to_left else ""
    paths = listing(after_face.join(faces_along(alphabet, path)) for path in paths_of(word))
    summary = (
        "A path starts at each tile of the word, reads backwards to its beginning, turns at >, "
        f"and reads the rest forwards: {paths}."
    )
    return Table(f"The GADDAG of {in_capitals(alphabet, word)}", summary, _COLUMNS, rows)


def _spec(diagram: Diagram) -> Spec:
    """Lines below, then tiles and nodes. Marks shrink with the columns on a narrow page."""
    columns = diagram.columns + 0.8
    side = f"min(30 * textScale, 0.42 * width / {columns})"
    place = (
        alt.X("x:Q", axis=None).scale(domain=[-0.3, columns - 0.3], nice=False),
        alt.Y("y:Q", axis=None).scale(domain=[-1, diagram.rows + 1.2], nice=False, reverse=True),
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
    arcs = base().encode(*place, tooltip=tooltips(_COLUMNS))
    tiles = arcs.transform_filter("datum.kind != 'turn'")
    turns = arcs.transform_filter("datum.kind == 'turn'")
    nodes = base("nodes").encode(*place, tooltip=tooltips([Column("note", "Node")]))
    layers = alt.layer(
        lines.transform_filter("datum.kind == 'forwards'").mark_line(
            color=theme.ORANGE, opacity=0.14, strokeWidth=sides(1.5), strokeCap="round"
        ),
        lines.encode(detail="arc:N").mark_line(color=theme.FAINT, interpolate="monotone"),
        tiles.mark_square(size=area(1), color=_TILE, stroke=_TILE_EDGE, strokeWidth=1, opacity=1),
        faces(tiles, _TILE_INK, dy=0.04),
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
        .mark_text(align=alt.ExprRef("datum.align"), fontStyle="italic")
        .encode(*place, alt.Color("colour:N", scale=None), text="text:N"),
    )
    return finish(layers, height=int(40 * (diagram.rows + 2)), aspect=0.8)
