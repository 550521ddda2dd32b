"""Three ways to store the same paths, and the stages by which they merge."""

from collections.abc import Sequence
from dataclasses import replace

from tiletalk.drawing.graph.records import Diagram, Tree, draw_apart, draw_graph, paths_of
from tiletalk.engine.lexicon import build_gaddag
from tiletalk.engine.tiles import Alphabet, Word

FORMS = {"tree": "Plain tree", "shared": "Shared endings", "minimal": "Fully minimised"}


def diagram_of(alphabet: Alphabet, words: Sequence[Word], form: str = "shared") -> Diagram:
    """Lay out every path of some words. A search takes the same steps in each of the `FORMS`."""
    paths = [path for word in words for path in paths_of(word)]
    gaddag = build_gaddag(words, len(alphabet), merge=form == "minimal")
    graph = Tree(set(paths), turns=True) if form == "tree" else gaddag
    return replace(draw_graph(alphabet, graph, paths), given=1)


def merging(alphabet: Alphabet, words: Sequence[Word]) -> dict[str, Diagram]:
    """Draw each stage from one path of the first word to the smallest GADDAG of them all."""
    paths = paths_of(words[0])
    path = paths[len(paths) // 2]
    one = draw_graph(alphabet, Tree([path], turns=True), [path])
    firsts = {arc.kind: arc.id for arc in reversed(one.arcs[1:])}
    notes: dict[str, str] = {arc: kind for kind, arc in firsts.items()}
    stages = {
        "one": replace(one, notes=notes, given=1),
        "apart": replace(draw_apart(alphabet, paths), given=1),
        "tree": diagram_of(alphabet, words[:1], "tree"),
        "shared": diagram_of(alphabet, words[:1]),
    }
    if words[1:]:
        stages["added"] = diagram_of(alphabet, words)
        stages["minimal"] = diagram_of(alphabet, words, "minimal")
    return stages
