"""The parameters and selections that a spec binds to inputs. A page gives each its own control."""

import re
from collections.abc import Mapping
from copy import deepcopy
from math import inf
from typing import Any, NamedTuple

from tiletalk.drawing.charts.specs import Spec, objects
from tiletalk.drawing.inputs import Choice, Input, Number, Switch, TypedNumber


class Binding(NamedTuple):
    """One control, and what it sets."""

    input: Input
    param: str
    field: str | None = None
    """That of a selection, which may have a control for each of several."""

    @property
    def signal(self) -> str:
        """The name that Vega-Lite gives it in Vega."""
        name = self.param if self.field is None else f"{self.param}_{self.field}"
        return re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)


def bindings(spec: Spec) -> list[Binding]:
    """Return a spec's controls, in its order."""
    found = []
    for view, param in _parameters(spec):
        name, bind = param["name"], param.get("bind")
        if isinstance(bind, dict) and "select" in param:
            found += _of_selection(view, param)
        elif isinstance(bind, dict) and "input" in bind:
            found.append(Binding(_input(name, bind, param.get("value")), name))
    return [*{one.input.name: one for one in found}.values()]


def with_values(spec: Spec, values: Mapping[str, Any]) -> Spec:
    """Return a spec that starts with these values of its inputs. `settings.js` does the same."""
    spec = deepcopy(spec)
    given = [one for one in bindings(spec) if one.input.name in values]
    for _, param in _parameters(spec):
        for one in (one for one in given if one.param == param["name"]):
            value = values[one.input.name]
            if one.field is None:
                param["value"] = value
            else:
                chosen = {k: v for k, v in _chosen(param, one.field).items() if k != one.field}
                chosen |= {} if value in (None, "") else {one.field: value}
                param.pop("value", None)
                param |= {"value": [chosen]} if chosen else {}
    return spec


def _parameters(spec: Spec) -> list[tuple[Spec, Spec]]:
    views = (view for _, view in objects(spec) if isinstance(view.get("params"), list))
    return [(view, param) for view in views for param in view["params"]]


def _of_selection(view: Spec, param: Spec) -> list[Binding]:
    select = param["select"] if isinstance(param["select"], dict) else {}
    fields = {field: field for field in select.get("fields", [])}
    for channel in select.get("encodings", []):
        drawn = (part for place, part in objects(view) if place[-2:] == ("encoding", channel))
        fields[channel] = str(next(drawn, {}).get("field"))
    if not fields and isinstance(param.get("value"), list):
        fields = {field: field for field in _chosen(param, "")}
    found = []
    for key, field in fields.items():
        bind = param["bind"] if "input" in param["bind"] else {}
        bind = bind or param["bind"].get(field) or param["bind"].get(key) or {}
        if "input" in bind:
            name = param["name"] if len(fields) == 1 else f"{param['name']}_{field}"
            value = _chosen(param, field).get(field, _chosen(param, field).get(key))
            bind = {"name": field} | bind
            control = _input(name, bind, value) if value is not None else _unset(name, bind)
            found.append(Binding(control, param["name"], field))
    return found


def _chosen(param: Spec, field: str) -> Spec:
    """Return the first values of a selection by field. One with a single field need not name it."""
    value = param.get("value")
    value = next(iter(value), None) if isinstance(value, list) else value
    return value if isinstance(value, dict) else {} if value is None else {field: value}


def _unset(name: str, bind: Spec) -> Input:
    """Make the control of a selection that starts with nothing chosen, and so with all shown."""
    if bind["input"] == "checkbox":
        bind = bind | {"input": "select", "options": [True, False], "labels": ["Yes", "No"]}
    options, labels = bind.get("options", []), bind.get("labels", [])
    if None not in options:
        bind = bind | {"options": [None, *options], "labels": ["All", *labels]}
    return _input(name, bind, "" if bind["input"] == "range" else None)


def _input(name: str, bind: Spec, value: Any) -> Input:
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
            plain = ["All" if one is None else str(one) for one in values[len(labels) :]]
            options = [*zip(values, [*labels, *plain], strict=False)] or [(value, str(value))]
            first = value if value in values else options[0][0]
            return Choice(name, label, str(first), options=options)
        case _:
            return Input(name, label, "" if value is None else str(value))
