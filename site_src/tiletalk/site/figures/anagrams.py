"""Tiles that slide out of a jumble and into order."""

from tiletalk.bridge import Session, anagrams
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material


def _context(session: Session, material: Material) -> dict[str, object]:
    letters = material.facts.examples.letters
    return {"letters": letters, "rack": anagrams.rack(session, letters)}


FIGURE = Figure(_context)
