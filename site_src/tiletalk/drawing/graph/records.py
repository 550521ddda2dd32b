"""The diagram of a small graph, as plain records. Places are in columns and rows, not pixels."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from string import ascii_letters, digits
from typing import Any, Literal, Protocol

from tiletalk.drawing.graph.layout import Link, Point, lay_out
from tiletalk.engine.lexicon import TURN
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import ONE, Alphabet, Word

Kind = Literal["backwards", "turn", "forwards", "plain"]
"""How an arc is read. In a graph that only reads forwards, all are plain."""

_STIFFNESS = {"backwards": (2, 3), "turn": (3, 3), "forwards": (1, 1), "plain": (3, 2)}
"""A path runs level as far as its turn, so that it reads as a line. Then it slopes to its end."""
_WAY_LETTERS = f"{ascii_letters}{digits}_-"
"""One for each label, up to `TURN`."""


class Graph(Protocol):
    """What can be drawn, such as a `WordGraph`. Its states may be anything hashable."""

    @property
    def root(self) -> Any:
        """Where every path starts."""

    def follow(self, state: Any, label: int, /) -> Any:
        """Follow the arc of a tile, or the `TURN`."""

    def ends_word(self, state: Any, /) -> bool:
        """Whether the path to this state spells a whole word."""

    def reads_forwards(self, state: Any, /) -> bool:
        """Whether the next tile goes on the end, and not in front."""


@dataclass(frozen=True)
class Tree:
    """The graph in which some paths share only their beginnings. A state is the path to it."""

    paths: Collection[bytes]
    twins: Mapping[bytes, bytes] = field(default_factory=dict)
    """For each state that has been merged, the state that stands for it."""
    turns: bool = False
    """Whether the paths are a GADDAG's."""
    root: bytes = b""

    def follow(self, state: bytes, label: int) -> bytes:
        """Follow any arc, even one that no path has."""
        return self.twins.get(state + ONE[label], state + ONE[label])

    def ends_word(self, state: bytes) -> bool:
        """Whether a path ends here."""
        return state in self.paths

    def reads_forwards(self, state: bytes) -> bool:
        """Whether the turn lies behind, if there is one."""
        return not self.turns or TURN in state


@dataclass(frozen=True)
class Node:
    """A state of the graph."""

    id: str
    ways: list[str]
    x: float
    y: float
    word_end: bool
    last: bool
    """Whether no arc leaves it."""
    label: str


@dataclass(frozen=True)
class Arc:
    """A step from node to node, with a tile or the turn on it."""

    id: str
    ways: list[str]
    source: str
    target: str
    kind: Kind
    face: str
    route: list[Point]
    """From source to target. The face stands on the second point."""

    @property
    def curve(self) -> str:
        """An SVG path through the route that is smooth, and never overshoots its points."""
        route = self.route
        drops = [below - above for (_, above), (_, below) in pairwise(route)]
        around = [drops[0], *drops, drops[-1]] if self.kind == "forwards" else [0, *drops, 0]
        leans = [0.8 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(around)]
        points = [
            f"C{x + 0.2:g},{y + lean:.4g} {to_x - 0.2:g},{to_y - to_lean:.4g} {to_x:g},{to_y:g}"
            for ((x, y), lean), ((to_x, to_y), to_lean) in pairwise(zip(route, leans, strict=True))
        ]
        return " ".join([f"M{route[0][0]:g},{route[0][1]:g}", *points])


@dataclass(frozen=True)
class Diagram:
    """The picture of a graph. Its first node is the root."""

    nodes: list[Node]
    arcs: list[Arc]
    marks: dict[bytes, list[str]]
    """For each path from the root, the ids of the nodes and arcs on it, by turns."""
    turns: bool
    """Whether its paths read backwards first, as a GADDAG's do."""
    states: Mapping[str, str] = field(default_factory=dict)
    """How some marks stand out, by id, in words that the style sheet knows."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """Words to write by some marks, by id. In a search, one shows once it has halted there."""
    given: int = 0
    """How many tiles at the start of a path are drawn as the board's."""

    @property
    def columns(self) -> float:
        """The distance from the first column to the last."""
        return max(node.x for node in self.nodes)

    @property
    def rows(self) -> float:
        """The distance from the top row to the bottom one."""
        return max((y for arc in self.arcs for _, y in arc.route), default=0)

    def mirrored(self) -> "Diagram":
        """Return the same picture, running from right to left."""
        last = self.columns
        nodes = [replace(node, x=last - node.x) for node in self.nodes]
        arcs = [replace(arc, route=[(last - x, y) for x, y in arc.route]) for arc in self.arcs]
        return replace(self, nodes=nodes, arcs=arcs)

    def marking(self, state: str, marks: Iterable[str]) -> "Diagram":
        """Return the same picture, with some marks in another state."""
        return replace(self, states={**self.states, **dict.fromkeys(marks, state)})


