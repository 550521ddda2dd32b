"""Fills facts into a slide's text, and turns its Markdown into HTML.

A value from a word list must never reach Markdown as source, where `*a*` or `<b>` would act. So
each `{{ value }}` leaves only a token in the text, and is put back, escaped, after Markdown ran.
"""

import re
import traceback
from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup, escape

from tiletalk.engine import phrases
from tiletalk.engine.tiles import BLANK
from tiletalk.site.facts import Facts
from tiletalk.site.slides import limits
from tiletalk.site.slides.folder import whole_characters
from tiletalk.site.slides.markup import Converter
from tiletalk.site.slides.source import SlideFile

T = TypeVar("T")

_PASTED_PICTURE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/]{100,}")


class Prose:
    """Renders the parts of one slide."""

    def __init__(self, file: SlideFile, facts: Facts, names: Mapping[str, object]) -> None:
        self._file = file
        self._converter = Converter(f"{file.path}: the slide")
        self._values: list[str] = []
        self._token = re.compile(f"\ue000{file.seal}(\\d+)\ue001")
        self._plain = _environment(facts)
        self._plain.globals.update(names)

        @jinja2.pass_context
        def set_aside(_context: object, value: object) -> str:
            return self._set_aside(self._restore(whole_characters(str(escape(value)))))

        self._guarded = self._plain.overlay(finalize=set_aside)

    def holds(self, condition: str) -> bool:
        """Evaluate the `when` of the front matter."""
        evaluate = self._plain.compile_expression
        return self._located(lambda: bool(evaluate(condition, undefined_to_none=False)()), "when:")

    def text(self, source: str, key: str) -> str:
        """Fill in a value of the front matter, which is plain text."""

        def render() -> str:
            text = whole_characters(self._plain.from_string(source).render()).strip()
            limits.HEADING.check(len(text), "this text")
            return text

        return self._located(render, source[:20] if source[:20] in self._file.text else f"{key}:")

    def body(self) -> str:
        """Return the body's Markdown, with a token for each value."""
        source = _PASTED_PICTURE.sub(lambda data: self._set_aside(data[0]), self._file.body)
        return self._located(lambda: whole_characters(self._guarded.from_string(source).render()))

    def html(self, source: str) -> str:
        """Turn some of the body into HTML."""
        return self._restore(self._converter.html(source))

    def _set_aside(self, value: str) -> str:
        self._values.append(value)
        return f"\ue000{self._file.seal}{len(self._values) - 1}\ue001"

    def _restore(self, text: str) -> str:
        return self._token.sub(lambda token: self._values[int(token[1])], text)

    def _located(self, render: Callable[[], T], at: str = "") -> T:
        try:
            return render()
        except jinja2.TemplateSyntaxError as error:
            raise self._file.error(str(error.message), at or error.lineno) from error
        except Exception as error:  # A slide's expressions can raise anything that Python can.
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"]
            raise self._file.error(str(error), at or (lines[-1] if lines else 1)) from error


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
