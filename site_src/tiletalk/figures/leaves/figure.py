"""Every state of this figure is in its first HTML, so it needs no Python in the browser."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Number
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.figures.leaves.dilemmas import DILEMMAS, DRAWS
from tiletalk.figures.leaves.numbers import Keeping, facts


def _records(lexicon: Lexicon, **_: object) -> Keeping:
    if not (keeping := lexicon.derived(facts)):
        raise TiletalkError("this list has no leave values. Add `when: facts.leaves`.")
    return keeping


FIGURE = Figure(
    "figures/leaves",
    [
        Choice("show", "Show", "plays", options=[("plays", "Two plays"), ("tiles", "Every tile")]),
        Number("example", "Turn", "1", least=1, most=DILEMMAS, clears=("guess",)),
        Choice("guess", options=[(one, one) for one in ("", "top", "best")]),
        Number("step", most=3),
        Number("draws", default=str(DRAWS), least=1, most=DRAWS),
    ],
    _records,
    title="What a play keeps",
)
