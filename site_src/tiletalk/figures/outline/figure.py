"""A figure with no inputs. Its template draws it from what the page knows of the site."""

from tiletalk.drawing.figure import Figure

FIGURE = Figure("figures/outline")
