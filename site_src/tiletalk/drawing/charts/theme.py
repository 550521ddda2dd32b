"""The one look of pages and charts.

A spec names only light colours, so that it stands alone in any viewer. On a page, a style sheet
made from `PALETTE` swaps each for its dark twin, in static and live drawings alike.
"""

from typing import NamedTuple


class Colour(NamedTuple):
    """One role's colour on a light page and on a dark one."""

    light: str
    dark: str


PALETTE = {
    "paper": Colour("#fcfaf5", "#17191e"),
    "card": Colour("#fffffe", "#20232a"),
    "wash": Colour("#f2eee4", "#2a2e37"),
    "line": Colour("#e0dacb", "#383d48"),
    "faint": Colour("#b9b3a4", "#5d6472"),
    "muted": Colour("#5f6470", "#a7adba"),
    "ink": Colour("#22262e", "#ece9e1"),
    "blue": Colour("#2463a6", "#79b2f0"),
    "orange": Colour("#b8530f", "#f5a05a"),
    "green": Colour("#23764e", "#63c795"),
    "purple": Colour("#7a4bab", "#bf9cec"),
    "red": Colour("#b3261e", "#ff9188"),
    "tile": Colour("#f4dca4", "#e6cf9b"),
    "tile-edge": Colour("#d2b472", "#a98c4d"),
    "tile-ink": Colour("#33290f", "#2a210b"),
}

PAPER, WASH, LINE, FAINT, MUTED, INK, BLUE, ORANGE, GREEN, PURPLE = (
    PALETTE[name].light
    for name in (
        "paper", "wash", "line", "faint", "muted", "ink", "blue", "orange", "green", "purple"
    )
)  # fmt: skip
TILE, TILE_EDGE, TILE_INK = (PALETTE[name].light for name in ("tile", "tile-edge", "tile-ink"))
CATEGORIES = [BLUE, ORANGE, GREEN, PURPLE, MUTED]
SERIES = [*CATEGORIES, "#d9534f", "#2f9aa8", "#b8930f", "#d667ab", "#9d755d"]
"""For an author's chart. The last five read on a light page and on a dark one."""

FONT = "Helvetica, Arial, sans-serif"
TILE_FONT = f"Dosis, {FONT}"
WIDTH = 680
"""Of an exported chart. On a page, a chart takes the room that it is given."""
WIDEST = 840
"""No chart may need more than a slide has."""

TEXT = 14
"""The size of the smallest text, in pixels, before it is multiplied by `textScale`."""

_TEXT_SIZE = {"expr": f"{TEXT} * textScale"}
_TEXT_SIZES = {"labelFontSize": _TEXT_SIZE, "titleFontSize": _TEXT_SIZE}

TITLE = {
    "anchor": "start",
    "frame": "bounds",
    "color": INK,
    "font": TILE_FONT,
    "fontSize": 22,
    "fontWeight": 600,
    "offset": 16,
    "subtitleColor": MUTED,
    "subtitleFontSize": 11,
    "subtitlePadding": 6,
}

CONFIG = {
    # A page sets these: the first as its own text grows, the second in a column like a phone's.
    "params": [{"name": "textScale", "value": 1}, {"name": "isNarrow", "value": False}],
    "font": FONT,
    "aria": False,  # A summary and a table serve a screen reader better than a label on each mark.
    "view": {"stroke": None},
    "mark": {"color": BLUE},
    "text": {"color": INK, "fontSize": _TEXT_SIZE},
    "range": {"category": CATEGORIES},
    "axis": {
        "domainColor": FAINT,
        "tickColor": FAINT,
        "gridColor": LINE,
        "labelColor": MUTED,
        "labelPadding": 6,
        "labelSeparation": 8,
        "titleColor": MUTED,
        "titleFontWeight": "normal",
        "titlePadding": 10,
        "ticks": False,
        **_TEXT_SIZES,
    },
    "axisY": {"domain": False},
    "header": {"labelColor": INK, "titleColor": MUTED, **_TEXT_SIZES},
    "legend": {"orient": "top", "labelColor": INK, "titleColor": MUTED, **_TEXT_SIZES},
    "title": TITLE,
}


def contrast(one: str, other: str) -> float:
    """Return WCAG's ratio for two colours.

    >>> round(contrast("#000000", "#ffffff")), round(contrast("#767676", "#ffffff"), 2)
    (21, 4.54)
    """
    low, high = sorted(_luminance(colour) + 0.05 for colour in (one, other))
    return high / low


def _luminance(colour: str) -> float:
    shares = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
