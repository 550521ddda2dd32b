"""Results, totals, rivals and ratings."""

import json

import pytest

from support.lexicons import lexicon_of
from support.matches import arranged, play
from tiletalk.bridge import Session
from tiletalk.bridge.table import statistics
from tiletalk.games.table import Challenge, Computer, Pass
from tiletalk.games.table.results import Result, Showing, dump_result, result_of
from tiletalk.games.table.statistics import ratings, rivals


def result(finished="", **scores):
    players = (
        Showing(name, name == "PC", n, 10, n, name, n // 4, 90) for name, n in scores.items()
    )
    return Result("scrabble", finished, tuple(players))


def test_a_result_leaves_out_what_was_challenged_off():
    words = lexicon_of("cat")
    match = arranged(words, "CATZ", "Q", bag="", challenges=True, computer=Computer())
    match = play(match, "8H CATZ").after(Challenge(), 2).after(Pass(), 3)
    match = play(match, "8H CAT")
    while not match.is_over:
        match = match.after(Pass(), 1)
    assert result_of(match, "now").players == (
        Showing("Ann (70%)", True, 0, 5, 10, "CAT", 10, 3),
        Showing("Bob", False, -10, 4, 0, "", 0, 8),
    )


def test_elo_starts_at_1500_with_k_of_32_and_follows_the_order_of_the_games():
    assert ratings([result(A=2, B=1)]) == {"A": 1516, "B": 1484}
    assert ratings([result(A=1, B=1)]) == {"A": 1500, "B": 1500}
    assert ratings([result(A=3, B=2, C=1)]) == {"A": 1516, "B": 1500, "C": 1484}
    two_games = ratings([result("2", A=1, B=2), result("1", A=2, B=1)])
    assert two_games == pytest.approx({"B": 1501.47, "A": 1498.53}, abs=0.01)


def test_rivals_are_the_ten_most_frequent():
    results = [result(A=2, **{f"P{n}": 1}) for n in [*range(12), 11]] + [result(A=1, B=2, C=1)]
    beaten = rivals(results, "A", beaten=True)
    assert (len(beaten), beaten[0]) == (10, ("P11", 2))
    assert rivals(results, "A", beaten=False) == [("B", 1)]


def test_the_report_sums_up_each_side_and_survives_damage():
    stored = [dump_result(result(A=400, PC=100)), dump_result(result("1", B=200, PC=300)), "{"]
    report = statistics.report(Session(), stored, "B")
    assert {label: sides for label, *sides in report["totals"]} == {
        "Games": ["2", "2"],
        "Moves": ["20", "20"],
        "Best move": ["100 A", "75 PC"],
        "Best game": ["400", "300"],
        "Mean move": ["30.0", "20.0"],
        "Mean game": ["300.0", "200.0"],
        "Mean time per move": ["9.0 s", "9.0 s"],
        "Mean time per game": ["1 min 30 s", "1 min 30 s"],
        "Total time": ["3 min 0 s", "3 min 0 s"],
    }
    assert (report["unreadable"], report["beaten"], report["lostTo"]) == (1, [], [("PC", 1)])
    assert report["ratings"]["cells"] == [
        ["A", "1516", "1"],
        ["PC", "1501", "2"],
        ["B", "1483", "3"],
    ]
    assert [row["name"] for row in report["ratings"]["rows"] if row["own"]] == ["B"]
    assert len(json.loads(statistics.export(Session(), stored))["results"]) == 2


def test_a_result_with_an_impossible_score_is_left_out():
    report = statistics.report(Session(), [dump_result(result(A=10**400, PC=1))])
    assert (report["games"], report["unreadable"]) == (0, 1)
