"""The Jinja that draws figures, in a build and in the browser alike."""

import json
import zlib
from collections.abc import Callable, MutableMapping
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, cast

import jinja2
from markupsafe import Markup

from tiletalk import resources
from tiletalk.engine import phrases
from tiletalk.engine.tiles import editions

PRECOMPILED = resources.PACKAGE / "_built" / "templates"
"""Holds each template as Python, since to compile them takes longer than a short talk's pages."""


class Loader(jinja2.FileSystemLoader):
    """Takes a template precompiled, unless it has been edited since."""

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        """Return the template with this name."""
        source, _, is_current = self.get_source(environment, name)
        if not (path := precompiled_path(source)).exists():
            return super().load(environment, name, globals)
        code = cast(CodeType, SourceFileLoader(name, str(path)).get_code(name))
        return jinja2.Template.from_code(environment, code, globals or {}, is_current)


@cache
def environment() -> jinja2.Environment:
    """Templates are named by their path in the package. The browser is sent them compiled."""
    compiled = resources.COMPILED_TEMPLATES
    jinja = jinja2.Environment(
        loader=jinja2.ModuleLoader(compiled) if compiled.is_dir() else Loader(resources.PACKAGE),
        autoescape=jinja2.select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(phrases.FILTERS, json_script=_json_script)
    jinja.globals.update(editions=editions)
    jinja.policies["json.dumps_kwargs"] = {"allow_nan": False}  # And keys stay in their order.
    return jinja


def precompiled_path(source: str) -> Path:
    """Return the place for the Python of a template that has just this text."""
    return PRECOMPILED / f"{zlib.crc32(source.encode()):08x}_{len(source)}.py"


def to_python(source: str, name: str) -> str:
    """Return a template as the source of a Python module."""
    if (path := precompiled_path(source)).exists():
        return path.read_text("utf-8")
    return environment().compile(source, name, name, raw=True, defer_init=True)


def compiled_templates(*patterns: str) -> dict[str, str]:
    """Return the templates that match as Python source, by the path that the browser loads."""
    modules = {}
    for path in resources.figure_templates():
        if any(map(path.match, patterns)):
            name = path.relative_to(resources.PACKAGE).as_posix()
            file = jinja2.ModuleLoader.get_module_filename(name)
            source = to_python(path.read_text("utf-8"), name)
            modules[f"{resources.COMPILED_TEMPLATES.name}/{file}"] = source
    return modules


def render(template: str, **context: object) -> str:
    """Fill in a template, for a request that answers with a part of its figure."""
    return environment().get_template(template).render(context)


class Sentences:
    """The macros of a folder's `sentences.txt`, as functions that give a line of plain text."""

    def __init__(self, folder: str) -> None:
        self._template = f"{folder}/sentences.txt"

    def __getattr__(self, name: str) -> Callable[..., str]:
        macro = getattr(environment().get_template(self._template).module, name)
        return lambda *arguments: " ".join(macro(*arguments).split())


def _json_script(value: object, name: str) -> Markup:
    """Return a script element that holds data. No `<` is left in it to end it early."""
    text = json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
    element = Markup('<script type="application/json" data-name="{}">{}</script>')
    return element.format(name, Markup(text.replace("<", "\\u003c")))
