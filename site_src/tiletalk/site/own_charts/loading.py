"""Makes a chart from a Vega-Lite file among the slides, to be treated as the built-in ones are."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.render import Rendering, render
from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.plot import ROWS, Plot
from tiletalk.engine.lexicon import Lexicon, Provenance, dump_snapshot
from tiletalk.errors import TiletalkError
from tiletalk.site.own_charts import limits
from tiletalk.site.own_charts.own_data import parse_csv, parse_json
from tiletalk.site.own_charts.python import run_chart
from tiletalk.site.own_charts.reruns import run_once
from tiletalk.sources.cache import remember

if TYPE_CHECKING:
    from tiletalk.site.slides.folder import Folder

SUFFIXES = (".vl.json", ".py")


def load_own_chart(folder: "Folder", file: str, lexicon: Lexicon) -> Rendering:
    """Read and draw a spec. Its id is its file's name, and its first data are its table."""
    path = folder.path / file
    id_ = path.name.removesuffix(".vl.json").removesuffix(".py")
    text = folder.read_text(file)
    if path.suffix == ".py":
        run = partial(run_chart, path, text, lexicon, folder.path)
        text, stamps = run_once(dump_snapshot(lexicon, packed=False), path, text, run)
        folder.files_read.update(filter(Path.is_file, stamps))
    spec, datasets = read_spec(folder, file, text)
    inputs = (id_, spec, datasets, lexicon.provenance)
    return remember(repr(inputs).encode(), lambda: _render(path, *inputs))


def read_spec(folder: "Folder", file: str, text: str) -> tuple[Spec, dict[str, list[Row]]]:
    """Return a spec with only the names of its data left in it, and their rows by those names."""
    path = folder.path / file
    spec = parse_json(text, str(path))
    if not isinstance(spec, dict) or not isinstance(named := spec.pop("datasets", {}), dict):
        raise TiletalkError(f"{path} is not a Vega-Lite spec: it and its datasets must be objects.")
    names: dict[str, str] = {}
    datasets: dict[str, list[Row]] = {}
    uses = count(1)

    def lift(data: Spec, quantities: set[str]) -> str:
        limits.DATA_SOURCES.check(next(uses), str(path))
        if "url" in data:
            rows = _read_rows(folder, Path(file), str(data["url"]), quantities)
        else:
            rows = data.get("values", named.get(str(data.get("name"))))
        rows = _checked(rows, f"the data of {path}")
        name = names.setdefault(repr(rows), f"{ROWS}{len(names) or ''}")
        datasets[name] = rows
        limits.ROWS.check(sum(map(len, datasets.values())), f"the data of {path}")
        return name

    spec = _lift_data(spec, lift)
    if not datasets:
        raise TiletalkError(f"{path} has no data. Give it `values`, or the `url` of a file here.")
    return spec, datasets


def _render(
    path: Path, id_: str, spec: Spec, datasets: dict[str, list[Row]], words: Provenance
) -> Rendering:
    import altair
    import jsonschema

    try:
        altair.Root.validate(spec)
    except jsonschema.ValidationError as error:
        problem = f"at {error.json_path}, {error.message[:200]}"
        raise TiletalkError(f"{path} is not valid Vega-Lite: {problem}") from error
    title = _title(spec) or id_.replace("-", " ").capitalize()
    credit = spec.get("usermeta", {}).get("source", None if path.suffix == ".py" else "")
    if not isinstance(credit, str | None):
        raise TiletalkError(f"usermeta.source of {path} must be text.")
    limits.HEADING.check(len(title) + len(credit or ""), f"the title and source of {path}")
    rows = datasets.pop(ROWS)
    columns = [Column(field, field) for field in _fields(rows)]
    table = DataTable(title, spec.get("description", title), columns, rows)
    try:
        return render(Chart(id_, spec, Plot(id_, table, datasets), credit), words)
    except ValueError as error:
        problem = " ".join(str(error).splitlines()[:2])
        raise TiletalkError(f"{path} cannot be drawn: {problem}") from error


def _lift_data(node: Any, lift: Callable[[Spec, set[str]], str]) -> Any:
    """Return a part of a spec, with the name that `lift` gives in place of each of its data."""
    if isinstance(node, list):
        return [_lift_data(item, lift) for item in node]
    if not isinstance(node, dict):
        return node
    data = node.get("data")
    if isinstance(data, dict) and data.keys() & {"values", "url", "name"}:
        node = node | {"data": {"name": lift(data, _quantities(node))}}
    return {key: value if key == "data" else _lift_data(value, lift) for key, value in node.items()}


def _read_rows(folder: "Folder", spec: Path, url: str, quantities: set[str]) -> Any:
    if "://" in url:
        raise TiletalkError(f"{folder.path / spec} reads {url}, which is not a file in its folder.")
    file = spec.parent / url
    text, name = folder.read_text(str(file)), str(folder.path / file)
    is_csv = file.suffix.lower() in (".csv", ".tsv")
    return parse_csv(text, name, quantities) if is_csv else parse_json(text, name)


def _checked(values: Any, subject: str) -> list[Row]:
    if not isinstance(values, list):
        raise TiletalkError(f"{subject} must be a list of rows.")
    limits.ROWS.check(len(values), subject)
    rows = [row if isinstance(row, dict) else {"data": row} for row in values]
    limits.CELLS.check(len(rows) * len(_fields(rows)), subject)
    return rows


def _fields(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(field for row in rows for field in row))


def _quantities(node: Any) -> set[str]:
    """Return the fields that a spec draws as amounts."""
    if isinstance(node, dict) and node.get("type") == "quantitative":
        return {str(node.get("field"))}
    parts = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return {field for part in parts for field in _quantities(part)}


def _title(spec: Spec) -> str:
    title = spec.get("title", "")
    title = title.get("text", "") if isinstance(title, dict) else title
    return " ".join(title) if isinstance(title, list) else str(title)
