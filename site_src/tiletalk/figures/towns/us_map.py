"""Lays the United States out on one sheet, with its far-flung parts as insets along the bottom.

Vega's own projection of the country leaves out the territories. Positions here are whole numbers,
which are exact enough for a dot and keep a page with thousands of them small.
"""

from collections.abc import Sequence
from math import cos, inf, radians, sin, tan
from typing import NamedTuple

from tiletalk.figures.towns.airports import Airport

Point = tuple[int, int]
"""From the top left corner."""

WIDTH, HEIGHT = 680, 480
CAPTION_LINE = 468


class Region(NamedTuple):
    """A part of the country: its centre on the globe, where that is drawn, and how large."""

    name: str
    states: tuple[str, ...]
    latitude: float
    longitude: float
    centre: Point
    scale: float
    """The length on the sheet of a degree of latitude."""


_MAINLAND = Region("", (), 38, -96, (335, 212), 14)
INSETS = (
    Region("Alaska", ("AK",), 62, -153, (85, 400), 5),
    Region("Hawaii", ("HI",), 20.8, -157.3, (215, 430), 14),
    Region("American Samoa", ("AS",), -14.2, -170, (320, 445), 20),
    Region("Guam, N. Marianas", ("GU", "CQ"), 15.8, 145.3, (450, 435), 8),
    Region("Puerto Rico, Virgin Is.", ("PR", "VI"), 18.1, -65.9, (600, 438), 28),
)
_REGION_OF = {state: region for region in INSETS for state in region.states}

LETTER_WIDTH, _LINE_HEIGHT = 8, 28
"""Of a label, in pixels. The height takes in the mark below it."""
_LEAST_ZOOM = 0.4
"""That of the narrowest page."""


def locate(airport: Airport) -> Point:
    """Project a place onto a cone that touches the globe at its region's centre."""
    region = _REGION_OF.get(airport.state, _MAINLAND)
    apex = 1 / tan(radians(region.latitude)) / radians(1)
    radius = apex - (airport.latitude - region.latitude)
    angle = radians(airport.longitude - region.longitude) * sin(radians(region.latitude))
    x, y = region.centre
    return (
        round(x + region.scale * radius * sin(angle)),
        round(y + region.scale * (radius * cos(angle) - apex)),
    )


def zooms_for_labels(labels: Sequence[tuple[str, Point]]) -> list[float]:
    """Return for each label the least zoom at which it is clear of the earlier ones.

    At a zoom of 1, a unit of the sheet is a pixel. So a narrow map shows only the first few. A
    label at an edge is moved inwards, so the room that it might then take is kept free.

    >>> zooms_for_labels([("Mobile", (300, 100)), ("Eagle", (300, 128))])
    [0, 1.0]
    """

    def needed(pixels: float, apart: int) -> float:
        return pixels / abs(apart) if apart else inf

    def reach(text: str, x: int) -> float:
        half = LETTER_WIDTH * len(text) / 2
        return half + max(0, half - _LEAST_ZOOM * min(x, WIDTH - x))

    def clear(text: str, at: Point, other: str, other_at: Point) -> float:
        sideways = needed(reach(text, at[0]) + reach(other, other_at[0]), at[0] - other_at[0])
        return min(sideways, needed(_LINE_HEIGHT, at[1] - other_at[1]))

    return [
        max((clear(*label, *earlier) for earlier in labels[:index]), default=0)
        for index, label in enumerate(labels)
    ]