def paths_of(word: Word) -> list[bytes]:
    """Return a word's paths, one from each tile: back to the beginning, `TURN`, then the rest."""
    return [word[start::-1] + bytes([TURN]) + word[start + 1 :] for start in range(len(word))]


def faces_along(alphabet: Alphabet, path: bytes) -> list[str]:
    """Return what is written on each arc of a path."""
    return [">" if label == TURN else alphabet.faces[label] for label in path]


def draw_graph(alphabet: Alphabet, graph: Graph, paths: Iterable[bytes]) -> Diagram:
    """Lay out the states and arcs on some of a graph's paths. Earlier ones tend to stand higher."""
    survey = _Survey(graph)
    for path in paths:
        survey.walk(path)
    links = [Link(start, end, _STIFFNESS[kind]) for start, end, _, kind in survey.arcs]
    layout = lay_out(links, as_tree=not survey.turns)
    faces = faces_along(alphabet, bytes(label for _, _, label, _ in survey.arcs))
    arcs = [
        Arc(f"a{n}", survey.ways[f"a{n}"], f"n{start}", f"n{end}", kind, faces[n], layout.routes[n])
        for (start, end, _, kind), n in survey.arcs.items()
    ]
    sources = {arc.source for arc in arcs}
    is_one_row, nodes = not any(y for _, y in layout.nodes), []
    for state, number in survey.nodes.items():
        id_, (x, y) = f"n{number}", layout.nodes[number]
        reading, *others = survey.readings[state] or [b""]
        word_end, label = graph.ends_word(state), "" if number else "start"
        is_forwards = graph.reads_forwards(state)
        if reading and not others and (word_end or is_one_row or (is_forwards and layout.roomy)):
            form = "{}" if word_end else "{}…" if is_forwards else "…{}"
            label = in_capitals(alphabet, reading, form)
        nodes.append(Node(id_, survey.ways[id_], x, y, word_end, id_ not in sources, label))
    return Diagram(nodes, arcs, survey.marks, survey.turns)


def draw_apart(alphabet: Alphabet, paths: Sequence[bytes]) -> Diagram:
    """Lay out each path in a row of its own, as a list keeps them: nothing is shared."""
    turns, middle = any(TURN in path for path in paths), max(len(paths) - 1, 0) / 2
    root = Node("n0", [way_of(b"")], 0, middle, False, not paths, "start")
    nodes, arcs = [root], list[Arc]()
    for y, path in enumerate(paths):
        alone, before = draw_graph(alphabet, Tree([path], turns=turns), [path]), root
        for arc, node in zip(alone.arcs, alone.nodes[1:], strict=True):
            after = replace(node, id=f"n{len(nodes)}", y=y, label=node.label * node.last)
            route = [(before.x, before.y), (after.x - 0.5, y), (after.x, y)]
            id_ = f"a{len(arcs)}"
            arcs.append(replace(arc, id=id_, source=before.id, target=after.id, route=route))
            nodes.append(before := after)
    return Diagram(nodes, arcs, {b"": ["n0"]}, turns)


class _Survey:
    """Walks paths, and numbers the states and arcs as it meets them."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.turns = not graph.reads_forwards(graph.root)
        self.nodes: dict[Hashable, int] = {graph.root: 0}
        self.arcs: dict[tuple[int, int, int, Kind], int] = {}
        """By source, target, label and kind."""
        self.readings: dict[Hashable, dict[Word, None]] = defaultdict(dict)
        """For each state, the tiles that a search may hold there, in reading order."""
        self.marks = {b"": ["n0"]}
        self.ways: dict[str, list[str]] = defaultdict(list, n0=[way_of(b"")])

    def walk(self, path: bytes) -> None:
        state, reading = self._graph.root, b""
        for length, label in enumerate(path, start=1):
            kind: Kind
            if label == TURN:
                kind = "turn"
            elif self._graph.reads_forwards(state):
                kind, reading = "forwards" if self.turns else "plain", reading + ONE[label]
            else:
                kind, reading = "backwards", ONE[label] + reading
            source, state = self.nodes[state], self._graph.follow(state, label)
            if (so_far := path[:length]) in self.marks:
                continue
            target = self.nodes.setdefault(state, len(self.nodes))
            arc = self.arcs.setdefault((source, target, label, kind), len(self.arcs))
            self.marks[so_far] = [*self.marks[so_far[:-1]], f"a{arc}", f"n{target}"]
            self.ways[f"a{arc}"].append(way_of(so_far))
            self.ways[f"n{target}"].append(way_of(so_far))
            self.readings[state][reading] = None


def way_of(path: bytes) -> str:
    """Name a path. The name of a shorter one begins those of all that go on from it."""
    return "." + "".join([_WAY_LETTERS[label] for label in path])
