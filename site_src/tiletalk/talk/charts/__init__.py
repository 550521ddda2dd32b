"""An author's own charts, in Vega-Lite or in Python. `docs/charts.md` describes them."""

from tiletalk.talk.charts.loading import SUFFIXES, load_own_chart

__all__ = ["SUFFIXES", "load_own_chart"]
