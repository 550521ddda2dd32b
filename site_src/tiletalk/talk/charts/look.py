"""Gives an author's chart colours, a size and formats, wherever its spec has none of its own."""

import re
from typing import Any

from tinycss2.color3 import parse_color

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.fonts import converter
from tiletalk.drawing.charts.specs import Spec, is_compound, objects
from tiletalk.drawing.charts.theme import PALETTE, contrast
from tiletalk.talk.charts.dates import ISO_DAY
from tiletalk.talk.charts.uses import COUNTING, Parts, Uses, steps

_WIDTH, _MOST_TICKS = 560, 200
_UNBINNED = {"type": "linear", "bins": None}
_PAINT = re.compile(r"<(\w+)\s[^<>]*>")
_COLOUR = re.compile(r'\s(?:fill|stroke)="([^"]+)"')
_LEAST_CONTRAST = {"text": 3.0, "line": 1.5, "path": 1.2}
_DATE_KEYS = {
    "datum", "domain", "domainMax", "domainMin", "equal", "gt", "gte", "lt", "lte", "oneOf",
    "range", "values",
}  # fmt: skip
_GUIDES = {"x": "axis", "y": "axis"} | dict.fromkeys(("color", "fill", "opacity", "size"), "legend")


def add_theme(spec: Spec) -> None:
    """Change a spec in place. Its new `usermeta` tells a page what it may fit to its room."""
    options = spec.get("usermeta", {}).get("embedOptions")
    for kind, option, named in (
        ("number", "formatLocale", converter().get_format_locale),
        ("time", "timeFormatLocale", converter().get_time_format_locale),
    ):
        if isinstance(options, dict) and (locale := options.get(option)):  # Altair puts it there.
            locales = spec.setdefault("config", {}).setdefault("locale", {})
            locales.setdefault(kind, named(locale) if isinstance(locale, str) else locale)
    background = _rgb(spec.get("background", spec.get("config", {}).get("background")))
    is_dark = bool(background) and contrast(background, "#ffffff") > contrast(background, "#000000")
    spec["config"] = _merged(_config(is_dark), spec.get("config", {}))
    spec["background"] = spec.get("background", spec["config"].get("background"))
    spec["background"] = spec["background"] if background else "transparent"
    for place, part in objects(spec):  # Vega would measure a label for the edge of every bin.
        if "encoding" in place and isinstance(part.get("bin"), dict) and "scale" not in part:
            part |= {"scale": _UNBINNED} if part["bin"].get("maxbins", 0) > _MOST_TICKS else {}
    fit = {}
    if not is_compound(spec):
        for side in ("width", "height"):
            given = spec.pop(side, "container")
            spec |= {} if given == "container" else {side: given}
            if given == "container" or isinstance(given, int | float):
                fit[side] = spec.get(side)
        spec.setdefault("width", _WIDTH)
    spec["usermeta"] = {"fit": fit, "hasPaper": bool(background)}


def suit_to_data(parts: Parts, uses: Uses) -> None:
    """Show percentages as such, and put the days that a spec names in the zone of its data."""
    for place, part in parts:
        field = ".".join(steps(str(part.get("field"))))
        if field in uses.dates or part.get("type") == "temporal":
            is_utc = uses.dates.get(field, any(uses.dates.values()))
            for owner in filter(None, (part, *map(part.get, ("axis", "legend", "scale")))):
                owner |= {key: _as_days(owner[key], is_utc) for key in _DATE_KEYS & owner.keys()}
        elif field in uses.percentages and part.get("aggregate") not in COUNTING:
            channel = next((key for key in place[-2:] if key in (*_GUIDES, "text", "tooltip")), "")
            if "encoding" in place[-3:] and channel and place[-1] != "sort":
                owner = part.setdefault(_GUIDES[channel], {}) if channel in _GUIDES else part
                if owner is not None:
                    owner.setdefault("format", "~%")


def _as_days(value: Any, is_utc: bool) -> Any:
    """Vega takes the text 2026-05-05 for midnight in Greenwich, which is 4 May in America."""
    if isinstance(value, list):
        return [_as_days(item, is_utc) for item in value]
    if isinstance(value, str) and (day := ISO_DAY.fullmatch(value)):
        return {"year": int(day[1]), "month": int(day[2]), "date": int(day[3]), "utc": is_utc}
    return value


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
        "range": {"category": theme.SERIES},
        "axis": {"domainColor": faint, "tickColor": faint, "gridColor": line, "labelSeparation": 8},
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
