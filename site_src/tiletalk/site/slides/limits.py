"""How much a folder of slides may hold. `docs/slides.md` states each of these."""

from tiletalk.engine.wordlists.limits import Limit

TEXT_BYTES = Limit(5_000_000, "bytes")
MEDIA_BYTES = Limit(100_000_000, "bytes")
HEADING = Limit(5_000, "characters")
"""For front matter, and for a title, which is wrapped and drawn."""

MARKDOWN_STEPS = 50_000_000
"""As `markup.py` counts them. A step is about the time that Python takes over one character."""
