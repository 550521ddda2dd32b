"""Fonts that travel inside a style sheet or an SVG."""

from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from tiletalk import resources


class Font(NamedTuple):
    """A font's name, and the `@font-face` rule that holds its file."""

    family: str
    rule: str


def read_font(file: bytes) -> Font:
    """Read a WOFF2, WOFF, TrueType or OpenType file, and name it for its contents."""
    from fontTools.ttLib import TTFont

    (font := TTFont(BytesIO(file))).ensureDecompiled()
    weight = "1 1000" if "fvar" in font else font["OS/2"].usWeightClass
    return _font(f"talk-{sha256(file).hexdigest()[:8]}", weight, file)


def dosis() -> Font:
    """Return the show's own font, for tiles and headings."""
    return _font("Dosis", "600", resources.built("dosis.woff").read_bytes())


def _font(family: str, weight: str, file: bytes) -> Font:
    source = f"url(data:font/sfnt;base64,{b64encode(file).decode()})"
    return Font(family, f"@font-face{{font-family:{family};font-weight:{weight};src:{source}}}")
