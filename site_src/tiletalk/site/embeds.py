"""Which embeds a site has: one for each figure and chart, and for each id that a slide gives."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from tiletalk.errors import TiletalkError
from tiletalk.talk.drawer import Drawer, DrawnFigure
from tiletalk.talk.slides import Slide, Talk
from tiletalk.talk.slides.model import LISTS
from tiletalk.worker import figure_named, figure_names


@dataclass(frozen=True)
class Embed:
    """A figure on a page of its own, for other sites to frame."""

    id: str
    shown: DrawnFigure
    source: str
    """What a slide passes to `figure()` or `chart()` to show it."""
    slide: Slide | None
    """The first slide that shows it."""
    in_gallery: bool

    @property
    def path(self) -> str:
        """The address of its page, from the root of the site."""
        return f"embed/{self.id}/"

    @property
    def is_chart(self) -> bool:
        """Whether it is one chart, and no more."""
        return self.shown.name == "charts"

    @property
    def is_live(self) -> bool:
        """Whether Python draws it again for other inputs."""
        return self.shown.description["needs"] is not None

    @property
    def title(self) -> str:
        """The heading of the embed's page."""
        if self.is_chart:
            return self.shown.drawings[0].table.title
        name = self.shown.name
        title = self.shown.title or figure_named(name).title
        return title or (self.slide.title if self.slide else name.capitalize())

    @property
    def description(self) -> str:
        """A sentence for link previews."""
        if self.shown.drawings:
            return self.shown.drawings[0].table.summary
        return self.slide.description if self.slide else ""

    @property
    def picture(self) -> str:
        """The path of the PNG that stands for it."""
        charts = self.shown.charts
        return f"charts/{charts[0]}.png" if charts else f"{self.path}preview.png"

    @property
    def home(self) -> str:
        """The path that its credit links to."""
        if self.slide:
            return self.slide.path
        return f"charts/#{self.id}" if self.is_chart and self.in_gallery else ""


class Embeds(dict[str, Embed]):
    """A site's embeds, by their ids."""

    def showing(self, shown: DrawnFigure) -> Embed | None:
        """Return the embed that can show a figure, given its inputs."""
        embed = self.get(shown.embed_id or shown.kind)
        return embed if embed and embed.shown.name == shown.name else None

    def embedding(self, shown: DrawnFigure) -> Markup:
        """Return the attribute that tells a page's scripts of that embed, if there is one."""
        if not (embed := self.showing(shown)):
            return Markup()
        inputs = {field["name"]: field["first"] for field in embed.shown.description["fields"]}
        told = {"id": embed.id, "title": embed.title, "source": embed.source, "inputs": inputs}
        return Markup(" data-embedding='{}'").format(htmlsafe_json_dumps(told))

    def standing_for(self, slide: Slide) -> str | None:
        """Return the id of the embed that a slide's address gives when pasted into an article."""
        named_figures = (shown.embed_id for shown in slide.figures)
        whole = (embed.id for embed in map(self.showing, slide.figures) if embed)
        return next(filter(None, (*named_figures, *slide.charts, *whole)), None)


def gather_embeds(talk: Talk, drawer: Drawer) -> Embeds:
    """List the embeds, and add their figures' charts to the talk. An author's id beats ours."""
    names = {shown.name for slide in talk.slides for shown in slide.figures}
    ours = {one.id: one for name in names for one in drawer.word_data.charts(name) if one.id}
    talk.charts = {id_: ours[id_] for id_ in sorted(ours.keys() - talk.named_figures)} | talk.charts
    charts = {id_: drawer.chart(chart, {}, f"{id_}-1") for id_, chart in talk.charts.items()}
    everything = dict(_figures(drawer, names)) | charts | talk.named_figures
    return Embeds({id_: _embed(id_, shown, talk) for id_, shown in everything.items()})


def _figures(drawer: Drawer, names: set[str]) -> Iterator[tuple[str, DrawnFigure]]:
    for name in figure_names():
        if name in names - {*LISTS} and not (figure := figure_named(name)).is_page:
            with suppress(TiletalkError):  # The word list gives it nothing to show.
                yield name, drawer.figure(figure, {}, f"{name}-1")


def _embed(id_: str, shown: DrawnFigure, talk: Talk) -> Embed:
    def shows(other: DrawnFigure) -> bool:
        if shown.embed_id:
            return other is shown
        return shown.kind in (other.charts if shown.name == "charts" else [other.name])

    slide = next((slide for slide in talk.slides if any(map(shows, slide.figures))), None)
    file = talk.chart_files.get(shown.kind) if shown.name == "charts" else None
    return Embed(id_, shown, file or shown.kind, slide, "charts" in talk.pages)
