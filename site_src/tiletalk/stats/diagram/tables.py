"""A diagram as the rows of a chart, which can be exported as any other chart is."""

from tiletalk.phrases import counted, in_capitals, listing
from tiletalk.stats.diagram.forms import paths_of
from tiletalk.stats.diagram.records import Diagram, faces_along
from tiletalk.stats.table import Column, Row, Table

COLUMNS = (
    Column("source", "From node", "d"),
    Column("face", "Tile"),
    Column("kind", "Reading"),
    Column("target", "To node", "d"),
)


def arc_table(diagram: Diagram) -> Table:
    """Return a row for each arc."""
    alphabet, word = diagram.alphabet, diagram.words[0]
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
        "A path starts at each tile of a word, reads backwards to its beginning, turns at >, "
        f"and reads the rest forwards: {paths}."
    )
    names = [in_capitals(alphabet, word) for word in diagram.words]
    title = f"The GADDAG of {listing(names) if len(names) <= 5 else counted(len(names), 'word')}"
    return Table(title, summary, COLUMNS, rows)


def more_rows(diagram: Diagram) -> dict[str, list[Row]]:
    """Return the nodes, the arcs' routes, the corners of the picture, and captions."""
    right, bottom = diagram.columns, diagram.rows
    # One word's staircase of paths leaves two corners free to name its halves.
    captions: list[Row] = [
        {"text": "Backwards, up to the turn", "x": 0, "y": bottom + 0.9},
        {"text": "Then forwards", "x": right + 0.4, "y": 0},
    ]
    return {
        "nodes": [vars(node) for node in diagram.nodes],
        "lines": [
            {"arc": arc.id, "kind": arc.kind, "x": x, "y": y}
            for arc in diagram.arcs
            for x, y in arc.route
        ],
        "corners": [{"x": -0.3, "y": -1}, {"x": right + 0.5, "y": bottom + 1.2}],
        "captions": captions if len(diagram.words) == 1 else [],
    }


def height_of(diagram: Diagram) -> int:
    """Return the pixels that the rows of a diagram need."""
    return int(40 * (diagram.rows + 2))
