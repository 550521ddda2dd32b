"""Turns one chart into what a page needs, and into the files that a site exports."""

import json
import textwrap
from copy import deepcopy
from dataclasses import dataclass, replace

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.bindings import bindings
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.converter import VEGA_LITE, converter, drawable, to_png, to_svg
from tiletalk.drawing.charts.fonts import dosis
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.specs import Spec, objects, texts
from tiletalk.drawing.data_table import DataTable
from tiletalk.drawing.plot import ROWS
from tiletalk.engine.lexicon import Provenance

_ROW_NUMBER = "tiletalk row"


@dataclass(frozen=True)
class Rendering:
    """A chart as a page holds it."""

    chart: Chart
    credit: list[str]
    """The source line, and any lines that the data's owners require."""
    is_credited: bool
    """Whether the talk's author chose that first line."""
    standalone: Spec
    """Vega-Lite with its rows, title and credit."""
    vega: Spec
    """Compiled for a page: with no rows, title or inputs, as the page has its own."""
    inline_svg: str
    """The page's drawing until its script has run."""

    @property
    def id(self) -> str:
        """The chart's public id."""
        return self.chart.id

    @property
    def table(self) -> DataTable:
        """Its title, summary and numbers."""
        return self.chart.plot.table

    @property
    def specs(self) -> dict[str, object]:
        """What the chart's element needs to draw any rows, and to save them."""
        lite = {key: value for key, value in self.standalone.items() if key != "datasets"}
        bound = {
            one.input.name: {"signal": one.signal, "param": one.param, "field": one.field}
            for one in bindings(self.chart.spec)
        }
        return {"vega": self.vega, "lite": lite, "credit": self.credit, "bindings": bound}


def render(chart: Chart, word_list: Provenance, style: HouseStyle) -> Rendering:
    """Draw a chart. Nothing is fetched: a spec must hold all of its data."""
    bare, standalone = style.applied_to(_sized(chart)), standalone_spec(chart, word_list, style)
    credit, is_credited = _credit(chart, word_list, style), bool(chart.byline or style.source)
    inline = to_svg(bare | {"datasets": chart.plot.datasets})
    return Rendering(chart, credit, is_credited, standalone, _compiled(bare), inline)


def export(drawn: Rendering, style: HouseStyle) -> dict[str, bytes]:
    """Return a chart's four files, by their suffixes. The PNG is of twice its size."""
    svg = to_svg(drawn.standalone, (style.font or dosis()).rule)
    return {
        ".svg": svg.encode(),
        ".png": to_png(svg, scale=2),
        ".csv": _csv(drawn.chart, drawn.vega).encode(),
        ".vl.json": json.dumps(drawn.standalone, allow_nan=False).encode(),
    }


def standalone_spec(chart: Chart, word_list: Provenance, style: HouseStyle) -> Spec:
    """Return a chart's Vega-Lite with its rows, title and credit."""
    spec: Spec = {"padding": 18} | _sized(chart) | {"title": theme.TITLE | chart.heading}
    if spec["background"] == "transparent":
        spec["background"] = theme.PAPER
    spec = style.applied_to(spec)
    below = [*texts(chart.heading.get("subtitle")), *_credit(chart, word_list, style)]
    spec["title"]["subtitle"] = [line for text in below for line in textwrap.wrap(text, 120)]
    spec["title"]["text"] = chart.spec["title"]["text"] if "title" in chart.spec else _title(chart)
    return {**spec, "description": chart.plot.table.summary, "datasets": chart.plot.datasets}


def _sized(chart: Chart) -> Spec:
    schema = f"https://vega.github.io/schema/vega-lite/v{VEGA_LITE}.json"
    height = {"height": chart.plot.height} if chart.plot.height else {}
    return chart.spec | height | {"$schema": schema}


def _title(chart: Chart) -> object:
    """A picture has no controls, so an author's title says how they are set. Our marks say it."""
    lines, settings = textwrap.wrap(chart.plot.table.title, 64), []
    for one in bindings(chart.spec) if chart.heading else ():
        value = "" if one.input.control == "switch" else f" + ': ' + {one.signal}"
        settings.append(f"({one.signal} ? {json.dumps(f' · {one.input.label}')}{value} : '')")
    stated, title = f"slice({' + '.join(settings)}, 3)", json.dumps(lines)
    return {"expr": f"{stated} ? {title[:-1]}, {stated}] : {title}"} if settings else lines


def _credit(chart: Chart, word_list: Provenance, style: HouseStyle) -> list[str]:
    """An author's line takes the place of the list's name, but not of anyone's notice."""
    name = f"Words: {word_list.name}" if chart.source is None else ""
    notice = "" if chart.source == "" else word_list.copyright
    return [*filter(None, (chart.byline or style.source or name, chart.source, notice))]


def _compiled(spec: Spec) -> Spec:
    """Vega-Lite 6.4 gives an ordinal month the tooltip "undefined", unless it has a format."""
    for _, part in objects(spec := deepcopy(spec)):
        if "timeUnit" in part and part.get("type") in ("nominal", "ordinal"):
            guide = part.get("axis") or part.get("legend") or {}
            part.setdefault("format", guide.get("format", ""))
    vega: Spec = converter().vegalite_to_vega(json.dumps(spec), vl_version=VEGA_LITE)
    for signal in vega.get("signals", []):
        signal.pop("bind", None)
    return vega


def _csv(chart: Chart, vega: Spec) -> str:
    """Leave out the rows that the chart's controls hide, as `rowsDrawn` in view.js does."""
    table, vega = chart.plot.table, deepcopy(vega)
    if not bindings(chart.spec) or "boxplot" in str(chart.spec):  # Only its outliers have marks.
        return table.csv()
    rows = [row | {_ROW_NUMBER: at} for at, row in enumerate(table.rows)]
    datasets = {**chart.plot.datasets, ROWS: rows}
    for data in vega["data"]:
        data |= {"values": datasets[data["name"]]} if data["name"] in datasets else {}
    for _, mark in objects(vega.get("marks")):
        if "from" in mark and "update" in mark.get("encode", ()):
            mark["encode"]["update"]["description"] = {"field": _ROW_NUMBER}
    scene = converter().vega_to_scenegraph(json.dumps(drawable(vega)), allowed_base_urls=[])
    drawn = {item.get("description") for _, item in objects(scene)}
    return replace(table, rows=[row for row in rows if row[_ROW_NUMBER] in drawn] or rows).csv()
