"""A slide's `chart()` and `figure()`. Each call leaves a placeholder, and is drawn afterwards."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement
from markupsafe import Markup

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.drawer import Drawer, DrawnFigure
from tiletalk.talk.folder import whole_characters
from tiletalk.talk.lines import SourceFile
from tiletalk.talk.slides.html_tree import elements, html_of
from tiletalk.talk.slides.ids import add_own_chart, embed_as
from tiletalk.talk.slides.model import Block, Talk
from tiletalk.talk.slides.template import MARK, Template
from tiletalk.talk.word_data import no_such_chart
from tiletalk.worker import figure_named, figure_names

_CALL = re.compile(rf"{MARK}call(\d+)x")


class _Call(NamedTuple):
    draw: Callable[[str, dict[str, Any]], DrawnFigure]
    name: str
    arguments: dict[str, Any]
    line: int


class Calls:
    """The charts and figures that one slide asks for."""

    def __init__(self, file: SourceFile, template: Template, talk: Talk, drawer: Drawer) -> None:
        self._file, self._template, self._talk, self._drawer = file, template, talk, drawer
        self._calls: list[_Call] = []
        self._drawn: list[DrawnFigure] = []
        self._next = 0
        """The index of the first of those that `blocks` has yet to give out."""
        self.again: Callable[[dict[str, Any]], DrawnFigure] | None = None
        """Draws the figure that was last drawn, with some of its inputs changed."""
        template.names["chart"] = partial(self._note, self._chart)
        template.names["figure"] = partial(self._note, self._figure)

    def refuse_in(self, html: str | Tag, place: str) -> None:
        """Refuse some HTML if it asks for a figure."""
        if call := self._calls and _CALL.search(str(html)):
            problem = f"a chart or figure cannot be shown in {place}. Move it to the slide's text."
            raise self._file.error(problem, self._calls[int(call[1])].line)

    def draw(self, body: BeautifulSoup) -> list[DrawnFigure]:
        """Draw, in order, each figure whose placeholder is in the body."""
        if not self._calls:
            return []
        for tag in elements(body):
            self.refuse_in("".join(map(str, tag.attrs.values())), "an address or attribute")
        for text in body.find_all(string=_CALL):
            if paragraph := text.find_parent("p"):
                _take_figures_out(paragraph, body)
        for index in _CALL.findall(body.decode()):
            call = self._calls[int(index)]
            with self._file.at(call.line):
                limits.FIGURES.check(len(self._drawn) + 1, "the slide")
                self._drawn.append(call.draw(call.name, dict(call.arguments)))
        return self._drawn

    def blocks(self, nodes: list[PageElement]) -> list[Block]:
        """Return the next stretch of the body, with the figures that were drawn in their places."""
        blocks: list[Block] = [""]
        for node in nodes:
            first, *pieces = _CALL.split(html_of(node))[::2]
            parts: list[str | DrawnFigure] = [first]
            for piece in pieces:
                figure, self._next = self._drawn[self._next], self._next + 1
                heading = Markup("<h2>{}</h2>").format(figure.title) if figure.title else ""
                parts += [str(heading), figure, piece]
            if pieces and isinstance(node, Tag):
                blocks.append([*filter(None, parts)])
                continue
            for part in parts:
                if isinstance(part, str) and isinstance(blocks[-1], str):
                    blocks[-1] += part
                else:
                    blocks.append(part)
        return [*filter(None, (one.strip() if isinstance(one, str) else one for one in blocks))]

    def _note(self, draw: Any, name: object = "", /, *unnamed: object, **arguments: Any) -> str:
        if unnamed:
            raise TiletalkError(f'give “{unnamed[0]}” by name, as in figure("finder", q="cat").')
        for value in arguments.values():
            str(value)  # An undefined name fails here.
        self._calls.append(_Call(draw, str(name), arguments, self._template.line))
        return f"{MARK}call{len(self._calls) - 1}x"

    def _chart(self, name: str, arguments: dict[str, Any]) -> DrawnFigure:
        from tiletalk.talk.charts import SUFFIXES, load_own_chart  # Slow, and text needs none.

        talk, drawer = self._talk, self._drawer
        if name.endswith(".py") and not drawer.runs_python:
            raise TiletalkError(f"{name} is left for the build itself to run.")
        if name.endswith(SUFFIXES):
            lexicon = (drawer if name.endswith(".py") else drawer.without_words).lexicon
            own = load_own_chart(talk.folder, name, lexicon, drawer.word_data.style)
            add_own_chart(own, name, talk)
            name = own.id
        elif name not in talk.charts:
            if not (built_in := drawer.word_data.chart(name)):
                hint = f' For the figure, write figure("{name}").' if name in figure_names() else ""
                raise TiletalkError(no_such_chart(name, drawer.lexicon, (*talk.charts,)) + hint)
            talk.charts[name] = built_in
        chart = talk.charts[name]
        inputs = {one.name for one in chart.chart.figure.inputs}
        options = _take_options(arguments, inputs)
        if "source" in arguments.keys() - inputs:
            chart = drawer.credited(chart, _one_line(arguments.pop("source"), "this source"))
            talk.charts |= {name: chart} if options.id is None else {}
        chart = drawer.titled(chart, options.title) if options.title else chart
        id_ = self._next_id(name)
        self.again = lambda changes: drawer.chart(chart, arguments | changes, id_)
        return self._with(options, self.again({}))

    def _figure(self, name: str, arguments: dict[str, Any]) -> DrawnFigure:
        if name not in (names := figure_names()):
            raise TiletalkError(f"there is no figure “{name}”. There are: {', '.join(names)}.")
        options = _take_options(arguments, set())
        figure, id_ = figure_named(name), self._next_id(name)
        self.again = lambda changes: self._drawer.figure(figure, arguments | changes, id_)
        return self._with(options, replace(self.again({}), title=options.title))

    def _next_id(self, name: str) -> str:
        return f"{name}-{1 + sum(shown.kind == name for shown in self._drawn)}"

    def _with(self, options: "_Options", shown: DrawnFigure) -> DrawnFigure:
        shown = replace(shown, has_controls=options.controls)
        return shown if options.id is None else embed_as(options.id, shown, self._talk)


def _take_figures_out(paragraph: Tag, body: BeautifulSoup) -> None:
    """Part a paragraph around its figures, since a browser would end it at the first."""
    if paragraph.parent is not body or any(tag.find(string=_CALL) for tag in paragraph(True)):
        paragraph.name = "div"
        return
    pieces: list[Tag | str] = [words := body.new_tag("p")]
    for node in paragraph.contents[:]:
        if isinstance(node, Tag):
            words.append(node)
            continue
        for index, text in enumerate(re.split(rf"\s*({MARK}call\d+x)\s*", str(node))):
            if index % 2:
                pieces += [text, words := body.new_tag("p")]
            elif text:
                words.append(text)
    paragraph.replace_with(*(one for one in pieces if isinstance(one, str) or one.contents))


class _Options(NamedTuple):
    title: str = ""
    controls: bool = True
    id: object = None


def _take_options(arguments: dict[str, Any], inputs: set[str]) -> _Options:
    """Take out of a call's arguments those that are not inputs. An input keeps its name."""
    names = (arguments.keys() & _Options._fields) - inputs
    options = _Options(**{name: arguments.pop(name) for name in names})
    if not isinstance(options.controls, bool):
        raise TiletalkError("controls must be true or false, with no quotes.")
    return options._replace(title=_one_line(options.title, "this title"))


def _one_line(text: object, name: str) -> str:
    line = " ".join(whole_characters(str(text or "")).split())
    limits.HEADING.check(len(line), name)
    return line
