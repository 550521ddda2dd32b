"""Makes a chart from a Vega-Lite file among the slides, to be treated as the built-in ones are."""

import json
import re
from pathlib import Path
from typing import Any

from tiletalk.charts import Chart
from tiletalk.charts.chart import ROWS, Spec
from tiletalk.charts.render import Rendering, render
from tiletalk.errors import TiletalkError
from tiletalk.site.material import Material
from tiletalk.site.memo import remember
from tiletalk.site.slides.own_data import read_csv
from tiletalk.site.slides.source import read_text
from tiletalk.stats.table import Column, Row, Table

SUFFIX = ".vl.json"


def load_own_chart(path: Path, material: Material) -> Rendering:
    """Read and draw a spec. Its id is its file's name, and its first data are its table."""
    name = path.name.removesuffix(SUFFIX)
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) or name == "index":
        raise TiletalkError(f"name {path.name} with a to z, digits and hyphens, and not “index”.")
    spec = _read_json(path)
    if not isinstance(spec, dict):
        raise TiletalkError(f"{path} is not a Vega-Lite spec: it should hold one JSON object.")

    datasets: dict[str, list[Row]] = {}
    named = spec.pop("datasets", {})
    spec = _lift_data(spec, path, named, datasets)
    if not datasets:
        raise TiletalkError(f"{path} has no data. Give it `values`, or the `url` of a file here.")
    rows = datasets.pop(ROWS)
    title = _title(spec) or name.replace("-", " ").capitalize()
    fields = dict.fromkeys(field for row in rows for field in row)
    table = Table(title, spec.get("description", title), [Column(f, f) for f in fields], rows)
    credit = spec.get("usermeta", {}).get("source", "")
    chart, source = Chart(name, spec, table, datasets, credit), material.facts.source
    return remember(repr((chart, source)).encode(), lambda: _render(chart, path, material))


def _render(chart: Chart, path: Path, material: Material) -> Rendering:
    import altair
    import jsonschema

    try:
        altair.Root.validate(chart.spec)
        return render(chart, material.facts.source)
    except jsonschema.ValidationError as error:
        problem = f"at {error.json_path}, {error.message[:200]}"
        raise TiletalkError(f"{path} is not valid Vega-Lite: {problem}") from error
    except ValueError as error:
        problem = " ".join(str(error).splitlines()[:2])
        raise TiletalkError(f"{path} cannot be drawn: {problem}") from error


def _lift_data(node: Any, path: Path, named: Spec, datasets: dict[str, list[Row]]) -> Any:
    """Return a part of a spec with its rows moved into `datasets`, and only their names left."""
    if isinstance(node, list):
        return [_lift_data(item, path, named, datasets) for item in node]
    if not isinstance(node, dict):
        return node
    data = node.get("data")
    if isinstance(data, dict) and data.keys() & {"values", "url", "name"}:
        rows = _rows(data, path, named, _quantities(node))
        name = next((name for name, known in datasets.items() if known == rows), None)
        name = name or (f"{ROWS}{len(datasets)}" if datasets else ROWS)
        datasets[name] = rows
        node = node | {"data": {"name": name}}
    return {
        key: value if key == "data" else _lift_data(value, path, named, datasets)
        for key, value in node.items()
    }


def _rows(data: Spec, spec_path: Path, named: Spec, quantities: set[str]) -> list[Row]:
    if "url" not in data:
        rows = data.get("values", named.get(data.get("name", "")))
    elif not (path := spec_path.parent / data["url"]).is_file():
        raise TiletalkError(f"{spec_path} reads {data['url']}, which is not a file in its folder.")
    elif path.suffix.lower() in (".csv", ".tsv"):
        rows = read_csv(path, quantities)
    else:
        rows = _read_json(path)
    if not isinstance(rows, list):
        raise TiletalkError(f"the data of {spec_path} must be a list of rows.")
    return [row if isinstance(row, dict) else {"data": row} for row in rows]


def _quantities(node: Any) -> set[str]:
    """Return the fields that a spec draws as amounts."""
    if isinstance(node, dict) and node.get("type") == "quantitative":
        return {str(node.get("field"))}
    parts = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return {field for part in parts for field in _quantities(part)}


def _read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path), parse_constant=lambda _: None)
    except FileNotFoundError as error:
        raise TiletalkError(f"there is no file {path}.") from error
    except json.JSONDecodeError as error:
        raise TiletalkError(f"{path}, line {error.lineno}, is not JSON: {error.msg}.") from error


def _title(spec: Spec) -> str:
    title = spec.get("title", "")
    title = title.get("text", "") if isinstance(title, dict) else title
    return " ".join(title) if isinstance(title, list) else str(title)
