"""Makes a chart from a file among the slides, to be treated as the built-in ones are."""

import re
from dataclasses import replace
from pathlib import Path

from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.render import Rendering, render
from tiletalk.drawing.charts.specs import Spec, objects, texts
from tiletalk.drawing.data_table import Column, DataTable
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon, Provenance
from tiletalk.errors import TiletalkError
from tiletalk.sources.cache import remember
from tiletalk.talk.charts import checks, limits, look, older, pictures, unused_columns, unused_rows
from tiletalk.talk.charts.datasets import Datasets
from tiletalk.talk.charts.python import run_chart
from tiletalk.talk.folder import Folder
from tiletalk.talk.word_data import exported

SUFFIXES = (".vl.json", ".py")

_FILLED_MARK = re.compile(r'class="mark-\w+ role-mark[^>]*(?<!/)><(?!/)')


def load_own_chart(folder: Folder, file: str, lexicon: Lexicon, style: HouseStyle) -> Rendering:
    """Read and draw a chart. Its id is its file's name, and its first data are its table.

    A Python file runs every time. Its drawing is cached by the spec that it returns, as any spec's
    is, for as long as the files that the spec names stay the same.
    """
    path, text = folder.path / file, folder.read_text(file)
    source: str | None = ""
    if path.suffix == ".py":
        folder.files_read.update(filter(Path.is_file, path.parent.iterdir()))  # It may read any.
        text, source = run_chart(path, text, lexicon, folder.path)

    def draw() -> tuple[Rendering, Folder, object]:
        data = Datasets(own := replace(folder, files_read=set(), warnings=[]), Path(file))
        return _draw(text, source, data, lexicon.provenance, style), own, _stamps(own)

    key = ascii((folder.path.resolve(), path, text, source, lexicon.provenance, style))
    while True:
        drawn, read, stamps = remember(key.encode(), draw)
        if _stamps(read) == stamps:
            break
        key += ascii(_stamps(read))
    folder.files_read.update(read.files_read)
    folder.warnings += [one for one in dict.fromkeys(read.warnings) if one not in folder.warnings]
    return drawn


def _stamps(folder: Folder) -> object:
    files = filter(Path.exists, sorted(folder.files_read))
    return [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _draw(
    text: str, source: str | None, data: Datasets, words: Provenance, style: HouseStyle
) -> Rendering:
    spec = checks.parse_json(text, data.name)
    if not isinstance(spec, dict):
        raise TiletalkError(f"{data.name} is not a Vega-Lite spec, which is an object: {{…}}.")
    older.upgrade(spec)
    checks.check_spec(spec, data.name)
    data.take_from(spec)
    checks.check_fields(spec, data.columns(), data.name)
    had_rows = all(data.values.values())
    try:
        unused_rows.drop_filtered_rows(spec, data)
        unused_columns.drop_unused_columns(spec, data.values)
        chart = _chart(spec, source, data)
        trial = checks.trial_drawing(spec | {"datasets": chart.plot.datasets, "title": None})
        has_controls = any(part.keys() & {"bind", "select"} for _, part in objects(spec))
        may_fill = has_controls and any(data.values.values())
        if had_rows and not may_fill and not _FILLED_MARK.search(trial):
            raise ValueError("it has no marks. Check that its filters spell values as the data do.")
        pictures.take_in_pictures(spec, trial, data)
        look.give_paper_if_needed(spec, trial)
        drawn = render(chart, words, style)
        exported(drawn, style)  # Only its files show its title, in which Vega may find a fault.
        return drawn
    except TiletalkError:
        raise
    except ValueError as error:  # The converter's second line has Vega's own words.
        said = str(error).splitlines()[:2][-1].removeprefix("Error: ")
        advice = r"no entry of `params` is called “\1”. For a field, write datum.\1."
        said = re.sub(r'^Unrecognized signal name: "(\w+)".*', advice, said)
        raise TiletalkError(f"{data.name} cannot be drawn: {said:.200}") from error


def _chart(spec: Spec, source: str | None, data: Datasets) -> Chart:
    """Theme a spec, and take its title and source out of it. A page sets those in its own HTML."""
    id_ = data.file.name.removesuffix(".vl.json").removesuffix(".py")
    byline = spec.get("usermeta", {}).get("source")
    if not isinstance(byline, str | None):
        raise checks.mistake(data.name, ("usermeta", "source"), "this must be text.")
    heading = look.add_theme(spec)
    lines = [" ".join(texts(one)) for one in (heading["text"], heading.get("subtitle"), byline)]
    limits.HEADING.check(len("".join(lines)), f"the title and source of {data.name}")
    title, (fields, rows) = lines[0] or id_.replace("-", " ").capitalize(), data.table()
    columns = [Column(field, field) for field in fields]
    plot = Plot(id_, DataTable(title, spec.get("description", title), columns, rows), data.whole())
    return Chart(id_, spec, plot, source if byline is None else "", (), lines[2], heading)
