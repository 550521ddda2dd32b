"""The Jinja that draws figures, in a build and in the browser alike."""

import json
from collections.abc import Callable
from functools import cache

import jinja2
from markupsafe import Markup

from tiletalk import resources
from tiletalk.engine import phrases
from tiletalk.engine.tiles import editions


@cache
def environment() -> jinja2.Environment:
    """Templates are named by their path in the package. The browser is sent them compiled."""
    compiled = resources.COMPILED_TEMPLATES
    jinja = jinja2.Environment(
        loader=jinja2.ModuleLoader(compiled)
        if compiled.is_dir()
        else jinja2.FileSystemLoader(resources.PACKAGE),
        autoescape=jinja2.select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(phrases.FILTERS, json_script=_json_script)
    jinja.globals.update(editions=editions)
    jinja.policies["json.dumps_kwargs"] = {"allow_nan": False}  # And keys stay in their order.
    return jinja


def compiled_templates(*patterns: str) -> dict[str, str]:
    """Return the templates that match as Python source, by the path that the browser loads."""
    modules = {}
    for path in resources.figure_templates():
        if any(map(path.match, patterns)):
            name = path.relative_to(resources.PACKAGE).as_posix()
            file = jinja2.ModuleLoader.get_module_filename(name)
            source = environment().compile(path.read_text("utf-8"), name, name, True, True)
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
