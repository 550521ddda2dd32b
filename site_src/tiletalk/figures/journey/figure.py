"""A figure with no inputs. Its template draws only the stops that the talk has a slide for."""

from tiletalk.drawing.figure import Figure

FIGURE = Figure("figures/journey", title="From a rack to the best play")
