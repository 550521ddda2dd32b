"""Gives an author's chart colours, a size and formats, wherever its spec has none of its own."""

import re
from typing import Any

from tinycss2.color3 import parse_color

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.converter import converter
from tiletalk.drawing.charts.specs import Spec, objects
from tiletalk.drawing.charts.theme import PALETTE, contrast
from tiletalk.talk.charts.dates import ISO_DAY
from tiletalk.talk.charts.uses import COUNTING, Parts, Uses, steps

_WIDTH, _MOST_TICKS = 560, 200
_SEVERAL_VIEWS = {"column", "concat", "facet", "hconcat", "repeat", "row", "vconcat"}
_PAINT = re.compile(r"<(\w+)\s[^<>]*>")
_COLOUR = re.compile(r'\s(?:fill|stroke)="([^"]+)"')
_LEAST_CONTRAST = {"text": 3.0, "line": 1.5, "path": 1.2}
_DATE_KEYS = {
    "datum", "domain", "domainMax", "domainMin", "equal", "gt", "gte", "lt", "lte", "oneOf",
    "range", "values",
}  # fmt: skip
_GUIDES = {"x": "axis", "y": "axis"} | dict.fromkeys(("color", "fill", "opacity", "size"), "legend")


def add_theme(spec: Spec) -> Spec:
    """Change a spec in place, and return all that it says of its title, in any place for that."""
    own, options = spec.get("config", {}), spec.get("usermeta", {}).get("embedOptions")
    for kind, option in {"number": "formatLocale", "time": "timeFormatLocale"}.items():
        if isinstance(options, dict) and (locale := options.get(option)):  # Altair puts it there.
            named = getattr(converter(), f"get_{'time_' * (kind == 'time')}format_locale")
            locale = named(locale) if isinstance(locale, str) else locale
            own.setdefault("locale", {}).setdefault(kind, locale)
    paper = _rgb(background := spec.get("background", own.get("background")))
    is_dark = bool(paper) and contrast(paper, "#ffffff") > contrast(paper, "#000000")
    spec["config"] = _merged(theme.config(12, is_dark=is_dark), own)
    spec["background"] = background if paper else "transparent"
    spec["usermeta"] = {"fit": _free_sides(spec), "hasPaper": bool(paper)}
    for _, part in objects(spec):  # Vega would measure a label for the edge of every bin.
        if isinstance(part.get("bin"), dict) and part["bin"].get("maxbins", 0) > _MOST_TICKS:
            part["scale"] = {"type": "linear", "bins": None} | (part.get("scale") or {})
    title = spec.pop("title", "")
    title = title if isinstance(title, dict) else {"text": title}
    if any(isinstance(title.get(key), dict) for key in ("text", "subtitle")):
        spec["title"] = title
    ink = {"color": PALETTE["ink"][is_dark], "subtitleColor": PALETTE["muted"][is_dark]}
    font = {"font": own["font"]} if "font" in own else {}
    return {**ink, **font, **own.get("title", {}), **title}


def _free_sides(spec: Spec) -> Spec:
    """Return the sides that a page may fit to its room, each with the most that it may be."""
    if _SEVERAL_VIEWS & {*spec, *spec.get("encoding", ())}:
        return {}
    fit: Spec = {}
    for side in ("width", "height"):
        given = spec.pop(side, "container")
        spec |= {} if given == "container" else {side: given}
        fit |= {} if isinstance(given, dict) else {side: spec.get(side)}
    spec.setdefault("width", _WIDTH)
    return fit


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
    """Set a chart on light paper, if a dark page would hide a colour that it does not swap."""
    ours = {colour.light for colour in PALETTE.values()}
    paints = {(tag[1], one) for tag in _PAINT.finditer(svg) for one in _COLOUR.findall(tag[0])}
    if not spec["usermeta"]["hasPaper"] and any(
        contrast(colour, PALETTE["paper"].dark) < _LEAST_CONTRAST.get(tag, 0)
        for tag, paint in paints
        if paint not in ours and (colour := _rgb(paint))
    ):
        spec["background"], spec["usermeta"]["hasPaper"] = theme.PAPER, True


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
