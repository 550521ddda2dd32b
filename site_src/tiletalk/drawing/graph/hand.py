"""Tiles that walk a graph: where each lies at every step, and a path that the reader lays."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tiletalk.drawing.graph.records import Diagram, Tree, draw_graph
from tiletalk.engine.lexicon import TURN
from tiletalk.engine.tiles import BLANK, ONE, Alphabet, Word

Tile = tuple[str, int]
"""The key by which a tile glides from step to step, and its number. The board's have no key."""


class Hand(NamedTuple):
    """The tiles on the rack, and those that are laid in a row. An empty place is None."""

    rack: list[Tile | None]
    row: list[Tile | None]


class Attempt(NamedTuple):
    """The reader's picks that had an arc, and the last pick if it had none."""

    path: bytes
    refused: bytes

    def draw(self, alphabet: Alphabet, tree: Tree, paths: Iterable[bytes]) -> Diagram:
        """Draw it among some paths. A refused pick is laid out as an arc, so it covers no other."""
        tried = self.path + self.refused
        diagram = draw_graph(alphabet, tree, [*paths, tried])
        walked = diagram.marks[self.path]
        diagram = diagram.marking("current", walked).marking("here", walked[-1:])
        if not self.refused:
            return diagram
        arc, node = diagram.marks[tried][-2:]
        nodes = [replace(one, label="no arc") if one.id == node else one for one in diagram.nodes]
        return replace(diagram, nodes=nodes).marking("wrong", [arc]).marking("halt", [node])


def hands(rack: Word, board: Word, paths: Collection[bytes], *, turns: bool) -> dict[bytes, Hand]:
    """Lay the tiles of each path around the board's, in a row with room for any of the paths."""
    laid = {}
    for path in paths:
        left: list[Tile | None] = [(f"rack{at}", tile) for at, tile in enumerate(rack)]
        front, behind = list[Tile](), list[Tile]()
        for at, label in [*enumerate(path)][len(board) :]:
            if label != TURN:
                fitting = (one for tile in (label, BLANK) for one in left if one and one[1] == tile)
                held = next(fitting, (f"free{at}", label))
                left = [None if one == held else one for one in left]
                (front if turns and TURN not in path[:at] else behind).append((held[0], label))
        laid[path] = left, front, behind
    before, after = (max(len(parts[side]) for parts in laid.values()) for side in (1, 2))

    def row(front: list[Tile], behind: list[Tile]) -> list[Tile | None]:
        tiles = [*reversed(front), *(("", tile) for tile in board), *behind]
        return [*[None] * (before - len(front)), *tiles, *[None] * (after - len(behind))]

    return {path: Hand(left, row(front, behind)) for path, (left, front, behind) in laid.items()}


def attempt(alphabet: Alphabet, guess: str, labels: bytes, paths: Sequence[bytes]) -> Attempt:
    """Follow some picks along some paths. Each of `labels` can be laid once, and > is the turn."""
    picks = (ONE[TURN] if text == ">" else alphabet.parse(text) for text in guess.split())
    path = refused = b""
    for label in b"".join(picks):
        if path.count(label) < labels.count(label):
            has_arc = any(whole.startswith(path + ONE[label]) for whole in paths)
            path, refused = (path + ONE[label], b"") if has_arc else (path, ONE[label])
    return Attempt(path, refused)
