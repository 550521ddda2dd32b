"""The two charts of a pattern, computed in the browser for whatever the reader types."""

from tiletalk.bridge import Session
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material


def _charts(material: Material) -> list[str]:
    default = next(iter(material.facts.patterns.values()))
    return [f"pattern-odds-{default.slug}", f"pattern-affixes-{default.slug}"]


def _context(_: Session, material: Material) -> dict[str, object]:
    patterns = list(material.facts.patterns.values())
    return {
        "default": patterns[0],
        "exported": [pattern.slug for pattern in patterns],
        "charts": [material.charts[name] for name in _charts(material)],
    }


FIGURE = Figure(_context, starts_python=True, charts=_charts, draws_charts=True)
