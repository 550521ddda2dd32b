"""A small GADDAG that the reader can grow, reshape and search step by step."""

from tiletalk.bridge import Session, gaddag
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material
from tiletalk.stats.diagram.forms import DEFAULT_FORM, FORMS
from tiletalk.stats.diagram.narration import SEARCHES
from tiletalk.stats.diagram.records import LONGEST_WORD, MOST_TILES, MOST_WORDS


def _context(session: Session, material: Material) -> dict[str, object]:
    faces, word = list(material.facts.tile_set.alphabet.faces), material.facts.gaddag.word
    request = {"faces": faces, "words": word, "form": DEFAULT_FORM}
    return {
        "request": request,
        "answer": gaddag.show(session, faces, word, DEFAULT_FORM),
        "charts": [material.charts[name] for name in _charts(material)],
        "forms": FORMS,
        "searches": SEARCHES,
        "limits": {"words": MOST_WORDS, "length": LONGEST_WORD, "tiles": MOST_TILES},
    }


def _charts(material: Material) -> list[str]:
    return ["gaddag-diagram"] if material.facts.gaddag.word else []


FIGURE = Figure(_context, starts_python=True, charts=_charts, draws_charts=True)
