"""Lays a graph out from left to right, after Sugiyama, Tagawa and Toda (1981).

Each node takes the column after the last of those that lead to it, and the arcs' labels take the
half columns between. Then the columns are sorted so that few arcs cross, and last their contents
slide up and down until most arcs run level. Ties keep the order in which the links came, so a
graph that grows at its end keeps its general shape.
"""

from bisect import bisect_right, insort
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from graphlib import TopologicalSorter
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

Point = tuple[float, float]
"""A column and a row. No two things in a column are less than a row apart."""

_EFFORT = 5000
"""Shared among a graph's nodes, it gives the number of tries at sorting."""
_STRAYING = 0.03
"""What a node's move by one row costs, in crossings."""
_SETTLING_ROUNDS = 3
_LABEL_STIFFNESS = (20, 20)
"""The row that is kept for a label must run level, however many arcs pull on its node."""
_FEW = 6
"""With no more nodes than this in any column, there is room to set them two rows apart."""


class Link(NamedTuple):
    """An arc between nodes that are numbered from 0, which is the root."""

    source: int
    target: int
    stiffness: tuple[int, int]
    """How much it matters that this arc runs level: up to its label, and from there on."""


class Layout(NamedTuple):
    """Where everything goes."""

    nodes: list[Point]
    routes: list[list[Point]]
    """For each link, a point in every half column. The second is the place for its label."""
    roomy: bool


@dataclass(eq=False)
class _Spot:
    """A node, or a place where an arc passes. Its neighbours come with their arc's stiffness."""

    column: float
    row: float = 0
    before: "list[tuple[_Spot, int]]" = field(default_factory=list)
    after: "list[tuple[_Spot, int]]" = field(default_factory=list)


_Column = list[_Spot]


def lay_out(links: Sequence[Link], *, as_tree: bool = False) -> Layout:
    """Find a place for each node and a route for each link.

    A node that no arc leaves keeps its row to the right edge, so that its label has room. With
    `as_tree`, a fork stands midway between its branches, and those run level.
    """
    nodes = [_Spot(column) for column in _columns_of_nodes(links)]
    routes = [_route(nodes[link.source], nodes[link.target], link.stiffness) for link in links]
    last = max(node.column for node in nodes)
    spots = dict.fromkeys([nodes[0], *(spot for route in routes for spot in route)])
    columns: list[_Column] = [[] for _ in range(1 + int(2 * last))]
    for spot in spots:
        columns[int(2 * spot.column)].append(spot)

    _untangle(columns)
    for tip in [node for node in nodes if not node.after and node.column < last]:
        for left, spot in pairwise(_route(tip, _Spot(last), _LABEL_STIFFNESS)):
            before, column = columns[int(2 * left.column)], columns[int(2 * spot.column)]
            above = before[: before.index(left)]
            column.insert(sum(other.before[0][0] in above for other in column), spot)
    roomy = max(map(len, columns[::2])) <= _FEW
    _level(columns, node_gap=2 if roomy else 1, as_tree=as_tree)
    top = min(spot.row for spot in spots)
    points = {spot: (spot.column, round(spot.row - top, 2)) for spot in spots}
    return Layout(
        [points[node] for node in nodes], [[points[s] for s in route] for route in routes], roomy
    )


def _columns_of_nodes(links: Sequence[Link]) -> list[int]:
    sources: dict[int, list[int]] = {0: []}
    for link in links:
        sources.setdefault(link.target, []).append(link.source)
    columns = [0] * len(sources)
    for node in TopologicalSorter(sources).static_order():
        columns[node] = max((columns[source] + 1 for source in sources[node]), default=0)
    return columns


def _route(source: _Spot, target: _Spot, stiffness: tuple[int, int]) -> list[_Spot]:
    halves = range(int(2 * source.column) + 1, int(2 * target.column))
    route = [source, *(_Spot(half / 2) for half in halves), target]
    for left, right in pairwise(route):
        pull = stiffness[left is not source]
        left.after.append((right, pull))
        right.before.append((left, pull))
    return route


