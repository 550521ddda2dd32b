"""Every state of this figure is in its first HTML, so it needs no Python in the browser."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.figures.leaves.dilemmas import DILEMMAS
from tiletalk.figures.leaves.numbers import Keeping, facts


def _records(lexicon: Lexicon, **_: object) -> Keeping:
    if not (keeping := lexicon.derived(facts)):
        raise TiletalkError("this list has no leave values. Add `when: facts.leaves`.")
    return keeping


def _one_of(*values: object) -> list[tuple[object, str]]:
    return [(value, str(value)) for value in values]


FIGURE = Figure(
    "figures/leaves",
    [
        Choice("show", "Show", "plays", options=[("plays", "Two plays"), ("tiles", "Every tile")]),
        Choice("example", default="1", options=_one_of(*range(1, DILEMMAS + 1))),
        Choice("guess", options=_one_of("", "top", "best")),
        Choice("step", default="0", options=_one_of(0, 1, 2, 3)),
    ],
    _records,
    title="What a play keeps",
)
