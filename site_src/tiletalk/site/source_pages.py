"""How to use the engine from Python, and its source for reading: plain first, and then tuned."""

import re
from functools import cache, partial
from typing import Any

from markupsafe import Markup

from tiletalk import resources
from tiletalk.site.pages import Site
from tiletalk.sources.cache import remember

# For each page, its title, its plain modules and its tuned ones, all within the engine.
_PAGES = {
    "source/": (
        "The engine and its source",
        ["plain/trie", "plain/dawg", "plain/gaddag", "plain/plays"],
        ["lexicon/gaddag", "lexicon/search", "lexicon/pattern", "lexicon/builder"],
    ),
    "source/games/": (
        "The source: finding plays",
        ["plain/plays"],
        ["movegen/gordon", "movegen/survey", "rules/scoring", "rules/referee"],
    ),
}


def add_source_pages(site: Site) -> None:
    """Add a page for each part of the engine that a slide sends its readers to."""
    for path, (title, plain, tuned) in _PAGES.items():
        listings = remember(path.encode(), partial(_highlight, plain + tuned))
        parts: dict[str, Any] = {"plain": plain, "tuned": tuned, "listings": listings}
        manual = _manual() if path == "source/" else ""
        site.add_page(path, "source.html", title=title, manual=manual, **parts)


@cache
def _manual() -> Markup:
    """Render the manual's page on the API. Its links to the manual's other pages become text."""
    from markdown import markdown

    text = resources.API_MANUAL.read_text("utf-8").partition("\n")[2]
    text = re.sub(r"\[([^][]+)\]\((?!#|https:)[^()]+\)", r"\1", text)
    options: dict[str, Any] = {"toc": {"baselevel": 2}, "codehilite": {"css_class": "highlight"}}
    extensions = ["fenced_code", "tables", *options]
    html = markdown(text, extensions=extensions, extension_configs=options)
    return Markup(re.sub("<(pre|table)>", r'<\1 tabindex="0">', html))


def _highlight(modules: list[str]) -> dict[str, Markup]:
    from tiletalk.drawing.highlight import highlighted  # Pygments is slow to import.

    paths = {name: resources.PACKAGE / "engine" / f"{name}.py" for name in modules}
    return {name: highlighted(path.read_text("utf-8")) for name, path in paths.items()}
