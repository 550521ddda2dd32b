"""A site in the making: what its pages are made from, and the one way to add a page."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import jinja2
from markupsafe import Markup

from tiletalk import phrases, resources
from tiletalk.bridge import Session
from tiletalk.site.assets import Assets
from tiletalk.site.figures import get_figure
from tiletalk.site.material import Material
from tiletalk.site.output import Files
from tiletalk.site.slides import Show, Slide
from tiletalk.site.slides.links import relink
from tiletalk.site.slides.loader import RESERVED


@dataclass(frozen=True)
class Site:
    """Everything is read by the time this exists. From here on, only `files` grows."""

    session: Session
    material: Material
    show: Show
    assets: Assets
    base_url: str | None
    """With a final slash."""
    files: Files

    def add_page(
        self,
        path: str,
        template: str,
        *,
        figures: Sequence[str] = (),
        live_charts: bool = False,
        **context: object,
    ) -> None:
        """Add the page at a path such as "finder/", with the assets that its `figures` need."""
        root = "../" * path.count("/") or "./"
        page = self.render(
            template,
            path=path,
            root=root,
            relink=partial(relink, show=self.show, root=root, others=RESERVED),
            scripts=self._assets_of(figures, "js", live_charts),
            sheets=self._assets_of(figures, "css"),
            **context,
        )
        self.files.add(f"{path}index.html", page)

    def charts_on(self, slide: Slide) -> list[str]:
        """Return the ids of a slide's charts, those of its figures included."""
        figures = map(get_figure, slide.uses("figure"))
        return slide.uses("chart") + [id_ for one in figures for id_ in one.charts(self.material)]

    def render(self, template: str, **context: object) -> str:
        """Fill in a template."""
        return self._environment.get_template(template).render(context)

    def _assets_of(self, figures: Sequence[str], kind: str, live_charts: bool = False) -> list[str]:
        names = [f"figures/{name}.{kind}" for name in dict.fromkeys(figures)]
        if live_charts or any(get_figure(name).draws_charts for name in figures):
            names.insert(0, f"chart.{kind}")
        return [self.assets.web + name for name in names if self.assets.web + name in self.files]

    @cached_property
    def _environment(self) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(resources.TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        contexts: dict[str, dict[str, object]] = {}

        def figure_context(name: str) -> dict[str, object]:
            if name not in contexts:
                contexts[name] = get_figure(name).context(self.session, self.material)
            return contexts[name]

        facts = self.material.facts
        environment.globals.update(
            assets=self.assets,
            base_url=self.base_url,
            direction=facts.tile_set.alphabet.direction,
            facts=facts,
            figure_context=figure_context,
            show=self.show,
        )
        environment.filters.update(counted=phrases.counted, json_script=_json_script)
        return environment


def _json_script(value: Any, name: str) -> Markup:
    """Return a script element that holds data. No `<` is left in it to end it early."""
    text = json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
    element = Markup('<script type="application/json" data-name="{}">{}</script>')
    return element.format(name, Markup(text.replace("<", "\\u003c")))
