"""Reads Markdown slides, from a folder or from one file. See `docs/slide-format.md`."""

from tiletalk.talk.slides.loader import load_show
from tiletalk.talk.slides.model import Show, Slide

__all__ = ["Show", "Slide", "load_show"]
