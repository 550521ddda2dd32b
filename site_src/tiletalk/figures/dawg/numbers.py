"""What the slide says of its few words. The whole list's sizes are in `facts.structures`."""

from dataclasses import dataclass

from tiletalk.drawing.graph.words import parse_words, tree_words
from tiletalk.engine.lexicon import Lexicon, build_dawg
from tiletalk.figures.dawg.folding import endings_of, merges, near_miss


@dataclass(frozen=True)
class Fold:
    """Tiles are spelled as a reader would type them. What the words do not have is empty."""

    words: list[str]
    trie_nodes: int
    nodes: int
    merges: int
    twins: list[str]
    """The beginnings of the nodes that merge last."""
    unlike: list[str]
    """The beginnings of two nodes that follow the same tile, and cannot merge."""
    invented: list[str]
    """What would be spelled if they did."""
    nodes_with_invented: int
    """The size of the DAWG if those were words too."""


def facts(lexicon: Lexicon) -> Fold:
    """Fold the story's words."""
    alphabet = lexicon.alphabet
    words = parse_words(alphabet, lexicon.derived(tree_words))
    endings = endings_of(words)
    groups = merges(endings)
    unlike, invented = near_miss(endings) or ([], [])
    return Fold(
        words=[*map(alphabet.spell, words)],
        trie_nodes=len(endings),
        nodes=build_dawg(words, len(alphabet)).size()[0],
        merges=len(groups),
        twins=[alphabet.spell(twin) for group in groups[-1:] for twin in group],
        unlike=[*map(alphabet.spell, unlike)],
        invented=[*map(alphabet.spell, invented)],
        nodes_with_invented=build_dawg(words + invented, len(alphabet)).size()[0],
    )
