"""Takes out of a chart's data the columns that its spec does not read, to keep them private."""

import re
from collections import defaultdict
from typing import Any

from tiletalk.drawing.charts.specs import Spec
from tiletalk.talk.charts.uses import Uses, data_entries, uses_of

_GEOMETRY = {"arcs", "coordinates", "features", "geometries", "geometry"}
"""The keys of GeoJSON and TopoJSON that Vega draws without being told to."""
_SHAPE = re.compile(r"(Feature|Geometry)(Collection)?|(Multi)?(LineString|Point|Polygon)|Sphere")


def drop_unused_columns(spec: Spec, datasets: dict[str, Any]) -> None:
    """Change the datasets in place. Several data entries may share one."""
    used: dict[str, Uses] = defaultdict(Uses)
    for place, entry in data_entries(spec):
        if name := entry["data"].get("name"):
            uses = uses_of(spec, place)
            used[name].names |= uses.names
            used[name].whole |= uses.whole
            used[name].everything |= uses.everything
    for name, uses in used.items():
        if not uses.everything:
            datasets[name] = _used(datasets[name], uses)


def _used(value: Any, uses: Uses) -> Any:
    if isinstance(value, list):
        return [_used(item, uses) for item in value]
    if not isinstance(value, dict):
        return value
    drawn = {"type", *_GEOMETRY} if _SHAPE.fullmatch(str(value.get("type"))) else ()
    kept = (key for key in value if key in uses.names or key in drawn)
    return {key: value[key] if key in uses.whole else _used(value[key], uses) for key in kept}
