"""The whole talk on one page: as an article, and as a handout, which is the article made still."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import count

from markupsafe import Markup

from tiletalk.site.pages import Site

_DATA = re.compile(
    r"""<script type="application/json"[^<]*</script>| data-(?:description|embedding)='[^']*'"""
)
_TAG = re.compile(r"<[a-z][^<>]*>")
_CONTROL = re.compile(r"^<(button|input|select|textarea)\b(?![^>]*\sdisabled)")
_ID = re.compile(r'\sid="([^"]+)"')
_MENTION = re.compile(r'(\s(?:id|for|list|aria-\w+by|aria-controls)="|href="#|url\(#)([^")]+)')


def add_article(site: Site) -> None:
    """Add the page with the talk's words. It fetches each figure as the reader comes near."""
    site.add_page("read/", "article.html", still=None)


def add_handout(site: Site) -> None:
    """Add the page with a picture of every scene. It has the figures' styles, but no scripts."""
    figures = [figure for slide in site.talk.slides for figure in slide.figures]
    site.add_page("handout/", "article.html", figures=figures, still=_stiller(site))


def _stiller(site: Site) -> Callable[[str, str], Markup]:
    """Return a function that fits the HTML of one slide after another to the page.

    Its controls are disabled and its scripts' data dropped. An id that the page has already, as
    when two slides show one chart, gets the slide's name and a number in front.
    """
    taken = {slide.name for slide in site.talk.slides}
    repeats = count(1)

    def still(html: str, name: str) -> Markup:
        own = _ids_in(html)
        repeated = frozenset(own & taken)
        taken.update(own)
        return _stilled(html, repeated, f"{name}-{next(repeats)}" if repeated else "")

    return still


@lru_cache(maxsize=500)  # For `serve`, where most slides have not changed.
def _ids_in(html: str) -> set[str]:
    return {id_ for tag in _TAG.findall(_DATA.sub("", html)) for id_ in _ID.findall(tag)}


@lru_cache(maxsize=500)
def _stilled(html: str, repeated: frozenset[str], prefix: str) -> Markup:
    def rename(mention: re.Match[str]) -> str:
        ids = (f"{prefix}-{id_}" if id_ in repeated else id_ for id_ in mention[2].split(" "))
        return mention[1] + " ".join(ids)

    def fit(tag: re.Match[str]) -> str:
        return _CONTROL.sub(r"<\1 disabled", _MENTION.sub(rename, tag[0]))

    return Markup(_TAG.sub(fit, _DATA.sub("", html)))
