"""Turns one chart into everything that pages and exports need."""

import re
import textwrap
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from PIL import Image

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.fonts import converter
from tiletalk.drawing.data_table import DataTable
from tiletalk.engine.lexicon import Provenance

_VEGA_LITE = "6.4"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LINKED_PICTURE = re.compile(r'(<image\s[^<>]*?href=")(?!data:)[^"]*')
_COMPOUND = {"concat", "facet", "hconcat", "repeat", "vconcat"}


@dataclass(frozen=True)
class Rendering:
    """A chart in each of its forms."""

    chart: Chart
    credit: list[str]
    """The source line, and any copyright line that the list requires."""
    standalone: Spec
    """Vega-Lite with its rows, title and credit."""
    svg: str
    png: bytes
    vega: Spec
    """Compiled for a page: with no rows, title or inputs, as the page has its own."""
    inline_svg: str
    """The page's drawing until its script has run."""

    @property
    def id(self) -> str:
        """The chart's."""
        return self.chart.id

    @property
    def table(self) -> DataTable:
        """Its title, summary and numbers."""
        return self.chart.plot.table

    @property
    def specs(self) -> dict[str, object]:
        """What the chart's element needs to draw any rows, and to save them."""
        lite = {key: value for key, value in self.standalone.items() if key != "datasets"}
        return {"vega": self.vega, "lite": lite}


def render(chart: Chart, word_list: Provenance) -> Rendering:
    """Draw a chart. Nothing is fetched: a spec must hold all of its data."""
    credit, bare = _credit(chart, word_list), _bare(chart)
    rows, standalone = {"datasets": chart.plot.datasets}, standalone_spec(chart, word_list)

    vega = converter().vegalite_to_vega(bare, vl_version=_VEGA_LITE)
    for signal in vega.get("signals", []):
        if signal["name"] in {one.name for one in chart.figure.inputs}:
            del signal["bind"]
    svg = to_svg(standalone)
    png = to_png(svg, scale=2)
    return Rendering(chart, credit, standalone, svg, png, vega, to_svg(bare | rows))


def standalone_spec(chart: Chart, word_list: Provenance) -> Spec:
    """Return a chart's Vega-Lite with its rows, title and credit."""
    table, credit = chart.plot.table, _credit(chart, word_list)
    heading = {
        "text": textwrap.wrap(table.title, 64),
        "subtitle": [line for text in credit for line in textwrap.wrap(text, 120)],
    }
    return _bare(chart) | {
        "title": heading,
        "description": table.summary,
        "background": theme.PAPER,
        "padding": 18,
        "datasets": chart.plot.datasets,
    }


def drawable(value: Any) -> Any:
    """Put a space for each character that SVG cannot hold. The converter would end the process."""
    if isinstance(value, dict):
        return {drawable(key): drawable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(drawable, value))
    return _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value


def to_svg(spec: Spec) -> str:
    """Draw a spec that holds all of its data."""
    svg = converter().vegalite_to_svg(drawable(spec), vl_version=_VEGA_LITE, allowed_base_urls=[])
    return with_own_ids(svg, "clip")


def to_png(svg: str, scale: float = 1) -> bytes:
    """Paint a drawing, but no picture that it links to: the converter would read any file."""
    png = converter().svg_to_png(_LINKED_PICTURE.sub(r"\1data:,", svg), scale=scale)
    smaller = BytesIO()  # The converter hardly compresses, and its file is three times the size.
    Image.open(BytesIO(png)).save(smaller, "png")
    return smaller.getvalue()


def _credit(chart: Chart, word_list: Provenance) -> list[str]:
    source = f"Words: {word_list.name}" if chart.source is None else chart.source
    return [line for line in (source, word_list.copyright) if line]


def _bare(chart: Chart) -> Spec:
    return _themed(chart.spec | ({"height": chart.plot.height} if chart.plot.height else {}))


def _themed(spec: Spec) -> Spec:
    """Add the theme and, where Vega can fit the chart to a width, the standard width."""
    themed = {key: value for key, value in spec.items() if key != "title"}
    themed["$schema"] = f"https://vega.github.io/schema/vega-lite/v{_VEGA_LITE}.json"
    themed["config"] = theme.CONFIG | spec.get("config", {})
    themed["background"] = "transparent"
    if not (
        _COMPOUND & spec.keys() or {"row", "column", "facet"} & spec.get("encoding", {}).keys()
    ):
        least = spec.get("usermeta", {}).get("leastWidth")
        width = least if least in range(theme.WIDTH, theme.WIDEST + 1) else theme.WIDTH
        themed |= {"width": width, "autosize": {"type": "fit-x", "contains": "padding"}}
    return themed


def with_own_ids(svg: str, prefix: str) -> str:
    """Rename the ids that the converter counts up, so that builds agree and charts do not clash."""
    names: dict[str, str] = {}

    def rename(match: re.Match[str]) -> str:
        return match[1] + names.setdefault(match[2], f"{prefix}{len(names)}")

    return re.sub(r'( id="|="url\(#|href="#)((?:clip|gradient_|p_gradient_)\d+)', rename, svg)
