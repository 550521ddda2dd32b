"""Parts a slide into what the audience sees, its explorations and the speaker's notes."""

import re
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from tiletalk.talk.lines import Line, SourceFile
from tiletalk.talk.slides.html_tree import elements, html_of, line_of, parse_html
from tiletalk.talk.slides.markdown import render
from tiletalk.talk.slides.model import Exploration
from tiletalk.talk.slides.outline import SlideSource, check_size
from tiletalk.talk.slides.scenes import SceneCalls
from tiletalk.talk.slides.template import Template

HEADINGS = [f"h{level}" for level in range(1, 7)]
_EXPLORATIONS = re.compile(r" {0,3}##[ \t]+explorations[ \t:#]*", re.I)
_NOTES = re.compile(r" {0,3}(##[ \t]+|#+[ \t]+(speaker|presenter)(['’]?s)?[ -])notes[ \t:#]*", re.I)
_PANDOCS_NOTES = re.compile(r"\s*:::+\s*(notes|\{\s*\.notes\s*\})[\s:]*", re.I)
_COLONS = re.compile(r"\s*:::+\s*(\S?)")
_REVEALS_NOTES = re.compile(r"\s*(notes?:\s*|\?\?\?\s*$)", re.I)
_ANY_NOTES = re.compile(f"{_NOTES.pattern}|{_PANDOCS_NOTES.pattern}", re.I)
_LOOKS_LIKE_NOTES = re.compile(
    r"[#:\s]*+((speaker|presenter)\S*+ )?(notes:|notes?\W*+$)", re.I | re.M
)


class Sections(NamedTuple):
    """The parts of a slide, as HTML."""

    body: BeautifulSoup
    explorations: BeautifulSoup
    notes: BeautifulSoup


def read_sections(
    source: SlideSource, template: Template, scenes: SceneCalls, key: str
) -> Sections:
    """Fill in a slide and render it. `key` is unique in the talk, for the ids of footnotes."""
    file, lines = source.outline.file, template.markdown(source.body)
    source.outline.refuse_open_code(_ANY_NOTES, "the notes below it")
    check_size(file, lines)
    lines = [*scenes.with_rules(lines, source.outline.code)]
    *parts, footnotes = (
        parse_html(file, [
            Line(number, row) for number, text in html for row in template.restore(text).split("\n")
        ])
        for html in render(file, _split(source, lines), key, keeps_line_ends=source.tool == "marp")
    )  # fmt: skip
    sections = Sections(*parts)
    for shown in filter(len, (sections.body, sections.explorations)):
        for aside in elements(shown, "aside", "div"):
            if aside.css.match(".notes"):  # As reveal.js and Pandoc have them.
                sections.notes.append(aside.extract())
                aside.name, aside.attrs = "div", {}
        _warn_of_shown_notes(file, shown)
    _share_out(footnotes, sections)
    scenes.refuse_strays(sections)
    return sections


def explorations_in(soup: BeautifulSoup) -> list[Exploration]:
    """Each item of a list is an exploration, as is any other block. Quotations are its answer."""
    found: list[Exploration] = []
    for block in soup.contents[:]:
        tag = block if isinstance(block, Tag) else None
        if tag and tag.name in ("ul", "ol") and (items := tag("li", recursive=False)):
            for item in items:
                quotes = [one.extract() for one in item("blockquote", recursive=False)]
                answer = "".join(quote.decode_contents() for quote in quotes).strip()
                prompt = item.decode_contents().strip()
                found.append(Exploration(prompt if item.p else f"<p>{prompt}</p>", answer))
        elif tag and tag.name == "blockquote" and found:
            found[-1] = found[-1]._replace(answer=found[-1].answer + tag.decode_contents().strip())
        elif (html := html_of(block).strip()) not in ("", "<hr/>"):
            found.append(Exploration(html, ""))
    return found


def _split(source: SlideSource, lines: list[Line]) -> list[list[Line]]:
    """Go line by line, so that notes begin even where the parser would go on with a block."""
    body, explorations, notes = parts = [list[Line]() for _ in Sections._fields]
    part, open_fences = body, 0
    for line in lines:
        number, text = line
        if number in source.outline.code:
            (notes if open_fences else part).append(line)
        elif _NOTES.fullmatch(text) or _EXPLORATIONS.fullmatch(text):
            part, open_fences = notes if _NOTES.fullmatch(text) else explorations, 0
            part.append(Line(number, ""))
        elif open_fences:
            if colons := _COLONS.match(text):
                open_fences += 1 if colons[1] else -1
            notes.append(line if open_fences else Line(number, ""))
        elif _PANDOCS_NOTES.fullmatch(text):
            open_fences = 1
            part.append(Line(number, ""))
        elif source.tool == "reveal" and (label := _REVEALS_NOTES.match(text)):
            part = notes
            part += [Line(number, ""), Line(number, text[label.end() :])]
        else:
            part.append(line)
    return parts


def _warn_of_shown_notes(file: SourceFile, shown: BeautifulSoup) -> None:
    for tag in elements(shown, *HEADINGS, "p"):
        text = tag.get_text()
        if _LOOKS_LIKE_NOTES.match(text) if tag.name == "p" else re.search(r"(?i)\bnotes\b", text):
            advice = "Speaker's notes begin with the line “## Notes”."
            file.warn(f"the audience sees “{text:.40}”. {advice}", line_of(tag))


def _share_out(footnotes: BeautifulSoup, sections: Sections) -> None:
    """Put each footnote at the end of the first part that refers to it, and so keep it private."""
    items = {
        f"#{li['id']}": li for li in elements(footnotes, "li") if li.css.match(".footnote-item")
    }
    numbers = {address: number for number, address in enumerate(items, start=1)}
    for part in sections if items else ():
        listed = part.new_tag("ol", attrs={"class": "footnotes-list"})
        waiting = part.select(".footnote-ref a")
        for link in waiting:
            if item := items.pop(address := str(link["href"]), None):
                item["value"] = str(numbers[address])
                listed.append(item)
                waiting += item.select(".footnote-ref a")  # One footnote may refer to another.
        if listed.contents:
            part.append(part.new_tag("hr", attrs={"class": "footnotes-sep"}))
            part.append(listed)
            listed.wrap(part.new_tag("section", attrs={"class": "footnotes"}))
