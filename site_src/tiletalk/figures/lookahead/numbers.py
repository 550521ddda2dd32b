"""A turn where looking ahead overturns equity, and the games that looking ahead has won."""

from dataclasses import dataclass

from tiletalk.drawing.board.links import to_link
from tiletalk.drawing.choosing.records import duel_of
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.duel import Duel
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.engine.work import finish
from tiletalk.figures.lookahead.sifting import likeliest
from tiletalk.figures.lookahead.trial import DEALS, SEED, Trial, trial


@dataclass(frozen=True)
class Lookahead:
    """A position as its link holds it, and its simulation."""

    board: str
    rack: str
    trial: Trial
    duel: Duel
    """Simulation against equity."""


def facts(lexicon: Lexicon) -> Lookahead | None:
    """Return None for a list with no leave values, or whose self-play gives no example.

    If no turn overturns equity clearly, a close one serves, and the slide says that it is close.
    """
    if not (learned := learned_for(lexicon)):
        return None
    tried = []
    for position in likeliest(lexicon, learned.leaves):
        link, result = to_link(position), finish(trial(position, DEALS, SEED))
        lexicon.derived(finished)[link["board"], link["rack"], DEALS, SEED] = result
        tried.append(Lookahead(link["board"], link["rack"], result, duel_of(learned, "simulation")))
        if result.rows[0].is_beaten:
            return tried[-1]
    return max(tried, key=lambda one: one.trial.leader.mean - one.trial.rows[0].mean, default=None)


def finished(_lexicon: Lexicon) -> dict[tuple[str, str, int, int], Trial]:
    """By their inputs, the runs of `facts`, which a build would otherwise make again to draw."""
    return {}
