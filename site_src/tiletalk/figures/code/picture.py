"""Draws whatever a reader's code calls `graph`, or says why it cannot."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any

from tiletalk.drawing.graph.records import Diagram, draw_graph
from tiletalk.engine.lexicon import TURN
from tiletalk.engine.plain import gaddag
from tiletalk.engine.tiles import Alphabet
from tiletalk.errors import TiletalkError

MOST_NODES, MOST_PATHS = 150, 300  # Few nodes can have very many paths, and the drawing walks each.
_LONGEST_LABEL = 4
_TOO_LARGE = f"it is too large. The most is {MOST_NODES} nodes and {MOST_PATHS} paths."
_BAD_LABELS = f"its labels do not fit on tiles. Use up to 63, of 1 to {_LONGEST_LABEL} letters."


def picture_of(root: object, alphabet: Alphabet) -> Diagram | str:
    """A node is anything with `arcs` and `ends_word`. Letters get their faces from `alphabet`."""
    if root is None:
        return "There is nothing to draw. To see a graph, give its root the name “graph”."
    try:
        graph = _Numbered(root)
        paths = [*islice(graph.paths(graph.root), MOST_PATHS + 1)]
        if len(paths) > MOST_PATHS:
            raise TiletalkError(_TOO_LARGE)
        return draw_graph(_faces(graph.letters, alphabet), graph, paths)
    except TiletalkError as error:
        return f"“graph” cannot be drawn: {error}"
    except CycleError:
        return "“graph” cannot be drawn: some arcs lead round in a loop, so its paths never end."


class _Numbered:
    """The reader's nodes as a `Graph`, with a number for each node and each letter."""

    root = 0

    def __init__(self, root: object) -> None:
        self.letters: list[str] = []
        self._nodes: list[Any] = [root]
        self._states = {id(root): 0}
        self._arcs: list[dict[int, int]] = []
        for node in self._nodes:  # It grows as new nodes are met.
            if not isinstance(getattr(node, "arcs", 0), Mapping) or not hasattr(node, "ends_word"):
                stranger = f"it has the type {type(node).__name__} where a node should be"
                raise TiletalkError(f"{stranger}. A node has a dict “arcs”, and “ends_word”.")
            self._arcs.append({self._label(key): self._state(to) for key, to in node.arcs.items()})
        targets = {state: arcs.values() for state, arcs in enumerate(self._arcs)}
        self._before_turn: set[int] = set()
        for state in TopologicalSorter(targets).static_order():
            if TURN in self._arcs[state] or self._before_turn.intersection(targets[state]):
                self._before_turn.add(state)

    def follow(self, state: int, label: int) -> int:
        return self._arcs[state][label]

    def ends_word(self, state: int) -> bool:
        return bool(self._nodes[state].ends_word)

    def reads_forwards(self, state: int) -> bool:
        return state not in self._before_turn

    def paths(self, state: int, so_far: bytes = b"") -> Iterator[bytes]:
        if so_far and not self._arcs[state]:
            yield so_far
        for label, target in self._arcs[state].items():
            yield from self.paths(target, so_far + bytes([label]))

    def _state(self, node: object) -> int:
        if id(node) not in self._states:  # By identity, since two equal nodes are still two.
            if len(self._nodes) == MOST_NODES:
                raise TiletalkError(_TOO_LARGE)
            self._nodes.append(node)
        return self._states.setdefault(id(node), len(self._states))

    def _label(self, letter: object) -> int:
        if letter == gaddag.TURN:
            return TURN
        if isinstance(letter, str) and letter not in self.letters and len(letter) <= _LONGEST_LABEL:
            self.letters.append(letter)
        if letter not in self.letters[:TURN]:
            raise TiletalkError(_BAD_LABELS)
        return self.letters.index(str(letter))


def _faces(letters: list[str], alphabet: Alphabet) -> Alphabet:
    """Put the letters in capitals, unless two would then look the same."""
    known = dict(zip(alphabet.spellings, alphabet.faces, strict=True))
    faces = [known.get(letter, letter.upper()) for letter in letters] or alphabet.faces
    return Alphabet(tuple(faces if len(set(faces)) == len(faces) else letters))
