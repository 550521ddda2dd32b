"""Records in, charts out. To add one, write a `@charts` function in any module of `catalogue`."""

from tiletalk.charts.chart import Chart, all_charts, charts

__all__ = ["Chart", "all_charts", "charts"]
