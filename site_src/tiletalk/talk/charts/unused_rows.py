"""Takes out of a chart's data the rows that a fixed filter removes, to keep them private.

A filter is fixed if nothing that a reader does can change it. Only Vega can say which rows pass
one. So the rows are numbered, Vega runs the fixed transforms that lead to each mark, and the rows
whose numbers come out are kept. A chart that cannot do without the others is refused.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from itertools import takewhile

from tiletalk.drawing.charts.converter import to_svg
from tiletalk.drawing.charts.specs import Spec, objects, texts
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts.checks import trial_drawing
from tiletalk.talk.charts.datasets import Datasets
from tiletalk.talk.charts.filters import (
    ACROSS_ROWS,
    constants,
    fixed_filters,
    fixed_steps,
    split_filter,
)
from tiletalk.talk.charts.unused_columns import drop_unused_columns
from tiletalk.talk.charts.uses import data_entries, escaped, uses_of

_NUMBER = "tiletalk number"
_OWN_NUMBER = f"datum['{_NUMBER}']"
_INTO_PANELS = {"filter": {"param": "panel"}}
"""A facet acts as a filter with a control does: a rank after it is not a rank of all the rows."""
_Route = tuple[Spec, list[Spec]]
"""A data entry's `data`, and the transforms between it and a mark."""


def drop_filtered_rows(spec: Spec, datasets: Datasets) -> None:
    """Change the datasets in place, and take out of the spec the filters that are then spent."""
    if not any(part.keys() & {"filter", "lookup"} for _, part in objects(spec)):
        return
    for _, view in objects(spec):
        if isinstance(view.get("transform"), list):
            view["transform"] = [one for step in view["transform"] for one in split_filter(step)]
    numbered = {
        name: [row | {_NUMBER: f"{name}:{at}"} for at, row in enumerate(rows)]
        for name, rows in datasets.values.items()
    }
    for across_rows in (True, False):
        pairs = [*_fixed_routes(spec, across_rows)]
        routes = {json.dumps(route): route for _, route in pairs}
        results = {key: _run(route, spec, numbered) for key, route in routes.items()}
        numbers = {number for result in results.values() for number in result[0].split(",")}
        kept = {k: [row for row in rows if row[_NUMBER] in numbers] for k, rows in numbered.items()}
        # A top ten comes out the same from its own rows. A share of the total needs them all.
        if all(_run(routes[key], spec, kept) == one for key, one in results.items() if one[1:]):
            break
    if spec.get("usermeta", {}).get("publishFilteredRows") is not True:
        _refuse_late_filters(spec, across_rows, datasets.name)
    reached: dict[int, set[str]] = defaultdict(set)
    for view, route in pairs:
        reached[id(view)].update(results[json.dumps(route)][0].split(","))
    for name, rows in kept.items():
        datasets.values[name] = _for_their_views(rows, name, spec, reached)
    _drop_spent_filters(spec, datasets)


def _refuse_late_filters(spec: Spec, across_rows: bool, name: str) -> None:
    """Refuse a fixed filter that the build did not run, since the rows that it removes are kept."""
    for _, (data, steps) in _routes(spec, {}, []):
        done = fixed_steps(steps, spec, across_rows)
        wanted = fixed_filters([one for one in steps if one is not _INTO_PANELS], spec)
        if "name" in data and (late := [step["filter"] for step in wanted if step not in done]):
            raise TiletalkError(
                f"{name} would publish the rows that the filter “{late[0]!s:.80}” removes, since a "
                "step before it, such as a bin, a pivot or a mean, reads them. Put the filter "
                'first. If anyone may see them, add "usermeta": {"publishFilteredRows": true}.'
            )


def _for_their_views(
    rows: list[Spec], name: str, spec: Spec, reached: dict[int, set[str]]
) -> list[Spec]:
    """Leave each row only the columns of the views that it reaches: a mean needs nobody's name."""
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(view for view in reached if row[_NUMBER] not in reached[view])].append(row)
    selections = [part["select"] for _, part in objects(spec) if "select" in part]
    picked = {  # A selection carries these channels from its own view to others.
        channel
        for one in selections
        if "fields" not in one
        for channel in (one.get("encodings", "xy") if isinstance(one, dict) else "xy")
    }
    thinned: dict[str, Spec] = {}
    for missed, group in groups.items():
        trial, data = deepcopy(spec), defaultdict(list, {name: group})
        for (_, view), (_, twin) in zip(objects(spec), [*objects(trial)], strict=True):
            if id(view) in missed:
                twin["encoding"] = {
                    k: v for k, v in twin.get("encoding", {}).items() if k in picked
                }
        drop_unused_columns(trial, data)
        thinned |= {row[_NUMBER]: thin for row, thin in zip(group, data[name], strict=True)}
    return [{k: v for k, v in thinned[row[_NUMBER]].items() if k != _NUMBER} for row in rows]


