"""Which nodes of a trie merge, and which only look as though they might.

A node of a trie is known by its *beginning*: the tiles that lead to it.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from tiletalk.engine.tiles import Word

Endings = dict[Word, tuple[Word, ...]]
"""For each beginning, every way to finish a word. An empty one means that a word ends there."""


class NearMiss(NamedTuple):
    """Two nodes that the same tile leads to, with different endings ahead."""

    beginnings: list[Word]
    invented: list[Word]
    """What the graph would spell besides its words, if the two were merged."""


def endings_of(words: list[Word]) -> Endings:
    """Find what lies ahead of each node."""
    ahead: dict[Word, list[Word]] = defaultdict(list)
    for word in sorted(words):
        for cut in range(len(word) + 1):
            ahead[word[:cut]].append(word[cut:])
    return {beginning: tuple(endings) for beginning, endings in ahead.items()}


def merges(endings: Endings) -> list[list[Word]]:
    """Group the nodes that have the same endings, working from the ends of the words inwards.

    >>> merges(endings_of([b"call", b"fall", b"fat"]))
    [[b'call', b'fall', b'fat'], [b'cal', b'fal']]
    """
    alike: dict[tuple[Word, ...], list[Word]] = defaultdict(list)
    for beginning, ahead in endings.items():
        alike[ahead].append(beginning)
    inwards = sorted(alike, key=lambda ahead: max(map(len, ahead)))
    return [alike[ahead] for ahead in inwards if alike[ahead][1:]]


def near_miss(endings: Endings) -> NearMiss | None:
    """Find the two nodes of the DAWG that come nearest to merging.

    A node there stands for all the beginnings with the same endings. Two nodes on one path do not
    count, since to merge them would make a loop, which spells words without end.

    >>> near_miss(endings_of([b"bat", b"bats", b"cat", b"cats", b"ran", b"rat"]))
    NearMiss(beginnings=[b'ba', b'ra'], invented=[b'ban', b'can', b'rats'])
    """
    on_one_path = {(endings[one[:cut]], endings[one]) for one in endings for cut in range(len(one))}
    pairs = [
        [one, other]
        for one, other in combinations(endings, 2)
        if one[-1:] == other[-1:]
        and (nodes := (endings[one], endings[other]))[0] != nodes[1]
        and on_one_path.isdisjoint([nodes, nodes[::-1]])
    ]
    if not pairs:
        return None
    pair = max(pairs, key=lambda pair: len({*endings[pair[0]]} & {*endings[pair[1]]}))
    merged = [one for one, ahead in endings.items() if ahead in map(endings.get, pair)]
    either = sorted({*endings[pair[0]], *endings[pair[1]]})
    invented = [one + end for one in merged for end in either if end not in endings[one]]
    return NearMiss(pair, invented)


def twins_after(words: list[Word], miss: NearMiss) -> dict[Word, Word]:
    """Map each beginning to one that stands for its node, if a near miss is merged after all.

    Nodes further from the tips than that pair stay apart, even if they have now become twins.
    """
    before, after = endings_of(words), endings_of(words + miss.invented)
    depth = max(map(len, after[miss.beginnings[0]]))
    first: dict[object, Word] = {}
    return {
        one: first.setdefault((ahead, max(map(len, ahead)) > depth and before[one]), one)
        for one, ahead in after.items()
    }
