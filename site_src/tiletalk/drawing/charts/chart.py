"""A chart is a figure that Vega draws: a spec with named datasets, and a plot that fills them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Number, Switch, TypedNumber
from tiletalk.drawing.plot import Plot

Spec = dict[str, Any]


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

    @property
    def figure(self) -> Figure:
        """Its inputs are the parameters that its spec binds. They act in Vega, and not on rows."""
        inputs = [
            _input(parameter)
            for parameter in self.spec.get("params", [])
            if "select" not in parameter and "input" in parameter.get("bind", {})
        ]
        answer = {"plot": self.plot, "secondary": self.secondary}
        return Figure("drawing/charts", inputs, lambda _lexicon, /, **_values: answer)

    def set_to(self, values: Mapping[str, Any]) -> "Chart":
        """Return it with other first values for some of its inputs."""
        params = [
            param | {"value": values[param["name"]]} if param["name"] in values else param
            for param in self.spec["params"]
        ]
        return replace(self, spec=self.spec | {"params": params})


def _input(parameter: Spec) -> Input:
    bind, name, value = parameter["bind"], parameter["name"], parameter.get("value")
    label = bind.get("name", name).strip().removesuffix(":")
    match bind["input"]:
        case "checkbox":
            return Switch(name, label, "true" if value else "false")
        case "range":
            low, high = bind.get("min", 0), bind.get("max", 100)
            start, step = low if value is None else value, bind.get("step", (high - low) / 100)
            return Number(name, label, str(start), least=low, most=high, step=step)
        case "number":  # Vega-Lite gives this kind no limits.
            text = "" if value is None else str(value)
            return TypedNumber(name, label, text, least=-inf, step=0)
        case "select" | "radio":
            values, labels = bind.get("options", []), bind.get("labels", [])
            options = [*zip(values, [*labels, *map(str, values[len(labels) :])], strict=False)]
            options = options or [(value, str(value))]
            return Choice(
                name, label, str(value if value in values else options[0][0]), options=options
            )
        case _:
            return Input(name, label, "" if value is None else str(value))
