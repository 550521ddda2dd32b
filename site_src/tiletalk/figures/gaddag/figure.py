"""A GADDAG of the reader's words: its paths, how they merge, a real search, or a path to spell."""

from dataclasses import replace
from functools import partial

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.graph.hand import attempt, hands
from tiletalk.drawing.graph.records import Diagram, Tree, faces_along, paths_of, way_of
from tiletalk.drawing.graph.trace import trace
from tiletalk.drawing.graph.words import Words
from tiletalk.drawing.inputs import Choice, Input, Letters, Number
from tiletalk.engine.lexicon import TURN, Gaddag, Lexicon, Query, Step, build_gaddag
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.story import rack_around
from tiletalk.engine.tiles import ONE, Alphabet, Word
from tiletalk.figures.gaddag.forms import FORMS, diagram_of, merging
from tiletalk.figures.gaddag.numbers import facts
from tiletalk.figures.gaddag.plots import diagram_plot

SEARCHES = {
    "check": "Check a word",
    "prefix": "Words that start with",
    "suffix": "Words that end with",
    "contains": "Words that contain",
    "hand": "Words from a rack",
}


def _records(
    lexicon: Lexicon, words: list[Word], puzzle: list[Word], step: int | None, **texts: str
) -> dict[str, object]:
    alphabet = lexicon.alphabet
    diagram = diagram_of(alphabet, words, texts["form"])
    view: dict[str, object] = {"view": "paths", "shown": diagram}
    if texts["q"].strip():
        query = Query.parse(alphabet, texts["mode"], texts["q"], texts["through"])
        view = _search(build_gaddag(words, len(alphabet)), diagram, query, step)
    elif texts["show"] == "merge" and words:
        stages = merging(alphabet, words)
        step = len(stages) - 1 if step is None else min(step, len(stages) - 1)
        view = {"view": "merge", "shown": [*stages.values()], "stages": [*stages], "step": step}
    elif puzzle:
        view = _spelling(alphabet, puzzle[0], texts["guess"])
    rack, tile = rack_around(words or [ONE[0]])
    return {
        "words": words,
        "diagram": diagram,
        "plot": diagram_plot(alphabet, words, diagram),
        "example": {"q": alphabet.spell(rack), "through": alphabet.spell(ONE[tile])},
        "paths": paths_of,
        "way": way_of,
        "capitals": partial(in_capitals, alphabet),
        "faces": partial(faces_along, alphabet),
        "turn": TURN,
    } | view


def _search(gaddag: Gaddag, diagram: Diagram, query: Query, step: int | None) -> dict[str, object]:
    steps: list[Step] = []
    found = query.run(gaddag, steps.append).words
    traced, paths = trace(diagram, steps), [b"", *(one.path for one in steps)]
    return {
        "view": "search",
        "shown": replace(diagram, given=len(query.through)),
        "query": query,
        "steps": steps,
        "found": found,
        "hands": hands(query.tiles, query.through, paths, turns=True),
        "trace": traced,
        "step": traced.clamp(step),
    }


def _spelling(alphabet: Alphabet, word: Word, guess: str) -> dict[str, object]:
    """Let the reader lay a path of a word, whose middle tile is on the board."""
    rack, tile = rack_around([word])
    board = ONE[tile]
    paths = [path for path in paths_of(word) if path.startswith(board)]
    laid = attempt(alphabet, f"{alphabet.spell(board)} {guess}", word + ONE[TURN], paths)
    return {
        "view": "spell",
        "shown": replace(laid.draw(alphabet, Tree(paths, turns=True), []), given=1),
        "word": word,
        "rack": rack,
        "laid": laid,
        "is_whole": laid.path in paths,
        "hand": hands(rack, board, [*paths, laid.path], turns=True)[laid.path],
    }


FIGURE = Figure(
    "figures/gaddag",
    [
        Words("words", "Words", lambda lexicon: lexicon.derived(facts).word, clears=("step",)),
        Choice("form", "Stored as", "shared", options=[*FORMS.items()], clears=("show",)),
        Choice("mode", "Search", "check", options=[*SEARCHES.items()], clears=("step", "through")),
        Letters("q", "Tiles to search for", clears=("step",)),
        Letters("through", "On the board", clears=("step",)),
        Choice("show", "View", options=[("", "The paths"), ("merge", "How they merge")]),
        Number("step", "Step", local=True),
        Words("puzzle", "The word whose path the reader builds"),
        Input("guess", "The tiles and turns that the reader has picked"),
    ],
    _records,
    title="Trace a GADDAG",
    needs="tiles",
    eager=True,
)
