"""Four structures side by side. The browser builds them too, once the reader asks for a search."""

from tiletalk.site.figures import Figure

_CHARTS = ("structure-sizes", "structure-steps")

FIGURE = Figure(
    lambda _, material: {"charts": [material.charts[id_] for id_ in _CHARTS]},
    charts=lambda _: _CHARTS,
    draws_charts=True,
)
