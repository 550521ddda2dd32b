"""`python -m bench.duels`: long matches between strategies, for `docs/strategy.md`."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

import click

from bench.timing import report
from tiletalk.cli.options import with_leaves_option, with_source
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.match.history import edition_of
from tiletalk.engine.rules import Position, Rules, rules_for
from tiletalk.engine.strategy.candidates import Candidate, best_move
from tiletalk.engine.strategy.duel import RESULTS, Duel, measured_duels
from tiletalk.engine.strategy.learned import learned_for, leaves_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.leaves_file import dump_leaves
from tiletalk.engine.strategy.playout import Playout, Strategy
from tiletalk.engine.strategy.simulation import contenders, mean_and_error, simulate
from tiletalk.engine.work import finish
from tiletalk.learning.cores import core_count, on_cores
from tiletalk.learning.self_play import learn
from tiletalk.sources import Source, load_lexicon

RIVALS = {"equity": "score", "simulation": "equity"}
SEED = "reported"
"""Keep this for results. Try changes with another."""

# Far less than `plays --by simulation` does, or half an hour would see only a few dozen games.
_CANDIDATES, _ITERATIONS, _WITHIN_POINTS = 4, 60, 8
_ERRORS_IN_95_PERCENT = 1.96

Margins = tuple[int, int]
"""By how much a player won the two games of a deal."""


def duel(
    lexicon: Lexicon, player: str, games: int, minutes: float, seed: str = SEED, jobs: int = 0
) -> Duel:
    """Play so many games against the next weaker strategy, or as many as the time allows."""
    leaves_for(rules_for("scrabble", lexicon))
    learned, edition = learned_for(lexicon), edition_of(lexicon)
    assert learned
    deals: list[Margins] = []
    end = time.monotonic() + 60 * minutes
    with on_cores(lexicon, jobs or core_count()) as play_each:
        for margins in play_each(partial(_play, player=player, seed=seed), range(games // 2)):
            deals.append(margins)
            if len(deals) > 1 and time.monotonic() > end:
                break
    result = tally(
        deals,
        *(player, RIVALS[player], edition.name),
        fingerprint=edition.fingerprint,
        learned_from=learned.file.games,
        seed=seed,
    )
    report(
        f"{player.title()} against {result.rival}, on {result.words}",
        "{:.1%} ({:.1%}–{:.1%})".format(result.share, *result.interval),
        f"{result.games:,} games",
        "margin {:+.1f} ({:+.1f} to {:+.1f})".format(result.margin, *result.margin_interval),
    )
    return result


def play_deal(rules: Rules, player: Strategy, rival: Strategy, seed: str, number: int) -> Margins:
    """Play one deal from both seats, so that neither side has the better tiles."""

    def margin(*seats: Strategy) -> int:
        playout = Playout.deal(rules, Dice(f"duel {seed}", number))
        for _ in playout.turns(seats):
            pass
        return playout.margin

    return margin(player, rival), -margin(rival, player)


def tally(
    deals: Sequence[Margins], *names: str, fingerprint: str, learned_from: int, seed: str
) -> Duel:
    """Sum up two or more deals, given the `names` of the player, the rival and the list.

    The two games of a deal share their luck, so an interval counts them as one sample.
    """
    margins = [margin for deal in deals for margin in deal]
    won = [sum((margin > 0) + (margin >= 0) for margin in deal) / 4 for deal in deals]
    share, *interval = _with_interval(won, 4)
    lead, *lead_interval = _with_interval([sum(deal) / 2 for deal in deals], 1)
    player, rival, words = names
    counts = len(margins), sum(margin > 0 for margin in margins), margins.count(0)
    about = player, rival, words, fingerprint, learned_from, seed
    return Duel(*about, *counts, share, interval, lead, lead_interval)


def _with_interval(samples: Sequence[float], digits: int) -> list[float]:
    mean, error = mean_and_error(samples)
    return [round(mean + side * _ERRORS_IN_95_PERCENT * error, digits) for side in (0, -1, 1)]


def after_learning(lexicon: Lexicon, games: int = 2_000) -> None:
    """Learn values for a list that has none, as `tiletalk learn` does, and see how they play."""
    start, cores = time.monotonic(), core_count()
    leaves = finish(learn(lexicon, games, "0", cores))
    report(f"Learning from {games:,} games, on {cores} cores", f"{time.monotonic() - start:.0f} s")
    taught = replace(lexicon, leaves=dump_leaves(lexicon, leaves, games, "0", ""))
    duel(taught, "equity", games=1_000, minutes=30)


def _play(lexicon: Lexicon, number: int, player: str, seed: str) -> Margins:
    rules = rules_for("scrabble", lexicon)
    leaves = leaves_for(rules)
    strategies: dict[str, Strategy] = {
        "score": partial(best_move, leaves=None),
        "equity": partial(best_move, leaves=leaves),
        "simulation": partial(_by_simulation, leaves=leaves, seed=f"{seed} {number}"),
    }
    return play_deal(rules, strategies[player], strategies[RIVALS[player]], seed, number)


def _by_simulation(position: Position, leaves: Leaves, seed: str) -> Candidate:
    best = contenders(position, leaves, _CANDIDATES)
    close = [move for move in best if move.equity >= best[0].equity - _WITHIN_POINTS]
    if len(close) == 1:
        return close[0]
    estimates = finish(simulate(position, leaves, close, _ITERATIONS, seed))
    return max(estimates, key=lambda estimate: estimate.mean).candidate


@click.command()
@click.argument("player", type=click.Choice(list(RIVALS)))
@click.option("--games", type=click.IntRange(min=4), default=2_000, show_default=True)
@click.option("--minutes", type=float, default=30, show_default=True, help="Stop after so long.")
@click.option("--seed", default=SEED, show_default=True)
@click.option("--jobs", type=click.IntRange(min=0), default=0, help="[default: one for each core]")
@click.option("--record", is_flag=True, help="Store the result in data/, for the slides to quote.")
@with_leaves_option
@with_source
def main(
    source: Source, player: str, games: int, minutes: float, seed: str, jobs: int, record: bool
) -> None:
    """Play equity against the top score, or simulation against equity."""
    result = duel(load_lexicon(source), player, games, minutes, seed, jobs)
    if record:
        latest = {(one.words, one.player): asdict(one) for one in [*measured_duels(), result]}
        rows = ",\n".join(json.dumps(latest[key], ensure_ascii=False) for key in sorted(latest))
        RESULTS.write_text(f"[\n{rows}\n]\n", "utf-8")


if __name__ == "__main__":
    main()
