"""A diagram as the rows of a chart, which can be exported as any other chart is."""

from collections.abc import Sequence

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.graph.records import Diagram, faces_along, paths_of
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Alphabet, Word

COLUMNS = (
    Column("source", "From node", "d"),
    Column("face", "Tile"),
    Column("kind", "Reading"),
    Column("target", "To node", "d"),
)
say = Sentences("figures/gaddag")


def diagram_plot(alphabet: Alphabet, words: Sequence[Word], diagram: Diagram) -> Plot:
    """Return a table with a row for each arc, and the nodes, lines and corners of its picture."""
    nodes, arcs = diagram.nodes, diagram.arcs
    numbers = {node.id: number for number, node in enumerate(nodes, start=1)}
    rows: list[Row] = [
        {"source": numbers[arc.source], "target": numbers[arc.target], "face": arc.face}
        | {"kind": arc.kind, "x": arc.route[1][0], "y": arc.route[1][1]}
        for arc in arcs
    ]
    more_rows: dict[str, list[Row]] = {
        "nodes": [
            {"x": n.x, "y": n.y, "label": n.label, "word_end": n.word_end, "last": n.last}
            for n in nodes
        ],
        "lines": [{"arc": a.id, "kind": a.kind, "x": x, "y": y} for a in arcs for x, y in a.route],
        "corners": [{"x": -0.3, "y": -1}, {"x": diagram.columns + 0.5, "y": diagram.rows + 1}],
    }
    # A left-to-right mark after each face keeps the paths of any script in the diagram's order.
    after_face = "\u200e" if alphabet.right_to_left else ""
    paths = [after_face.join(faces_along(alphabet, p)) for p in paths_of(b"".join(words[:1]))]
    title = say.title([in_capitals(alphabet, word) for word in words])
    table = DataTable(title, say.summary(paths), COLUMNS, rows)
    return Plot("gaddag-diagram", table, more_rows, int(40 * (diagram.rows + 2)))
