"""The words as a list, as a tree that the reader walks, or as a tree that a rack searches."""

from dataclasses import replace
from functools import partial
from itertools import islice

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.graph.hand import attempt, hands
from tiletalk.drawing.graph.records import Diagram, Tree, draw_apart, draw_graph
from tiletalk.drawing.graph.trace import trace
from tiletalk.drawing.graph.words import Words, top_to_bottom, tree_words
from tiletalk.drawing.inputs import Choice, Input, Number, Tiles
from tiletalk.engine.lexicon import Event, Lexicon, build_dawg
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Word
from tiletalk.figures.trie.numbers import facts
from tiletalk.figures.trie.walk import count_orders, each_order, walk

_VIEWS = [("list", "List"), ("tree", "Tree"), ("search", "Search")]
_RESTART = ("guess", "step")
_MOST_LISTED = 65
"""That is every order of four more tiles."""


def _records(
    lexicon: Lexicon, words: list[Word], rack: Word, show: str, guess: str, step: int | None
) -> dict[str, object]:
    alphabet, words = lexicon.alphabet, top_to_bottom(lexicon.alphabet, words)
    trie = build_dawg(words, len(alphabet), merge=False)
    tree = diagram = draw_graph(alphabet, trie, words)
    steps = [*walk(trie, trie.root, bytes(sorted(rack)))]
    laid = attempt(alphabet, guess, rack, words)
    tried, traced = laid.path + laid.refused, trace(tree, steps[1:])
    held = hands(rack, b"", [*tree.marks, tried], turns=False)
    left = bytes(tile[1] for tile in held[tried].rack if tile)
    if show == "list":
        diagram = draw_apart(alphabet, words)
        diagram = diagram.mirrored() if alphabet.right_to_left else diagram
    elif show == "search":
        halts = [tree.marks[one.path][-1] for one in steps[1:] if one.event is Event.HALT]
        diagram = replace(tree, notes={node: _why_halted(tree, node) for node in halts})
    elif show == "tree" and tried:
        diagram = laid.draw(alphabet, Tree(words), words)
    elif show == "tree" and words and words[-1][3:]:
        lowest = tree.marks[words[-1]]  # Nothing lies under this path, so there is room for words.
        diagram = replace(tree, notes={lowest[2]: "a node", lowest[5]: "an arc"})
    return {
        "words": words,
        "rack": rack,
        "tree": tree,
        "diagram": diagram,
        "hands": held,
        "laid": laid,
        "ruled_out": 1 + count_orders(left),
        "examples": [*islice(each_order(tried, left), _MOST_LISTED)],
        "steps": steps,
        "orders": count_orders(rack),
        "trace": traced,
        "step": traced.clamp(step),
        "capitals": partial(in_capitals, alphabet),
    }


def _why_halted(tree: Diagram, node: str) -> str:
    wanted, *others = [arc.face for arc in tree.arcs if arc.source == node]
    return "no tile fits" if others else f"no {wanted} left"


FIGURE = Figure(
    "figures/trie",
    [
        Words("words", "Words", lambda lexicon: lexicon.derived(tree_words), clears=("step",)),
        Tiles("rack", "Rack", lambda one: one.derived(facts).rack, most=10, clears=_RESTART),
        Choice("show", "View", "tree", options=_VIEWS, clears=_RESTART),
        Input("guess", "The tiles that the reader has laid"),
        Number("step", "Step", local=True),
    ],
    _records,
    title="Search a trie, step by step",
    needs="tiles",
    eager=True,
)
