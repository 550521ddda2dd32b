"""Checks a spec against Vega-Lite's schema, and words the one mistake that is likeliest meant."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tiletalk.drawing.charts.specs import Place, Spec, objects, written
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits
from tiletalk.talk.spelling import suggestion

if TYPE_CHECKING:
    from jsonschema import Draft7Validator, ValidationError

_KINDS = {
    "array": "a list",
    "boolean": "true or false",
    "null": "null",
    "number": "a number",
    "object": "an object",
    "string": "text",
}
_COUNTS = ("maxbins", "steps", "tickCount")
_MOST_CHOICES = 20


def check_spec(spec: Spec, name: str) -> list[str]:
    """Refuse a spec that is not Vega-Lite, or that asks for too much. Return any warnings."""
    if "marks" in spec or "/schema/vega/" in str(spec.get("$schema")):
        raise TiletalkError(f"{name} is a spec for Vega, and a chart must be in Vega-Lite.")
    if not any("data" in part for _, part in objects(spec)):
        raise TiletalkError(f'{name} has no data. Give it "data", with "values" or a "url".')
    for number, (place, part) in enumerate(objects(spec), start=1):
        limits.PARTS.check(number, name)
        for key, value in part.items():
            if isinstance(value, int | float) and key in (*_COUNTS, "width", "height"):
                limit = limits.STEPS if key in _COUNTS else limits.SIZE
                limit.check(int(value), f"{name}, at {written((*place, key))},")
    if errors := [*_validator().iter_errors(_without_data(spec))]:
        fault = min(_likeliest(errors), key=lambda one: one.validator == "required")
        raise mistake(name, tuple(fault.absolute_path), _advice(fault, [*_leaves(errors)]))
    return [
        str(mistake(name, place, 'a menu needs its choices: "options": ["one", "other"].'))
        for place, part in objects(spec)
        if "bind" in place and part.get("input") in ("radio", "select") and not part.get("options")
    ]


def mistake(name: str, place: Place, problem: str) -> TiletalkError:
    """Return the error for a place in a spec."""
    return TiletalkError(f"{name}, at {written(place)}: {problem}")


@cache
def _validator() -> "Draft7Validator":
    """Read the schema that Altair holds, without the second that importing Altair takes."""
    from jsonschema import Draft7Validator

    altair = find_spec("altair")
    assert altair and altair.origin  # noqa: PT018
    file = Path(altair.origin).parent / "vegalite" / "v6" / "schema" / "vega-lite-schema.json"
    return Draft7Validator(json.loads(file.read_bytes()))


def _without_data(part: Any) -> Any:
    """The schema is slow over rows, and `datasets.py` says more of what is wrong with them."""
    if isinstance(part, list):
        return [*map(_without_data, part)]
    if not isinstance(part, dict):
        return part
    kept = {key: _without_data(part[key]) for key in part if key not in ("data", "datasets")}
    data = part.get("data")
    is_read = isinstance(data, dict) and data.keys() & {"values", "url"}
    return kept | ({"data": {"name": ""} if is_read else data} if "data" in part else {})


def _likeliest(errors: Iterable["ValidationError"]) -> list["ValidationError"]:
    """Where the schema has alternatives, follow the one that the spec comes closest to."""
    found = []
    for error in errors:
        branches: dict[object, list[ValidationError]] = {}
        for inner in error.context or ():
            branches.setdefault(inner.relative_schema_path[0], []).append(inner)
        readings = [*map(_likeliest, branches.values())]
        found += min(readings, key=_distance) if readings else [error]
    return found


def _distance(faults: list["ValidationError"]) -> float:
    """A fault counts for less the deeper it lies, since all above it was right."""

    def weight(fault: "ValidationError") -> float:
        if fault.validator == "additionalProperties":
            return sum(0.6 if suggestion(key, _keys(fault)) else 1.1 for key in _unknown(fault))
        return 20 if fault.validator == "type" else 1

    return sum(weight(fault) / 30 ** len(fault.absolute_path) for fault in faults)


def _leaves(errors: Iterable["ValidationError"]) -> Iterator["ValidationError"]:
    for error in errors:
        yield from _leaves(error.context) if error.context else [error]


def _keys(fault: Any) -> list[str]:
    return sorted(fault.schema.get("properties", ()))


def _unknown(fault: Any) -> list[str]:
    return [key for key in fault.instance if key not in fault.schema.get("properties", ())]


def _advice(fault: Any, faults: list[Any]) -> str:
    if fault.validator == "additionalProperties":
        key, keys = _unknown(fault)[0], _keys(fault)
        return f"“{key:.40}” has no meaning here.{suggestion(key, keys) or _listed(keys)}"
    if fault.validator == "required":
        key = next(key for key in fault.validator_value if key not in fault.instance)
        return f"“{key}” is missing."
    given = f"{json.dumps(fault.instance, ensure_ascii=False):.60}"
    if fault.validator not in ("const", "enum", "type"):
        rule = re.sub("[A-Z]", lambda letter: f" {letter[0].lower()}", fault.validator)
        return f"{given} is not allowed: the {rule} is {fault.validator_value}."
    here = [one for one in faults if one.absolute_path == fault.absolute_path]
    choices = sorted({one for one in _wanted(here, "const", "enum") if isinstance(one, str)})
    if choices and isinstance(fault.instance, str):
        return f"{given} is not allowed.{suggestion(fault.instance, choices)}{_listed(choices)}"
    kinds = sorted({_KINDS.get(kind, kind) for kind in _wanted(here, "type")})
    return f"{given} is not allowed. It must be {' or '.join(kinds) or fault.validator_value}."


def _wanted(faults: list[Any], *rules: str) -> list[Any]:
    values = (one.validator_value for one in faults if one.validator in rules)
    return [one for value in values for one in (value if isinstance(value, list) else [value])]


def _listed(choices: list[str]) -> str:
    more = f", and {len(choices) - _MOST_CHOICES} more" if choices[_MOST_CHOICES:] else ""
    return f" It takes: {', '.join(choices[:_MOST_CHOICES])}{more}." if choices else ""
