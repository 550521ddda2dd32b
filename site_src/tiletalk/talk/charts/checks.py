"""Refuses a spec that is not JSON, not Vega-Lite, or not true to its data, and says where."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from tiletalk.drawing.charts.converter import to_svg
from tiletalk.drawing.charts.specs import JsonPath, Spec, objects, texts
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.uses import TOKEN, data_entries, escaped, named_fields, readers, steps
from tiletalk.talk.spelling import suggestion

_COUNTS = ("maxbins", "steps", "tickCount")
_UNNAMED_RESULTS = {
    "density": ("value", "density"),
    "fold": ("key", "value"),
    "quantile": ("prob", "value"),
    "regression": ("coef", "rSquared", "keys"),
}
"""The fields that a transform makes where it has no `as`."""


def mistake(name: str, place: JsonPath, problem: str) -> TiletalkError:
    """Return the error for a place in a spec."""
    return TiletalkError(f"{_at(name, place)}: {problem}")


def _at(name: str, place: JsonPath) -> str:
    keys = "".join(f"[{key}]" if isinstance(key, int) else f".{key:.40}" for key in place)
    return f"{name}, at {keys.removeprefix('.') or 'the top level'}"


def parse_json(text: str, name: str) -> Any:
    """Read JSON that a browser can be sent. NaN and Infinity, as Python writes them, are null."""
    try:
        value = json.loads(text, parse_constant=lambda _: None, parse_int=_whole_number)
        limits.DEPTH.check(_depth(value), name)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise TiletalkError(
            f"{name}, line {error.lineno}, is not JSON: {error.msg} (column {error.colno}). JSON "
            "has straight double quotes, no comments or ```, and no comma after the last item."
        ) from error
    except RecursionError:
        limits.DEPTH.check(limits.DEPTH.most + 1, name)
    except ValueError as error:
        raise TiletalkError(f"{name} holds too large a number, or half of a character.") from error
    return value


def check_spec(spec: Spec, name: str) -> None:
    """Refuse a spec that Vega-Lite's schema does not allow, or that asks for too much."""
    if "marks" in spec or "/schema/vega/" in str(spec.get("$schema")):
        raise TiletalkError(f"{name} is a spec for Vega, and a chart must be in Vega-Lite.")
    if not any("data" in part for _, part in objects(spec)):
        raise TiletalkError(f'{name} has no data. Give it "data", with "values" or a "url".')
    for number, (place, part) in enumerate(objects(spec), start=1):
        limits.PARTS.check(number, name)
        for key, value in part.items():
            if isinstance(value, int | float) and key in (*_COUNTS, "width", "height"):
                limit = limits.STEPS if key in _COUNTS else limits.SIZE
                limit.check(int(value), f"{_at(name, (*place, key))},")
        if "bind" in place and part.get("input") in ("radio", "select") and not part.get("options"):
            raise mistake(name, place, 'a menu needs its choices: "options": ["one", "other"].')
    if faults := _likeliest(_validator().iter_errors(_without_data(spec))):
        fault = min(faults, key=lambda one: one.validator == "required")
        raise mistake(name, tuple(fault.absolute_path), _advice(fault))


def check_fields(spec: Spec, columns: Mapping[str, Sequence[str]], name: str) -> None:
    """Refuse a field that the data lack and no transform makes. Vega would draw nothing for it."""
    for home, entry in data_entries(spec):
        parts = readers(spec, home)
        has = [*columns.get(entry["data"].get("name"), ())]
        if not has or any("pivot" in part or "param" in part.get("from", ()) for _, part in parts):
            continue  # Only drawing it would tell.
        if "key" in entry:
            wanted = [*named_fields([(home, entry)])]
        else:
            for _, part in parts:
                made = texts(part.get("as"))
                is_span = {"bin", "stack", "timeUnit"} & {*part}
                has += [*made, *(f"{one}_end" for one in made if is_span)]
                has += texts(part.get("fields")) if "key" in part else ()
                has += [one for key in part for one in _UNNAMED_RESULTS.get(key, ())[len(made) :]]
            wanted = _fields_to_check(parts, home)
        for place, path in wanted:
            if path in has and path != escaped(path) and steps(path)[0] not in has:
                right = json.dumps(escaped(path), ensure_ascii=False)
                raise mistake(name, place, f"a dot or bracket leads inside a field. Write {right}.")
            if path not in ("", "*") and (first := [*steps(path), path][0]) not in has:
                problem = f"the data have no field “{first:.60}”.{suggestion(first, has)}"
                raise mistake(name, place, f"{problem} They have: {_listed(has)}")


