"""Valuation and candidates, held to slow and obvious code."""

from dataclasses import replace
from functools import partial
from itertools import combinations

import pytest

from support.games import position_after
from support.leaves import few_words, random_leaves, valuing
from support.lexicons import lexicon_of
from tiletalk import TiletalkError, find_plays
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Setup
from tiletalk.engine.match.turns import Exchange, Pass, Place
from tiletalk.engine.rules import Position, rules_for
from tiletalk.engine.strategy.candidates import best_move, candidates
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.valuation import bag_size, unseen_tiles, value_leaves
from tiletalk.engine.tiles import BLANK, ONE

CATS = valuing(lexicon_of("cat cats at qat"), S=8, Q=-13, V=-6)


def listed(rack, **options):
    return find_plays(CATS, {"game": "scrabble", "rack": rack}, by="equity", **options)


@pytest.mark.parametrize(
    ("game", "seed"), [("scrabble", 1), ("scrabble", 2), ("super-scrabble", 3)]
)
def test_the_short_cut_finds_the_first_of_all_the_moves(game, seed):
    leaves, playout = (
        random_leaves(seed),
        Playout.deal(rules_for(game, few_words()), Dice("", seed)),
    )
    turns = list(playout.turns([partial(best_move, leaves=leaves)] * 2))
    assert len(turns) > 10
    for number, (position, move) in enumerate(turns[:: len(turns) // 10]):
        every = candidates(position, leaves)
        assert (move, candidates(position, leaves, 7)) == (every[0], every[:7])
        blanks = 1 + number % 4
        position = replace(position, rack=position.rack[blanks + 2 :] + ONE[BLANK] * blanks)
        assert candidates(position, leaves, 3) == candidates(position, leaves)[:3]


def test_every_leave_is_the_sum_of_its_tiles_and_pairs():
    leaves, position = random_leaves(0), position_after(CATS, "scrabble", rack="?EEQUSE")
    rack = sorted(position.rack)
    parts = {bytes(part) for size in range(8) for part in combinations(rack, size)}
    expected = {part: leaves.worth(part) for part in parts}
    assert value_leaves(position, leaves) == pytest.approx(expected, abs=1 / 31)


def test_a_lower_score_wins_by_what_it_keeps():
    plays = {play.word: play for play in listed("CATSEEE")}
    assert (plays["CATS"].score, plays["CATS"].equity) == (12, 12)
    assert (plays["CAT"].score, plays["CAT"].leave, plays["CAT"].equity) == (10, "EEES", 18)
    assert listed("CATSEEE", top=1)[0].word == "CAT"


def test_each_exchange_is_listed_once():
    moves = listed("QVVS")
    assert len(moves) == 2 * 3 * 2 - 1
    assert (moves[0].exchange, moves[0].leave, moves[0].equity) == ("QVV", "S", 8)
    assert (moves[0].tiles, moves[0].word, moves[0].score) == ((), "", 0)


def with_bag(rack, count):
    """A position whose board has taken all but so many tiles of the bag. It allows no play."""
    start = position_after(CATS, "scrabble", rack=rack)
    spare = unseen_tiles(start).replace(ONE[BLANK], b"")[: 100 - len(rack) - 7 - count]
    return replace(start, board=start.board.place(enumerate(spare)))


def test_a_leave_counts_for_less_as_the_bag_runs_out_and_then_as_the_rules_say():
    leaves, keep = random_leaves(0), position_after(CATS, "scrabble", rack="Q").rack
    worths = [value_leaves(with_bag("Q", count), leaves)[keep] for count in (40, 14, 7, 1)]
    assert abs(worths[0]) == abs(worths[1]) > abs(worths[2]) > abs(worths[3]) > 0
    ending = with_bag("Q", 0)
    assert ending.rules.notation.rack(unseen_tiles(ending)) == "WXYYZ??"
    assert value_leaves(ending, leaves) == {keep: -20, b"": 2 * 30}


def test_with_no_play_and_a_small_bag_it_passes():
    leaves = random_leaves(0)
    assert best_move(with_bag("V", 7), leaves).exchange
    [move] = candidates(with_bag("V", 6), leaves)
    assert (move.play, move.exchange, len(move.leave)) == (None, b"", 1)


@pytest.mark.parametrize("seed", range(4))
def test_a_playout_keeps_the_rules_of_a_real_match(seed):
    rules, leaves = rules_for("scrabble", few_words()), random_leaves(seed) if seed else None
    playout, match = (
        Playout.deal(rules, Dice("", seed)),
        Match.deal(few_words(), Setup("scrabble", "1")),
    )
    racks = [b"", b""]
    while not playout.is_over:
        position, seat = playout.position, playout.seat
        racks = list(playout._racks)
        state = replace(match.state, racks=tuple(racks), bag=bytes(sorted(playout._bag)))
        assert bag_size(position) == len(state.bag)
        assert unseen_tiles(position) == bytes(sorted(state.bag + racks[1 - seat]))
        assert position == Position(rules, state.board, state.rack)
        move = best_move(position, leaves)
        idle = Exchange(move.exchange) if move.exchange else Pass()
        match = replace(match, dealt=state, turns=()).after(
            Place(move.play.tiles) if move.play else idle
        )
        playout.make(move)
        assert playout.is_over == match.is_over
    if not match.state.bag:  # Or the last draws of the two may differ.
        assert playout.margin == match.totals[0] - match.totals[1]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("upwords", {"by": "equity"}, "Upwords has only scores"),
        ("clabbers", {"by": "simulation"}, "has only scores"),
        ("scrabble", {"by": "luck"}, "not by “luck”"),
        ("scrabble", {"by": "equity", "top": 0}, "at least 1"),
        ("scrabble", {"by": "simulation", "iterations": 1}, "2 to 100,000 iterations"),
    ],
)
def test_refusals(game, options, message):
    with pytest.raises(TiletalkError, match=message):
        find_plays(CATS, {"game": game, "rack": "CAT"}, **options)