def _untangle(columns: list[_Column]) -> None:
    """Sort the columns, and keep the order that has few crossings and strays least from the first.

    Sorting can get stuck. So, as effort allows, it starts again with two of the root's
    targets swapped, which carries all that follows them along.
    """
    whole, halves = columns[::2], columns[1::2]
    first_rows = {spot: row for column in whole for row, spot in enumerate(column)}

    def untidiness() -> float:
        strays = sum(abs(spot.row - row) for spot, row in first_rows.items())
        return _crossings(halves) + _STRAYING * strays

    _arrange(whole, whole)
    best, least = [*map(list, whole)], untidiness()
    swaps = [(0, 0), *combinations(range(len(whole[1])), 2)] * 2 if halves else []
    for upper, lower in swaps[: 1 + _EFFORT // len(first_rows)]:
        if not _crossings(halves):
            break
        whole[1][upper], whole[1][lower] = whole[1][lower], whole[1][upper]
        for rightwards in (True, False, True):
            for column in whole if rightwards else reversed(whole):
                _arrange([column], [sorted(column, key=partial(_mean_row, on_left=rightwards))])
            if (score := untidiness()) < least:
                best, least = [*map(list, whole)], score
        _arrange(whole, best)
    for column in halves:
        column.sort(key=lambda spot: sum(_end_rows(spot)))


def _arrange(columns: list[_Column], order: list[_Column]) -> None:
    for column, spots in zip(columns, order, strict=True):
        column[:] = spots
        for row, spot in enumerate(column):
            spot.row = row


def _end_rows(half: _Spot) -> tuple[float, float]:
    """Return the rows between which an arc crosses a half column."""
    return half.before[0][0].row, half.after[0][0].row


def _mean_row(spot: _Spot, on_left: bool) -> float:
    """Return the mean row of a spot's neighbours in the next whole column on one side."""
    rows = [_end_rows(half)[not on_left] for half, _ in (spot.before if on_left else spot.after)]
    return sum(rows) / len(rows) if rows else spot.row


def _crossings(halves: list[_Column]) -> int:
    count = 0
    for column in halves:
        ends: list[float] = []
        for _, end in sorted(map(_end_rows, column)):
            count += len(ends) - bisect_right(ends, end)
            insort(ends, end)
    return count


def _level(columns: list[_Column], node_gap: int, as_tree: bool) -> None:
    """Give out rows: the tallest column first, then outwards from it, then all of them again."""
    gaps = [1 if index % 2 else node_gap for index in range(len(columns))]
    heights = [gap * (len(column) - 1) for gap, column in zip(gaps, columns, strict=True)]
    tallest, height = heights.index(max(heights)), max(heights)

    def settle(index: int, *, left: bool, right: bool) -> None:
        pulls = [spot.before * left + spot.after * right for spot in columns[index]]
        _settle(columns[index], pulls, gaps[index], spare=height - heights[index])

    settle(tallest, left=False, right=False)
    for index in range(tallest + 1, len(columns)):
        settle(index, left=True, right=False)
    for index in reversed(range(tallest)):
        settle(index, left=False, right=True)
    for index in [*range(len(columns))] * _SETTLING_ROUNDS:
        settle(index, left=True, right=True)
    for index in reversed(range(len(columns) * as_tree)):
        pulls = [[(to, 1) for to, _ in spot.after if not to.before[1:]] for spot in columns[index]]
        _settle(columns[index], pulls, gaps[index], spare=height - heights[index])


def _settle(column: _Column, pulls: list[list[tuple[_Spot, int]]], gap: int, spare: int) -> None:
    """Move each spot to the median of the rows that pull on it, but keep the order and the gaps.

    Spots that would collide join into a block, and move to the median of all its pulls. A shift
    is how far below its highest possible row a spot lies.
    """
    blocks: list[tuple[float, int, list[float]]] = []  # A shift, a size, and the wanted shifts.
    for index, (spot, pull) in enumerate(zip(column, pulls, strict=True)):
        rows = [other.row for other, stiffness in pull for _ in range(stiffness)] or [spot.row]
        size, wanted = 1, [row - index * gap for row in rows]
        while blocks and blocks[-1][0] > _median(wanted):
            _, more, also_wanted = blocks.pop()
            size, wanted = size + more, also_wanted + wanted
        blocks.append((_median(wanted), size, wanted))
    ends = accumulate(size for _, size, _ in blocks)
    for (shift, size, _), end in zip(blocks, ends, strict=True):
        for index in range(end - size, end):
            column[index].row = index * gap + min(max(shift, 0), spare)


def _median(values: list[float]) -> float:
    values.sort()
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
