"""Reads a folder of Markdown slides. `docs/slides.md` describes the format."""

from tiletalk.site.slides.loader import load_show
from tiletalk.site.slides.model import Block, Show, Slide

__all__ = ["Block", "Show", "Slide", "load_show"]
