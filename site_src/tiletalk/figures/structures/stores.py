"""A plain list, a trie, a DAWG and a GADDAG: the room that each takes, and its steps in a search.

A *step* reads one tile: the next of the list, or the one on an arc (a GADDAG's turn counts too).
Each search is the plain one for its structure, and keeps no notes of where it has been.
"""

from collections import Counter
from typing import NamedTuple

from tiletalk.engine.lexicon import Answer, Lexicon, Query, WordGraph, build_dawg
from tiletalk.engine.lexicon.rivals import forwards, words_of
from tiletalk.engine.tiles import ONE, Word

NAMES = {"list": "Plain list", "trie": "Trie", "dawg": "DAWG", "gaddag": "GADDAG"}
"""By the key that stands for each in the code and in the facts."""


class Size(NamedTuple):
    """What a structure takes up in memory. A list has neither nodes nor arcs."""

    nodes: int | None
    arcs: int | None
    bytes: int


def graph_of(lexicon: Lexicon, key: str) -> WordGraph:
    """Build one of the three graphs. All are laid out in the same kind of array."""
    if key == "gaddag":
        return lexicon.gaddag
    return build_dawg(lexicon.words, len(lexicon.alphabet), merge=key == "dawg")


def size_of(lexicon: Lexicon, key: str) -> Size:
    """Measure one structure. A list takes a byte for each tile, and one to end each word."""
    if key == "list":
        return Size(None, None, sum(map(len, lexicon.words)) + len(lexicon))
    graph = lexicon.derived(graph_of, key)
    return Size(*graph.size(), len(graph.cells) * graph.cells.itemsize)


def search(lexicon: Lexicon, key: str, tiles: Word, rack: Word) -> Answer:
    """Find the words that hold some tiles in a row. With a rack, it gives their other tiles."""
    if key == "list":
        return _read_list(lexicon.words, tiles, rack)
    if key == "gaddag":
        return (Query("hand", rack, tiles) if rack else Query("contains", tiles)).run(
            lexicon.gaddag
        )
    graph = lexicon.derived(graph_of, key)
    if not rack:
        return _walk_every_path(graph, tiles)
    places = forwards(graph, rack, tiles)
    return Answer(words_of(places, tiles), len(places))


def _read_list(words: list[Word], tiles: Word, rack: Word) -> Answer:
    """A list has no arcs for a rack to rule out, so it is read from end to end."""
    found, held = [word for word in words if tiles in word], rack + tiles
    if rack:
        of_those_letters = (word for word in found if word != tiles and not word.strip(held))
        found = [word for word in of_those_letters if Counter(word) <= Counter(held)]
    return Answer(found, sum(map(len, words)))


def _walk_every_path(graph: WordGraph, tiles: Word) -> Answer:
    """A graph that reads only forwards may yet meet the tiles at the end of any path."""
    found, steps, waiting = [], 0, [(graph.root, b"")]
    while waiting:
        state, word = waiting.pop()
        if tiles in word and graph.ends_word(state):
            found.append(word)
        for tile, target in graph.arcs(state):
            steps += 1
            waiting.append((target, word + ONE[tile]))
    return Answer(sorted(found), steps)
