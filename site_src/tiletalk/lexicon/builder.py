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
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from tiletalk.lexicon.gaddag import NOWHERE, Gaddag, empty_cells
from tiletalk.tiles import Word

Progress = Callable[[float], None]
"""Told now and then what share of the work is done, from 0 to 1."""

_Path = tuple[bytes, tuple[int, ...]]
"""Some tiles, and the target of the turn arc after them: none where the path ends a word."""

_BARE = (0, (), ())


def build_gaddag(
    words: Iterable[Word], tile_count: int, *, merge: bool = True, progress: Progress | None = None
) -> Gaddag:
    """Build the GADDAG of `words`.

    Without `merge`, equal states stay apart, and only the paths of one word share their ends.

    >>> call = bytes([2, 0, 11, 11])
    >>> build_gaddag([call], tile_count=26).size()
    (14, 16)
    """
    ordered = sorted(words)
    forwards = build_dawg(ordered, tile_count, merge=merge)
    beginnings = _reversed_beginnings(forwards, ordered)
    cells = forwards.cells
    del cells[forwards.root :]  # No path turns before its first tile, so nothing leads here.
    boundary = len(cells)
    root = _write_paths(cells, _in_order(beginnings, progress), forwards.mark, merge)
    return Gaddag(cells, root, boundary, tile_count)


def build_dawg(ordered: Iterable[Word], tile_count: int, *, merge: bool = True) -> Gaddag:
    """Build just the half that reads forwards, from sorted words. Without `merge` it is a trie."""
    cells = empty_cells(tile_count)
    cells.append(NOWHERE)
    root = _write_paths(cells, ((word, ()) for word in ordered), 1 << tile_count, merge)
    return Gaddag(cells, root, len(cells), tile_count)


def _write_paths(cells: "array[int]", paths: Iterable[_Path], mark: int, merge: bool) -> int:
    """Append the graph of some sorted paths to `cells`, and return its root."""
    written: dict[tuple[int, ...], int] = {}
    previous = b""
    # States along the previous path may still gain arcs. Most will only ever have the one that
    # continues the path. The others wait here by depth, with their mask, targets and turn so far.
    waiting: dict[int, tuple[int, tuple[int, ...], tuple[int, ...]]] = {0: _BARE}

    for tiles, turn in chain(paths, [(b"", ())]):  # The empty path finishes all but the root.
        shared = _shared_length(previous, tiles)
        bit = state = NOWHERE  # The arc down to the state that was finished last.
        for depth in range(len(previous), shared, -1):
            if depth in waiting:
                mask, targets, last = waiting.pop(depth)
                record = (mask | bit, *targets, state, *last) if bit else (mask, *last)
            else:
                record = (bit, state)
            state = written.get(record, NOWHERE)
            if not state:
                state = len(cells)
                cells.extend(record)
                if merge:
                    written[record] = state
            bit = 1 << previous[depth - 1]
        if bit:
            mask, targets, last = waiting.get(shared, _BARE)
            waiting[shared] = (mask | bit, (*targets, state), last)
        if tiles:
            waiting[len(tiles)] = (mark, (), turn)
        previous = tiles

    root = len(cells)
    mask, targets, _ = waiting[0]
    cells.extend((mask, *targets))
    return root


def _reversed_beginnings(dawg: Gaddag, ordered: Sequence[Word]) -> list[dict[bytes, int]]:
    """Map each beginning of a word, reversed, to the state that it reaches in the DAWG.

    They are grouped by their first tile, since many small sorts are quicker than one large one.
    """
    groups: list[dict[bytes, int]] = [{} for _ in range(dawg.tile_count)]
    previous = b""
    states = [dawg.root]
    for word in ordered:
        shared = _shared_length(previous, word)
        del states[shared + 1 :]
        for index in range(shared, len(word)):
            state = dawg.step(states[index], word[index])
            states.append(state)
            groups[word[index]][word[index::-1]] = state
        previous = word
    return groups


def _in_order(groups: list[dict[bytes, int]], progress: Progress | None) -> Iterator[_Path]:
    """Yield the groups' paths in sorted order, and free each group when it is done."""
    total = left = sum(map(len, groups))
    for group in groups:
        for tiles in sorted(group):
            yield tiles, (group[tiles],)
        left -= len(group)
        if progress and group:
            progress(1 - left / total)
        group.clear()


def _shared_length(first: bytes, second: bytes) -> int:
    length = 0
    try:
        while first[length] == second[length]:
            length += 1
    except IndexError:  # Cheaper than testing both lengths at each step.
        pass
    return length
