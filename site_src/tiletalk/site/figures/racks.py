"""The odds of a rack, beside either its likeliest words or its best stems."""

from tiletalk.bridge import Session
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material


def _charts(material: Material) -> list[str]:
    return [id_ for id_ in ("rack-odds", "rack-words", "rack-stems") if id_ in material.charts]


def _context(_: Session, material: Material) -> dict[str, object]:
    return {"charts": [material.charts[id_] for id_ in _charts(material)]}


FIGURE = Figure(_context, charts=_charts, draws_charts=True)
