"""Reads `tiletalk.toml`, in which an author names a talk and says what its site holds."""

import os
import posixpath
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tiletalk.engine.lexicon import MAX_WORD_LENGTH
from tiletalk.engine.reading.limits import Limit
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source
from tiletalk.talk.address import parse_base_url
from tiletalk.talk.folder import Folder
from tiletalk.talk.spelling import suggestion

FILE = "tiletalk.toml"
FORMATS = (1, 2)
PAGES = ("handout", "speaker", "charts", "play", "source")

_BYTES, _TEXT = Limit(100_000, "bytes"), Limit(300, "characters")
_TALK = {"format": int, "title": str, "author": str, "lang": str, "base_url": str, "pages": list}
_LIST = {
    **dict.fromkeys(("words", "leaves", "encoding", "column"), str),
    "max_length": int,
    "categories": list,
    "fold_accents": bool,
    "no_names": bool,
}
_THEME = dict.fromkeys(("accent", "logo", "css"), str)
_KINDS = {
    str: "text in quotes",
    int: "a whole number, with no quotes",
    bool: "true or false",
    list: 'a list of texts, as in ["one", "two"]',
    dict: "a section, which begins with the line [theme]",
}
_SHAPES = {
    "lang": (r"[a-z]{2,3}(-[a-z\d]{2,8})*", 'a language\'s code, such as "en" or "pt-BR"'),
    "accent": (r"#?([\da-f]{3}){1,2}", 'a colour in hex, such as "#7a1f3d"'),
    "logo": (r".+\.(svg|png|jpe?g|gif|webp|avif)", 'a picture, such as "logo.svg" or "logo.png"'),
    "css": (r".+\.css", 'a style sheet, such as "club.css"'),
}


@dataclass(frozen=True)
class Theme:
    """The author's look. Its files are named by their paths in the folder."""

    accent: str = ""
    """As #rrggbb."""
    logo: str = ""
    css: str = ""


@dataclass(frozen=True)
class Settings:
    """The defaults are those of a folder that has no such file."""

    format: int = 0
    """Of the slides that name none. With 0, a folder's are of format 1, and a deck's of 2."""
    title: str = ""
    author: str = ""
    lang: str = "en"
    base_url: str | None = None
    pages: Collection[str] = PAGES
    source: Source = field(default_factory=Source)
    theme: Theme = Theme()
    is_lean: bool = False
    """Whether the built-in figures that no slide shows are left out."""


def read_settings(slides: Path) -> Settings:
    """Read the file in a folder of slides, or beside a deck."""
    folder = Folder(slides.parent if slides.is_file() else slides)
    path = folder.path / FILE
    if not os.path.lexists(path):
        return Settings()
    folder.read_bytes(FILE, _BYTES)
    try:
        table = tomllib.loads(folder.read_text(FILE))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        advice = 'Text, a colour or a path goes in straight quotes: logo = "art/logo.svg".'
        raise TiletalkError(f"{path} is not TOML: {str(error)[:200]}. {advice}") from error
    try:
        return _settings(table, folder.path)
    except TiletalkError as error:
        raise TiletalkError(f"{path}: {error}") from error


def _settings(table: dict[str, Any], folder: Path) -> Settings:
    if "format" in table and isinstance(table["format"], int) and table["format"] not in FORMATS:
        raise TiletalkError(f"this tiletalk reads formats 1 and 2, and not {table['format']}.")
    if "column" in table and type(table["column"]) is int:
        table["column"] = str(table["column"])
    _check(table, _TALK | _LIST | {"theme": dict}, elsewhere=_THEME, place="under [theme]")
    theme = table.pop("theme", {})
    _check(theme, _THEME, elsewhere=_TALK | _LIST, place="above [theme]")
    if digits := theme.get("accent", "").removeprefix("#").lower():
        theme["accent"] = "#" + (digits if len(digits) == 6 else re.sub("(.)", r"\1\1", digits))
    theme |= {key: posixpath.normpath(theme[key]) for key in ("logo", "css") if key in theme}
    for page in table.get("pages", ()):
        if page not in PAGES:
            raise TiletalkError(f"there is no page “{page}”. {_nearest(page, PAGES)}")
    if "base_url" in table:
        table["base_url"] = parse_base_url(table["base_url"])
    source = _source({key: table.pop(key) for key in _LIST if key in table}, folder)
    return Settings(**table, source=source, theme=Theme(**theme), is_lean=True)


def _check(
    table: dict[str, Any], kinds: dict[str, Any], elsewhere: Collection[str], place: str
) -> None:
    for key, value in table.items():
        if key in elsewhere:
            raise TiletalkError(f"“{key}” belongs {place}.")
        if key not in kinds:
            raise TiletalkError(f"there is no setting “{key:.60}”. {_nearest(key, kinds)}")
        items = value if isinstance(value, list) else ()
        if type(value) is not kinds[key] or not all(isinstance(item, str) for item in items):
            raise TiletalkError(f"{key} must be {_KINDS[kinds[key]]}.")
        for text in [value] if isinstance(value, str) else items:
            _TEXT.check(len(text), key)
            if re.search("[\0-\x1f]", text):
                raise TiletalkError(f"{key} must be one line. In a path, write / and not \\.")
        if key in _SHAPES and not re.fullmatch(_SHAPES[key][0], value, re.I | re.A):
            raise TiletalkError(f"{key} must be {_SHAPES[key][1]}, and not “{value}”.")


def _source(table: dict[str, Any], folder: Path) -> Source:
    if not 2 <= table.get("max_length", 2) <= MAX_WORD_LENGTH:
        raise TiletalkError(f"max_length must be from 2 to {MAX_WORD_LENGTH}.")
    for key in ("words", "leaves"):
        if key in table and (key, table[key]) != ("words", "eowl"):
            if not (table[key] and os.path.exists(folder / table[key])):  # noqa: PTH110
                raise TiletalkError(f"{key} names “{table[key]}”, which is not in {folder}.")
            table[key] = os.path.join(folder, table[key])  # noqa: PTH118 (Keeps ./eowl a path.)
    return Source(categories=tuple(table.pop("categories", ())), **table)


def _nearest(name: str, known: Collection[str]) -> str:
    return suggestion(name, known).lstrip() or f"There are: {', '.join(known)}."