def _fixed_routes(spec: Spec, across_rows: bool) -> Iterator[tuple[Spec, _Route]]:
    """Yield each view with the fixed part of its route. A table looked up later is needed whole."""
    for view, (data, steps) in _routes(spec, {}, []):
        is_mesh = "mesh" in data.get("format", ())  # Vega makes one row of all its shapes.
        fixed = fixed_steps(steps, spec, across_rows) if "name" in data and not is_mesh else []
        yield view, (data, fixed)
        later = (step["from"] for step in steps if "lookup" in step and step not in fixed)
        yield from ((view, (table["data"], [])) for table in later if "data" in table)


def _routes(view: Spec, data: Spec, steps: list[Spec]) -> Iterator[tuple[Spec, _Route]]:
    if view.get("data"):
        data, steps = view["data"], []
    steps = [*steps, *view.get("transform", ())]
    if "mark" in view:
        yield view, (data, steps)
    elif "facet" in view:  # Vega-Lite makes the panels from the rows that their own filters leave.
        steps.append(_INTO_PANELS)
        own = [] if view["spec"].get("data") else view["spec"].get("transform", [])
        yield view, (data, [*steps, *own])
    inner = [one for key in ("concat", "hconcat", "layer", "vconcat") for one in view.get(key, ())]
    for one in [view["spec"]] if "spec" in view else inner:
        yield from _routes(one, data, steps)


def _run(route: _Route, spec: Spec, rows: dict[str, list[Spec]]) -> list[str]:
    """Return the numbers of the rows that pass, then each field that was worked out across rows."""
    data, steps = route
    if not steps:
        return [",".join(row[_NUMBER] for row in rows.get(data.get("name", ""), ()))]
    entries = data_entries(spec)

    def source(data: Spec) -> Spec:
        """Give Vega the same dates as the chart would, and a map's shapes as plain rows."""
        dates = (uses_of(spec, at).dates for at, entry in entries if entry["data"] == data)
        parse = {escaped(field): "date" for fields in dates for field in fields}
        parse |= data.get("format", {}).get("parse", {})
        return {"values": rows[data["name"]], "format": {"parse": parse}}

    transform = []
    for step in steps:  # Have each result carry the numbers of all the rows behind it.
        if "lookup" in step:
            table = step["from"] | {"data": source(step["from"]["data"])}
            transform += [
                {"lookup": step["lookup"], "from": table | {"fields": [_NUMBER]}, "as": ["_found"]},
                step | {"from": table},
                {"calculate": f"[{_OWN_NUMBER}, datum._found]", "as": _NUMBER},
            ]
        elif "aggregate" in step:
            transform += [
                step | {"aggregate": [*step["aggregate"], {"op": "values", "as": "_group"}]},
                {"calculate": f"pluck(datum._group, '{_NUMBER}')", "as": _NUMBER},
            ]
        else:
            transform.append(step)
    across = (part for step in steps if step.keys() & ACROSS_ROWS for _, part in objects(step))
    fields = [_NUMBER, *(name for part in across for name in texts(part.get("as")))]
    lists = ", ".join(f"'' + pluck(datum._all, {json.dumps(escaped(one))})" for one in fields)
    trial = {
        "params": constants(spec),
        "data": source(data),
        "transform": [*transform, {"aggregate": [{"op": "values", "as": "_all"}]}],
        "encoding": {},
        "mark": {"type": "point", "description": {"expr": f"join([{lists}], '|')"}},
    }
    found = re.search(r'<path aria-label="([^"]*)"', trial_drawing(trial))
    return found[1].split("|") if found else [""]


def _drop_spent_filters(spec: Spec, datasets: Datasets) -> None:
    """A filter that now removes nothing would still publish its columns, and whom it leaves out."""
    names = [entry["data"].get("name") for _, entry in data_entries(spec)]
    for _, entry in data_entries(spec):
        given = entry.get("transform", [])
        early = [*takewhile(lambda step: step.keys() & {"calculate", "filter", "lookup"}, given)]
        spent = [step for step in fixed_steps(early, spec, False) if "filter" in step]
        if spent and names.count(entry["data"].get("name")) == 1:
            before = to_svg(spec | {"datasets": datasets.whole()})
            entry["transform"] = [step for step in early if step not in spent] + given[len(early) :]
            if to_svg(spec | {"datasets": datasets.whole()}) != before:
                entry["transform"] = given  # A filter may tell a field's type.
