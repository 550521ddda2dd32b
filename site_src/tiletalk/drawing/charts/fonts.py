"""Fonts that travel inside a style sheet or an SVG, and the chart converter that is given them."""

import atexit
import re
import shutil
from base64 import b64decode, b64encode
from functools import cache
from hashlib import sha256
from io import BytesIO
from tempfile import mkdtemp
from types import ModuleType
from typing import NamedTuple

from tiletalk import resources


class Font(NamedTuple):
    """A font's name, and the `@font-face` rule that holds its file."""

    family: str
    rule: str


def read_font(file: bytes, family: str = "") -> Font:
    """Read a WOFF2, WOFF, TrueType or OpenType file. By default it is named for its contents."""
    from fontTools.ttLib import TTFont

    font, family = TTFont(BytesIO(file)), family or f"talk-{sha256(file).hexdigest()[:8]}"
    font.ensureDecompiled()
    axes = {axis.axisTag: axis for axis in font["fvar"].axes} if "fvar" in font else {}
    weight = font["OS/2"].usWeightClass
    weight = f"{axes['wght'].minValue} {axes['wght'].maxValue}" if "wght" in axes else weight
    source = f"url(data:font/{font.flavor or 'sfnt'};base64,{b64encode(file).decode()})"
    return Font(family, f"@font-face{{font-family:{family};font-weight:{weight};src:{source}}}")


@cache
def dosis() -> Font:
    """Return the show's own font, for tiles and headings."""
    return read_font(resources.built("dosis.woff").read_bytes(), "Dosis")


def with_font(svg: str, font: Font) -> str:
    """Return an SVG that holds a font, and so looks the same where that is not installed."""
    return svg.replace(">", f"><style>{font.rule}</style>", 1)


def converter(svg: str = "") -> ModuleType:
    """Return vl-convert. From now on it knows Dosis, and any font that `svg` holds."""
    import vl_convert

    for rule in (dosis().rule, *re.findall(r"<style>(@font-face[^<]*)", svg)):
        install(rule)
    return vl_convert


@cache
def install(rule: str) -> None:
    """Give the converter the font in a rule. It ignores web fonts, and reads the file's name."""
    import vl_convert
    from fontTools.ttLib import TTFont

    [(family, file)] = re.findall(r"font-family:(.*?);.*base64,(.*)\)", rule)
    font, folder = TTFont(BytesIO(b64decode(file))), mkdtemp(prefix="tiletalk-font-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    font.flavor = None
    for record in font["name"].names:
        if record.nameID in (1, 16):
            record.string = family
    font.save(f"{folder}/font.ttf")
    vl_convert.register_font_directory(folder)
