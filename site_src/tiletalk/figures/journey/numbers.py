"""The story's words, as the small drawings of the journey need them."""

from typing import NamedTuple

from tiletalk.drawing.graph.records import Diagram, draw_graph, paths_of
from tiletalk.drawing.graph.words import parse_words, tree_words
from tiletalk.engine.lexicon import Lexicon, Query, build_dawg, build_gaddag
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word

_LONGEST = 6
"""A longer word would not fit in a small drawing."""


class Journey(NamedTuple):
    """The board gives the middle tile of `word`, which `on_board` has too."""

    rack: Word
    hidden: int
    """How many words the rack spells."""
    word: Word
    on_board: Word
    graphs: dict[str, Diagram]
    """The trie and the DAWG of all the story's words, and the GADDAG of the first."""


def facts(lexicon: Lexicon) -> Journey | None:
    """Lay out the story's graphs, if its words are short enough."""
    example, alphabet, count = lexicon.derived(story), lexicon.alphabet, len(lexicon.alphabet)
    if not example:
        return None
    words = parse_words(alphabet, lexicon.derived(tree_words))
    word, rack, on_board = map(alphabet.parse, (example.words[0], example.rack, example.on_board))
    if max(map(len, [*words, on_board])) > _LONGEST:
        return None
    graphs = {
        "trie": draw_graph(alphabet, build_dawg(words, count, merge=False), words),
        "dawg": draw_graph(alphabet, build_dawg(words, count), words),
        "gaddag": draw_graph(alphabet, build_gaddag([word], count), paths_of(word)),
    }
    hidden = len(Query("hand", rack).run(lexicon.gaddag).words)
    return Journey(rack, hidden, word, on_board, graphs)
