"""The diagram of a small GADDAG, as plain records. Places are in columns and rows, not pixels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tiletalk.lexicon import TURN, Gaddag
from tiletalk.phrases import counted, in_capitals, listing
from tiletalk.stats.diagram.forms import build_form, paths_of, states_along
from tiletalk.stats.diagram.layout import Link, Point, lay_out
from tiletalk.tiles import Alphabet, Word

MOST_WORDS = 30
LONGEST_WORD = 15
MOST_TILES = 150
"""In all the words together. The size of the plain tree grows with this."""

TURN_FACE = ">"
_MOST_NAMED = 4
_STIFFNESS = {"backwards": (2, 3), "turn": (3, 3), "forwards": (1, 1)}
"""A path runs level as far as its turn, so that it reads as a line. Then it slopes to its end."""


@dataclass(frozen=True)
class Node:
    """A state of the graph."""

    id: str
    x: float
    y: float
    turn: bool
    """Whether a turn arc leads to it."""
    word_end: bool
    last: bool
    """Whether no arc leaves it."""
    label: str
    note: str
    """What it stands for, in a sentence."""


@dataclass(frozen=True)
class Arc:
    """A step from node to node, with a tile or the turn on it."""

    id: str
    source: str
    target: str
    kind: str
    """It is "backwards", "turn" or "forwards"."""
    face: str
    route: list[Point]
    """From source to target. The face stands on the second point."""


@dataclass(frozen=True)
class Diagram:
    """A graph, and its picture."""

    alphabet: Alphabet
    words: Sequence[Word]
    gaddag: Gaddag
    nodes: list[Node]
    arcs: list[Arc]
    marks: dict[bytes, list[str]]
    """For each way in from the root, the ids of the nodes and arcs on it, by turns."""

    @property
    def columns(self) -> float:
        """The distance from the first column to the last."""
        return max(node.x for node in self.nodes)

    @property
    def rows(self) -> float:
        """The distance from the top row to the bottom one."""
        return max((y for arc in self.arcs for _, y in arc.route), default=0)

    @property
    def summary(self) -> str:
        """What the picture shows, for a reader who cannot see it."""
        if not self.words:
            return "With no words, there is only the start."
        return (
            f"{counted(sum(map(len, self.words)), 'path')} for {_named(self.alphabet, self.words)},"
            f" through {counted(len(self.nodes), 'node')} and {counted(len(self.arcs), 'arc')}."
        )


def faces_along(alphabet: Alphabet, path: bytes) -> list[str]:
    """Return what is written on each arc of a path."""
    return [TURN_FACE if label == TURN else alphabet.faces[label] for label in path]


def draw_diagram(alphabet: Alphabet, words: Sequence[Word], form: str) -> Diagram:
    """Build and lay out the GADDAG of some words. Earlier words tend to stand higher."""
    gaddag = build_form(words, len(alphabet), form)
    survey = _Survey(gaddag, words)
    layout = lay_out([Link(start, end, _STIFFNESS[kind]) for start, end, _, kind in survey.arcs])
    faces = faces_along(alphabet, bytes(label for _, _, label, _ in survey.arcs))
    arcs = [
        Arc(f"a{number}", f"n{source}", f"n{target}", kind, faces[number], layout.routes[number])
        for (source, target, _, kind), number in survey.arcs.items()
    ]
    turns = {arc.target for arc in arcs if arc.kind == "turn"}
    sources = {arc.source for arc in arcs}
    nodes = []
    for state, number in survey.nodes.items():
        name, readings = f"n{number}", list(survey.readings[state])
        turned, word_end = state < gaddag.boundary, gaddag.ends_word(state)
        label = "" if number else "start"
        if word_end or (turned and layout.roomy):
            label = _label(alphabet, readings, word_end)
        note = _note(alphabet, readings, turned, word_end)
        x, y = layout.nodes[number]
        nodes.append(Node(name, x, y, name in turns, word_end, name not in sources, label, note))
    return Diagram(alphabet, words, gaddag, nodes, arcs, survey.marks)


class _Survey:
    """Walks every path of every word, and numbers the states and arcs as it meets them."""

    def __init__(self, gaddag: Gaddag, words: Sequence[Word]) -> None:
        self.nodes = {gaddag.root: 0}
        self.arcs: dict[tuple[int, int, int, str], int] = {}
        """By source, target, label and kind."""
        self.readings: dict[int, dict[Word, None]] = defaultdict(dict)
        """For each state, the tiles that a search may hold there, in reading order."""
        self.marks = {b"": ["n0"]}
        for word in words:
            for start, path in enumerate(paths_of(word)):
                self._walk(word, start, path, states_along(gaddag, path))

    def _walk(self, word: Word, start: int, path: bytes, states: list[int]) -> None:
        kinds = ["backwards"] * (start + 1) + ["turn"] + ["forwards"] * (len(word) - start - 1)
        for index, (state, following) in enumerate(pairwise(states)):
            target = self.nodes.setdefault(following, len(self.nodes))
            key = (self.nodes[state], target, path[index], kinds[index])
            arc = self.arcs.setdefault(key, len(self.arcs))
            self.marks[path[: index + 1]] = [*self.marks[path[:index]], f"a{arc}", f"n{target}"]
            reading = word[start - index : start + 1] if index <= start else word[:index]
            self.readings[following][reading] = None


def _label(alphabet: Alphabet, readings: list[Word], word_end: bool) -> str:
    if len(readings) > 1:
        return counted(len(readings), "word") if word_end else ""
    return in_capitals(alphabet, readings[0], "{}" if word_end else "{}…")


def _note(alphabet: Alphabet, readings: list[Word], turned: bool, word_end: bool) -> str:
    if not readings:
        return "Every path starts here, with any tile of its word."
    named = _named(alphabet, readings)
    if word_end:
        return f"A word ends here: {named}."
    if turned:
        return f"After the turn, with the beginning known: {named}."
    return f"Before the turn, and read backwards so far: {named}."


def _named(alphabet: Alphabet, words: Sequence[Word]) -> str:
    names = [in_capitals(alphabet, word) for word in words]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listing(names)
