"""Turns one chart into everything that pages and exports need."""

import json
import re
import textwrap
from copy import deepcopy
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.bindings import bindings
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.fonts import converter
from tiletalk.drawing.charts.specs import Spec, is_compound, objects
from tiletalk.drawing.data_table import DataTable
from tiletalk.engine.lexicon import Provenance

_VEGA_LITE = "6.4"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LINKED_PICTURE = re.compile(r'(<image\s[^<>]*?href=")(?!data:)[^"]*')
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')
_FONT_FAMILY = re.compile(r'<text\s[^<>]*?font-family="[^"]+')
_LONGEST_SIDE = 8_000
"""Of a PNG, in pixels."""
_FONT_STYLES = {"font": "font-family", "fontStyle": "font-style", "fontWeight": "font-weight"}


@dataclass(frozen=True)
class Rendering:
    """A chart in each of its forms."""

    chart: Chart
    credit: list[str]
    """The source line, and any copyright line that the list requires."""
    standalone: Spec
    """Vega-Lite with its rows, title and credit."""
    svg: str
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


def render(chart: Chart, word_list: Provenance) -> Rendering:
    """Draw a chart. Nothing is fetched: a spec must hold all of its data."""
    credit, bare = _credit(chart, word_list), _bare(chart)
    rows, standalone = {"datasets": chart.plot.datasets}, standalone_spec(chart, word_list)

    vega = _compiled(bare)
    for signal in vega.get("signals", []):
        signal.pop("bind", None)
    svg = to_svg(standalone)
    return Rendering(chart, credit, standalone, svg, vega, to_svg(bare | rows))


def standalone_spec(chart: Chart, word_list: Provenance) -> Spec:
    """Return a chart's Vega-Lite with its rows, title and credit."""
    table, credit = chart.plot.table, _credit(chart, word_list)
    bare, below = _bare(chart), [*_subtitle(chart), *credit]
    heading: Spec = {
        "text": bare["title"]["text"] if "title" in bare else textwrap.wrap(table.title, 64),
        "subtitle": [line for text in below for line in textwrap.wrap(text, 120)],
    }
    if chart.is_own:
        colours = chart.spec["config"]["style"]
        ink = {"color": colours["group-title"]["fill"]}
        ink["subtitleColor"] = colours["group-subtitle"]["fill"]
        heading = theme.TITLE | ink | _title_style(chart) | heading
    is_clear = bare["background"] == "transparent"
    return bare | {
        "title": heading,
        "description": table.summary,
        "background": theme.PAPER if is_clear else bare["background"],
        "padding": bare.get("padding", 18),
        "datasets": chart.plot.datasets,
    }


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
    png = converter().svg_to_png(_LINKED_PICTURE.sub(r"\1data:,", svg), scale=scale)
    smaller = BytesIO()  # The converter hardly compresses, and its file is three times the size.
    Image.open(BytesIO(png)).save(smaller, "png")
    return smaller.getvalue()


def _credit(chart: Chart, word_list: Provenance) -> list[str]:
    source = f"Words: {word_list.name}" if chart.source is None else chart.source
    has_words = chart.source is None or not chart.is_own
    return [line for line in (source, word_list.copyright if has_words else "") if line]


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
