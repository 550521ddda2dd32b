"""Simulation, and matches between strategies."""

from functools import partial
from statistics import mean, stdev

import pytest
from bench.duels import play_deal, tally

from support.games import position_after
from support.leaves import few_words, random_leaves
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import rules_for
from tiletalk.engine.strategy.candidates import best_move, candidates
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.simulation import contenders, play_out, simulate
from tiletalk.engine.work import finish

LEAVES = random_leaves(1)
POSITION = position_after(few_words(), "scrabble", rack="TGSEMWO")


def test_a_playout_is_a_move_a_reply_and_a_next_move():
    move, playout = contenders(POSITION, LEAVES)[0], Playout(POSITION, Dice("x"))
    playout.make(move)
    dealt = playout.position.rack
    playout.make(reply := best_move(playout.position, LEAVES))
    then = best_move(playout.position, LEAVES)
    gain = move.score - reply.equity + then.equity
    kept = [(reply.leave, reply.worth), (then.leave, then.worth)]
    assert play_out(POSITION, LEAVES, move, Dice("x")) == (gain, dealt, reply.play, then.play, kept)


def test_it_streams_the_mean_and_error_of_the_same_seeded_deals_for_each_move():
    moves = contenders(POSITION, LEAVES, 2)
    steps = [step for step in simulate(POSITION, LEAVES, moves, 5, "a") if isinstance(step, list)]
    assert [[one.deals for one in step] for step in steps] == [[2, 2], [3, 3], [4, 4], [5, 5]]
    for move, estimate in zip(moves, steps[-1], strict=True):
        results = [play_out(POSITION, LEAVES, move, Dice("a", deal)).gain for deal in range(1, 6)]
        assert estimate[:3] == (
            move,
            pytest.approx(mean(results)),
            pytest.approx(stdev(results) / 5**0.5),
        )
    assert finish(simulate(POSITION, LEAVES, moves, 5, "b")) != steps[-1]


def test_a_hopeless_move_drops_out_and_the_best_two_go_on():
    every = candidates(POSITION, LEAVES)
    moves = [*every[:2], every[0]._replace(play=every[0].play._replace(score=-99))]
    estimates = finish(simulate(POSITION, LEAVES, moves, 24))
    assert [(one.deals, one.is_dropped) for one in estimates] == [(24, False)] * 2 + [(20, True)]


def test_no_opening_is_simulated_with_its_mirror_image():
    plays = [move.play for move in contenders(POSITION, None)]
    assert [play.squares.step for play in plays] == [1] * 8


def test_a_strategy_is_even_with_itself_over_the_two_seats():
    same = partial(best_move, leaves=None)
    first, second = play_deal(rules_for("scrabble", few_words()), same, same, "1", 0)
    assert first == -second != 0


def test_a_draw_counts_as_half_and_a_deal_as_one_sample():
    deals = [(5, 7), (0, -4), (9, -1), (2, 6)]
    duel = tally(deals, "equity", "score", "List", fingerprint="", learned_from=1, seed="1")
    assert (duel.games, duel.wins, duel.draws, duel.share, duel.margin) == (8, 5, 1, 5.5 / 8, 3)
    reach = 1.96 * stdev([1, 0.25, 0.5, 1]) / 2
    assert duel.interval == pytest.approx([duel.share - reach, duel.share + reach], abs=1e-4)
