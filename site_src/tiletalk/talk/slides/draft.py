"""One slide on its way from Markdown to HTML. Its links wait until every slide is known."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from itertools import count

from bs4 import Tag
from mdit_py_plugins.anchors.index import slugify

from tiletalk.talk import limits
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.lines import Line
from tiletalk.talk.slides.calls import Calls
from tiletalk.talk.slides.html_tree import elements, line_of
from tiletalk.talk.slides.model import RESERVED, Slide, Talk
from tiletalk.talk.slides.outline import SlideSource
from tiletalk.talk.slides.scenes import SceneCalls
from tiletalk.talk.slides.sections import HEADINGS, explorations_in, read_sections
from tiletalk.talk.slides.template import Template

_MOST_ON_A_COVER = 300
"""Characters of prose, for the first slide of a deck to be taken for its cover."""
_LONGEST_NAME = 40


class Draft:
    """A slide that is rendered and has its figures drawn, and whose HTML can still be changed."""

    def __init__(
        self,
        source: SlideSource,
        template: Template,
        talk: Talk,
        drawer: Drawer,
        before: Collection[str],
    ) -> None:
        """`before` has the names of the slides that come before it."""
        number = len(before) + 1
        self.source, self._template, front = source, template, source.front
        self._calls = Calls(source.outline.file, template, talk, drawer)
        self._scenes = SceneCalls(source.outline.file, template)
        self.sections = read_sections(source, template, self._scenes, str(number))
        self._calls.refuse_in(self.sections.explorations, "the explorations")
        self._calls.refuse_in(self.sections.notes, "the notes")
        if not talk.settings.notes:
            talk.withholds_notes |= bool(self.sections.notes.get_text(strip=True))
            self.sections.notes.clear()  # Before any file that they link to is taken.
        self.title_id = ""
        """The id of a heading that has become the title."""
        is_cover = number == 1 and self._is_cover()
        title = self._text("title", front.title) or self._title(talk.settings.title, number)
        self.figures = self._calls.draw(self.sections.body)
        has_act = "act" in source.front_lines or not front.appendix
        name = source.name or _name_from(title, number, {*RESERVED, *before})
        self.slide = Slide(
            name=name,
            path=f"{name}/" if number > 1 else "",
            title=title,
            description=self._text("description", front.description),
            controls=[self._text("controls", text) for text in front.controls],
            act=self._text("act", front.act) if has_act else "Appendix",
            appendix=front.appendix,
            cover=is_cover,
        )
        """All but its HTML."""

    def has_anchor(self, id_: str) -> bool:
        """Whether an element has this id. A heading gets it if it would have it on GitHub."""
        if id_ in self._anchors:
            self._anchors[id_]["id"] = id_
        return id_ in self._anchors

    def finish(self) -> Slide:
        """Return the slide with its HTML."""
        body, explorations, notes = self.sections
        for heading in elements(body, "h1"):  # The page's own is the title.
            heading.name = "h2"
        return replace(
            self.slide,
            scenes=self._scenes.split(body, self._calls.blocks, self.figures, self._calls.again),
            explorations=explorations_in(explorations),
            notes=notes.decode().strip(),
        )

    @cached_property
    def _anchors(self) -> dict[str, Tag]:
        headings = reversed(self.sections.body.find_all(HEADINGS, id=False))
        named = {str(tag["id"]): tag for part in self.sections for tag in part.find_all(id=True)}
        return {slugify(one.get_text()): one for one in headings} | named

    def _text(self, key: str, value: str) -> str:
        text = value and self._template.text(Line(self.source.front_lines[key], value))
        self._calls.refuse_in(text, f"the {key}")
        return text

    def _is_cover(self) -> bool:
        if self.source.front.cover is not None:
            return self.source.front.cover
        body = self.sections.body
        is_short = len(body.get_text()) <= _MOST_ON_A_COVER
        return bool(self.source.tool) and is_short and not body.find(["li", "pre", "table"])

    def _title(self, talks_title: str, number: int) -> str:
        """Find a title for a slide whose front matter gives none."""
        source = self.source
        if source.front.cover and talks_title and not source.tool:
            return talks_title
        if title := self._take_heading():
            return title
        if source.tool:
            return (number == 1 and talks_title) or f"Slide {number}"
        where = "in its front matter" + " or in tiletalk.toml" * bool(source.front.cover)
        problem = f"the slide has no title. Give it one {where}, or a heading such as “# My slide”."
        raise source.outline.file.error(problem, 1)

    def _take_heading(self) -> str:
        """Take the first heading out of the body. Its pictures and links stay."""
        headings = elements(self.sections.body, *HEADINGS)
        if not (heading := next((one for one in headings if one.get_text().strip()), None)):
            return ""
        kept = [one.extract() for one in elements(heading) if one.get("class") == "footnote-ref"]
        for tag in elements(heading, "br", "math"):
            if tag.name == "br":
                tag.replace_with(" ")
            elif tag.select_one(":not(mrow, mi, mn, mo)"):  # x² is not x2.
                tag.replace_with(str(tag.get("alttext", tag.get_text())))
        title = " ".join(heading.get_text().split())
        self._calls.refuse_in(title, "the title")
        with self.source.outline.file.at(line_of(heading)):
            limits.HEADING.check(len(title), "the first heading")
        kept += [one for one in elements(heading, "a", "img", "svg") if not one.find_parent("a")]
        self.title_id = str(heading.get("id", ""))
        heading.clear()
        heading.name, heading.attrs = "p", {}
        heading.extend(kept)
        if not kept:
            heading.extract()
        return title


def _name_from(title: str, number: int, taken: Collection[str]) -> str:
    """Return the address of a deck's slide.

    >>> _name_from("Où ça?", 2, ["ou-ca"]), _name_from("日本", 3, [])
    ('ou-ca-2', 'slide-3')
    """
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", title.casefold()))
    words = "-".join(re.findall("[a-z0-9]+", letters))
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME + 1].rpartition("-")[0]
    name = words or f"slide-{number}"
    names = (name if repeat == 1 else f"{name}-{repeat}" for repeat in count(1))
    return next(name for name in names if name not in taken)
