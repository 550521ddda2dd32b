"""A picture of each slide, for link previews."""

import re
import textwrap
import unicodedata
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from tiletalk.drawing.charts.converter import drawable, to_png
from tiletalk.site.pages import Site
from tiletalk.sources.cache import remember
from tiletalk.talk.slides import Slide

_RACK_WIDTH, _RACK_HEIGHT, _LARGEST_PLACE = 1060, 290, 136
"""The room for a title in tiles, and for one tile, in pixels of a card of 1200 by 630."""
_MOST_TILES = 48


class Tile(NamedTuple):
    """One letter of a title. Its place is counted in tiles, from the centre of the title."""

    face: str
    value: int | None
    x: float
    y: float


def add_cards(site: Site) -> None:
    """Add `cards/NAME.png` for each slide, if the site has the address that a preview needs."""
    for slide in site.talk.slides if site.base_url else ():
        site.files.add(f"cards/{slide.name}.png", draw_card(site, slide))


def draw_card(site: Site, slide: Slide) -> bytes:
    """Return a slide's card as a PNG."""
    svg = _card(site, slide)
    return remember(svg.encode(), partial(to_png, svg))


def _card(site: Site, slide: Slide) -> str:
    style = site.drawer.word_data.style
    chart = next((site.talk.charts[id_] for id_ in slide.charts), None)
    rows = _rows_of_tiles(slide.title)
    word_data = site.drawer.word_data
    values = (
        {tile.face: tile.value for tile in word_data.lexicon.tiles} if word_data.is_used else {}
    )
    tiles = [
        Tile(face, values.get(face), x - (len(row) - 1) / 2, y - (len(rows) - 1) / 2)
        for y, row in enumerate(rows)
        for x, face in enumerate(row)
        if face != " "
    ]
    svg = site.render(
        "card.svg",
        slide=slide,
        chart=chart,
        drawing=chart and _stretched(chart.inline_svg),
        tiles=tiles,
        place=rows and _draw(rows),
        colours={name: colour.light for name, colour in style.palette.items()}
        | {"accent": style.palette["blue" if style.colours else "orange"].light},
        wrap=partial(textwrap.wrap, placeholder="…"),
    )
    return str(drawable(svg))


def _rows_of_tiles(title: str) -> list[str]:
    """Break a title where its tiles come out largest. A title that tiles would garble gets none.

    >>> _rows_of_tiles("A game of anagrams")
    ['A GAME OF', 'ANAGRAMS']
    """
    text = unicodedata.normalize("NFC", " ".join(title.upper().split()))
    garbled = any(
        unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter)[0] in "MC"
        for letter in text
    )
    if garbled or not 0 < len(text) <= _MOST_TILES:
        return []
    widths = range(len(text), max(map(len, text.split())) - 1, -1)
    return max((textwrap.wrap(text, width) for width in widths), key=_draw)


def _draw(rows: list[str]) -> float:
    """Return the side of the square that each tile can have."""
    return min(_LARGEST_PLACE, _RACK_WIDTH / max(map(len, rows)), _RACK_HEIGHT / len(rows))


def _stretched(svg: str) -> Markup:
    """Take a drawing's own size away, so that it fills whatever holds it."""
    return Markup(re.sub(r' width="[\d.]+" height="[\d.]+"', "", svg, count=1))
