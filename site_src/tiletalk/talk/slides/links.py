"""Finds the addresses in a slide's HTML, and points each at its page or its file in the site.

`/finder/?q=cat` and `20-finder.md` are pages, `?bars=true` sets the slide's own inputs, and
`cat.png` is a file in the folder of slides.
"""

import os
import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import partial
from urllib.parse import quote, unquote

from bs4 import Tag
from markupsafe import Markup
from mdit_py_plugins.anchors.index import slugify

from tiletalk.errors import TiletalkError
from tiletalk.talk.slides import media
from tiletalk.talk.slides.draft import Draft
from tiletalk.talk.slides.html_tree import elements, line_of
from tiletalk.talk.slides.model import PARTS, Talk
from tiletalk.talk.slides.styles import change_addresses

_ROOT = "\0"
"""Stands for the way from a page to the root of the site. No slide can hold it."""
_ADDRESSES = ("href", "xlink:href", "src", "poster", "data", "background")
_CANDIDATE = re.compile(r"([^\s,]\S*?)(,+(?:\s|$)|\s[^,]*|$)")
"""One picture of a `srcset`, and its size."""


def relink(html: str, root: str) -> Markup:
    """Fit a slide's HTML to a page from which the site is at `root`."""
    return Markup(html.replace(_ROOT, root))


class Linker:
    """Knows every page, and takes into the show the files that slides use."""

    def __init__(self, talk: Talk, drafts: Sequence[Draft], files: Mapping[str, str]) -> None:
        """`files` has the name of the slide in each file, those that are left out included."""
        self._talk, self._drafts = talk, drafts
        self._files = {file.lower(): name for file, name in files.items()}
        self._pages: dict[str, str | None] = dict.fromkeys(files.values())
        self._pages |= {"": ""} | {name: f"{name}/" for name in (*PARTS, *talk.pages)}
        self._pages |= {draft.slide.name: draft.slide.path for draft in drafts}

    def link(self, draft: Draft) -> None:
        """Change every address in a slide. A link to no page is dropped."""
        for part in draft.sections:
            for tag in elements(part):
                resolve = partial(self._checked, draft, tag)
                if tag.name == "style" and tag.string:
                    tag.string = change_addresses(tag.string, partial(resolve, "style"))
                for name, value in [*tag.attrs.items()]:
                    if name in _ADDRESSES and (address := resolve(name, str(value))) != value:
                        tag[name] = address
                        if not address:
                            del tag[name]
                    elif name == "style":
                        tag[name] = change_addresses(str(value), partial(resolve, name))
                    elif name == "srcset":
                        pictures = _CANDIDATE.findall(str(value))
                        tag[name] = ", ".join(
                            resolve(name, address) + size.rstrip(", \n")
                            for address, size in pictures
                        )

    def _checked(self, draft: Draft, tag: Tag, attribute: str, written: str, row: int = 1) -> str:
        file, address = draft.source.outline.file, written.strip()
        is_link = tag.name in ("a", "area") and attribute.endswith("href")
        try:
            if not is_link:
                media.refuse_remote(address)
            return self._resolve(draft, address, is_link=is_link)
        except TiletalkError as error:
            line = line_of(tag) + row - 1
            if isinstance(error, _NoPageError):
                file.warn(f"there is no page {error}, so its link is left out.", line)
                return ""
            raise file.error(str(error), line) from error

    def _resolve(self, draft: Draft, address: str, *, is_link: bool) -> str:
        if address.startswith("#") and is_link:
            return self._anchor(draft, address)
        if media.ELSEWHERE.match(address):
            return address
        path, rest = media.split_address(address)
        if not path:
            return _ROOT + draft.slide.path + address
        name = posixpath.normpath(path.lstrip("/"))
        if is_link and name.lower() in self._files:
            target = self._files[name.lower()]
            if draft.source.tool and rest.startswith("#"):
                return self._anchor(draft, rest)
            for other in self._drafts:
                if other.slide.name == target and rest.startswith("#"):
                    other.has_anchor(unquote(rest[1:]))
            return self._page(target, rest)
        if is_link and media.is_markdown(name, self._talk):
            raise _NoPageError(path)
        if path.startswith("/") and not self._is_file(name):
            page, within = re.findall(r"/([^/?#]*)/?(.*)", address, re.S)[0]
            if page == "media" and self._is_file(name.removeprefix(media.MEDIA)):
                name = name.removeprefix(media.MEDIA)
            elif page in self._pages:
                return self._page(page, within)
            elif is_link:
                raise _NoPageError(path)
        return _ROOT + media.MEDIA + quote(media.take_file(name, self._talk)) + rest

    def _is_file(self, name: str) -> bool:
        return os.path.isfile(self._talk.folder.path / name)  # noqa: PTH113 (For too long a name.)

    def _page(self, name: str, rest: str) -> str:
        path = self._pages[name]
        return "" if path is None else _ROOT + path + rest

    def _anchor(self, draft: Draft, address: str) -> str:
        """In a deck, `#a-heading` may be on another slide, and `#3` is the third."""
        wanted = unquote(address[1:])
        if draft.source.tool and wanted.startswith("/"):  # As reveal.js has it.
            return self._revealed(wanted[1:], address)
        if draft.has_anchor(wanted):
            return address
        for other in self._drafts if draft.source.tool else [draft]:
            if wanted in (other.title_id, slugify(other.slide.title)) and wanted:
                return _ROOT + other.slide.path
            if other.has_anchor(wanted):
                return _ROOT + other.slide.path + address
        if draft.source.tool and wanted in map(str, range(1, len(self._drafts) + 1)):
            return _ROOT + self._drafts[int(wanted) - 1].slide.path
        return address

    def _revealed(self, place: str, address: str) -> str:
        """Return the slide at `#/2`, at `#/2/1` or at `#/its-title`."""
        numbers = re.fullmatch(r"(\d{0,9})(?:/(\d{1,9}))?/?", place)
        wanted = numbers and (int(numbers[1] or 0), int(numbers[2] or 0))
        column, row = -1, 0
        for draft in self._drafts:
            column, row = (column, row + 1) if draft.source.is_below else (column + 1, 0)
            if (column, row) == wanted or place in (draft.slide.name, draft.title_id or None):
                return _ROOT + draft.slide.path
        raise _NoPageError(address)


class _NoPageError(TiletalkError):
    """Its text is the address."""
