"""A chart is a figure that Vega draws: a spec with named datasets, and a plot that fills them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tiletalk.drawing.charts.bindings import bindings, with_values
from tiletalk.drawing.charts.specs import Spec, texts
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.plot import Plot

__all__ = ["Chart", "Spec"]

_FONT_STYLES = {"font": "font-family", "fontStyle": "font-style", "fontWeight": "font-weight"}


@dataclass(frozen=True)
class Chart:
    """What the `charts(lexicon)` of a figure's `chart.py` yields, and an author's spec becomes."""

    id: str
    """Public: articles link to it. A chart with none is not exported."""
    spec: Spec
    """It has a title only if that holds an expression, which Vega must keep up to date."""
    plot: Plot
    source: str | None = None
    """A credit for data that is not, or not only, the word list's. Empty for an author's own."""
    secondary: tuple[str, ...] = ()
    """The inputs whose controls are under More."""
    byline: str = ""
    """The credit line that an author has given it."""
    heading: Spec = field(default_factory=dict)
    """What an author has said of its title, as Vega-Lite's `title`."""

    @property
    def figure(self) -> Figure:
        """Its inputs are those that its spec binds. They act in Vega, and not on rows."""
        inputs = [one.input for one in bindings(self.spec)]
        answer = {"plot": self.plot, "secondary": self.secondary}
        return Figure("drawing/charts", inputs, lambda _lexicon, /, **_values: answer)

    @property
    def subtitle(self) -> str:
        """The line that a page sets under its heading."""
        return "" if "title" in self.spec else " ".join(texts(self.heading.get("subtitle")))

    @property
    def heading_style(self) -> str:
        """The CSS for the font that an author gave the title."""
        styles = ((css, str(self.heading.get(key, ""))) for key, css in _FONT_STYLES.items())
        return ";".join(f"{css}:{to}" for css, to in styles if re.fullmatch(r"[\w ,'-]+", to))

    def set_to(self, values: Mapping[str, Any]) -> "Chart":
        """Return it with other first values for some of its inputs."""
        return replace(self, spec=with_values(self.spec, values))
