"""Draws Vega-Lite as SVG, and SVG as PNG, with vl-convert."""

import atexit
import json
import re
import shutil
import struct
import zlib
from base64 import b64decode
from functools import cache
from io import BytesIO
from tempfile import mkdtemp
from types import ModuleType
from typing import Any

from tiletalk.drawing.charts.fonts import dosis
from tiletalk.drawing.charts.specs import Spec
from tiletalk.drawing.charts.theme import FONT

VEGA_LITE = "6.4"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_SIDE = 8_000


@cache
def converter(font_rule: str = "") -> ModuleType:
    """Return vl-convert. From now on it knows the font in an `@font-face` rule, or else Dosis."""
    import vl_convert
    from fontTools.ttLib import TTFont

    [(family, file)] = re.findall(r"font-family:(.*?);.*base64,(.*)\)", font_rule or dosis().rule)
    font, folder = TTFont(BytesIO(b64decode(file))), mkdtemp(prefix="tiletalk-font-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    font.flavor = None  # It ignores web fonts, and finds others by the family that they name.
    for record in font["name"].names:
        record.string = family if record.nameID in (1, 16) else record.string
    font.save(f"{folder}/font.ttf")
    vl_convert.register_font_directory(folder)
    return vl_convert


def to_svg(spec: Spec, font_rule: str = "") -> str:
    """Draw a Vega-Lite spec that holds all of its data. The SVG holds any font that is given."""
    text = json.dumps(drawable(spec))  # The converter takes no whole number past 64 bits.
    svg = converter(font_rule).vegalite_to_svg(text, vl_version=VEGA_LITE, allowed_base_urls=[])
    return with_own_ids(svg, "clip").replace(">", f"><style>{font_rule}</style>", bool(font_rule))


def to_png(svg: str, scale: float = 1) -> bytes:
    """Paint a drawing, but no picture that it links to: the converter would read any file."""
    svg = re.sub(r'(<image\s[^<>]*?href=")(?!data:)[^"]*', r"\1data:,", svg)
    svg = re.sub(r'<text\s[^<>]*?font-family="[^"]+', rf"\g<0>, {FONT}", svg)  # For a missing font.
    if size := re.search(r'width="([\d.]+)" height="([\d.]+)"', svg):
        scale = min(scale, _LONGEST_SIDE / max(1, *map(float, size.groups())))
    png = converter(*re.findall(r"<style>(@font-face[^<]*)", svg)).svg_to_png(svg, scale=scale)
    return _recompressed(png)


def _recompressed(png: bytes) -> bytes:
    """Deflate the converter's one chunk of pixels again, to a third of its size.

    An image library would decode and filter them too, which takes as long as the painting.
    """
    import deflate

    start = png.index(b"IDAT")
    width, height = struct.unpack_from(">II", png, offset=16)
    end = start + 4 + int.from_bytes(png[start - 4 : start])
    rows = deflate.zlib_decompress(png[start + 4 : end], (4 * width + 1) * height)
    chunk = b"IDAT" + bytes(deflate.zlib_compress(rows, 6))
    size, checksum = (len(chunk) - 4).to_bytes(4), zlib.crc32(chunk).to_bytes(4)
    return png[: start - 4] + size + chunk + checksum + png[end + 4 :]


def drawable(value: Any) -> Any:
    """Put a space for each character that SVG cannot hold. The converter would end the process."""
    if isinstance(value, dict):
        return {drawable(key): drawable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(drawable, value))
    return _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value


def with_own_ids(svg: str, prefix: str) -> str:
    """Rename the ids that the converter counts up, so that builds agree and charts do not clash."""
    names: dict[str, str] = {}
    ids = r'( id="|="url\(#|href="#)((?:clip|gradient_|p_gradient_)\d+)'
    return re.sub(ids, lambda id_: id_[1] + names.setdefault(id_[2], f"{prefix}{len(names)}"), svg)
