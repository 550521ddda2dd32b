"""Finds the parts of a Vega-Lite spec, however deep its views lie."""

from collections.abc import Iterator
from typing import Any

Spec = dict[str, Any]
Place = tuple[str | int, ...]
"""The keys that lead to a part of a spec."""

_COMPOUND = {"concat", "facet", "hconcat", "repeat", "vconcat"}
_NOT_VEGA_LITE = ("datasets", "usermeta", "values")


def objects(part: Any, place: Place = ()) -> Iterator[tuple[Place, Spec]]:
    """Yield each object but rows of data, before those inside it. It may be changed meanwhile."""
    if isinstance(part, dict):
        yield place, part
        for key in [key for key in part if key not in _NOT_VEGA_LITE]:
            yield from objects(part[key], (*place, key))
    elif isinstance(part, list):
        for at, item in enumerate(part):
            yield from objects(item, (*place, at))


def written(place: Place) -> str:
    """Spell a place for a message.

    >>> written(("layer", 0, "encoding", "x"))
    'layer[0].encoding.x'
    """
    steps = (f"[{key}]" if isinstance(key, int) else f".{key:.40}" for key in place)
    return "".join(steps).removeprefix(".") or "the top level"


def is_compound(spec: Spec) -> bool:
    """Whether it has several views side by side, so that no one width is its own."""
    facets = {"row", "column", "facet"} & spec.get("encoding", {}).keys()
    return bool(_COMPOUND & spec.keys() or facets)
