"""Fills facts into a slide's text, with Jinja.

A value from a word list must never reach Markdown as source, where `*a*` or `<b>` would act. So
each `{{ value }}` leaves only a token in the text, and is put back, escaped, after Markdown ran.
"""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlencode

import jinja2
from jinja2 import nodes
from markupsafe import Markup, escape

from tiletalk.engine import phrases
from tiletalk.engine.tiles import BLANK
from tiletalk.talk.facts import Facts
from tiletalk.talk.folder import whole_characters
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.source import Line, SlideSource, text_of
from tiletalk.talk.slides.structure import check_size, jinja_as_text

T = TypeVar("T")

_PASTED_PICTURE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/]{100,}")
_ID = re.compile(r"\{#[^\s#{}][^\n#{}]*\}")
"""As in `## A heading {#id}`, which Jinja would take for the start of a comment."""
_MAKE_VALUES = (nodes.AssignBlock, nodes.CallBlock, nodes.FilterBlock, nodes.Macro)
_AS_TEXT = "To show {{ or {% as text, put it in backticks."


class Prose:
    """Fills in the parts of one slide."""

    def __init__(self, source: SlideSource, facts: Facts, names: Mapping[str, object]) -> None:
        self._source = source
        self._values: list[str] = []
        self._token = re.compile(f"{source.seal}\ue000(\\d+)\ue001")
        self._gap = f"\ue004{source.seal}\ue001"
        """Stands between the two characters of a `{{` that Jinja is not to see."""
        self._plain = _environment(facts)
        self._plain.globals.update(names)

        @jinja2.pass_context
        def set_aside(_context: object, value: object) -> str:
            html = whole_characters(str(escape(value))).replace("\0", "\ufffd")
            return self._set_aside(self.restore(html.replace(self._gap, "")))

        self._guarded = self._plain.overlay(finalize=set_aside)

    def holds(self, condition: Line) -> bool:
        """Evaluate the `when` of the front matter."""
        evaluate = self._plain.compile_expression
        return self._located(
            lambda: bool(evaluate(condition.text, undefined_to_none=False)()), [condition]
        )

    def text(self, value: Line) -> str:
        """Fill in a value of the front matter, which is plain text."""

        def render() -> str:
            text = whole_characters(self._plain.from_string(value.text).render()).strip()
            limits.HEADING.check(len(text), "this text")
            return text

        return self._located(render, [value])

    def body(self) -> list[Line]:
        """Return the body's Markdown, with a token for each value. Lines keep their numbers."""
        body, end = self._source.body, f"\ue005{self._source.seal}\ue001"
        check_size(self._source.file, body)
        text = self._hidden_from_jinja(text_of(body))

        def render() -> str:
            tree = self._guarded.parse(text + "\n")  # Jinja drops a last line end.
            _number_lines(tree, end)
            return whole_characters(self._guarded.from_string(tree).render())

        lines, number = [], body[0].number
        for line in self._located(render, body).replace(self._gap, "").split("\n"):
            words, _, index = line.partition(end)
            number = body[int(index) - 1].number if index else number
            lines.append(Line(number, words))
        check_size(self._source.file, lines)
        return lines

    def restore(self, html: str) -> str:
        """Put back the value of each token."""
        return self._token.sub(lambda token: self._values[int(token[1])], html)

    def _hidden_from_jinja(self, text: str) -> str:
        text = _PASTED_PICTURE.sub(lambda data: self._set_aside(data[0]), text)
        braces = {found.start() for found in _ID.finditer(text)}
        if self._source.format > 1:
            braces |= jinja_as_text(text)
        return re.sub("{", lambda brace: "{" + self._gap * (brace.start() in braces), text)

    def _set_aside(self, value: str) -> str:
        self._values.append(value)
        return f"{self._source.seal}\ue000{len(self._values) - 1}\ue001"

    def _located(self, render: Callable[[], T], lines: Sequence[Line]) -> T:
        try:
            return render()
        except Exception as error:  # A slide's expressions can raise anything that Python can.
            frames = traceback.extract_tb(error.__traceback__)
            rows = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"]
            problem, row = str(error), rows[-1] if rows else 1
            if isinstance(error, jinja2.TemplateSyntaxError):
                problem, row = str(error.message), error.lineno
            if isinstance(error, jinja2.TemplateError) and self._source.format > 1:
                problem = f"{problem.removesuffix('.')}. {_AS_TEXT}"
            raise self._source.file.error(
                problem, lines[min(row, len(lines)) - 1].number
            ) from error


def _number_lines(node: nodes.Node, mark: str) -> None:
    """End each line of a template's own text with the mark and its number."""
    if isinstance(node, nodes.TemplateData):
        numbers = count(node.lineno)
        node.data = re.sub("\n", lambda _: f"{mark}{next(numbers)}\n", node.data)
    elif not isinstance(node, _MAKE_VALUES):
        for child in node.iter_child_nodes():
            _number_lines(child, mark)


def _environment(facts: Facts) -> jinja2.Environment:
    alphabet = facts.tile_set.alphabet

    def tiles(text: str) -> Markup:
        faces = alphabet.faces_of(alphabet.parse(text, {"?": BLANK}))
        each = Markup().join(Markup("<span>{}</span>").format(face) for face in faces)
        return Markup('<bdi class="tiles">{}</bdi>').format(each)

    def inputs(**values: Any) -> str:
        return "?" + urlencode(values)

    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(facts=facts, inputs=inputs)
    environment.filters.update(
        phrases.FILTERS,
        capitals=lambda text: phrases.in_capitals(alphabet, alphabet.parse(text)),
        tiles=tiles,
    )
    return environment
