"""Reads `tiletalk.toml`, in which an author names a talk and says what its site holds."""

import os
import posixpath
import re
import tomllib
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from tiletalk import resources
from tiletalk.drawing.charts.fonts import Font, read_font
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.engine.lexicon import MAX_WORD_LENGTH
from tiletalk.engine.wordlists.choice import find_tile_set
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source
from tiletalk.sources.cache import remember
from tiletalk.talk import limits
from tiletalk.talk.address import parse_base_url
from tiletalk.talk.declared import Format, Switch, checked
from tiletalk.talk.folder import Folder
from tiletalk.talk.lines import SourceFile
from tiletalk.talk.spelling import nearest

FILE = "tiletalk.toml"
_Page = Literal["read", "handout", "speaker", "charts", "play", "source"]
PAGES: tuple[str, ...] = get_args(_Page)
"""The pages that a site may have besides its slides."""

_ONE_LINE = "one line of text in quotes, of up to 300 characters (in a path, write / and not \\)"
_Text = Annotated[str, Meta(pattern=r"\A[^\0-\x1f]{0,300}\Z", description=_ONE_LINE)]


def _like(pattern: str, description: str) -> Meta:
    return Meta(pattern=rf"(?ai)\A(?:{pattern})\Z", max_length=300, description=description)


_Colour = Annotated[str, _like(r"#?([\da-f]{3}){1,2}", 'a colour in hex, such as "#7a1f3d"')]
_COLOURS = 'a list of up to 12 colours in hex, such as ["#c70000", "#005689"]'


class Theme(Struct, frozen=True):
    """The author's look. Its files are named by their paths in the folder."""

    accent: _Colour = ""
    logo: Annotated[
        str, _like(r".+\.(svg|png|jpe?g|gif|webp|avif)", 'a picture, such as "logo.svg"')
    ] = ""
    css: Annotated[str, _like(r".+\.css", 'a style sheet, such as "club.css"')] = ""
    font: Annotated[
        str, _like(r".+\.(woff2?|[ot]tf)", 'a WOFF2, WOFF, TTF or OTF file, such as "club.woff2"')
    ] = ""
    palette: Annotated[tuple[_Colour, ...], Meta(max_length=12, description=_COLOURS)] = ()


class Settings(Struct, frozen=True):
    """Every key of the file. `docs/slides.md` says what each does."""

    format: Format = 2
    title: _Text = ""
    author: _Text = ""
    source: _Text = ""
    lang: Annotated[
        str, _like(r"[a-z]{2,3}(-[a-z\d]{2,8})*", 'a language\'s code, such as "en" or "pt-BR"')
    ] = "en"
    base_url: _Text = ""
    pages: Annotated[list[_Page] | None, Meta(description=f"a list of any of {PAGES}")] = None
    slides: Annotated[list[_Text] | None, Meta(description='a list such as ["trie", "a.md"]')] = (
        None
    )
    repository: Annotated[str, _like(r"https?://\S+", "an address that begins with https://")] = ""
    notes: Switch = False
    hide_words: Annotated[bool | _Text, Meta(description="true, false or a file's path")] = True
    theme: Annotated[Theme, Meta(description="a section that begins with [theme]")] = Theme()

    # These say which word list to use, and how to read it.
    words: _Text = ""
    words_name: _Text = ""
    tiles: _Text = ""
    leaves: _Text = ""
    encoding: _Text = ""
    sheet: _Text = ""
    column: Annotated[int | _Text, Meta(description='a number, a heading or "all"')] = ""
    max_length: Annotated[
        int, Meta(ge=2, le=MAX_WORD_LENGTH, description=f"a number from 2 to {MAX_WORD_LENGTH}")
    ] = Source.max_length
    categories: Annotated[tuple[_Text, ...], Meta(description='a list such as ["one", "two"]')] = ()
    fold_accents: Switch = False
    no_names: Switch = False

    @property
    def word_list(self) -> Source:
        """The talk's word list, and how to read it."""
        values = ((field.name, getattr(self, field.name)) for field in fields(Source))
        return Source(**{name: value for name, value in values if value})

    @property
    def house_style(self) -> HouseStyle:
        """The talk's colours, font and credit line."""
        colours = dict.fromkeys(filter(None, (self.theme.accent, *self.theme.palette)))
        font = _font(Path(self.theme.font).read_bytes()) if self.theme.font else None
        return HouseStyle((*colours,), font, self.source)


