"""Every kind of query, on the whole list or on one that the reader brings."""

from tiletalk.bridge import Session, finder
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material

_MODES = {
    "hand": ("From a hand", "Words made from some or all of these tiles. ? is a blank."),
    "anagram": ("Anagrams", "Words that use every one of these tiles. ? is a blank."),
    "pattern": ("Pattern", "? stands for one tile, and * for any run of tiles, or none."),
    "check": ("Check a word", "Is this a word in the list?"),
    "prefix": ("Starts with", "Words that begin with these tiles."),
    "suffix": ("Ends with", "Words that end with these tiles."),
    "contains": ("Contains", "Words that hold these tiles in a row."),
}


def _context(session: Session, material: Material) -> dict[str, object]:
    text = material.facts.examples.hand
    return {"modes": _MODES, "text": text, "answer": finder.search(session, "hand", text)}


FIGURE = Figure(_context, starts_python=True)
