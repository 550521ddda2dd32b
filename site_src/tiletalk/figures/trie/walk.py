"""A rack's walk through a trie, and what it would cost to try every order instead."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from tiletalk.engine.lexicon import Event, Step, WordGraph
from tiletalk.engine.lexicon.search import affordable_arcs
from tiletalk.engine.tiles import ONE, Word


def walk(graph: WordGraph, state: int, rack: Word, so_far: Word = b"") -> Iterator[Step]:
    """Yield the node that a sorted rack starts from, and then one for each arc that it follows."""
    arcs = [*affordable_arcs(graph, state, rack)]
    event = Event.FOUND if graph.ends_word(state) else Event.MATCH if arcs else Event.HALT
    yield Step(event, so_far, so_far, rack)
    for tile, target, left in arcs:
        yield from walk(graph, target, left, so_far + ONE[tile])


def count_orders(rack: Word) -> int:
    """Count the different strings that some or all of a rack's tiles make. Each takes one step.

    >>> count_orders(b"abc"), count_orders(b"aab"), count_orders(b"abcdefg")
    (15, 8, 13699)
    """
    by_length = Counter({0: 1})
    for copies in Counter(rack).values():
        shorter, by_length = by_length, Counter()
        for length, count in shorter.items():
            for more in range(copies + 1):
                by_length[length + more] += count * comb(length + more, more)
    return by_length.total() - 1


def each_order(beginning: Word, rack: Word) -> Iterator[Word]:
    """Yield a beginning, and then every string that a rack can make of it, shortest first."""
    strings = [(beginning, rack)]
    for string, left in strings:  # It grows as it is read.
        yield string
        strings += [(string + ONE[t], left.replace(ONE[t], b"", 1)) for t in dict.fromkeys(left)]
