"""The words of a diagram, as a reader types them."""

from dataclasses import dataclass

from tiletalk.drawing.graph.records import draw_graph
from tiletalk.drawing.inputs import Input
from tiletalk.engine.lexicon import Lexicon, build_dawg
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Alphabet, Word
from tiletalk.errors import TiletalkError

MOST_WORDS = 30
LONGEST_WORD = 15
MOST_TILES = 150
"""In all the words together. The size of the plain tree grows with this."""


@dataclass(frozen=True)
class Words(Input):
    """Any words that the tiles can spell. A slide may give them as a list."""

    def write(self, value: object) -> str:
        """Put spaces between them."""
        return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    def _value(self, text: str, lexicon: Lexicon) -> list[Word]:
        return parse_words(lexicon.alphabet, text)


def tree_words(lexicon: Lexicon) -> str:
    """Return the story's words, and one more if that lets more endings be shared: CALLS.

    It is a word of the list that begins as one of them does, and ends as another.
    """
    alphabet, told = lexicon.alphabet, lexicon.derived(story)
    words = [*map(alphabet.parse, told.words if told else [])]
    cuts = [(word[:at], word[at:]) for word in words for at in range(1, len(word) + 1)]
    blends = {beginning + ending for beginning, _ in cuts for _, ending in cuts}
    extras = [[word] for word in sorted(blends) if lexicon.may_show(word)]
    extra = min([[], *extras], key=lambda more: build_dawg(words + more, len(alphabet)).size())
    return " ".join(map(alphabet.spell, sorted(words + extra)))


def top_to_bottom(alphabet: Alphabet, words: list[Word]) -> list[Word]:
    """Order words as their DAWG is best drawn, so that their trie folds with little crossing."""
    dawg = draw_graph(alphabet, build_dawg(words, len(alphabet)), sorted(words))
    rows = {arc.id: arc.route[1][1] for arc in dawg.arcs}
    return sorted(words, key=lambda word: [rows[arc] for arc in dawg.marks[word][1::2]])


def parse_words(alphabet: Alphabet, text: str) -> list[Word]:
    """Read words with spaces between them, or commas unless those are tiles."""
    if "," not in "".join(alphabet.faces):
        text = text.replace(",", " ")
    words = [*dict.fromkeys(map(alphabet.parse, text.split()))]
    for count, limit, what in (
        (len(words), MOST_WORDS, "words"),
        (max(map(len, words), default=0), LONGEST_WORD, "tiles in one word"),
        (sum(map(len, words)), MOST_TILES, "tiles in all"),
    ):
        if count > limit:
            raise TiletalkError(f"That makes {count:,} {what}, and the diagram's limit is {limit}.")
    return words
