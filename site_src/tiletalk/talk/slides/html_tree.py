"""Parses a slide's HTML into a tree, and refuses or mends what would make a browser hide text."""

import re
import warnings
from collections import Counter
from html import escape

from bs4 import BeautifulSoup, Comment, ParserRejectedMarkup, Tag
from bs4.element import PageElement, PreformattedString
from markdown_it.common.html_blocks import block_names

from tiletalk.talk.lines import Line, SourceFile, text_of

_HIDING = "audio|canvas|dialog|iframe|noscript|object|script|select|style|template|textarea|video"
"""The elements that do not show the text in them."""
_OTHERS = """a abbr acronym area b bdi bdo big br button cite code data datalist del dfn em embed
    font hgroup i img input ins kbd label map mark marquee math meta meter nobr output picture pre
    progress q rb rp rt ruby s samp small source span strike strong sub sup svg time tt u var wbr"""
_ELEMENTS = {*block_names, *_HIDING.split("|"), *_OTHERS.split()} - {"title"}
_END = "tt-end"
"""An element that is put after the HTML. If it is not in the tree, something has swallowed it."""


def parse_html(file: SourceFile, html: list[Line]) -> BeautifulSoup:
    """Return the tree, without comments. Each element's `line_of` is its line in the file."""
    text, last = text_of(html), html[-1].number if html else 1
    if not text.strip():
        return BeautifulSoup("", "html.parser", multi_valued_attributes=None)
    try:
        with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like XML.
            soup = BeautifulSoup(f"{text}<{_END}>", "html.parser", multi_valued_attributes=None)
    except ParserRejectedMarkup as error:
        raise file.error("some HTML here cannot be read. Write &lt; for <.", last) from error
    end = [tag.extract() for tag in elements(soup, _END)[-1:]]
    closed = Counter(re.findall(rf"</({_HIDING})\b", text.lower()))
    drawn = {id(part) for drawing in elements(soup, "svg", "math") for part in drawing(True)}
    tags = elements(soup)
    for tag in tags:
        row = html[min(tag.sourceline or 1, len(html)) - 1]
        tag.sourceline = row.number
        closed[tag.name] -= 1
        if closed[tag.name] < 0 and tag.name in _HIDING.split("|"):
            problem = f"<{tag.name}> has no </{tag.name}>, so it would hide the text after it."
            raise file.error(f"{problem} To show it as text, put it in backticks.", row.number)
        if not (tag.name in _ELEMENTS or "-" in tag.name or id(tag) in drawn):
            typed = row.text[tag.sourcepos :].partition(">")[0]  # As in "find <word>".
            problem = f"“{typed:.40}>” is not HTML, so it is shown as text. Put it in backticks."
            file.warn(problem, row.number)
            tag.insert(0, f"{typed}>")
            tag.hidden, tag.attrs = True, {}
    if not end:
        problem = "some HTML from here on lacks a closing quote or >, and would hide text."
        raise file.error(problem, line_of(tags[-1]) if tags else last)
    for node in [*soup.descendants]:
        if isinstance(node, Comment):
            node.extract()
        elif isinstance(node, PreformattedString):  # Such as <?php ... ?>
            node.replace_with(node.PREFIX + node + node.SUFFIX)
    _make_accessible(soup)
    return soup


def elements(tree: Tag, *names: str) -> list[Tag]:
    """Return the elements in a tree that have any of these names, or else all its elements.

    It is `find_all` without the matching rules, which take longer to set up than a slide to search.
    """
    tags = [node for node in tree.descendants if type(node) is Tag]
    return [tag for tag in tags if tag.name in names] if names else tags


def line_of(tag: Tag) -> int:
    """Return the line of the author's file on which an element begins."""
    return tag.sourceline or 1


def html_of(node: PageElement) -> str:
    """Return the HTML of an element, or of the text between two."""
    return node.decode() if isinstance(node, Tag) else escape(str(node), quote=False)


def _make_accessible(soup: BeautifulSoup) -> None:
    """Let keys scroll what may be wide, and name what has no label."""
    for tag in elements(soup, "table", "math", "input"):
        if tag.name == "table":
            group = {"class": "scroller", "tabindex": "0", "role": "group", "aria-label": "Table"}
            tag.wrap(soup.new_tag("div", attrs=group))
        elif tag.get("display") == "block":
            tag["tabindex"] = "0"
        elif tag.get("class") == "task-list-item-checkbox":
            tag["aria-label"] = "Done"
