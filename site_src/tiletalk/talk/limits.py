"""How much a talk may hold. `docs/slide-format.md` states each of these."""

from tiletalk.engine.reading.limits import Limit

SETTINGS_BYTES = Limit(100_000, "bytes")
TEXT_BYTES = Limit(5_000_000, "bytes")
MEDIA_BYTES = Limit(100_000_000, "bytes")
FONT_BYTES = Limit(1_000_000, "bytes")
SLIDES = Limit(500, "slides")
SCENES = Limit(50, "scenes")
FIGURES = Limit(50, "charts and figures")
HEADING = Limit(5_000, "characters")
"""For front matter, and for a title, which is wrapped and drawn."""
MARKS = Limit(200_000, "line ends and marks such as *, [ and <")
NESTING = Limit(20, "lists or quotations, one inside another")
FORMULA = Limit(5_000, "characters")

HIGHLIGHTED = 20_000
"""The characters of code on a slide that get colours."""
