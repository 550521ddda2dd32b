"""The odds of a rack, its likeliest words or its best stems."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice
from tiletalk.figures.racks.plots import rack_plots

_CHARTS = [("odds", "Odds"), ("words", "Likely words"), ("stems", "Stems")]

FIGURE = Figure(
    "figures/racks",
    [Choice("show", "Show", "odds", options=_CHARTS, local=True)],
    lambda lexicon, show: rack_plots(lexicon),
    title="The odds of a rack",
)
