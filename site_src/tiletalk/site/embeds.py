"""Which embeds a site has: one for each figure, for each chart, and for each that a slide bakes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from tiletalk.errors import TiletalkError
from tiletalk.talk.placing import Placed, Placer
from tiletalk.talk.slides import Show, Slide
from tiletalk.talk.slides.model import LISTS
from tiletalk.worker import figure_named, figure_names


@dataclass(frozen=True)
class Embed:
    """A figure on a page of its own, for other sites to frame."""

    id: str
    placed: Placed
    source: str
    """What a slide passes to `figure()` or `chart()` to show it."""
    slide: Slide | None
    """The first that shows it."""
    in_gallery: bool

    @property
    def path(self) -> str:
        """From the root of the site."""
        return f"embed/{self.id}/"

    @property
    def is_chart(self) -> bool:
        """Whether it is one chart, and no more."""
        return self.placed.name == "charts"

    @property
    def is_live(self) -> bool:
        """Whether Python draws it again for other inputs."""
        return self.placed.description["needs"] is not None

    @property
    def title(self) -> str:
        """Its heading."""
        if self.is_chart:
            return self.placed.drawings[0].table.title
        name = self.placed.name
        title = self.placed.title or figure_named(name).title
        return title or (self.slide.title if self.slide else name.capitalize())

    @property
    def description(self) -> str:
        """A sentence for link previews."""
        if self.placed.drawings:
            return self.placed.drawings[0].table.summary
        return self.slide.description if self.slide else ""

    @property
    def picture(self) -> str:
        """The path of the PNG that stands for it."""
        charts = self.placed.charts
        return f"charts/{charts[0]}.png" if charts else f"{self.path}preview.png"

    @property
    def home(self) -> str:
        """The path that its credit links to."""
        if self.slide:
            return self.slide.path
        return f"charts/#{self.id}" if self.is_chart and self.in_gallery else ""


class Embeds(dict[str, Embed]):
    """By id."""

    def showing(self, placed: Placed) -> Embed | None:
        """Return the embed that can show a figure, given its inputs."""
        embed = self.get(placed.baked_as or placed.kind)
        return embed if embed and embed.placed.name == placed.name else None

    def embedding(self, placed: Placed) -> Markup:
        """Return the attribute that tells a page's scripts of that embed, if there is one."""
        if not (embed := self.showing(placed)):
            return Markup()
        inputs = {field["name"]: field["first"] for field in embed.placed.description["fields"]}
        told = {"id": embed.id, "title": embed.title, "source": embed.source, "inputs": inputs}
        return Markup(" data-embedding='{}'").format(htmlsafe_json_dumps(told))

    def standing_for(self, slide: Slide) -> str | None:
        """Return the id of the embed that a slide's address gives when pasted into an article."""
        baked = (placed.baked_as for placed in slide.figures)
        whole = (embed.id for embed in map(self.showing, slide.figures) if embed)
        return next(filter(None, (*baked, *slide.charts, *whole)), None)


def gather_embeds(show: Show, placer: Placer) -> Embeds:
    """List them, and add the charts of their figures to the show. An author's id beats ours."""
    names = {placed.name for slide in show.slides for placed in slide.figures}
    ours = {one.id: one for name in names for one in placer.material.charts(name) if one.id}
    show.charts = {id_: ours[id_] for id_ in sorted(ours.keys() - show.baked)} | show.charts
    charts = {id_: placer.chart(chart, {}, f"{id_}-1") for id_, chart in show.charts.items()}
    everything = dict(_figures(placer, names)) | charts | show.baked
    return Embeds({id_: _embed(id_, placed, show) for id_, placed in everything.items()})


def _figures(placer: Placer, names: set[str]) -> Iterator[tuple[str, Placed]]:
    for name in figure_names():
        if name in names - {*LISTS} and not (figure := figure_named(name)).is_page:
            with suppress(TiletalkError):  # The word list gives it nothing to show.
                yield name, placer.figure(figure, {}, f"{name}-1")


def _embed(id_: str, placed: Placed, show: Show) -> Embed:
    def shows(other: Placed) -> bool:
        if placed.baked_as:
            return other is placed
        return placed.kind in (other.charts if placed.name == "charts" else [other.name])

    slide = next((slide for slide in show.slides if any(map(shows, slide.figures))), None)
    file = show.chart_files.get(placed.kind) if placed.name == "charts" else None
    return Embed(id_, placed, file or placed.kind, slide, "charts" in show.pages)
