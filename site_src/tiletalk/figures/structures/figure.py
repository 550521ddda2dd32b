"""Four structures in one picture. The browser measures them too, for the reader's own search."""

from collections.abc import Generator

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Switch, Tiles
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Word
from tiletalk.figures.structures.numbers import facts, race
from tiletalk.figures.structures.plots import trade_plot


def _records(lexicon: Lexicon, through: Word, rack: bool) -> Generator[float, None, Plot]:
    return trade_plot(lexicon, (yield from race(lexicon, through, rack)))


FIGURE = Figure(
    "figures/structures",
    [
        Tiles("through", "Find the words through", lambda lexicon: lexicon.derived(facts).through),
        Switch("rack", "Use only the tiles of a rack", "false"),
    ],
    _records,
    title="Four ways to keep a word list",
    needs="words",
)
