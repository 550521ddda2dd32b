"""An author's house style: their colours, font and credit line, in the places of ours."""

import re
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tiletalk.drawing.charts.fonts import Font
from tiletalk.drawing.charts.theme import FONT, PALETTE, SERIES, TILE_FONT, Colour, contrast

READABLE = 4.5
"""The contrast that WCAG asks of text."""
_MEANINGS = ("orange", "green", "purple", "red")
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
        strong = [one for one in own[1:] if contrast(one.light, PALETTE["paper"].light) >= READABLE]
        chosen = {"blue": own[0]} if own else {}
        if strong and _hue(strong[0]) is not None and _gap(strong[0], own[:1]) == _APART:
            chosen["orange"] = strong[0]
        kept = [name for name in _MEANINGS if _gap(PALETTE[name], [*chosen.values()]) == _APART]
        chosen = {name: PALETTE[name] for name in kept} | chosen
        spares = [*(PALETTE[name] for name in ("blue", *_MEANINGS)), *_SPARES]
        for name in (name for name in _MEANINGS if name not in chosen):
            chosen[name] = max(spares, key=lambda spare: _gap(spare, [*chosen.values()]))
        return PALETTE | chosen | {f"series-{at}": one for at, one in enumerate(own[1:], start=2)}

    def applied_to(self, part: Any) -> Any:
        """Return a copy of a spec, or of a part of one, in this style. Rows of data are let be."""
        if isinstance(part, dict):
            return {
                k: item if k == "datasets" else self.applied_to(item) for k, item in part.items()
            }
        if part == SERIES:
            own = [*map(_with_dark_twin, self.colours)]
            return [*self.colours, *(one for one in SERIES if _gap(Colour(one, one), own) > 20)]
        if isinstance(part, list):
            return [*map(self.applied_to, part)]
        if self.font and part in (FONT, TILE_FONT):
            return f"{self.font.family}, {FONT}"
        return re.sub(r"#[\da-f]{6}\b", self._swap, part) if isinstance(part, str) else part

    def _swap(self, colour: re.Match[str]) -> str:
        names = (name for name, ours in PALETTE.items() if ours.light == colour[0])
        return next((self.palette[name].light for name in names), colour[0])


def _with_dark_twin(colour: str) -> Colour:
    """A deep colour is made paler for a dark page."""
    paler = "#" + bytes(round(0.45 * part + 0.55 * 255) for part in bytes.fromhex(colour[1:])).hex()
    return Colour(colour, colour if contrast(colour, PALETTE["card"].dark) >= READABLE else paler)


def _hue(colour: Colour) -> float | None:
    """Return a colour's hue in degrees, or None for a grey."""
    hue, saturation, value = rgb_to_hsv(*bytes.fromhex(colour.light[1:]))
    return 360 * hue if saturation * value > 40 else None


def _gap(colour: Colour, others: list[Colour]) -> float:
    """Return how far a colour's hue is from the nearest of some others', up to `_APART`."""
    hue, hues = _hue(colour), [one for one in map(_hue, others) if one is not None]
    return min([_APART, *(abs((hue - one + 180) % 360 - 180) for one in hues if hue is not None)])
