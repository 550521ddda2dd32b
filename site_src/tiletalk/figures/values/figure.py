"""Shows either chart, and passes its other inputs on to them."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.figures.values.numbers import METHODS, facts, positions


def _records(lexicon: Lexicon, length: str, **_others: str) -> dict[str, object]:
    if not (values := lexicon.derived(facts)):
        raise TiletalkError("These tiles have no values of their own to judge.")
    plot, lengths = lexicon.derived(positions)
    if length not in lengths:
        raise TiletalkError(f"“length” must be one of {', '.join(lengths)}, not “{length:.40}”.")
    return {"values": values, "positions": plot, "lengths": lengths.items()}


_INPUTS = [
    Choice("show", "Show", "values", options=[("values", "Values"), ("positions", "Positions")]),
    Choice("by", "Judge by", "rarity", options=[*METHODS.items()]),
    Input("length", "Word length", "all"),
]
FIGURE = Figure("figures/values", _INPUTS, _records, title="The tiles’ values, against the words")
