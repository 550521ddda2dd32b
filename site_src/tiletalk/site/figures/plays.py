"""An editable position, its legal plays, and how the search grew each of them."""

from tiletalk.bridge import Session, plays
from tiletalk.bridge.plays.links import to_link
from tiletalk.games import all_games, parse_position
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material
from tiletalk.stats.plays import FIRST_GAME


def _obstacle(material: Material) -> str:
    if material.facts.plays:
        return ""
    return "no word of this list can open a game. Add `when: facts.plays`."


def _context(session: Session, material: Material) -> dict[str, object]:
    assert material.facts.plays  # Its obstacle has refused any other list.
    openings = {
        game: to_link(parse_position(session.lexicon, fields))
        for game, fields in material.facts.plays.positions.items()
    }
    link = openings[FIRST_GAME]
    return {
        "games": all_games(),
        "openings": openings,
        "link": link,
        "survey": plays.survey(session, link),
        "answer": plays.search(session, link),
        "play": plays.explain(session, link, ""),
    }


FIGURE = Figure(
    _context,
    starts_python=True,
    charts=lambda material: ["play-scores"] if material.facts.plays else [],
    obstacle=_obstacle,
)
