"""A chart is a figure that Vega draws: a spec with named datasets, and a plot that fills them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tiletalk.drawing.charts.bindings import bindings, with_values
from tiletalk.drawing.charts.specs import Spec
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.plot import Plot

__all__ = ["Chart", "Spec"]


@dataclass(frozen=True)
class Chart:
    """What the `charts(lexicon)` of a figure's `chart.py` yields, and an author's spec becomes."""

    id: str
    """Public: articles link to it. A chart with none is not exported."""
    spec: Spec
    plot: Plot
    source: str | None = None
    """A credit for data that is not, or not only, the word list's."""
    secondary: tuple[str, ...] = ()
    """The inputs whose controls are under More."""
    is_own: bool = False
    """Whether it is an author's. Its spec is then drawn as it stands, and its source is whole."""
    byline: str = ""
    """The credit line that a slide has given it."""

    @property
    def figure(self) -> Figure:
        """Its inputs are those that its spec binds. They act in Vega, and not on rows."""
        inputs = [one.input for one in bindings(self.spec)]
        answer = {"plot": self.plot, "secondary": self.secondary}
        return Figure("drawing/charts", inputs, lambda _lexicon, /, **_values: answer)

    def set_to(self, values: Mapping[str, Any]) -> "Chart":
        """Return it with other first values for some of its inputs."""
        return replace(self, spec=with_values(self.spec, values))
