"""The one look of pages and charts.

A spec names only light colours, so that it stands alone in any viewer. On a page, a style sheet
made from `PALETTE` swaps each for its dark twin, in static and live drawings alike.
"""

from typing import Any, NamedTuple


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

PAPER, _, WASH, LINE, FAINT, MUTED, INK, *_OTHERS = (colour.light for colour in PALETTE.values())
BLUE, ORANGE, GREEN, PURPLE, RED, TILE, TILE_EDGE, TILE_INK = _OTHERS
SERIES = [BLUE, ORANGE, GREEN, PURPLE, MUTED, "#d9534f", "#2f9aa8", "#b8930f", "#d667ab", "#9d755d"]
"""A colour for each category. The last five read on a light page and on a dark one."""

FONT = "Helvetica, Arial, sans-serif"
TILE_FONT = f"Dosis, {FONT}"
WIDTH = 680
"""Of an exported chart. On a page, a chart takes the room that it is given."""
WIDEST = 840
"""No chart may need more than a slide has."""

TEXT = 14
"""The size of the smallest text, in pixels, before it is multiplied by `textScale`."""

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


def config(text_size: object, *, is_dark: bool = False) -> dict[str, Any]:
    """Return Vega-Lite's `config`. It is set as Vega's defaults are, so a spec's own wins."""
    ink, muted, faint, line = (PALETTE[name][is_dark] for name in ("ink", "muted", "faint", "line"))
    guide = {"fill": muted, "fontSize": text_size, "fontWeight": "normal"}
    titles = {"group-title": {"fill": ink}, "group-subtitle": {"fill": muted}}
    return {
        "font": FONT,
        "aria": False,  # A summary and a table serve a screen reader better than each mark's label.
        "view": {"stroke": None},
        "mark": {"color": BLUE},
        "rule": {"color": ink},
        "text": {"color": ink},
        "range": {"category": SERIES},
        "axis": {"domainColor": faint, "tickColor": faint, "gridColor": line, "labelSeparation": 8},
        "style": {"guide-label": guide, "guide-title": guide, **titles},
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
