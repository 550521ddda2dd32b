"""Draws a figure or a chart, with the inputs that a page gives it, for that page's first HTML."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar, cast

from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.converter import with_own_ids
from tiletalk.drawing.charts.render import Rendering, render
from tiletalk.drawing.description import Description, describe
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.plot import Plot
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Alphabet, TileSet
from tiletalk.engine.work import finish
from tiletalk.sources.cache import remember
from tiletalk.talk.word_data import WordData, empty_lexicon, exported

T = TypeVar("T")

_ANY_TILES = TileSet(Alphabet(("A",)), values=(1,), counts=(1,))
_MOST_KEPT = 1000
_PART = re.compile(r'data-part="([\w-]+)"')
_LAYER = re.compile(r'class="[^"]* ([\w-]+?)(?:_layer_\d+)*_marks"')
_DIGITS = re.compile(r"(?<=\.\d\d)\d+")


@dataclass(frozen=True)
class DrawnFigure:
    """A figure on a page: see `templates/parts/figure.html`."""

    name: str
    id: str
    description: Description
    html: str | None
    """None for a figure about the site, which only its page can draw."""
    charts: list[str]
    """The ids of the exported charts that it shows, or that stand for it."""
    scripts: list[str]
    """The figures whose scripts it needs."""
    drawings: list[Rendering]
    """Its charts as they stand here, exported or not."""
    answer: str = ""
    """The HTML that the browser's Python would give for these inputs, if it has any part in it."""
    embed_id: str = ""
    """The id of the embed that a slide has made of it."""
    title: str = ""
    """The heading that a slide has given a figure. A chart's is in its drawing."""
    has_controls: bool = True
    is_page: bool = False

    @property
    def kind(self) -> str:
        """Its name, or its chart's id."""
        return self.id.rpartition("-")[0]

    @cached_property
    def parts(self) -> set[str]:
        """The names of the elements that a scene can leave off the stage."""
        return {*_PART.findall(self.html or "")}

    @cached_property
    def layers(self) -> set[str]:
        """The names of its charts' layers, which a scene can leave off the stage too."""
        return {*_LAYER.findall(self.html or "")}


class _Picture(NamedTuple):
    id: str
    svg: str
    specs: dict[str, object]
    rendering: Rendering


