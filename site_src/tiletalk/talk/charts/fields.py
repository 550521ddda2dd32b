"""What a spec does with the fields of its data, and whether the data have them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tiletalk.drawing.charts.specs import Place, Spec, objects
from tiletalk.talk.charts.schema import mistake
from tiletalk.talk.spelling import suggestion

_COUNTING = ("count", "distinct", "missing", "valid")
_UNNAMED_RESULTS = {
    "density": ("value", "density"),
    "fold": ("key", "value"),
    "quantile": ("prob", "value"),
    "regression": ("coef", "rSquared", "keys"),
}
"""The fields that a transform makes where it has no `as`."""
_TRANSFORMS_OF_FIELDS = (
    "density", "flatten", "fold", "groupby", "loess", "lookup", "on", "pivot", "quantile",
    "regression", "stack",
)  # fmt: skip
_FIRST_STEP = re.compile(r"""\[['"]?(.*?)['"]?\]|((?:\\.|[^.\[])*)""", re.S)
_NOT_LABELS = {
    "latitude", "latitude2", "longitude", "longitude2", "order", "radius2", "sort", "test",
    "theta2", "x2", "xError", "xError2", "y2", "yError", "yError2",
}  # fmt: skip
_OF_SELECTION = (("domain",), ("extent",))
_MOST_LISTED = 30


@dataclass
class Uses:
    """How a view and those inside it use fields, by the names that the data have for them."""

    text: str = ""
    """The view as JSON, which names the fields of its transforms and expressions too."""
    amounts: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    dates: dict[str, bool] = field(default_factory=dict)
    """Whether each is shown in UTC."""

    def interest(self, column: str) -> int:
        """Rate a cell as the name of a column. A field outweighs any number of mere mentions."""
        is_field = column in self.amounts or column in self.labels or column in self.dates
        return 1000 if is_field else self.names(column)

    def names(self, column: str) -> bool:
        """Whether the view speaks of a column anywhere."""
        if column in self.amounts or column in self.labels or column in self.dates:
            return True
        quoted = json.dumps(column, ensure_ascii=False)[1:-1]
        return bool(column and re.search(rf"""["'.]{re.escape(quoted)}(?!\w| \w)""", self.text))


def uses_in(view: Spec) -> Uses:
    """Gather them."""
    parts = [part for _, part in objects(view)]
    plain = [[one for one in part.values() if _names(one)] for part in parts]
    uses, made = Uses(json.dumps(plain, ensure_ascii=False)), _made(parts)
    repeated = [name for part in parts if "spec" in part for name in _repeated(part)]
    for place, part in objects(view):
        names = repeated if isinstance(part.get("field"), dict) else _names(part.get("field"))
        kind, aggregate = part.get("type"), part.get("aggregate")
        for name in {re.sub(r"\\(.)", r"\1", name) for name in names} - made:
            if kind == "temporal" or "timeUnit" in part:
                zone = str([part.get("timeUnit"), part.get("scale")])
                uses.dates[name] = uses.dates.get(name) or "utc" in zone
            elif aggregate in _COUNTING or isinstance(aggregate, dict):
                continue
            elif kind == "quantitative" or (not kind and (aggregate or part.get("bin"))):
                uses.amounts.add(name)
            elif {"encoding", "facet"} & {*place} and not _NOT_LABELS & {*place}:
                uses.labels |= set() if aggregate or part.get("bin") else {name}
    for place, part in objects(view):  # The far end of a span has the type of the near one.
        for near in ("x", "y") if place[-1:] == ("encoding",) else ():
            start, end = (str((part.get(key) or {}).get("field")) for key in (near, f"{near}2"))
            if start in uses.dates and end not in made:
                uses.dates.setdefault(end, uses.dates[start])
    return uses


def check_fields(spec: Spec, fields: Mapping[str, Sequence[str]], name: str) -> None:
    """Refuse a field that no row has. `fields` are those of each dataset that has any rows."""
    known: dict[Place, list[str] | None] = {}
    repeats: dict[str, tuple[Place, list[str]]] = {}
    for place, part in objects(spec):
        if "spec" in part and (repeat := part.get("repeat")):
            lists = repeat if isinstance(repeat, dict) else {"repeat": repeat}
            repeats |= {key: ((*place, "repeat"), names) for key, names in lists.items()}
        inherited = known[_parent(place, known)] if place else None
        if "config" in place or "params" in place:
            inherited = None
        here = known[place] = _fields_after(part, inherited, fields)
        named = [*_named_by(place, part)]
        if place[-1:] == ("field",) and part.get("repeat") in repeats:
            where, names = repeats[part["repeat"]]
            named += [(where, one) for one in names]
        for where, wanted in named if here else ():
            _check(wanted, here or [], where, name)


def escaped(column: str) -> str:
    """Return the field that names a column."""
    return re.sub(r"[.\[\]]", r"\\\g<0>", column)


def _parent(place: Place, known: Mapping[Place, object]) -> Place:
    return next(place[:end] for end in reversed(range(len(place))) if place[:end] in known)


def _fields_after(
    view: Spec, inherited: list[str] | None, fields: Mapping[str, Sequence[str]]
) -> list[str] | None:
    """Return those that a view's rows may have, or None if only drawing it would tell."""
    if isinstance(data := view.get("data"), dict):
        inherited = [*fields[data["name"]]] if data.get("name") in fields else None
    steps = [part for _, part in objects(view.get("transform"))]
    if "facet" in view and "spec" in view:  # Vega-Lite may run the inner transforms first.
        steps += [part for _, part in objects(view["spec"].get("transform"))]
    if inherited is None or any(
        "pivot" in step or "param" in step.get("from", ()) for step in steps
    ):
        return None
    joined = (name for step in steps if "key" in step for name in _names(step.get("fields")))
    return [*dict.fromkeys([*inherited, *sorted(_made(steps)), *joined])] if steps else inherited


def _made(parts: list[Spec]) -> set[str]:
    made = {name for part in parts for name in _names(part.get("as"))}
    for part in parts:
        if "as" in part and part.keys() & {"bin", "stack", "timeUnit"}:
            made |= {f"{name}_end" for name in _names(part["as"])}
        for kind in part.keys() & _UNNAMED_RESULTS.keys():
            made |= {*_UNNAMED_RESULTS[kind][len(_names(part.get("as"))) :]}
    return made


def _named_by(place: Place, part: Spec) -> Iterator[tuple[Place, str]]:
    is_step = place[-2:-1] == ("transform",)
    keys: tuple[str, ...] = (
        _TRANSFORMS_OF_FIELDS if is_step else ("key", "fields") if "key" in part else ()
    )
    # A count needs no field, and a selection's domain is of another view's.
    if part.get("aggregate", part.get("op")) != "count" and place[-1:] not in _OF_SELECTION:
        keys += ("field",)
    for key in keys:
        yield from (((*place, key), name) for name in _names(part.get(key)))


def _repeated(view: Spec) -> list[str]:
    repeat = view.get("repeat")
    lists = repeat.values() if isinstance(repeat, dict) else [repeat]
    return [name for names in lists for name in _names(names)]


def _check(wanted: str, known: list[str], place: Place, name: str) -> None:
    step = _FIRST_STEP.match(wanted)
    first = step and (step[1] or re.sub(r"\\(.)", r"\1", step[2] or ""))
    if first in known or wanted in ("*", ""):
        return
    if wanted in known:
        right = json.dumps(escaped(wanted), ensure_ascii=False)
        raise mistake(name, place, f"a dot or bracket leads inside a field. Write {right}.")
    listed = ", ".join(f"{one:.40}" for one in known[:_MOST_LISTED])
    listed += "…" if known[_MOST_LISTED:] else "."
    problem = f"the data have no field “{wanted:.60}”.{suggestion(wanted, known)}"
    raise mistake(name, place, f"{problem} They have: {listed}")


def _names(value: Any) -> list[str]:
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]
