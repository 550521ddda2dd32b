"""A turn where looking ahead overturns equity, and the games that looking ahead has won."""

from dataclasses import dataclass

from tiletalk.drawing.board.links import to_link
from tiletalk.drawing.choosing.records import origin_of
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.duel import Duel
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.engine.work import finish
from tiletalk.figures.lookahead.sifting import likeliest, telling_seed
from tiletalk.figures.lookahead.trial import DEALS, SEED, Trial, trial


@dataclass(frozen=True)
class Lookahead:
    """A position as its link holds it, and its simulation."""

    board: str
    rack: str
    trial: Trial
    duel: Duel
    """Simulation against equity."""
    telling_seed: int
    """One whose first deal shows what equity's choice gives away, if any does."""
    telling_rack: list[str]
    """The faces of the tiles that this deal gives the opponent."""


def facts(lexicon: Lexicon) -> Lookahead | None:
    """Return None for a list with no leave values, or whose self-play gives no example.

    The turn may not overturn equity after all. The slide then says what happens in it.
    """
    learned = learned_for(lexicon)
    if not learned or not (position := likeliest(lexicon, learned.leaves)):
        return None
    link, result = to_link(position), finish(trial(position, DEALS, SEED))
    seed = telling_seed(position, learned.leaves, result.rows[0].mean)
    dealt = [face for face, is_dealt in finish(trial(position, 1, seed)).unseen if is_dealt]
    duel = origin_of(learned, "simulation").duel
    return Lookahead(link["board"], link["rack"], result, duel, seed, dealt)
