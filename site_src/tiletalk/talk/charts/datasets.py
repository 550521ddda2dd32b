"""Takes the data out of a spec, whether inline or in a file, and leaves their names in it."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tiletalk.drawing.charts.specs import Place, Spec, objects
from tiletalk.drawing.data_table import Row
from tiletalk.drawing.plot import ROWS
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.columns import mend, rows_of
from tiletalk.talk.charts.dates import day_format
from tiletalk.talk.charts.fields import Uses, escaped, uses_in
from tiletalk.talk.charts.json_text import parse_json
from tiletalk.talk.charts.numbers import LARGEST_WHOLE
from tiletalk.talk.charts.schema import mistake
from tiletalk.talk.charts.sheets import read_sheet
from tiletalk.talk.spelling import suggestion

if TYPE_CHECKING:
    from tiletalk.talk.folder import Folder

_SHEETS = ("csv", "dsv", "tsv", "txt")
_WORKBOOKS = ("numbers", "ods", "xls", "xlsx")
_OF_A_FEATURE = ["id", "type", "properties", "geometry"]


@dataclass
class Datasets:
    """Those of one spec, by name. The first that is a list of rows is called `ROWS`."""

    folder: "Folder"
    file: Path
    """The spec's, from the folder."""
    values: dict[str, Any] = field(default_factory=dict)
    fields: dict[str, list[str]] = field(default_factory=dict)
    """Only of those with a row."""
    shapes: list[Row] = field(default_factory=list)
    """The features of the first TopoJSON."""
    sought: set[Path] = field(default_factory=set)
    """Files that the chart does without, if they are not there."""
    _parsed: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        """What messages call the spec."""
        return str(self.folder.path / self.file)

    def take_from(self, spec: Spec) -> None:
        """Change a spec in place."""
        named = spec.pop("datasets", {})
        if not isinstance(named, dict):
            raise mistake(self.name, ("datasets",), "this must be an object, with data by name.")
        parts = {place: part for place, part in objects(spec) if "params" not in place}
        holders = [place for place, part in parts.items() if isinstance(part.get("data"), dict)]
        limits.DATA_SOURCES.check(len(holders), self.name)
        for place in holders:
            data = parts[place]["data"]
            if "values" in data and isinstance(data.get("name"), str):
                named[data["name"]] = data["values"]
        for place in holders:
            view = parts[place[:-3] if place[-1:] == ("from",) else place]  # That of a lookup.
            data = parts[place]["data"]
            if not data.keys() & {"graticule", "sphere"}:
                parts[place]["data"] = self._take(data, named, uses_in(view), (*place, "data"))

    def _take(self, data: Spec, named: Spec, uses: Uses, place: Place) -> Spec:
        form = data.get("format") or {}
        if not isinstance(form, dict) or not isinstance(form.get("parse") or {}, dict):
            raise mistake(self.name, (*place, "format"), "this and its `parse` must be objects.")
        parse = dict(form.get("parse") or {})
        for column, rule in [*parse.items()]:
            if rule == "date":
                uses.dates.setdefault(column, False)
        values = self._read(data, form, named, uses, place)
        if form.get("type") == "topojson" or form.keys() & {"feature", "mesh"}:
            return self._map(values, form, (*place, "format"))
        rows = self._rows(values, uses, place)
        mend(rows, f"the data of {self.name}", parse, uses, self.folder.warnings)
        for column, is_utc in uses.dates.items():
            days = day_format([row.get(column) for row in rows])
            if days and parse.get(escaped(column), "date") == "date":
                parse[escaped(column)] = f"{'utc' if is_utc else 'date'}:'{days}'"
        name = self._add(rows, ROWS, _fields(rows), may_share=not parse)
        distinct = {id(values): len(values) for values in self.values.values()}
        limits.ROWS.check(sum(distinct.values()), f"the data of {self.name}")
        return {"name": name} | ({"format": {"parse": parse}} if parse else {})

    def _read(self, data: Spec, form: Spec, named: Spec, uses: Uses, place: Place) -> Any:
        """Return the JSON that a `data` entry stands for."""
        values: Any
        kind, source = form.get("type"), f"the data of {self.name}"
        if "url" in data:
            file = self._file(data["url"], (*place, "url"))
            values, source = self.folder.read_text(str(file)), str(self.folder.path / file)
            kind = kind or file.suffix[1:].lower()
        elif "sequence" in data:
            return self._sequence(data["sequence"], (*place, "sequence"))
        elif (values := data.get("values", named.get(str(data.get("name"))))) is None:
            raise mistake(self.name, place, "no rows are given. Give `values`, or a file's `url`.")
        if isinstance(values, str) and kind in _SHEETS and not values.lstrip().startswith("[{"):
            separator = form.get("delimiter")
            if separator is not None and not re.fullmatch(r'[^"\r\n]', str(separator)):
                raise mistake(self.name, (*place, "format"), "`delimiter` must be one character.")
            sheet = read_sheet(values, source, uses.interest, separator and str(separator))
            return rows_of(sheet, form.get("parse") or {}, uses, self.folder.warnings)
        values = parse_json(values, source) if isinstance(values, str) else values
        for step in re.findall(r"""[^.\[\]'"]+""", str(form.get("property", ""))):
            inside = dict(enumerate(values)) if isinstance(values, list) else values
            keys = {str(key): key for key in inside} if isinstance(inside, dict) else {}
            if step not in keys:
                problem = f"{source} has no “{step:.40}”.{suggestion(step, keys)}"
                raise mistake(self.name, (*place, "format", "property"), problem)
            values = inside[keys[step]]
        return values

    def _file(self, url: object, place: Place) -> Path:
        if not isinstance(url, str) or "://" in url or url.startswith(("//", "data:")):
            problem = f"{url!s:.200} is not a file in its folder. Save it there, and give its name."
            raise mistake(self.name, place, problem)
        if url.rpartition(".")[2].lower() in _WORKBOOKS:
            raise mistake(self.name, place, f"{url} is a workbook. Save its sheet as CSV.")
        return self.file.parent / url

    def _sequence(self, given: Spec, place: Place) -> list[Row]:
        try:
            start, step = given["start"], given.get("step", 1)
            count = math.ceil((given["stop"] - start) / step)
        except (ArithmeticError, KeyError, TypeError):
            raise mistake(
                self.name, place, "give a start, a stop and a step that is not 0."
            ) from None
        limits.ROWS.check(count, f"the sequence of {self.name}")
        return [{given.get("as", "data"): start + at * step} for at in range(count)]

    def _rows(self, values: Any, uses: Uses, place: Place) -> list[Row]:
        subject = f"the data of {self.name}"
        if isinstance(values, dict) and ("type" in values or not _has_parts(values)):
            values = [values]  # One shape of GeoJSON, or one row.
        if not isinstance(values, list):
            advice = "Where an object holds them, name its key in `format.property`."
            raise mistake(self.name, place, f"the data must be a list of rows. {advice}")
        limits.ROWS.check(len(values), subject)
        rows = [_row(value, uses) for value in values]
        limits.CELLS.check(len(rows) * len(_fields(rows)), subject)
        return rows

    def _map(self, topology: Any, form: Spec, place: Place) -> Spec:
        layers = topology.get("objects") if isinstance(topology, dict) else None
        layers = layers if isinstance(layers, dict) else {}
        key = "mesh" if "mesh" in form else "feature"
        if not isinstance(layer := layers.get(str(form.get(key))), dict):
            problem = f"`{key}` must name an object of the TopoJSON, which has: "
            raise mistake(self.name, place, f"{problem}{', '.join(layers) or 'none':.300}.")
        self.shapes = self.shapes or [*map(_feature, layer.get("geometries") or [])]
        name = self._add(topology, f"map {key} {form[key]}", _OF_A_FEATURE)
        return {"name": name, "format": {"type": "topojson", key: form[key]}}

    def _add(self, values: Any, stem: str, fields: list[str], *, may_share: bool = True) -> str:
        """Return a name for some data. Vega-Lite would parse twice what two views both name."""
        kin = [name for name in self.values if name.startswith(stem)]
        twins = [name for name in kin if self.values[name] == values]
        shared = [name for name in twins if may_share and name not in self._parsed]
        name = shared[0] if shared else f"{stem}{len(kin) or ''}"
        self.values[name] = self.values[twins[0]] if twins else values
        self._parsed |= set() if may_share else {name}
        self.fields |= {name: fields} if fields else {}
        return name

    def table(self) -> tuple[list[str], list[Row]]:
        """Return the fields and rows for a reader: the first list's, or else a map's names."""
        rows = self.values.get(ROWS, self.shapes)
        rows = [_feature(row) if row.get("type") == "Feature" else row for row in rows]
        return _fields(rows), rows


def _row(value: Any, uses: Uses) -> Row:
    """A label with more digits than a browser's numbers keep is sent as text."""
    if isinstance(value, list):
        return {str(at): item for at, item in enumerate(value)}
    return {
        name: str(cell)
        if isinstance(cell, int)
        and abs(cell) > LARGEST_WHOLE
        and name in uses.labels - uses.amounts
        else cell
        for name, cell in (value if isinstance(value, dict) else {"data": value}).items()
    }


def _feature(shape: Any) -> Row:
    shape = shape if isinstance(shape, dict) else {}
    properties = shape.get("properties")
    own = {"id": shape["id"]} if "id" in shape else {}
    return own | (properties if isinstance(properties, dict) else {})


def _has_parts(value: Spec) -> bool:
    return any(isinstance(item, dict | list) for item in value.values())


def _fields(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(field for row in rows for field in row))