def trial_drawing(spec: Spec) -> str:
    """Draw a spec. Vega only logs a fault that it meets among the rows, and then draws nothing."""
    svg = to_svg(spec)
    if svg.count('class="mark-') < 2:
        raise ValueError("Vega stopped at an expression or a transform, as it says above.")
    return svg


def _fields_to_check(
    parts: list[tuple[JsonPath, Spec]], home: JsonPath
) -> list[tuple[JsonPath, str]]:
    """Return the fields that must be in the data at `home`, and not in another view's."""
    own = [
        (place, part)
        for place, part in parts
        if place[: len(home)] == home
        and not {"config", "domain", "extent", "from", "params"} & {*place}
        and part.get("aggregate", part.get("op")) != "count"
    ]
    wanted = [*named_fields(own)]
    for place, part in own:
        for key in ("calculate", "filter"):
            tokens = (token for text in texts(part.get(key)) for token in TOKEN.finditer(text))
            wanted += [((*place, key), one[3].strip()) for one in tokens if one[2] == "datum"]
    return wanted


@cache
def _validator() -> Any:
    """Read the schema that Altair holds, without the second that importing Altair takes."""
    from jsonschema import Draft7Validator

    file = distribution("altair").locate_file("altair/vegalite/v6/schema/vega-lite-schema.json")
    return Draft7Validator(json.loads(Path(str(file)).read_bytes()))


def _without_data(part: Any) -> Any:
    """The schema is slow over rows, and `datasets.py` says more of what is wrong with them."""
    if isinstance(part, list):
        return [*map(_without_data, part)]
    if not isinstance(part, dict):
        return part
    kept = {key: _without_data(part[key]) for key in part if key not in ("data", "datasets")}
    data = part.get("data")
    is_read = isinstance(data, dict) and data.keys() & {"name", "values", "url"}
    return kept | ({"data": {"name": ""} if is_read else data} if "data" in part else {})


def _likeliest(errors: Iterable[Any]) -> list[Any]:
    """Where the schema has alternatives, return the faults by the one that fits best.

    jsonschema's `best_match` stops at "not valid under any of the given schemas", and Altair takes
    the first alternative, so that it answers a misspelt mark with "'boxplot' was expected".
    """
    found = []
    for error in errors:
        branches: dict[object, list[Any]] = {}
        for inner in error.context:
            branches.setdefault(inner.relative_schema_path[0], []).append(inner)
        found += min(map(_likeliest, branches.values()), key=_distance) if branches else [error]
    return found


def _distance(faults: Iterable[Any]) -> float:
    """A fault counts for less the deeper it lies, since all above it was right."""

    def weight(fault: Any) -> float:
        if fault.validator == "additionalProperties":
            allowed = fault.schema.get("properties", {})
            unknown = fault.instance.keys() - allowed.keys()
            return sum(0.6 if suggestion(key, allowed) else 1.1 for key in unknown)
        if fault.validator == "enum":
            return 0.6 if suggestion(str(fault.instance), texts(fault.validator_value)) else 0.9
        return {"const": 21, "type": 20, "required": 2}.get(fault.validator, 1)

    return sum(weight(fault) / 30 ** len(fault.absolute_path) for fault in faults)


def _advice(fault: Any) -> str:
    if fault.validator == "additionalProperties":
        choices = sorted(fault.schema.get("properties", ()))
        wrong = [key for key in fault.instance if key not in choices]
    elif fault.validator == "enum":
        choices, wrong = texts(fault.validator_value), [str(fault.instance)]
    else:
        return f"{fault.message:.200}."
    hint = suggestion(wrong[0], choices) or f" It takes: {_listed(choices)}"
    return f"Vega-Lite has no “{'” or “'.join(wrong):.80}” here.{hint}"


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"{name:.40}" for name in names[:30]) + ("…" if names[30:] else ".")


def _whole_number(digits: str) -> float:
    return int(digits) if len(digits) < 300 else math.inf


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
