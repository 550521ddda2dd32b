"""The word finder's inputs and requests. Its first answer is timed, so it imports little."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters
from tiletalk.drawing.masking import UNMASK
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.finder import card, downloads, own_list, results

_MODES = {
    "hand": "From a rack",
    "anagram": "Anagrams",
    "pattern": "Pattern",
    "check": "Check a word",
    "prefix": "Starts with",
    "suffix": "Ends with",
    "contains": "Contains",
}
_SORTS = [(name, name.title()) for name in ("length", "alphabet", "score", "probability")]


def _hand(lexicon: Lexicon) -> str:
    from tiletalk.engine.examples import examples

    return lexicon.derived(examples).hand


FIGURE = Figure(
    "figures/finder",
    [
        Choice("mode", "Find", "hand", options=[*_MODES.items()]),
        Letters("q", "Tiles", _hand),
        Letters("through", "On the board"),
        Letters("fits", "Fits"),
        Letters("with", "With"),
        Letters("without", "Without"),
        Input("length", "Length"),
        Choice("sort", "Sort", "length", options=_SORTS),
        Input("top", "Top"),
        UNMASK,
    ],
    results.records,
    title="Word finder",
    needs="words",
    eager=True,
    requests=[results.more, card.card, *downloads.REQUESTS, *own_list.REQUESTS],
)
