"""Builds the minimal GADDAG of some words.

After the turn, what may follow depends only on how the word began. So the second half of every
path runs through one ordinary word graph, a DAWG, and that is built first. The first halves are
the distinct beginnings of the words, reversed, each with a turn arc into the DAWG. This is about
a quarter of the work of adding every path in full.

Both halves are minimised as they are built (Daciuk and others, 2000). Paths arrive in sorted
order, so a state is complete once a path branches off above it. It is then written to the array,
unless an equal state is already there.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from tiletalk.lexicon.gaddag import NOWHERE, Gaddag, empty_cells
from tiletalk.tiles import Word

Progress = Callable[[float], None]
"""Told now and then what share of the work is done, from 0 to 1."""

_Path = tuple[bytes, int]
"""Some tiles, then a last label that stands for the mark, and where that leads.

The last label is the tile count, so `1 << label` is the mark's bit as it is a tile's. It leads to
the target of a turn, or `NOWHERE` at the end of a word.
"""

_STATE_BYTES = 4


def build_gaddag(
    words: Iterable[Word], tile_count: int, *, merge: bool = True, progress: Progress | None = None
) -> Gaddag:
    """Build the GADDAG of `words`.

    Without `merge`, equal states stay apart, and only the paths of one word share their ends.

    >>> call = bytes([2, 0, 11, 11])
    >>> build_gaddag([call], tile_count=26).size()
    (14, 16)
    """
    forwards = build_dawg(words, tile_count, merge=merge)
    paths = _in_order(_reversed_beginnings(forwards), progress)
    cells = forwards.cells
    del cells[forwards.root :]  # No path turns before its first tile, so nothing leads here.
    boundary = len(cells)
    return Gaddag(cells, _write_paths(cells, paths, tile_count, merge), boundary, tile_count)


def build_dawg(words: Iterable[Word], tile_count: int, *, merge: bool = True) -> Gaddag:
    """Build just the half that reads forwards. Without `merge` it is a trie."""
    cells = empty_cells(tile_count)
    cells.append(NOWHERE)
    end = bytes([tile_count])
    paths = zip(sorted(dict.fromkeys(word + end for word in words)), repeat(NOWHERE))
    return Gaddag(cells, _write_paths(cells, paths, tile_count, merge), len(cells), tile_count)


def _write_paths(cells: "array[int]", paths: Iterable[_Path], tile_count: int, merge: bool) -> int:
    """Append the graph of some sorted, distinct paths to `cells`, and return its root."""
    # The states in the array. Most have one arc, and are found more quickly by label and target.
    chains: list[dict[int, int]] = [{} for _ in range(tile_count + 1)]
    forks: dict[tuple[int, ...], int] = {}
    # By depth along the previous path: the mask and targets of the arcs that branch off it.
    branches: dict[int, list[int]] = {}
    paths = chain(paths, [(b"\xff", NOWHERE)])  # This shares nothing, so it finishes the last path.
    previous, state = next(paths)

    for labels, end in paths:
        shared = 0
        while labels[shared] == previous[shared]:  # No path begins another: each ends in a mark.
            shared += 1
        for depth in range(len(previous) - 1, shared, -1):  # Finish these states, deepest first.
            label, target = previous[depth], state
            if depth in branches:
                record = branches.pop(depth)
                record[0] |= 1 << label
                if target:
                    record.append(target)
                state = forks.setdefault(tuple(record), len(cells)) if merge else len(cells)
                if state == len(cells):
                    cells.extend(record)
            elif not (state := chains[label].get(target, NOWHERE)):
                state = len(cells)
                cells.extend((1 << label, target) if target else (1 << label,))
                if merge:
                    chains[label][target] = state
        if shared in branches:
            branches[shared][0] |= 1 << previous[shared]
            branches[shared].append(state)
        else:
            branches[shared] = [1 << previous[shared], state]
        previous, state = labels, end

    root = len(cells)
    cells.extend(branches.get(0, [0]))
    return root


def _reversed_beginnings(dawg: Gaddag) -> list[list[bytes]]:
    """List each beginning of a word, reversed, with the mark and the state that it reaches.

    One string of bytes holds all three, which is small and quick to sort. The strings are grouped
    by their first tile, so that they can be sorted, and then freed, a group at a time.
    """
    groups: list[list[bytes]] = [[] for _ in range(dawg.tile_count)]
    mark = dawg.mark

    def visit(state: int, labels: bytes) -> None:
        for tile, target in dawg.arcs(state):
            longer = tile.to_bytes() + labels
            groups[tile].append(longer + target.to_bytes(_STATE_BYTES))
            if dawg.cells[target] != mark:  # Spares a call at each word that goes no further.
                visit(target, longer)

    visit(dawg.root, bytes([dawg.tile_count]))
    return groups


def _in_order(groups: list[list[bytes]], progress: Progress | None) -> Iterator[_Path]:
    total = left = sum(map(len, groups))
    for group in groups:
        for path in sorted(group):
            yield path[:-_STATE_BYTES], int.from_bytes(path[-_STATE_BYTES:])
        left -= len(group)
        if progress and group:
            progress(1 - left / total)
        group.clear()
