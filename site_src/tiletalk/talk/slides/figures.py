"""A slide's `chart()` and `figure()`. A call leaves a token, and is drawn only if that is shown."""

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import SUFFIXES, load_own_chart
from tiletalk.talk.folder import whole_characters
from tiletalk.talk.material import no_such_chart
from tiletalk.talk.placing import Placed, Placer
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.ids import add_own_chart, bake
from tiletalk.talk.slides.model import Block, Show
from tiletalk.talk.slides.source import SlideSource
from tiletalk.worker import figure_named, figure_names


class _Call(NamedTuple):
    draw: Callable[[str, dict[str, Any]], Placed]
    name: str
    arguments: dict[str, Any]
    line: int


class Figures:
    """The calls of one slide."""

    def __init__(self, source: SlideSource, show: Show, placer: Placer) -> None:
        self._source, self._show, self._placer = source, show, placer
        self._token = re.compile(f"\ue006{source.seal}-(\\d+)\ue001")
        self._calls: list[_Call] = []
        self._placed: list[Placed] = []
        self.functions = {
            "chart": partial(self._call, self._chart),
            "figure": partial(self._call, self._figure),
        }

    def draw(self, body: BeautifulSoup) -> None:
        """Draw each figure whose token is in the text of the body."""
        for text in body.find_all(string=self._token):
            for token in self._token.finditer(str(text)):
                draw, name, arguments, line = self._calls[int(token[1])]
                with self._source.file.at(line):
                    limits.FIGURES.check(len(self._placed) + 1, "the slide")
                    self._placed.append(draw(name, dict(arguments)))

    def refuse(self, html: str, place: str) -> str:
        """Return some HTML, unless it asks for a figure."""
        if token := self._token.search(html):
            problem = f"a chart or figure cannot be shown in {place}. Move it to the slide's text."
            raise self._source.file.error(problem, self._calls[int(token[1])].line)
        return html

    def blocks(self, body: BeautifulSoup) -> list[Block]:
        """Return the body with the figures in their places."""
        for tag in body.find_all(True):
            self.refuse("".join(map(str, tag.attrs.values())), "an address or attribute")
        placed = iter(self._placed)
        blocks: list[Block] = [""]

        def add(block: Block) -> None:
            if isinstance(block, str) and isinstance(blocks[-1], str):
                blocks[-1] += block
            else:
                blocks.append(block)

        for node in body.contents:
            pieces, is_nested = self._split(node)
            parts: list[str | Placed] = [pieces[0]]
            for piece in pieces[1:]:
                figure = next(placed)
                heading = Markup("<h2>{}</h2>").format(figure.title) if figure.title else ""
                parts += [str(heading), figure, piece]
            for block in [[*filter(None, parts)]] if is_nested else parts:
                add(block)
        trimmed = (block.strip() if isinstance(block, str) else block for block in blocks)
        return [block for block in trimmed if block]

    def _split(self, node: Any) -> tuple[list[str], bool]:
        """Return a node's HTML cut at its tokens, and whether they are inside an element."""
        if not isinstance(node, Tag):
            return self._token.split(node.output_ready())[::2], False
        texts = node.find_all(string=self._token)
        if texts and node.name == "p" and all(text.parent is node for text in texts):
            pieces = map(str.strip, self._token.split(node.decode_contents())[::2])
            return [piece and f"<p>{piece}</p>" for piece in pieces], False
        for text in texts:
            if paragraph := text.find_parent("p"):
                paragraph.name = "div"  # A browser would end a paragraph at the figure.
        return self._token.split(node.decode())[::2], bool(texts)

    def _call(
        self, draw: Callable[..., Placed], name: object = "", /, *unnamed: object, **arguments: Any
    ) -> Markup:
        if unnamed:
            raise TiletalkError(f'give “{unnamed[0]}” by name, as in figure("finder", q="cat").')
        for value in arguments.values():
            str(value)  # An undefined name fails here.
        body = self._source.body
        line = body[min(_line_in_template(), len(body)) - 1].number
        self._calls.append(_Call(draw, str(name), arguments, line))
        return Markup("\ue006{}-{}\ue001").format(self._source.seal, len(self._calls) - 1)

    def _chart(self, name: str, inputs: dict[str, Any]) -> Placed:
        show, placer = self._show, self._placer
        if name.endswith(SUFFIXES):
            own = load_own_chart(show.folder, name, placer.lexicon)
            add_own_chart(own, name, show, placer.material)
            name = own.id
        elif name not in show.charts:
            if not (built_in := placer.material.chart(name)):
                hint = f' For the figure, write figure("{name}").' if name in figure_names() else ""
                raise TiletalkError(no_such_chart(name, placer.lexicon, (*show.charts,)) + hint)
            show.charts[name] = built_in
        drawn = show.charts[name]
        options = _options(inputs, {one.name for one in drawn.chart.figure.inputs})
        if options.title:
            drawn = placer.titled(drawn, options.title)
        return self._finished(placer.chart(drawn, inputs, self._next_id(name)), options)

    def _figure(self, name: str, inputs: dict[str, Any]) -> Placed:
        name = "play" if name == "table" else name  # Its first name.
        if name not in (names := figure_names()):
            raise TiletalkError(f"there is no figure “{name}”. There are: {', '.join(names)}.")
        options = _options(inputs, set())
        placed = self._placer.figure(figure_named(name), inputs, self._next_id(name))
        return self._finished(replace(placed, title=options.title), options)

    def _next_id(self, name: str) -> str:
        return f"{name}-{1 + sum(placed.kind == name for placed in self._placed)}"

    def _finished(self, placed: Placed, options: "_Options") -> Placed:
        placed = replace(placed, has_controls=options.controls)
        if options.id is None:
            return placed
        return bake(placed, options.id, self._show, self._placer.material)


class _Options(NamedTuple):
    title: str = ""
    controls: bool = True
    id: object = None


def _options(arguments: dict[str, Any], inputs: set[str]) -> _Options:
    """Take out of a call's arguments those that are not inputs. An input keeps its name."""
    names = (arguments.keys() & _Options._fields) - inputs
    options = _Options(**{name: arguments.pop(name) for name in names})
    if not isinstance(options.controls, bool):
        raise TiletalkError("controls must be true or false, with no quotes.")
    title = " ".join(whole_characters(str(options.title or "")).split())
    limits.HEADING.check(len(title), "this title")
    return options._replace(title=title)


def _line_in_template() -> int:
    """Return the line of the Jinja template that is running."""
    frame = inspect.currentframe()
    while frame and "__jinja_template__" not in frame.f_globals:
        frame = frame.f_back
    template = frame and frame.f_globals["__jinja_template__"]
    return int(template.get_corresponding_lineno(frame.f_lineno)) if frame and template else 1
