"""Turns one chart into everything that pages and exports need."""

import json
import re
import textwrap
from copy import deepcopy
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.bindings import bindings
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.fonts import converter, dosis, install, with_font
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.specs import Spec, is_compound, objects
from tiletalk.drawing.data_table import DataTable
from tiletalk.drawing.plot import ROWS
from tiletalk.engine.lexicon import Provenance

_VEGA_LITE = "6.4"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LINKED_PICTURE = re.compile(r'(<image\s[^<>]*?href=")(?!data:)[^"]*')
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')
_FONT_FAMILY = re.compile(r'<text\s[^<>]*?font-family="[^"]+')
_LONGEST_SIDE = 8_000
"""Of a PNG, in pixels."""
_ROW_NUMBER = "tiletalk row"
_FONT_STYLES = {"font": "font-family", "fontStyle": "font-style", "fontWeight": "font-weight"}


@dataclass(frozen=True)
class Rendering:
    """A chart in each of its forms."""

    chart: Chart
    credit: list[str]
    """The source line, and any copyright line that the list requires."""
    byline: str
    """That source line, if the talk's author chose it."""
    standalone: Spec
    """Vega-Lite with its rows, title and credit."""
    svg: str
    csv: str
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
        return {
            "vega": self.vega,
            "lite": lite,
            "credit": self.credit,
            "bindings": {
                one.input.name: {"signal": one.signal, "param": one.param, "field": one.field}
                for one in bindings(self.chart.spec)
            },
        }

    @property
    def subtitle(self) -> str:
        """An author's, which a page sets under its heading."""
        return "" if _has_live_title(self.chart) else " ".join(_subtitle(self.chart))

    @property
    def has_paper(self) -> bool:
        """Whether it keeps its light colours and its own ground on a dark page."""
        return bool(self.chart.spec.get("usermeta", {}).get("hasPaper"))

    @property
    def heading_style(self) -> str:
        """The CSS for the font that an author gave the title."""
        given = _title_style(self.chart)
        styles = ((css, str(given[key])) for key, css in _FONT_STYLES.items() if key in given)
        return ";".join(f"{css}:{to}" for css, to in styles if re.fullmatch(r"[\w ,'-]+", to))


def render(chart: Chart, word_list: Provenance, style: HouseStyle) -> Rendering:
    """Draw a chart. Nothing is fetched: a spec must hold all of its data."""
    install((font := style.font or dosis()).rule)
    bare, standalone = style.applied_to(_bare(chart)), standalone_spec(chart, word_list, style)
    vega = _compiled(bare)
    for signal in vega.get("signals", []):
        signal.pop("bind", None)
    svg, csv = with_font(to_svg(standalone), font), _table_as_drawn(chart, vega).csv()
    credit, byline = _credit(chart, word_list, style), _byline(chart, style)
    inline = to_svg(bare | {"datasets": chart.plot.datasets})
    return Rendering(chart, credit, byline, standalone, svg, csv, vega, inline)


def standalone_spec(chart: Chart, word_list: Provenance, style: HouseStyle) -> Spec:
    """Return a chart's Vega-Lite with its rows, title and credit."""
    bare, below = _bare(chart), [*_subtitle(chart), *_credit(chart, word_list, style)]
    heading: Spec = {
        "text": bare["title"]["text"] if "title" in bare else _title_with_settings(chart),
        "subtitle": [line for text in below for line in textwrap.wrap(text, 120)],
    }
    look: Spec = {}
    if chart.is_own:
        colours = chart.spec["config"]["style"]
        ink = {"color": colours["group-title"]["fill"]}
        ink["subtitleColor"] = colours["group-subtitle"]["fill"]
        look = theme.TITLE | ink | _title_style(chart)
    ground = theme.PAPER if bare["background"] == "transparent" else bare["background"]
    spec: Spec = style.applied_to({"padding": 18} | bare | {"title": look, "background": ground})
    spec["title"] |= heading
    return spec | {"description": chart.plot.table.summary, "datasets": chart.plot.datasets}


def _title_with_settings(chart: Chart) -> object:
    """A picture has no controls, so its title ends with a line that says how they are set."""
    lines, settings = textwrap.wrap(chart.plot.table.title, 64), []
    for one in bindings(chart.spec):
        if one.input.name not in chart.secondary:
            value = "" if one.input.control == "switch" else f" + ': ' + {one.signal}"
            settings.append(f"({one.signal} ? {json.dumps(f' · {one.input.label}')}{value} : '')")
    stated, title = f"slice({' + '.join(settings)}, 3)", json.dumps(lines)
    return {"expr": f"{stated} ? {title[:-1]}, {stated}] : {title}"} if settings else lines