@cache
def built_in_slides() -> dict[str, Path]:
    """Return the file of each slide of the built-in show, in order, by the slide's name."""
    return {path.stem.partition("-")[2]: path for path in sorted(resources.SLIDES.glob("*.md"))}


def read_settings(slides: Path) -> Settings:
    """Read the file in a folder of slides, or beside a deck. With none, all has its default."""
    folder = Folder(slides.parent if slides.is_file() else slides)
    if not os.path.lexists(folder.path / FILE):
        return Settings()
    file = SourceFile(folder.path / FILE, [])
    text = folder.read_text(FILE, limits.SETTINGS_BYTES)
    try:
        table = tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        advice = 'Text, a colour or a path goes in straight quotes: logo = "art/logo.svg".'
        raise TiletalkError(f"{file.path} is not TOML: {str(error)[:200]}. {advice}") from error

    def read(kind: type[Settings | Theme], table: dict[str, Any]) -> Any:
        other, place = (Theme, "under") if kind is Settings else (Settings, "above")
        values = {}
        for key, value in table.items():
            found = re.search(rf"(?m)^[^#\n]*?\b{re.escape(key)}\b[\"' \t]*[]=.]", text)
            with file.at(text.count("\n", 0, found.start()) + 1 if found else 1):
                if key in other.__struct_fields__:
                    raise TiletalkError(f"“{key}” belongs {place} [theme].")
                if key == "theme" and isinstance(value, dict):
                    values[key] = read(Theme, value)
                else:
                    values[key] = _normal(key, checked(kind, key, value, strict=True), folder.path)
        return kind(**values)

    settings: Settings = read(Settings, table)
    return settings


def _font(file: bytes) -> Font:
    try:
        return remember(b"font" + file, lambda: read_font(file))
    except Exception as error:  # Each table of a font fails in its own way.
        raise TiletalkError("that file is damaged, or is no font. Get a new copy.") from error


def _normal(key: str, value: Any, folder: Path) -> Any:
    """Return a value in the one form in which it is used."""
    match key, value:
        case "accent", _:
            digits = value.removeprefix("#").lower()
            return "#" + (digits if len(digits) == 6 else re.sub("(.)", r"\1\1", digits))
        case "palette", _:
            return tuple(_normal("accent", colour, folder) for colour in value)
        case "font", _:
            _font(Folder(folder).read_bytes(value, limits.FONT_BYTES))
            return str(folder / value)
        case (("logo" | "css"), _):
            return posixpath.normpath(value)
        case "base_url", _:
            return parse_base_url(value)
        case "slides", _:
            known = [*built_in_slides(), *(path.name for path in folder.glob("*.md"))]
            for entry in sorted({*value} - {*known}):
                raise TiletalkError(f"there is no slide “{entry}”. {nearest(entry, known)}")
        case "tiles", _:
            value = str(folder / value) if os.path.isfile(folder / value) else value  # noqa: PTH113
            find_tile_set(value)  # A wrong name is told with its line.
        case "column", _:
            return str(value)
        case (("words" | "leaves" | "hide_words"), str()) if (key, value) != ("words", "eowl"):
            if not (value and os.path.exists(folder / value)):  # noqa: PTH110 (For a long name.)
                raise TiletalkError(f"{key} names “{value}”, which is not in {folder}.")
            return os.path.join(folder, value)  # noqa: PTH118 (Keeps ./eowl a path.)
    return value
