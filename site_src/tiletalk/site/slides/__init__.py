"""Reads Markdown slides, from a folder or from one file. See `docs/slide-format.md`."""

from tiletalk.site.slides.loader import load_show
from tiletalk.site.slides.model import Show, Slide

__all__ = ["Show", "Slide", "load_show"]