def _table_as_drawn(chart: Chart, vega: Spec) -> DataTable:
    """Leave out the rows that the chart's controls hide, as `rowsDrawn` in view.js does."""
    table, vega = chart.plot.table, deepcopy(vega)
    if not bindings(chart.spec) or "boxplot" in str(chart.spec):
        return table
    rows = [row | {_ROW_NUMBER: at} for at, row in enumerate(table.rows)]
    datasets = {**chart.plot.datasets, ROWS: rows}
    for data in vega["data"]:
        data |= {"values": datasets[data["name"]]} if data["name"] in datasets else {}
    for _, mark in objects(vega.get("marks")):
        if "from" in mark and "update" in mark.get("encode", ()):
            mark["encode"]["update"]["description"] = {"field": _ROW_NUMBER}
    scene = converter().vega_to_scenegraph(json.dumps(drawable(vega)), allowed_base_urls=[])
    drawn = {item.get("description") for _, item in objects(scene)}
    return replace(table, rows=[row for row in rows if row[_ROW_NUMBER] in drawn] or rows)


def drawable(value: Any) -> Any:
    """Put a space for each character that SVG cannot hold. The converter would end the process."""
    if isinstance(value, dict):
        return {drawable(key): drawable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(drawable, value))
    return _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value


def _compiled(spec: Spec) -> Spec:
    """Vega-Lite 6.4 gives an ordinal month the tooltip "undefined", unless it has a format."""
    spec = deepcopy(spec)
    for place, part in objects(spec):
        if (
            "encoding" in place
            and part.get("type") in ("nominal", "ordinal")
            and "timeUnit" in part
        ):
            guide = part.get("axis") or part.get("legend") or {}
            part.setdefault("format", guide.get("format", ""))
    vega: Spec = converter().vegalite_to_vega(json.dumps(spec), vl_version=_VEGA_LITE)
    return vega


def to_svg(spec: Spec) -> str:
    """Draw a spec that holds all of its data."""
    text = json.dumps(drawable(spec))  # The converter takes no whole number past 64 bits.
    svg = converter().vegalite_to_svg(text, vl_version=_VEGA_LITE, allowed_base_urls=[])
    return with_own_ids(svg, "clip")


def to_png(svg: str, scale: float = 1) -> bytes:
    """Paint a drawing, but no picture that it links to: the converter would read any file."""
    from PIL import Image

    # Text in a font that this machine lacks would be left out.
    svg = _FONT_FAMILY.sub(rf"\g<0>, {theme.FONT}", svg)
    if size := _SIZE.search(svg):
        scale = min(scale, _LONGEST_SIDE / max(1, *map(float, size.groups())))
    png = converter(svg).svg_to_png(_LINKED_PICTURE.sub(r"\1data:,", svg), scale=scale)
    smaller = BytesIO()  # The converter hardly compresses, and its file is three times the size.
    Image.open(BytesIO(png)).save(smaller, "png")
    return smaller.getvalue()


def _byline(chart: Chart, style: HouseStyle) -> str:
    return chart.byline or (chart.is_own and chart.source) or style.source


def _credit(chart: Chart, word_list: Provenance, style: HouseStyle) -> list[str]:
    """An author's line takes the place of the list's name, but not of another's credit."""
    lines = [_byline(chart, style)]
    if chart.source is None:
        lines = [lines[0] or f"Words: {word_list.name}", word_list.copyright]
    elif not chart.is_own:
        lines += [chart.source, word_list.copyright]
    return [*filter(None, lines)]


def _subtitle(chart: Chart) -> list[str]:
    lines = chart.spec["title"].get("subtitle") if chart.is_own else None
    return lines if isinstance(lines, list) else [lines] if isinstance(lines, str) else []


def _title_style(chart: Chart) -> Spec:
    """Return what an author has said of the title, in any of Vega-Lite's places for that."""
    if not chart.is_own:
        return {}
    config = chart.spec["config"]
    font = {} if config["font"] == theme.FONT else {"font": config["font"]}
    style: Spec = font | config.get("title", {}) | chart.spec["title"]
    return style


def _has_live_title(chart: Chart) -> bool:
    """One with an expression must stay in the drawing, where Vega keeps it up to date."""
    title = chart.spec["title"] if chart.is_own else {}
    return any(isinstance(title.get(key), dict) for key in ("text", "subtitle"))


def _bare(chart: Chart) -> Spec:
    spec = {key: part for key, part in chart.spec.items() if key != "title"}
    spec |= {"title": chart.spec["title"]} if _has_live_title(chart) else {}
    spec |= {"height": chart.plot.height} if chart.plot.height else {}
    spec["$schema"] = f"https://vega.github.io/schema/vega-lite/v{_VEGA_LITE}.json"
    return spec if chart.is_own else _themed(spec)


def _themed(spec: Spec) -> Spec:
    """Add the theme and, where Vega can fit the chart to a width, the standard width."""
    themed = spec | {"config": theme.CONFIG | spec.get("config", {}), "background": "transparent"}
    if not is_compound(spec):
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
