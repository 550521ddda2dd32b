"""Gives an author's chart the talk's colours and a size, wherever its spec has none of its own."""

import re
from typing import Any

from tinycss2.color3 import parse_color

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.specs import Spec, is_compound
from tiletalk.drawing.charts.theme import PALETTE, contrast

_WIDTH = 560
_PAINT = re.compile(r"<(\w+)\s[^<>]*>")
_COLOUR = re.compile(r'\s(?:fill|stroke)="([^"]+)"')
_LEAST_CONTRAST = {"text": 3.0, "line": 1.5, "path": 1.2}
_MORE_COLOURS = ["#d9534f", "#2f9aa8", "#b8930f", "#d667ab", "#9d755d"]
"""These read on a light page and on a dark one."""


def dress(spec: Spec) -> None:
    """Change a spec in place. `usermeta` tells a page what it may fit to its room."""
    background = _rgb(spec.get("background", spec.get("config", {}).get("background")))
    is_dark = bool(background) and contrast(background, "#ffffff") > contrast(background, "#000000")
    spec["config"] = _merged(_config(is_dark), spec.get("config", {}))
    spec["background"] = spec.get("background", spec["config"].get("background"))
    spec["background"] = spec["background"] if background else "transparent"
    fit = {}
    if not is_compound(spec):
        for side in ("width", "height"):
            given = spec.pop(side, "container")
            spec |= {} if given == "container" else {side: given}
            if given == "container" or isinstance(given, int | float):
                fit[side] = spec.get(side)
        spec.setdefault("width", _WIDTH)
    spec["usermeta"] = {"fit": fit, "hasPaper": bool(background)}


def give_paper_if_needed(spec: Spec, svg: str) -> None:
    """Set a chart on light paper, if a dark page would hide some of what it draws."""
    if not (spec["usermeta"]["hasPaper"] or _suits_a_dark_page(svg)):
        spec["background"], spec["usermeta"]["hasPaper"] = theme.PAPER, True


def _suits_a_dark_page(svg: str) -> bool:
    """A page swaps only the palette's colours."""
    ours = {colour.light for colour in PALETTE.values()}
    paints = {(tag[1], one) for tag in _PAINT.finditer(svg) for one in _COLOUR.findall(tag[0])}
    return all(
        contrast(colour, PALETTE["paper"].dark) >= _LEAST_CONTRAST.get(tag, 0)
        for tag, paint in paints
        if paint not in ours and (colour := _rgb(paint))
    )


def _config(is_dark: bool) -> Spec:
    """Set as Vega's own defaults are, so that any way of the author's to say otherwise wins."""
    ink, muted, faint, line = (PALETTE[name][is_dark] for name in ("ink", "muted", "faint", "line"))
    guide = {"fill": muted, "fontSize": 12}
    return {
        "font": theme.FONT,
        "aria": False,
        "view": {"stroke": None},
        "mark": {"color": theme.BLUE},
        "rule": {"color": ink},
        "text": {"color": ink},
        "range": {"category": [*theme.CATEGORIES, *_MORE_COLOURS]},
        "axis": {"domainColor": faint, "tickColor": faint, "gridColor": line},
        "style": {
            "guide-label": guide,
            "guide-title": guide | {"fontWeight": "normal"},
            "group-title": {"fill": ink},
            "group-subtitle": {"fill": muted},
        },
    }


def _merged(ours: Any, theirs: Any) -> Any:
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    return ours | {key: _merged(ours.get(key), value) for key, value in theirs.items()}


def _rgb(colour: object) -> str:
    """Return any CSS colour as #rrggbb, or nothing if it is mostly clear or is no colour."""
    parts = parse_color(colour) if isinstance(colour, str) else None
    if not isinstance(parts, tuple) or parts[3] < 0.5:
        return ""
    return "#" + bytes(round(255 * min(max(part, 0), 1)) for part in parts[:3]).hex()
