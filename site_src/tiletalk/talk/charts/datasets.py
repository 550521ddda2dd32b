"""Takes the data out of a spec, whether inline or in a file, and leaves their names in it."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tiletalk.drawing.charts.specs import JsonPath, Spec
from tiletalk.drawing.data_table import Row
from tiletalk.drawing.plot import ROWS
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.checks import mistake, parse_json
from tiletalk.talk.charts.columns import read_sheet, read_text_in_json
from tiletalk.talk.charts.dates import ORDERS, day_format
from tiletalk.talk.charts.look import suit_to_data
from tiletalk.talk.charts.numbers import DECIMAL_MARKS
from tiletalk.talk.charts.uses import Uses, data_entries, escaped, readers, steps, uses_of
from tiletalk.talk.folder import Folder
from tiletalk.talk.spelling import suggestion

_SHEETS = ("csv", "dsv", "tsv", "txt", "xlsx")
_TOPOLOGY: list[str] = ["arcs", "transform", "type"]


@dataclass
class Datasets:
    """The data of one spec, by name. The first list of rows is called `ROWS`."""

    folder: Folder
    file: Path
    """The path from the folder to the spec."""
    values: dict[str, list[Row]] = field(default_factory=dict)
    """The rows of each. Those of a map are the shapes that are drawn."""
    _topologies: dict[str, tuple[Spec, str]] = field(default_factory=dict)
    _shareable: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        """What messages call the spec."""
        return str(self.folder.path / self.file)

    def take_from(self, spec: Spec) -> None:
        """Read each data entry of a spec, and put a name in its place."""
        named = spec.pop("datasets", {})
        if not isinstance(named, dict):
            raise mistake(self.name, ("datasets",), "this must be an object, with data by name.")
        entries = data_entries(spec)
        limits.DATA_SOURCES.check(len(entries), self.name)
        for _, entry in entries:
            if "values" in entry["data"] and isinstance(entry["data"].get("name"), str):
                named[entry["data"]["name"]] = entry["data"]["values"]
        for place, entry in entries:
            if not entry["data"].keys() & {"graticule", "sphere"}:
                uses = uses_of(spec, place)
                entry["data"] = self._take(entry["data"], named, uses, (*place, "data"))
                suit_to_data(readers(spec, place), uses)

    def whole(self) -> dict[str, Any]:
        """Return each dataset as Vega takes it, with a map's shapes back in their TopoJSON."""
        whole: dict[str, Any] = {**self.values}
        for name, (topology, layer) in self._topologies.items():
            shapes = {"type": "GeometryCollection", "geometries": self.values[name]}
            whole[name] = topology | {"objects": {layer: shapes}}
        return whole

    def columns(self) -> dict[str, list[str]]:
        """Return the fields of each list of rows."""
        return {name: _fields(rows) for name, rows in self.values.items() if name.startswith(ROWS)}

    def table(self) -> tuple[list[str], list[Row]]:
        """Return the fields and rows for a reader: the first list's, or else the first map's."""
        rows = self.values.get(ROWS, self.values.get("map", []))
        is_map = ROWS not in self.values
        rows = [_feature(row) if is_map or row.get("type") == "Feature" else row for row in rows]
        return _fields(rows), rows

    def _take(self, data: Spec, named: Spec, uses: Uses, place: JsonPath) -> Spec:
        form = data.get("format") or {}
        if not isinstance(form, dict) or not isinstance(form.get("parse") or {}, dict):
            raise mistake(self.name, (*place, "format"), "this and its `parse` must be objects.")
        delimiter = form.get("delimiter", ",")
        if not (isinstance(delimiter, str) and re.fullmatch(r'[^"\r\n]', delimiter)):
            raise mistake(self.name, (*place, "format"), "`delimiter` must be one character.")
        parse = {}
        for path, rule in (form.get("parse") or {}).items():
            if rule == "date" or ORDERS.fullmatch(str(rule)):
                uses.dates.setdefault(".".join(steps(path)), False)
                rule = "date"
            parse[path] = "number" if str(rule) in DECIMAL_MARKS else rule
        values = self._read(data, form, named, uses, place)
        if isinstance(values, dict):
            return self._map(values, form, (*place, "format"))
        for column, is_utc in uses.dates.items():
            days = day_format([row.get(column) for row in values])
            if days and parse.get(escaped(column), "date") == "date":
                parse[escaped(column)] = f"{'utc' if is_utc else 'date'}:'{days}'"
        # Equal data share a name, unless Vega-Lite must parse them, which it would then do twice.
        twins = (name for name in self._shareable if not parse and self.values[name] == values)
        name = next(twins, "") or self._add(values, ROWS)
        self._shareable += [] if parse else [name]
        return {"name": name} | ({"format": {"parse": parse}} if parse else {})

    def _read(self, data: Spec, form: Spec, named: Spec, uses: Uses, place: JsonPath) -> Any:
        """Return the rows, or the TopoJSON, that a data entry stands for."""
        values: Any
        kind, source = form.get("type"), f"the data of {self.name}"
        if "url" in data:
            file = self._file(data["url"], (*place, "url"))
            source = str(self.folder.path / file)
            if (kind or file.suffix[1:].lower()) in _SHEETS:
                content = self.folder.read_bytes(str(file), limits.FILE_BYTES)
                return read_sheet(content, source, form, uses, self.folder.warnings)
            values = self.folder.read_text(str(file))
        elif "sequence" in data:
            return self._sequence(data["sequence"], (*place, "sequence"))
        elif (values := data.get("values", named.get(str(data.get("name"))))) is None:
            raise mistake(self.name, place, "no rows are given. Give `values`, or a file's `url`.")
        elif isinstance(values, str) and kind in _SHEETS:
            return read_sheet(values.encode(), source, form, uses, self.folder.warnings)
        values = parse_json(values, source) if isinstance(values, str) else values
        for step in steps(str(form.get("property", ""))):
            inside = dict(enumerate(values)) if isinstance(values, list) else values
            keys = {str(key): key for key in inside} if isinstance(inside, dict) else {}
            if step not in keys:
                problem = f"{source} has no “{step:.40}”.{suggestion(step, keys)}"
                raise mistake(self.name, (*place, "format", "property"), problem)
            values = inside[keys[step]]
        if kind == "topojson" or form.keys() & {"feature", "mesh"}:
            return values if isinstance(values, dict) else {}
        rows = self._rows(values, place)
        read_text_in_json(rows, source, form, uses)
        return rows

    def _file(self, url: object, place: JsonPath) -> Path:
        if not isinstance(url, str) or "://" in url or url.startswith(("//", "data:")):
            problem = f"{url!s:.200} is not a file in its folder. Save it there, and give its name."
            raise mistake(self.name, place, problem)
        if url.lower().endswith((".numbers", ".ods", ".xls")):
            raise mistake(self.name, place, f"{url} cannot be read. Save it as .xlsx or CSV.")
        return self.file.parent / url

    def _sequence(self, given: Spec, place: JsonPath) -> list[Row]:
        try:
            start, step = given["start"], given.get("step", 1)
            count = math.ceil((given["stop"] - start) / step)
        except (ArithmeticError, KeyError, TypeError):
            raise mistake(self.name, place, "give a start, a stop and a non-zero step.") from None
        limits.ROWS.check(count, f"the sequence of {self.name}")
        return [{given.get("as", "data"): start + at * step} for at in range(count)]

    def _rows(self, values: Any, place: JsonPath) -> list[Row]:
        if isinstance(values, dict):
            is_nested = any(isinstance(item, dict | list) for item in values.values())
            values = [values] if "type" in values or not is_nested else None  # GeoJSON, or a row.
        if not isinstance(values, list):
            advice = "Where an object holds them, name its key in `format.property`."
            raise mistake(self.name, place, f"the data must be a list of rows. {advice}")
        limits.ROWS.check(len(values), f"the data of {self.name}")
        rows = [*map(_row, values)]
        limits.CELLS.check(len(rows) * len(_fields(rows)), f"the data of {self.name}")
        return rows

    def _map(self, topology: Spec, form: Spec, place: JsonPath) -> Spec:
        layers = topology["objects"] if isinstance(topology.get("objects"), dict) else {}
        key = "mesh" if "mesh" in form else "feature"
        if not isinstance(layer := layers.get(chosen := str(form.get(key))), dict):
            problem = f"`{key}` must name an object of the TopoJSON, which has: "
            raise mistake(self.name, place, f"{problem}{', '.join(layers) or 'none':.300}.")
        shapes = layer["geometries"] if isinstance(layer.get("geometries"), list) else [layer]
        name = self._add([*map(_row, shapes)], "map")
        kept = {one: topology[one] for one in _TOPOLOGY if one in topology}
        self._topologies[name] = kept, chosen
        return {"name": name, "format": {"type": "topojson", key: chosen}}

    def _add(self, rows: list[Row], stem: str) -> str:
        name = f"{stem}{sum(other.startswith(stem) for other in self.values) or ''}"
        self.values[name] = rows
        limits.ROWS.check(sum(map(len, self.values.values())), f"the data of {self.name}")
        return name


def _row(value: Any) -> Row:
    if isinstance(value, list):
        return {str(at): item for at, item in enumerate(value)}
    return {**value} if isinstance(value, dict) else {"data": value}


def _feature(shape: Row) -> Row:
    own = {"id": shape["id"]} if "id" in shape else {}
    return own | (shape["properties"] if isinstance(shape.get("properties"), dict) else {})


def _fields(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(field for row in rows for field in row))