@dataclass(frozen=True)
class Drawer:
    """Draws figures and charts for one word list."""

    word_data: WordData
    runs_python: bool = True
    """Whether an author's charts in Python may be run. A build must run each only once."""
    _recent: dict[object, tuple[Any, object]] = field(default_factory=dict, init=False)

    @property
    def lexicon(self) -> Lexicon:
        """The word list."""
        return self.word_data.lexicon

    def figure(self, figure: Figure, settings: Mapping[str, object], id_: str) -> DrawnFigure:
        """Draw a figure, or say which of its inputs is wrong."""
        texts = figure.write(settings)
        key = (
            self.word_data.digest + ascii((figure.name, texts, id_, self.word_data.style)).encode()
        )
        charts = self.word_data.charts
        draw = partial(remember, key, lambda: self._draw(figure, texts, id_, charts(figure.name)))
        return self._once(figure, texts, id_, draw)

    def chart(self, drawn: Rendering, settings: Mapping[str, object], id_: str) -> DrawnFigure:
        """Draw a chart. Its picture shows the inputs as they are set."""

        def draw() -> DrawnFigure:
            figure = drawn.chart.figure
            return self._for(drawn.chart)._draw(figure, figure.write(settings), id_, [drawn])

        return self._once(drawn, settings, id_, draw)

    def files_of(self, drawn: Rendering) -> dict[str, bytes]:
        """Return the files of a chart that is exported, by their suffixes."""
        return self._once(drawn, "files", "", lambda: exported(drawn, self.word_data.style))

    def _once(self, subject: object, inputs: object, id_: str, draw: Callable[[], T]) -> T:
        """Keep recent drawings in memory, for the next rebuild of `serve`."""
        if (key := (id(subject), repr(inputs), id_)) not in self._recent:
            if len(self._recent) > _MOST_KEPT:
                self._recent.clear()
            self._recent[key] = draw(), subject  # While it is held, nothing else can get its id.
        return cast(T, self._recent[key][0])

    @property
    def without_words(self) -> "Drawer":
        """A drawer for an author's own data, whose charts must not wait for the word list."""
        return Drawer(WordData(lambda: empty_lexicon(_ANY_TILES), self.word_data.style))

    def _for(self, chart: Chart) -> "Drawer":
        return self.without_words if chart.source == "" else self

    def _with_inputs(self, drawn: Rendering, texts: Mapping[str, str]) -> Rendering:
        """Draw a chart again, if any of its parameters has the name of an input that is set."""
        inputs = (one for one in drawn.chart.figure.inputs if one.name in texts)
        values = {one.name: one.read(texts[one.name], self.lexicon) for one in inputs}
        chart = drawn.chart.set_to(values) if values else drawn.chart
        return drawn if chart.spec == drawn.chart.spec else self._render(chart)

    def titled(self, drawn: Rendering, title: str) -> Rendering:
        """Draw a chart under another heading."""
        plot = replace(drawn.chart.plot, table=replace(drawn.table, title=title))
        return self._render(replace(drawn.chart, plot=plot))

    def credited(self, drawn: Rendering, source: str) -> Rendering:
        """Draw a chart with another credit line."""
        return self._render(replace(drawn.chart, byline=source))

    def _draw(
        self, figure: Figure, texts: dict[str, str], id_: str, charts: list[Rendering]
    ) -> DrawnFigure:
        drawings: list[Rendering] = []

        def picture(plot: Plot) -> _Picture:
            alike = {
                one.chart.plot.digest: one for one in charts if one.chart.plot.kind == plot.kind
            }
            drawn = alike.get(plot.digest) or self._render(
                replace(next(iter(alike.values())).chart, id="", plot=plot)
            )
            drawn = self._with_inputs(drawn, texts)
            specs = drawn.specs | {"exported": {digest: one.id for digest, one in alike.items()}}
            svg = with_own_ids(_shortened(drawn.inline_svg), f"{id_}-{len(drawings)}-")
            drawings.append(drawn)
            return _Picture(drawn.id, svg, specs, drawn)

        defaults = figure.defaults(self.lexicon)
        first = {**defaults, **figure.implied(self.lexicon, texts), **texts}
        html, answer = None, ""
        if figure.records:
            draw = partial(figure.html, self.lexicon, first, id_)
            records = finish(figure.answer(self.lexicon, first))
            html = draw(records, live=False, picture=picture)
            answer = draw(records, live=True) if figure.needs else ""
        shown = [id_ for id_ in [*(one.id for one in drawings), figure.stand_in] if id_]
        scripts = ["charts", figure.name] if drawings else [figure.name]
        description = describe(figure, defaults, first)
        placed = DrawnFigure(figure.name, id_, description, html, shown, scripts, drawings, answer)
        return replace(placed, is_page=figure.is_page)

    def _render(self, chart: Chart) -> Rendering:
        inputs = chart, self._for(chart).lexicon.provenance, self.word_data.style
        return remember(repr(inputs).encode(), lambda: render(*inputs))


def _shortened(svg: str) -> str:
    """Cut the numbers of paths to hundredths of a pixel. The rest can be most of a page's weight.

    >>> _shortened('<path d="M0.123456,7L1.23456e-15,8"/><text>0.123456</text>')
    '<path d="M0.12,7L1.23e-15,8"/><text>0.123456</text>'
    """
    return re.sub(r'(?<= d=")[^"<>]*(?="[^<>]*/>)', lambda path: _DIGITS.sub("", path[0]), svg)
