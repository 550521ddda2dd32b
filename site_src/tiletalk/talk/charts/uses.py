"""Finds which fields of its data a spec uses, and whether as amounts, labels or dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from tiletalk.drawing.charts.specs import JsonPath, Spec, objects, texts

Parts = list[tuple[JsonPath, Spec]]

_EXPRESSION_KEYS = ("and", "calculate", "expr", "filter", "not", "on", "or", "test")
TEXT = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
"""A pattern for a quoted string in an expression."""
_MEMBER = rf"\s*(?:\.\s*[^\W\d][\w$]*|\[\s*(?:{TEXT}|\d+)\s*\])"
TOKEN = re.compile(rf"({TEXT})|(?:([\w$]+)|[)\]])((?:{_MEMBER})*)(?=(?:\s*\[\s*(\w+)\s*\])?)")
"""A string (group 1) or a name (2), the members read from it (3), and `pick` in `a[pick]` (4)."""
_STEP = re.compile(rf"\[\s*({TEXT}|\d+)\s*\]|((?:\\.|[^.\[])+)", re.S)
_OF_A_DATE = re.compile(
    rf"\b(utc)?(?:date|day|month|quarter|timeFormat|toDate|week|year)\(datum({_MEMBER})\s*[,)]"
)
_FIELD_KEYS = ("argmax", "argmin", "field", "fields", "groupby", "key")
_TRANSFORM_KEYS = (
    "density", "extent", "flatten", "fold", "impute", "loess", "lookup", "on", "pivot", "quantile",
    "regression", "stack", "value",
)  # fmt: skip
_VIEW_KEYS = ("concat", "hconcat", "layer", "spec", "vconcat")
_NOT_LABELS = {
    "latitude", "latitude2", "longitude", "longitude2", "order", "radius2", "sort", "test",
    "theta2", "x2", "xError", "xError2", "y2", "yError", "yError2",
}  # fmt: skip
COUNTING = ("count", "distinct", "missing", "valid")


@dataclass
class Uses:
    """What a spec does with the fields of one `data` entry."""

    names: set[str] = field(default_factory=set)
    """Every key that it reads, at any depth: `a` and `b` for the field `a.b`."""
    whole: set[str] = field(default_factory=set)
    """The keys whose whole value it reads: only `b` for the field `a.b`."""
    everything: bool = False
    """Whether it reads whole rows, as `"tooltip": {"content": "data"}` does."""
    amounts: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    dates: dict[str, bool] = field(default_factory=dict)
    """Whether each is shown in UTC."""
    percentages: set[str] = field(default_factory=set)
    """The amounts that turn out to be written as 45%."""

    def add(self, path: str, *, is_whole: bool = True) -> None:
        """Note that a field is read."""
        self.names.update(keys := steps(path))
        self.whole.update(keys[-1:] if is_whole else ())


def steps(path: str) -> list[str]:
    r"""Return the keys that lead from a row to a field.

    >>> steps("a.b['c d'][0]"), steps(r"a\.b")
    (['a', 'b', 'c d', '0'], ['a.b'])
    """
    found = _STEP.findall(path)
    keys = (plain or (inner if inner.isdigit() else inner[1:-1]) for inner, plain in found)
    return [re.sub(r"\\u(\w{4})|\\(.)", lambda x: x[2] or chr(int(x[1], 16)), key) for key in keys]


def escaped(column: str) -> str:
    """Return the field that names a column."""
    return re.sub(r"[.\[\]]", r"\\\g<0>", column)


def data_entries(spec: Spec) -> Parts:
    """Return each view that has its own `data`, and the `from` of each lookup that has."""
    parts = ((place, part) for place, part in objects(spec) if "params" not in place)
    return [(place, part) for place, part in parts if isinstance(part.get("data"), dict)]


def readers(spec: Spec, place: JsonPath) -> Parts:
    """Return the parts of a spec that can read the rows of the data entry at `place`.

    Those are the parts of its view, of the views around it, and of the views inside it that have no
    data of their own.
    """
    home, views = _view_of(place), [at for at, _ in data_entries(spec)]

    def reads(view: JsonPath) -> bool:
        owners = [at for at in views if view[: len(at)] == at and at[: len(home)] == home != at]
        return home[: len(view)] == view or (view[: len(home)] == home and not owners)

    return [(at, part) for at, part in objects(spec) if reads(_view_of(at))]


def named_fields(parts: Parts) -> Iterator[tuple[JsonPath, str]]:
    """Yield each field that is named outside an expression, with the place that names it."""
    for place, part in parts:
        keys = _FIELD_KEYS + (_TRANSFORM_KEYS if place[-2:-1] == ("transform",) else ())
        keys += ("column", "layer", "row") if place[-1:] == ("repeat",) else ()
        for key in (*keys, "repeat") if "spec" in part else keys:
            yield from (((*place, key), name) for name in texts(part.get(key)))
        if "select" in part and isinstance(start := part.get("value"), list):
            yield from ((place, name) for one in start if isinstance(one, dict) for name in one)


def expressions(parts: Parts) -> list[str]:
    """Return the expressions that some parts of a spec hold."""
    return [one for _, part in parts for key in _EXPRESSION_KEYS for one in texts(part.get(key))]


def uses_of(spec: Spec, place: JsonPath) -> Uses:
    """Return what a spec does with the data entry at `place`."""
    uses, parts, entry = Uses(), readers(spec, place), dict(data_entries(spec))[place]
    _note_kinds(parts, uses)
    if "fields" in entry:  # A lookup takes only what it names.
        parts = [(place, entry)]
    else:  # Other lookups name their own data's fields. A selection brings those of its view.
        parts = [(at, part) for at, part in parts if at == place or at[-1:] != ("from",)]
        if any("select" in part for _, part in objects(spec)):
            parts += [(at, part) for at, part in objects(spec) if {"encoding", "params"} & {*at}]
    for at, name in named_fields(parts):
        uses.add(name, is_whole=at[-1] != "flatten")
    for expression in expressions(parts):
        _note_expression(expression, spec, uses)
    for _, part in parts:  # A flattened list is read as its items are.
        for name, alias in zip(texts(part.get("flatten")), texts(part.get("as")), strict=False):
            uses.add(name, is_whole=alias in uses.whole)
    uses.everything |= any(part.get("content") == "data" for _, part in parts)
    return uses


def _note_expression(expression: str, spec: Spec, uses: Uses) -> None:
    for token in TOKEN.finditer(expression):
        text, name, path, key = token.groups()
        if text and re.search(r"\b(indata|pluck)\(", expression):  # These take a field as text.
            uses.add(text[1:-1])
        uses.add(re.sub(rf"({TEXT})|\s+", r"\1", path or ""))
        params = (part for at, part in objects(spec) if "params" in at) if key else ()
        param = next((part for part in params if part.get("name") == key), {})
        options = param["bind"].get("options") if isinstance(param.get("bind"), dict) else None
        for option in [*options, param.get("value")] if options else ():
            uses.add(escaped(str(option)))
        uses.everything |= name == "datum" and not path and not options
    for zone, path in _OF_A_DATE.findall(expression):
        if (name := steps(path.strip())[0]) not in uses.labels | uses.amounts:
            uses.dates.setdefault(name, bool(zone))


def _note_kinds(parts: Parts, uses: Uses) -> None:
    made = {name for _, part in parts for name in texts(part.get("as"))}
    repeated = [name for at, name in named_fields(parts) if "repeat" in at]
    channels = dict(parts)
    for place, part in parts:
        paths = repeated if isinstance(part.get("field"), dict) else texts(part.get("field"))
        if place[-1:] in (("x2",), ("y2",)):  # The far end of a span has the type of the near one.
            part = channels.get((*place[:-1], str(place[-1])[0]), part)
        kind, aggregate = part.get("type"), part.get("aggregate")
        for name in {".".join(steps(path)) for path in paths} - made:
            if kind == "temporal" or "timeUnit" in part:
                zone = str([part.get("timeUnit"), part.get("scale")])
                uses.dates[name] = uses.dates.get(name) or "utc" in zone
            elif aggregate in COUNTING or isinstance(aggregate, dict):
                continue
            elif kind == "quantitative" or (not kind and (aggregate or part.get("bin"))):
                uses.amounts.add(name)
            elif {"encoding", "facet"} & {*place} and not _NOT_LABELS & {*place}:
                uses.labels |= set() if aggregate or part.get("bin") else {name}


def _view_of(place: JsonPath) -> JsonPath:
    return (*takewhile(lambda key: isinstance(key, int) or key in _VIEW_KEYS, place),)
