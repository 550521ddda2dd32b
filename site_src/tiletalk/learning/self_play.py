"""Plays games with the values so far, fits better ones, and goes round again."""

from functools import partial
from itertools import pairwise

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import rules_for
from tiletalk.engine.strategy.candidates import best_move
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.leaves_file import GAME
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.valuation import FULL_WORTH_BAG, bag_size
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError
from tiletalk.learning.cores import on_cores
from tiletalk.learning.fit import Fit, Sample

_FIRST_FITS = (0, 20, 60, 150, 300)
_GAMES_BETWEEN_FITS = 500


def learn(lexicon: Lexicon, games: int, seed: str, jobs: int = 1) -> Work[Leaves]:
    """Learn leave values, starting from top-score play. They depend on the seed, not on `jobs`."""
    rules = rules_for(GAME, lexicon)
    if (size := len(rules.bag)) < (least := 2 * rules.game.rack_size + FULL_WORTH_BAG):
        raise TiletalkError(f"The bag is too small to learn from: {size} tiles, of {least} needed.")
    fits = [*_FIRST_FITS, *range(_GAMES_BETWEEN_FITS, games, _GAMES_BETWEEN_FITS)]
    leaves = None
    with on_cores(lexicon, min(jobs, games)) as play_each:
        fit = Fit(rules)
        for start, end in pairwise([*(done for done in fits if done < games), games]):
            played = play_each(partial(_play, leaves=leaves, seed=seed), range(start, end))
            samples = []
            for done, game in enumerate(played, start=start + 1):
                samples += game
                yield done / games
            fit.add(samples)
            yield (leaves := fit.solve())
    assert leaves
    return leaves


def _play(lexicon: Lexicon, number: int, leaves: Leaves | None, seed: str) -> list[Sample]:
    """Play one game for as long as a leave has its full worth."""
    playout = Playout.deal(rules_for(GAME, lexicon), Dice(f"learn {seed}", number))
    samples = []
    for position, move in playout.turns([partial(best_move, leaves=leaves)] * 2):
        samples.append((position.rack, move.score, move.leave))
        if bag_size(playout.position) < FULL_WORTH_BAG:
            break
    return samples
