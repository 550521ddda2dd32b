"""An author's house style: their colours, font and credit line, in the places of ours."""

import re
from collections.abc import Iterable
from colorsys import hsv_to_rgb, rgb_to_hsv
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tiletalk.drawing.charts.fonts import Font
from tiletalk.drawing.charts.theme import FONT, PALETTE, PAPER, SERIES, TILE_FONT, Colour, contrast

READABLE = 4.5
"""The contrast that WCAG asks of text."""
MEANINGS = ("orange", "green", "purple", "red")
"""Besides blue, the colours by which figures tell things apart, such as a loss or a word's end."""
_APART = 40
"""Degrees of hue."""
_SPARES = (Colour("#a3257f", "#f291d5"), Colour("#6b6b00", "#cccc5c"), Colour("#00707a", "#5cd0db"))


@dataclass(frozen=True)
class HouseStyle:
    """With nothing set, it is the show's own look."""

    colours: tuple[str, ...] = ()
    font: Font | None = None
    source: str = ""

    @cached_property
    def palette(self) -> dict[str, Colour]:
        """Each colour of the talk, by the name of the one of ours whose place it has.

        The first of the author's stands for blue, and the second for orange. Any of ours that could
        be mistaken for those, or any of theirs that is too pale or grey for its place, gives way.
        """
        own = [*map(_with_dark_twin, self.colours)]
        chosen = {"blue": own[0]} if own else {}
        for second in own[1:2]:
            is_strong = _hues([second]) and contrast(second.light, PAPER) >= READABLE
            chosen |= {"orange": second} if is_strong and _gap(second, own[:1]) == _APART else {}
        for name in MEANINGS:
            if name not in chosen and _gap(PALETTE[name], chosen.values()) < _APART:
                others = [(PALETTE | chosen)[one] for one in ("blue", *MEANINGS) if one != name]
                chosen[name] = max(PALETTE["blue"], *_SPARES, key=lambda one: _gap(one, others))
        return PALETTE | chosen | {f"series-{at}": colour for at, colour in enumerate(own)}

    @cached_property
    def displaced(self) -> list[dict[str, Colour]]:
        """For every 15 degrees of hue, the colours that give way to such an accent on an embed."""
        hues = (bytes(map(round, hsv_to_rgb(step / 24, 1, 255))).hex() for step in range(24))
        palettes = (replace(self, colours=(f"#{hue}", *self.colours[1:])).palette for hue in hues)
        return [{n: new[n] for n in MEANINGS if new[n] != self.palette[n]} for new in palettes]

    def applied_to(self, part: Any) -> Any:
        """Return a copy of a spec, or of a part of one, in this style. It must hold no rows."""
        if isinstance(part, dict):
            return {key: self.applied_to(item) for key, item in part.items()}
        if part == SERIES:
            own = [*map(_with_dark_twin, self.colours)]
            return [*self.colours, *(one for one in SERIES if _gap(Colour(one, one), own) > 20)]
        if isinstance(part, list):
            return [*map(self.applied_to, part)]
        if self.font and part in (FONT, TILE_FONT):
            return f"{self.font.family}, {FONT}"
        if not (self.colours and isinstance(part, str)):
            return part
        swaps = {ours.light: self.palette[name].light for name, ours in PALETTE.items()}
        return re.sub(r"#[\da-f]{6}\b", lambda colour: swaps.get(colour[0], colour[0]), part)


def _with_dark_twin(colour: str) -> Colour:
    """A deep colour is made paler for a dark page."""
    paler = "#" + bytes(round(0.45 * part + 0.55 * 255) for part in bytes.fromhex(colour[1:])).hex()
    return Colour(colour, colour if contrast(colour, PALETTE["card"].dark) >= READABLE else paler)


def _hues(colours: Iterable[Colour]) -> list[float]:
    """Return the hue in degrees of each colour that is not a grey."""
    parts = (rgb_to_hsv(*bytes.fromhex(colour.light[1:])) for colour in colours)
    return [360 * hue for hue, saturation, value in parts if saturation * value > 40]


def _gap(colour: Colour, others: Iterable[Colour]) -> float:
    """Return how far a colour's hue is from the nearest of some others', up to `_APART`."""
    gaps = (abs((a - b + 180) % 360 - 180) for a in _hues([colour]) for b in _hues(others))
    return min([_APART, *gaps])
