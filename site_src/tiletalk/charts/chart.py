"""A chart is a Vega-Lite spec with named datasets and no rows, and a table that supplies them."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from tiletalk.stats.facts import Facts
from tiletalk.stats.table import Row, Table

Spec = dict[str, Any]
ROWS = "rows"
"""The name of the dataset that a chart's table fills."""


@dataclass(frozen=True)
class Chart:
    """One chart. Its spec's bound parameters become its controls and its URL parameters."""

    id: str
    """Public: articles link to it."""
    spec: Spec
    table: Table
    more_rows: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    """Further datasets by name, for a drawing that needs more than its table."""
    source: str | None = None
    """A credit for data that is not, or not only, the word list's."""

    @property
    def datasets(self) -> dict[str, Sequence[Row]]:
        """The rows of every named dataset."""
        return {ROWS: self.table.rows, **self.more_rows}


ChartMaker = Callable[[Facts], Iterable[Chart]]
_MAKERS: list[ChartMaker] = []


def charts(maker: ChartMaker) -> ChartMaker:
    """Register a function that yields charts: none, if the word list gives it nothing to show."""
    _MAKERS.append(maker)
    return maker


def all_charts(facts: Facts) -> list[Chart]:
    """Make every built-in chart."""
    catalogue = import_module("tiletalk.charts.catalogue")
    for module in pkgutil.iter_modules(catalogue.__path__):
        import_module(f"{catalogue.__name__}.{module.name}")
    return sorted((chart for maker in _MAKERS for chart in maker(facts)), key=lambda c: c.id)
