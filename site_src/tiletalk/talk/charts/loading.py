"""Makes a chart from a file among the slides, to be treated as the built-in ones are."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.render import Rendering, render
from tiletalk.drawing.charts.specs import Spec
from tiletalk.drawing.data_table import Column, DataTable
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon, Provenance, dump_snapshot
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.datasets import Datasets
from tiletalk.talk.charts.failures import emptiness, explained, trial_drawing
from tiletalk.talk.charts.fields import check_fields
from tiletalk.talk.charts.json_text import parse_json
from tiletalk.talk.charts.look import dress, give_paper_if_needed
from tiletalk.talk.charts.older import upgrade
from tiletalk.talk.charts.pictures import take_in_pictures
from tiletalk.talk.charts.python import run_chart
from tiletalk.talk.charts.reruns import remember_with_files, watched
from tiletalk.talk.charts.schema import check_spec, mistake

if TYPE_CHECKING:
    from tiletalk.talk.folder import Folder

SUFFIXES = (".vl.json", ".py")


def load_own_chart(folder: "Folder", file: str, lexicon: Lexicon) -> Rendering:
    """Read and draw a chart. Its id is its file's name, and its first data are its table."""
    path, text = folder.path / file, folder.read_text(file)
    if path.suffix == ".py":
        run = partial(run_chart, path, text, lexicon, folder.path)
        key = dump_snapshot(lexicon, packed=False) + ascii((path.resolve(), text)).encode()
        text, files = remember_with_files(key, partial(watched, run, path, text))
        folder.files_read.update(files)

    def draw() -> tuple[tuple[Rendering, list[str]], set[Path]]:
        data = Datasets(replace(folder, files_read=set(), warnings=[]), Path(file))
        drawn = _draw(text, data, lexicon.provenance)
        return (drawn, data.folder.warnings), data.folder.files_read | data.sought

    key = ascii((folder.path.resolve(), path, text, lexicon.provenance)).encode()
    (drawn, warnings), files = remember_with_files(key, draw)
    folder.files_read.update(files)
    folder.warnings += [one for one in dict.fromkeys(warnings) if one not in folder.warnings]
    return drawn


def _draw(text: str, data: Datasets, words: Provenance) -> Rendering:
    spec = parse_json(text, data.name)
    if not isinstance(spec, dict):
        raise TiletalkError(f"{data.name} is not a Vega-Lite spec, which is an object: {{…}}.")
    upgrade(spec)
    data.folder.warnings += check_spec(spec, data.name)
    data.take_from(spec)
    check_fields(spec, data.fields, data.name)
    chart = _chart(spec, data)
    dress(spec)
    try:
        untitled = {key: value for key, value in spec.items() if key != "title"}
        trial = trial_drawing(untitled | {"datasets": chart.plot.datasets})
        data.folder.warnings += emptiness(trial, data.name)
        take_in_pictures(spec, trial, data)
        give_paper_if_needed(spec, trial)
        return render(chart, words)
    except ValueError as error:
        raise explained(error, spec, data.name) from error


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
