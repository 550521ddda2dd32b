"""Finds the parts of a Vega-Lite spec, however deep its views lie."""

from collections.abc import Iterator
from typing import Any

Spec = dict[str, Any]
JsonPath = tuple[str | int, ...]
"""The keys that lead to a part of a spec."""


def objects(part: Any, place: JsonPath = ()) -> Iterator[tuple[JsonPath, Spec]]:
    """Yield each object but rows of data, before those inside it. It may be changed meanwhile."""
    if isinstance(part, dict):
        yield place, part
        for key in [key for key in part if key not in ("datasets", "usermeta", "values")]:
            yield from objects(part[key], (*place, key))
    elif isinstance(part, list):
        for at, item in enumerate(part):
            yield from objects(item, (*place, at))


def texts(value: Any) -> list[str]:
    """Return the strings in a value that may be one string or a list."""
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]
