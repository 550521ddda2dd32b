"""One slide on its way from Markdown to HTML. Its links wait until every slide is known."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from bs4 import BeautifulSoup, Tag
from mdit_py_plugins.anchors.index import slugify

from tiletalk.talk.placing import Placer
from tiletalk.talk.slides import github, limits
from tiletalk.talk.slides.dialects import first_garbled, has_attribute_list
from tiletalk.talk.slides.figures import Figures
from tiletalk.talk.slides.fragment import Fragment
from tiletalk.talk.slides.model import Exploration, Show, Slide
from tiletalk.talk.slides.prose import Prose
from tiletalk.talk.slides.sections import split_sections
from tiletalk.talk.slides.source import Line, Mistake, SlideSource
from tiletalk.talk.slides.structure import take_comments

_HEADINGS = [f"h{level}" for level in range(1, 7)]
_MOST_ON_A_COVER = 300
"""Characters of prose, for the first slide of a deck to be taken for its cover."""


class Draft:
    """Call `is_shown`, `read` and `finish`, in that order."""

    slide: Slide
    """With all but its HTML."""
    body: Fragment
    parts: list[Fragment]
    """The body, the explorations and the notes."""

    def __init__(self, source: SlideSource, show: Show, placer: Placer) -> None:
        self.source, self._show = source, show
        self._figures = Figures(source, show, placer)
        talk = {"title": show.settings.title, "author": show.settings.author}
        self._prose = Prose(source, placer.material.facts, self._figures.functions | {"talk": talk})
        self.title_id = ""
        """The id of a heading that has become the title."""

    def is_shown(self) -> bool:
        """Whether the slide fits the word list."""
        return "when" not in self.source.front or self._prose.holds(self.source.front["when"])

    def read(self, number: int, name_for: Callable[[str], str]) -> None:
        """Render it as the show's slide of this number. `name_for` names one of a deck."""
        source = self.source
        self._render(number)
        is_cover = number == 1 and (source.says("cover") or self._looks_like_a_cover())
        title = self._text("title") or self._title(number)
        self._figures.draw(self.body.soup)
        name, is_appendix = source.name or name_for(title), source.says("appendix")
        self.slide = Slide(
            name=name,
            path=f"{name}/" if number > 1 else "",
            title=title,
            description=self._text("description"),
            controls=[*map(self._prose.text, source.controls)],
            act=self._text("act") if "act" in source.front or not is_appendix else "Appendix",
            appendix=is_appendix,
            cover=is_cover,
        )

    def has_anchor(self, id_: str) -> bool:
        """Whether an element has this id. A heading gets it if it would have it on GitHub."""
        if id_ in self._anchors:
            self._anchors[id_]["id"] = id_
        return id_ in self._anchors

    @cached_property
    def _anchors(self) -> dict[str, Tag]:
        headings = reversed(self.body.soup.find_all(_HEADINGS, id=False))
        named = (tag for part in self.parts for tag in part.soup.find_all(id=True))
        return {slugify(one.get_text()): one for one in headings} | {
            str(tag["id"]): tag for tag in named
        }

    def finish(self) -> Slide:
        """Return the slide."""
        body, explorations, notes = (part.soup for part in self.parts)
        if self.source.format > 1:
            for heading in body.find_all("h1"):  # The page's own is the title.
                heading.name = "h2"
        self._figures.refuse(explorations.decode(), "the explorations")
        return replace(
            self.slide,
            notes=self._figures.refuse(notes.decode().strip(), "the notes"),
            blocks=self._figures.blocks(body),
            explorations=_explorations(explorations),
        )

    def _render(self, number: int) -> None:
        """A slide that names no format gets GitHub's Markdown where format 1's would garble it."""
        source, file = self.source, self.source.file
        lines = take_comments(file, self._prose.body())[0]
        if source.format == 1 and (garbled := first_garbled(file, lines)):
            (form, line), warned = garbled, len(file.warnings)
            advice = "Put “format: 2” in its front matter, or “format = 2” in tiletalk.toml."
            if not (source.names_format or has_attribute_list(lines)):
                with suppress(Mistake):  # What format 1 has always built must still be built.
                    self._convert(replace(source, format=2), lines, number)
                    file.warn(f"this slide is read as on GitHub, as it has {form}. {advice}", line)
                    return
            del file.warnings[warned:]
            file.warn(f"a slide of format 1 cannot show {form}. {advice}", line)
        self._convert(source, lines, number)

    def _convert(self, source: SlideSource, lines: list[Line], number: int) -> None:
        file, sections = source.file, split_sections(source, lines)
        converter: Any = github.Converter(file, str(number), keeps_line_ends=source.is_marp)
        if source.format == 1:
            from tiletalk.talk.slides.markup import Converter  # Most shows never need it.

            converter = Converter()

        def part(lines: list[Line], render: Callable[[list[Line]], str]) -> Fragment:
            lines = sections.definitions + lines if lines else []
            return Fragment(file, lines, lambda lines: self._prose.restore(render(lines)))

        self.body = part(sections.body, converter.html)
        explorations = part(sections.explorations, converter.explorations)
        self.parts = [self.body, explorations, part(sections.notes, converter.html)]
        for shown in self.parts[:2]:
            for aside in shown.soup.find_all("aside", class_=re.compile(r"\bnotes\b")):
                self.parts[2].soup.append(aside.extract())  # As reveal.js has them.
                aside.name, aside.attrs = "div", {}
        for label, line in sections.footnotes.items():
            if label not in converter.footnotes:
                problem = f"this footnote would not be shown, as the slide has no [^{label:.40}]."
                raise file.error(problem, line)

    def _text(self, key: str) -> str:
        value = self.source.front.get(key)
        return self._figures.refuse(self._prose.text(value), f"the {key}") if value else ""

    def _looks_like_a_cover(self) -> bool:
        soup = self.body.soup
        return (
            self.source.is_in_deck
            and "cover" not in self.source.front
            and len(soup.get_text()) <= _MOST_ON_A_COVER
            and not soup.find(["li", "pre", "table"])
        )

    def _title(self, number: int) -> str:
        """Find a title for a slide whose front matter gives none."""
        source, talk = self.source, self._show.settings.title
        is_cover = source.says("cover")
        if is_cover and talk and not source.is_in_deck:
            return talk
        if title := self._take_heading():
            return title
        if source.is_in_deck:
            return (number == 1 and talk) or f"Slide {number}"
        where = "in its front matter or in tiletalk.toml" if is_cover else "in its front matter"
        problem = f"the slide has no title. Give it one {where}, or a heading such as “# My slide”."
        raise source.file.error(problem, 1)

    def _take_heading(self) -> str:
        """Take the first heading out of the body. Its pictures and links stay."""
        headings = self.body.soup.find_all(_HEADINGS)
        if not (heading := next((one for one in headings if one.get_text().strip()), None)):
            return ""
        kept = [mark.extract() for mark in heading.find_all(class_="footnote-ref")]
        for line_break in heading.find_all("br"):
            line_break.replace_with(" ")
        for formula in heading.select("math:has(:not(mrow, mi, mn, mo))"):  # x² is not x2.
            formula.replace_with(str(formula.get("alttext", formula.get_text())))
        title = self._figures.refuse(" ".join(heading.get_text().split()), "the title")
        with self.source.file.at(self.source.first_line):
            limits.HEADING.check(len(title), "the first heading")
        kept += [one for one in heading.find_all(["a", "img", "svg"]) if not one.find_parent("a")]
        self.title_id = str(heading.get("id", ""))
        heading.clear()
        heading.name, heading.attrs = "p", {}
        heading.extend(kept)
        if not kept:
            heading.extract()
        return title


def _explorations(soup: BeautifulSoup) -> list[Exploration]:
    """Each item of a list is one, and the quotations in it are its answer. So is other text."""
    found = []
    for node in [*soup.contents]:
        if not isinstance(node, Tag):
            found.append(Exploration(node.output_ready().strip(), ""))  # type: ignore[attr-defined]
        elif node.name in ("ul", "ol") and (items := node.find_all("li", recursive=False)):
            for item in items:
                quotes = [one.extract() for one in item.find_all("blockquote", recursive=False)]
                answer = "".join(quote.decode_contents() for quote in quotes)
                found.append(Exploration(item.decode_contents().strip(), answer.strip()))
        elif node.name == "blockquote" and any(one.prompt for one in found):
            prompt, answer = found.pop(max(at for at, one in enumerate(found) if one.prompt))
            found.append(Exploration(prompt, answer + node.decode_contents().strip()))
        elif node.name != "hr":
            found.append(Exploration(node.decode(), ""))
    return [one for one in found if any(one)]
