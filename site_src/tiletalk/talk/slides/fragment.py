"""One part of a slide as a tree of HTML, whose elements can be traced to their lines."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from bs4 import BeautifulSoup, Comment, ParserRejectedMarkup, Tag
from bs4.element import PreformattedString
from markdown_it.common.html_blocks import block_names

from tiletalk.errors import TiletalkError
from tiletalk.talk.slides.source import Line, SourceFile

_HIDING = "audio|canvas|dialog|iframe|noscript|object|script|select|style|template|textarea|video"
"""The elements that do not show the text in them."""
_OTHERS = """a abbr acronym area b bdi bdo big br button cite code data datalist del dfn em embed
    font hgroup i img input ins kbd label map mark marquee math meta meter nobr output picture pre
    progress q rb rp rt ruby s samp small source span strike strong sub sup svg time tt u var wbr"""
_ELEMENTS = {*block_names, *_HIDING.split("|"), *_OTHERS.split()} - {"title"}
_END = "tt-end"
_TO_LABEL = re.compile(r"(\]\(\s*<?|^ {0,3}\[[^]^]+\]:\s*<?)|<[a-zA-Z][\w-]*(?=[\s/>]|$)")
_LABEL = re.compile("\ue002(\\d+)\ue003")


class Fragment:
    """Holds no comment, and hides no text by accident."""

    def __init__(
        self, file: SourceFile, lines: list[Line], render: Callable[[list[Line]], str]
    ) -> None:
        self._file, self._lines, self._render = file, lines, render
        self.first_line = next((line.number for line in lines if line.text.strip()), 1)
        with file.at(self.first_line):
            html = render(lines) if any(line.text.strip() for line in lines) else ""
            self.soup = _parse(html)
        self._tags = _by_name(self.soup)
        self._check_closed(html)
        self._show_what_is_not_html(html)
        for table in self._tags["table"]:
            attributes = {"class": "scroller", "tabindex": "0", "role": "group"}
            table.wrap(self.soup.new_tag("div", attrs=attributes | {"aria-label": "Table"}))
        for wide in self.soup.select("math[display=block]"):
            wide["tabindex"] = "0"  # So that keys can scroll it.
        for box in self.soup.select("input.task-list-item-checkbox"):
            box["aria-label"] = "Done"

    def line_of(self, tag: Tag) -> int:
        """Return the line on which an element, or its address, is written."""
        return self._tag_lines.get(id(tag), self.first_line)

    @cached_property
    def _tag_lines(self) -> dict[int, int]:
        """Render the text again with its line in each tag and address, and pair the elements."""

        def labelled(line: Line) -> Line:
            label = f"\ue002{line.number}\ue003"
            text = _TO_LABEL.sub(
                lambda found: found[0] + (label if found[1] else f' data-line="{label}"'), line.text
            )
            return Line(line.number, text)

        with suppress(TiletalkError):  # A label may spoil a formula.
            twins = _by_name(_parse(self._render([*map(labelled, self._lines)])))
            return {
                id(tag): int(label[1])
                for name, tags in self._tags.items()
                for tag, twin in zip(tags, twins[name], strict=False)
                if (label := _LABEL.search("".join(map(str, twin.attrs.values()))))
            }
        return {}

    def _check_closed(self, html: str) -> None:
        closed = Counter(re.findall(rf"</({_HIDING})\b", html.lower()))
        unclosed = [tag for name in _HIDING.split("|") for tag in self._tags[name][closed[name] :]]
        if unclosed:
            name = unclosed[0].name
            raise self._file.error(
                f"<{name}> has no </{name}>, so it would hide the text after it. To show it as "
                "text, put it in backticks.",
                self.line_of(unclosed[0]),
            )
        if not self._tags[_END]:
            problem = "some HTML from here on lacks a closing quote or >, and would hide text."
            last = self.soup.find_all(True)[-1:]
            raise self._file.error(problem, self.line_of(last[0]) if last else self.first_line)
        self._tags.pop(_END)[-1].decompose()

    def _show_what_is_not_html(self, html: str) -> None:
        """Keep a browser from swallowing the <word> of "find <word>", or a <?php ... ?>."""
        for node in [*self.soup.descendants]:
            if isinstance(node, Comment):
                node.extract()
            elif isinstance(node, PreformattedString):
                node.replace_with(node.PREFIX + node + node.SUFFIX)
        rows = html.split("\n")
        foreign = {id(one) for root in self._tags["svg"] + self._tags["math"] for one in root(True)}
        for name in [name for name in self._tags if name not in _ELEMENTS and "-" not in name]:
            for tag in self._tags[name]:
                if id(tag) not in foreign:
                    start = tag.sourcepos or 0
                    typed = rows[(tag.sourceline or 1) - 1][start : start + 500].partition(">")[0]
                    problem = f"“{typed:.40}>” is not HTML, so it is shown as text."
                    self._file.warn(f"{problem} Put it in backticks.", self.line_of(tag))
                    tag.insert(0, f"{typed}>")
                    tag.hidden, tag.attrs = True, {}


def _parse(html: str) -> BeautifulSoup:
    try:
        with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like XML.
            whole = f"{html}<{_END}></{_END}>"
            return BeautifulSoup(whole, "html.parser", multi_valued_attributes=None)
    except ParserRejectedMarkup as error:
        raise TiletalkError("some HTML from here on cannot be read. Write &lt; for <.") from error


def _by_name(soup: BeautifulSoup) -> defaultdict[str, list[Tag]]:
    tags = defaultdict(list)
    for tag in soup.find_all(True):
        tags[tag.name].append(tag)
    return tags
