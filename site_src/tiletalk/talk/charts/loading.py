"""Makes a chart from a file among the slides, to be treated as the built-in ones are."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.render import Rendering, render
from tiletalk.drawing.charts.specs import Spec, objects
from tiletalk.drawing.data_table import Column, DataTable
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon, Provenance
from tiletalk.errors import TiletalkError
from tiletalk.sources.cache import remember
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.checks import check_fields, check_spec, mistake, parse_json, trial_drawing
from tiletalk.talk.charts.datasets import Datasets, rows_in
from tiletalk.talk.charts.look import add_theme, give_paper_if_needed
from tiletalk.talk.charts.older import upgrade
from tiletalk.talk.charts.pictures import take_in_pictures
from tiletalk.talk.charts.python import run_chart
from tiletalk.talk.charts.unused_columns import drop_unused_columns
from tiletalk.talk.charts.unused_rows import drop_filtered_rows
from tiletalk.talk.folder import Folder

SUFFIXES = (".vl.json", ".py")

_FILLED_MARK = re.compile(r'class="mark-\w+ role-mark[^>]*(?<!/)><(?!/)')


def load_own_chart(folder: Folder, file: str, lexicon: Lexicon, style: HouseStyle) -> Rendering:
    """Read and draw a chart. Its id is its file's name, and its first data are its table.

    A Python file runs every time. Its drawing is cached by the spec that it returns, as any spec's
    is, for as long as the files that the spec names stay the same.
    """
    path, text = folder.path / file, folder.read_text(file)
    if path.suffix == ".py":
        folder.files_read.update(filter(Path.is_file, path.parent.iterdir()))  # It may read any.
        text = run_chart(path, text, lexicon, folder.path)

    def draw() -> tuple[Rendering, list[str], dict[Path, object]]:
        data = Datasets(replace(folder, files_read=set(), warnings=[]), Path(file))
        drawn = _draw(text, data, lexicon.provenance, style)
        return drawn, data.folder.warnings, {one: _stamp(one) for one in data.folder.files_read}

    key = ascii((folder.path.resolve(), path, text, lexicon.provenance, style))
    while True:
        drawn, warnings, then = remember(key.encode(), draw)
        if (now := {one: _stamp(one) for one in sorted(then)}) == then:
            break
        key += ascii(now)
    folder.files_read.update(then)
    folder.warnings += [one for one in dict.fromkeys(warnings) if one not in folder.warnings]
    return drawn


def _stamp(file: Path) -> object:
    with suppress(OSError):
        return file.stat().st_size, file.stat().st_mtime_ns
    return None


def _draw(text: str, data: Datasets, words: Provenance, style: HouseStyle) -> Rendering:
    spec = parse_json(text, data.name)
    if not isinstance(spec, dict):
        raise TiletalkError(f"{data.name} is not a Vega-Lite spec, which is an object: {{…}}.")
    upgrade(spec)
    check_spec(spec, data.name)
    data.take_from(spec)
    check_fields(spec, data.columns(), data.name)
    had_rows = all(map(rows_in, data.values.values()))
    try:
        drop_filtered_rows(spec, data.values)
        drop_unused_columns(spec, data.values)
        chart = _chart(spec, data)
        add_theme(spec)
        untitled = {key: value for key, value in spec.items() if key != "title"}
        trial = trial_drawing(untitled | {"datasets": chart.plot.datasets})
        has_controls = any(part.keys() & {"bind", "select"} for _, part in objects(spec))
        may_fill = has_controls and any(map(rows_in, data.values.values()))
        if had_rows and not may_fill and not _FILLED_MARK.search(trial):
            raise ValueError("it has no marks. Check that its filters spell values as the data do.")
        take_in_pictures(spec, trial, data)
        give_paper_if_needed(spec, trial)
        return render(chart, words, style)
    except ValueError as error:  # The converter's second line has Vega's own words.
        said = str(error).splitlines()[:2][-1].removeprefix("Error: ")
        if found := re.match(r'Unrecognized signal name: "(\w+)"', said):
            said = (
                f"no entry of `params` is called “{found[1]}”. For a field, write datum.{found[1]}."
            )
        raise TiletalkError(f"{data.name} cannot be drawn: {said:.200}") from error


def _chart(spec: Spec, data: Datasets) -> Chart:
    """The chart of a Python file is of the word list, unless it names another source."""
    id_ = data.file.name.removesuffix(".vl.json").removesuffix(".py")
    source = spec.get("usermeta", {}).get("source", None if data.file.suffix == ".py" else "")
    if not isinstance(source, str | None):
        raise mistake(data.name, ("usermeta", "source"), "this must be text.")
    heading = spec.get("title", "")
    heading = heading if isinstance(heading, dict) else {"text": heading}
    limits.HEADING.check(
        sum(len(_line(one)) for one in (heading["text"], heading.get("subtitle"), source)),
        f"the title and source of {data.name}",
    )
    spec["title"] = heading
    title = _line(heading["text"]) or id_.replace("-", " ").capitalize()
    fields, rows = data.table()
    columns = [Column(field, field) for field in fields]
    table = DataTable(title, spec.get("description", title), columns, rows)
    return Chart(id_, spec, Plot(id_, table, data.values), source, is_own=True)


def _line(text: Any) -> str:
    return " ".join(text) if isinstance(text, list) else text if isinstance(text, str) else ""
