"""Results, totals, rivals and ratings."""

import json
import re

import pytest

from support.lexicons import lexicon_of
from support.matches import arranged, play
from support.sites import text_of
from tiletalk import TiletalkError
from tiletalk.engine.match.results import (
    PlayerResult,
    Result,
    dump_result,
    ratings,
    result_of,
    rivals,
)
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.match.turns import Challenge, Pass
from tiletalk.figures.play import statistics


def result(finished="2026-01-01T00:00:00Z", **scores):
    players = (
        PlayerResult(name, name == "PC", n, 10, n, name, n // 4, 90) for name, n in scores.items()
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
        PlayerResult("Ann (70%)", True, 0, 5, 10, "CAT", 10, 3),
        PlayerResult("Bob", False, -10, 4, 0, "", 0, 8),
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


def test_the_report_sums_up_one_person_beside_the_computer_and_survives_damage():
    stored = [dump_result(result(A=400, PC=100)), dump_result(result("2027", B=200, PC=300)), "{"]
    html = statistics.report(None, stored, "play-1", "B")
    rows = re.findall(r'scope="row">(.*?)</th><td>(.*?)</td><td>(.*?)</td>', html)
    assert {label: sides for label, *sides in rows} == {
        "Games": ["1", "2"],
        "Moves": ["10", "20"],
        "Best move": ["50 B", "75 PC"],
        "Best game": ["200", "300"],
        "Mean move": ["20.0", "20.0"],
        "Mean game": ["200.0", "200.0"],
        "Mean time per move": ["9.0 s", "9.0 s"],
        "Mean time per game": ["1 min 30 s", "1 min 30 s"],
        "Total time": ["1 min 30 s", "3 min 0 s"],
    }
    said = text_of(html.encode())
    assert said.startswith("Finished games: 2. Left out, as damaged or from a newer version: 1.")
    assert "BThe computer" in said
    assert "The line marks B: rating 1483, rank 3." in said
    assert "A15161 PC15012 B14833" in said
    assert said.endswith("Most often beaten Nobody yet Most often lost to PC ×1")
    assert len(json.loads(statistics.export(None, stored))["results"]) == 2


def test_a_result_with_an_impossible_score_is_left_out():
    report = statistics.summary_of([dump_result(result(A=10**400, PC=1))])
    assert (report["games"], report["unreadable"]) == (0, 1)


def exported(*results):
    return statistics.export(None, list(map(dump_result, results))).encode()


def test_a_game_counts_once_whichever_devices_saw_it_end():
    here = [dump_result(result(A=2, B=1))]
    file = exported(
        result("2026-01-02T00:00:00Z", A=2, B=1), result("2026-01-01 05:30+05:30", A=1, B=2)
    )
    news, remark = statistics.merge(None, here, data=file)
    assert news == [dump_result(result(A=1, B=2))]
    assert remark == "Imported 1 game. Already here: 1."
    assert statistics.summary_of([*here, dump_result(result("2027", A=2, B=1))])["games"] == 1


def test_a_computer_of_the_longest_name_is_imported_with_its_strength():
    file = exported(result(A=2, PC=1)).replace(
        b'"name": "PC"', b'"name": "%s (100%%)"' % (b"C" * 40)
    )
    [imported], _ = statistics.merge(None, [], data=file)
    assert "C" * 40 + " (100%)" in imported


def listing(results):
    return json.dumps({"format": "tiletalk-statistics", "version": 1, "results": results}).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"format": "tiletalk-game"}', "Import it under Saved games"),
        (exported(result(A=2, B=1))[:-9], "damaged"),
        (exported(result(A=2, B=1)).replace(b'"moves": 10', b'"moves": "x"'), "Game 1: “moves”"),
        (exported(*(result(**{f"A{n}": 1}, B=2) for n in range(1_000))), "than 1,000 players"),
        (exported(result("noon", A=2, B=1)), "“finished” must be a time"),
        (exported(result(**{" ": 2}, B=1)), "Game 1: A player's name has 1 to 40"),
        (exported(result(**{"A\x1b": 2}, B=1)), "Game 1: A player's name may not hold"),
        (listing([{}] * 20_001), "more than 20,000 games"),
        (listing([]).replace(b"1", b"2"), "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_import_is_refused_whole(data, message):
    with pytest.raises(TiletalkError, match=message):
        statistics.merge(None, [], data=data)
