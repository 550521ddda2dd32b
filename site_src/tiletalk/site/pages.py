"""A site in the making: what its pages are made from, and the one way to add a page."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import jinja2
from markupsafe import Markup

from tiletalk import resources
from tiletalk.drawing.templates import Loader, environment
from tiletalk.site.assets import Assets
from tiletalk.site.embeds import Embeds
from tiletalk.site.output import Files
from tiletalk.talk.drawer import Drawer, DrawnFigure
from tiletalk.talk.slides import Talk
from tiletalk.talk.slides.links import relink


@dataclass(frozen=True)
class Site:
    """Everything is read by the time this exists. From here on, only `files` grows."""

    drawer: Drawer
    talk: Talk
    embeds: Embeds
    assets: Assets
    files: Files

    @property
    def base_url(self) -> str | None:
        """The site's public address, with a final slash, if it is known."""
        return self.talk.settings.base_url or None

    def add_page(
        self, path: str, template: str, *, figures: Sequence[DrawnFigure] = (), **context: object
    ) -> None:
        """Add the page at a path such as "finder/", with the assets that its `figures` need."""
        root = "../" * path.count("/") or "./"
        usual = {
            "path": path,
            "root": root,
            "relink": partial(relink, root=root),
            "figures": figures,
        }
        assets = {
            "scripts": self._assets_of(figures, "js"),
            "sheets": self._assets_of(figures, "css"),
        }
        page = self.render(template, **usual | assets | context)
        self.files.add(f"{path}index.html", page)

    def render(self, template: str, **context: object) -> str:
        """Fill in a template."""
        return _environment().get_template(template).render(self._variables | context)

    def _assets_of(self, figures: Sequence[DrawnFigure], kind: str) -> list[str]:
        names = dict.fromkeys(
            name for figure in figures for name in figure.scripts if figure.html or kind == "css"
        )
        paths = (f"{self.assets.web}figures/{name}.{kind}" for name in names)
        return [path for path in paths if path in self.files]

    @cached_property
    def _variables(self) -> dict[str, object]:
        """`part` is like Jinja's `include`, but fills in a part once for the same arguments."""
        return {
            "assets": self.assets,
            "base_url": self.base_url,
            "direction": Markup(self.talk.direction and f' dir="{self.talk.direction}"'),
            "embedding": self.embeds.embedding,
            "facts": self.drawer.word_data.facts,
            "uses_words": self.drawer.word_data.is_used,
            "libraries": json.loads(resources.built("licences.json").read_bytes()),
            "part": cache(lambda name, **context: Markup(self.render(f"parts/{name}", **context))),
            "palette": self.drawer.word_data.style.palette,
            "displaced": self.drawer.word_data.style.displaced,
            "settings": self.talk.settings,
            "talk": self.talk,
            "style": self.drawer.word_data.style,
        }


@cache
def _environment() -> jinja2.Environment:
    """Return the Jinja of pages. It outlasts a build, so `serve` compiles each template once."""
    folders = [resources.TEMPLATES, resources.PACKAGE]
    return environment().overlay(loader=Loader(folders))
