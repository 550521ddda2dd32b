"""A plain list, a trie, a DAWG and a GADDAG: the room that each takes, and its steps in a search.

A *step* reads one tile: the next of the list, or the one on an arc (a GADDAG's turn counts too).
Each search is the plain one for its structure, and keeps no notes of where it has been.

A DAWG is a trie whose equal branches are merged, so the two have the same paths, and a search
takes the same steps in both. The trie, which is slow to build, is therefore measured on the DAWG.
"""

from collections import Counter
from typing import NamedTuple

from tiletalk.engine.lexicon import Answer, Lexicon, Query
from tiletalk.engine.lexicon.rivals import dawg_of, forwards, words_of
from tiletalk.engine.tiles import Word

NAMES = {"list": "Plain list", "trie": "Trie", "dawg": "DAWG", "gaddag": "GADDAG"}
"""By the key that stands for each in the code and in the facts."""


class Size(NamedTuple):
    """What a structure takes up in memory. A list has neither nodes nor arcs."""

    nodes: int | None
    arcs: int | None
    bytes: int


def size_of(lexicon: Lexicon, key: str) -> Size:
    """Measure one structure. A list takes a byte for each tile, and one to end each word.

    A graph takes a cell for each node and each arc, and one more for `NOWHERE`.
    """
    if key == "list":
        return Size(None, None, sum(map(len, lexicon.words)) + len(lexicon))
    if key == "trie":
        nodes, arcs = lexicon.derived(_count_paths) + 1, lexicon.derived(_count_paths)
    else:
        nodes, arcs = (lexicon.gaddag if key == "gaddag" else lexicon.derived(dawg_of)).size()
    return Size(nodes, arcs, (1 + nodes + arcs) * lexicon.gaddag.cells.itemsize)


def search(lexicon: Lexicon, key: str, tiles: Word, rack: Word) -> Answer:
    """Find the words that hold some tiles in a row. With a rack, it gives their other tiles."""
    if key == "list":
        return _read_list(lexicon.words, tiles, rack)
    if key == "gaddag":
        return (Query("hand", rack, tiles) if rack else Query("contains", tiles)).run(
            lexicon.gaddag
        )
    if not rack:  # A graph that reads only forwards may yet meet the tiles at the end of any path.
        return Answer(_read_list(lexicon.words, tiles, rack).words, lexicon.derived(_count_paths))
    places = forwards(lexicon.derived(dawg_of), rack, tiles)
    return Answer(words_of(places, tiles), len(places))


def _read_list(words: list[Word], tiles: Word, rack: Word) -> Answer:
    """A list has no arcs for a rack to rule out, so it is read from end to end."""
    found, held = [word for word in words if tiles in word], rack + tiles
    if rack:
        of_those_letters = (word for word in found if word != tiles and not word.strip(held))
        found = [word for word in of_those_letters if Counter(word) <= Counter(held)]
    return Answer(found, sum(map(len, words)))


def _count_paths(lexicon: Lexicon) -> int:
    """Count the paths from the DAWG's root. Each is one arc of the trie."""
    dawg, below = lexicon.derived(dawg_of), dict[int, int]()
    for state in dawg.states():
        below[state] = sum([1 + below[target] for _, target in dawg.arcs(state)])
    return below[dawg.root]
