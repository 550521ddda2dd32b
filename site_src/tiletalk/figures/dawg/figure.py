"""Every stage of the fold, each with its own diagram."""

from functools import partial
from typing import Literal, NamedTuple

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.graph.records import Diagram, Tree, draw_graph
from tiletalk.drawing.graph.words import Words, top_to_bottom, tree_words
from tiletalk.drawing.inputs import Number
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Alphabet, Word
from tiletalk.figures.dawg import folding
from tiletalk.figures.dawg.folding import Endings, NearMiss


class Stage(NamedTuple):
    """One step of the player."""

    kind: Literal["trie", "merge", "miss", "forced", "dawg"]
    diagram: Diagram
    compared: list[Word]
    """The beginnings of the nodes whose endings are set side by side."""


def _records(
    lexicon: Lexicon, words: list[Word], step: int | None, **whole_list: int | None
) -> dict[str, object]:
    alphabet, words = lexicon.alphabet, top_to_bottom(lexicon.alphabet, words)
    endings = folding.endings_of(words)
    miss = folding.near_miss(endings)
    stages = _fold(alphabet, words, endings)
    if miss:
        stages[-1:-1] = _mistake(alphabet, words, stages[-1].diagram, miss)
    return {
        "words": words,
        "endings": endings,
        "miss": miss,
        "stages": stages,
        "step": len(stages) - 1 if step is None else min(step, len(stages) - 1),
        "capitals": partial(in_capitals, alphabet),
        **whole_list,
    }


def _fold(alphabet: Alphabet, words: list[Word], endings: Endings) -> list[Stage]:
    """Draw the trie, the graph after each merge, and the DAWG."""
    groups, diagram = folding.merges(endings), draw_graph(alphabet, Tree(words), words)
    plainest = groups[-1] if groups else []
    stages = [Stage("trie", _alike(diagram, endings, plainest), plainest)]
    twins: dict[Word, Word] = {}
    for group in groups:
        twins |= dict.fromkeys(group, group[0])
        diagram = draw_graph(alphabet, Tree(words, twins), words)
        stages.append(Stage("merge", _alike(diagram, endings, group), group))
    return [*stages, Stage("dawg", diagram, [])]


def _mistake(alphabet: Alphabet, words: list[Word], dawg: Diagram, miss: NearMiss) -> list[Stage]:
    """Draw two nodes that are not twins, and then merge them, marking the words that this adds."""
    pair, spelled = miss.beginnings, words + miss.invented
    forced = draw_graph(alphabet, Tree(spelled, folding.twins_after(words, miss)), spelled)
    for word in miss.invented:
        forced = forced.marking("wrong", forced.marks[word][1::2])
    return [
        Stage("miss", dawg.marking("alike", [dawg.marks[one][-1] for one in pair]), pair),
        Stage("forced", forced.marking("alike", forced.marks[pair[0]][-1:]), pair),
    ]


def _alike(diagram: Diagram, endings: Endings, beginnings: list[Word]) -> Diagram:
    """Mark some nodes, and every arc that lies ahead of them."""
    ahead = [diagram.marks[one + end][2 * len(one) :] for one in beginnings for end in endings[one]]
    return diagram.marking("alike", [mark for way in ahead for mark in [way[0], *way[1::2]]])


FIGURE = Figure(
    "figures/dawg",
    [
        Words("words", "Words", lambda lexicon: lexicon.derived(tree_words), clears=("step",)),
        Number("step", "Step", "0", local=True, may_be_empty=True),
        Number("trie_nodes", "The nodes of the whole list's trie"),
        Number("dawg_nodes", "The nodes of the whole list's DAWG"),
    ],
    _records,
    title="Fold a trie into a DAWG",
    needs="tiles",
)
