"""Fills facts into a slide's text, with Jinja.

A value from a word list must never reach Markdown as source, where `*a*` or `<b>` would act. So
each `{{ value }}` leaves only a placeholder of letters and digits, and is put back, escaped, after
Markdown has run.
"""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any, cast
from urllib.parse import urlencode

import jinja2
from jinja2 import nodes
from markupsafe import Markup, escape

from tiletalk.engine import phrases
from tiletalk.engine.tiles import BLANK
from tiletalk.talk import limits
from tiletalk.talk.facts import Facts
from tiletalk.talk.folder import whole_characters
from tiletalk.talk.lines import Line, SourceFile, text_of

MARK = str(uuid.uuid4().int)[:16]
"""Begins every placeholder, so that no author's text can be taken for one."""
_VALUE = re.compile(rf"{MARK}value(\d+)x")
_COMPILED: dict[str, CodeType] = {}
"""By a slide's text, so that `serve` compiles only the slide that has changed."""


class Template:
    """Fills in the parts of one slide, and keeps track of the line that it has reached."""

    def __init__(self, file: SourceFile, facts: Facts) -> None:
        self._file, self._values = file, list[str]()
        self._jinja = _environment(facts)
        self.names = self._jinja.globals
        """What a slide can refer to. More may be added."""
        self.line = 1
        """The line of the file that is being filled in."""

    def holds(self, condition: Line) -> bool:
        """Evaluate the `when` of the front matter."""
        with self._reading([condition]):
            return bool(self._jinja.compile_expression(condition.text, undefined_to_none=False)())

    def text(self, value: Line) -> str:
        """Fill in a value of the front matter, which is plain text."""
        with self._reading([value]):
            text = whole_characters(
                self._jinja.from_string(value.text).render() if "{" in value.text else value.text
            ).strip()
            limits.HEADING.check(len(text), "this text")
            return text

    def markdown(self, body: list[Line]) -> list[Line]:
        """Return Markdown with a placeholder for each value. Lines keep their numbers."""
        if not any("{" in line.text for line in body):
            return body
        jinja = self._jinja.overlay(finalize=self._set_aside, keep_trailing_newline=True)
        lines, row, index = [], "", 0

        def reach(template_line: int) -> None:
            nonlocal index
            index = min(template_line, len(body)) - 1
            self.line = body[index].number

        with self._reading(body):
            if (source := text_of(body)) not in _COMPILED:
                tree = _reporting_lines(jinja.parse(source)).set_environment(jinja)
                _COMPILED[source] = jinja.compile(cast(nodes.Template, tree))
            template = jinja2.Template.from_code(jinja, _COMPILED[source], jinja.globals)
            for text in template.generate(_reach=reach):
                *rows, row = (row + text).split("\n")
                for finished in rows:
                    lines.append(Line(self.line, finished))
                    reach(index + 2)
        return [*lines, Line(self.line, row)]

    def restore(self, html: str) -> str:
        """Put back the value of each placeholder."""
        return _VALUE.sub(lambda placeholder: self._values[int(placeholder[1])], html)

    @jinja2.pass_context  # Without this, Jinja would work out constants before the line is known.
    def _set_aside(self, _context: object, value: object) -> str:
        html = whole_characters(str(escape(value))).replace("\0", "\ufffd")
        self._values.append(self.restore(html))
        return f"{MARK}value{len(self._values) - 1}x"

    @contextmanager
    def _reading(self, lines: list[Line]) -> Iterator[None]:
        """Give any error the line that caused it."""
        self.line = lines[0].number
        try:
            yield
        except jinja2.TemplateError as error:
            if isinstance(error, jinja2.TemplateSyntaxError):
                self.line = lines[min(error.lineno, len(lines)) - 1].number
            advice = "To show {{ or {% as text, put it in backticks."
            # Jinja names the Python class that lacks something, which means nothing to an author.
            said = re.sub(r"^'.* object' has no attribute", "there is no", str(error.message))
            problem = f"{said.removesuffix('.')}. {advice}"
            raise self._file.error(problem, self.line) from error
        except Exception as error:  # A slide's expressions can raise anything that Python can.
            raise self._file.error(str(error), self.line) from error


def _reporting_lines(tree: nodes.Template) -> nodes.Template:
    """Have a template call `_reach` with its line before each statement, value and run of text."""

    def reporting(statements: list[nodes.Node]) -> Iterator[nodes.Node]:
        for statement in statements:
            is_output = isinstance(statement, nodes.Output)
            for part in [*statement.iter_child_nodes()] if is_output else [statement]:
                line = part.lineno or statement.lineno
                call = nodes.Call(nodes.Name("_reach", "load"), [nodes.Const(line)], [], None, None)
                yield nodes.ExprStmt(call).set_lineno(line)
                yield nodes.Output([part], lineno=line) if is_output else part

    for node in [tree, *tree.find_all(nodes.Stmt)]:
        for field in {"body", "else_"} & {*node.fields}:
            setattr(node, field, [*reporting(getattr(node, field))])
    return tree


def _environment(facts: Facts) -> jinja2.Environment:
    def capitals(text: str) -> str:
        return phrases.in_capitals(facts.tile_set.alphabet, facts.tile_set.alphabet.parse(text))

    def tiles(text: str) -> Markup:
        alphabet = facts.tile_set.alphabet
        faces = alphabet.faces_of(alphabet.parse(text, {"?": BLANK}))
        each = Markup().join(Markup("<span>{}</span>").format(face) for face in faces)
        return Markup('<bdi class="tiles">{}</bdi>').format(each)

    def inputs(**values: Any) -> str:
        return "?" + urlencode(values)

    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(facts=facts, inputs=inputs)
    environment.filters.update(phrases.FILTERS, capitals=capitals, tiles=tiles)
    return environment
