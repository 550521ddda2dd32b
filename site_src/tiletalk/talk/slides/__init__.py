"""Reads Markdown slides, from a folder or from one file. See `docs/slide-format.md`."""

from tiletalk.talk.slides.loader import load_talk
from tiletalk.talk.slides.model import Slide, Talk

__all__ = ["Slide", "Talk", "load_talk"]
