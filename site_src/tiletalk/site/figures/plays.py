"""An editable position, its legal plays, and how the search grew each of them."""

from tiletalk.bridge import Session, plays
from tiletalk.bridge.plays.links import to_link
from tiletalk.errors import TiletalkError
from tiletalk.games import all_games, parse_position
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material
from tiletalk.stats.plays import FIRST_GAME


def _context(session: Session, material: Material) -> dict[str, object]:
    if not material.facts.plays:
        raise TiletalkError("No word of this list can open a game. Add `when: facts.plays`.")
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
)
