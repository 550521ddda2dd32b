"""Real positions and real games, with the answers that other programs gave."""

from random import Random

import pytest
from bench.dawg_moves import dawg_of, list_dawg_plays

from support.games import reference_lines
from tiletalk.engine.movegen.moves import list_plays, sample_plays
from tiletalk.engine.rules import Position, Rules, judge, load_game, parse_position, rules_for


def solve(eowl, fields):
    position = parse_position(eowl, fields)
    return position.rules, position.board, position.rack


@pytest.mark.parametrize(("name", "count"), [("scrabble", 112), ("super-scrabble", 53)])
def test_positions_have_the_plays_that_another_solver_found(eowl, reference, name, count):
    lines = reference_lines(reference, f"{name}.jsonl")
    assert len(lines) == count
    for line in lines:
        position = solve(eowl, line)
        plays = list_plays(*position)
        scores = [play.score for play in plays]
        assert (len(scores), sum(scores)) == (line["plays"], line["score_sum"])
        assert scores[:5] == line["top_scores"]
        assert list_plays(*position, top=10) == plays[:10]


def test_recorded_plays_get_their_recorded_scores(eowl, reference):
    lines = reference_lines(reference, "recorded-plays.jsonl")
    assert len(lines) == 279
    for line in lines:
        rules, board, _ = solve(eowl, {**line, "rack": ""})
        tiles = [(board.grid.square(at), rules.notation.parse_tile(t)) for *at, t in line["tiles"]]
        verdict = judge(rules, board, tiles, check_words=False)
        assert verdict.play.score == line["score"]
        assert sorted(word.text.upper() for word in verdict.words) == sorted(line["words"])


def test_the_benchmarks_dawg_generator_gives_the_same_plays(eowl, reference):
    dawg = dawg_of(eowl)
    for line in reference_lines(reference, "scrabble.jsonl"):
        position = solve(eowl, line)
        assert list_dawg_plays(dawg, *position) == list_plays(*position)


def test_only_the_caller_decides_whether_the_index_is_built(eowl):
    _, board, rack = solve(eowl, {"game": "scrabble", "rack": "RETINA?"})
    rules = Rules(load_game("scrabble"), eowl)
    walked = [list_plays(rules, board, rack, top=3, use_index=False) for _ in range(20)]
    assert "anagrams" not in vars(rules.vocabulary)
    assert list_plays(rules, board, rack, top=3) == walked[0]
    assert "anagrams" in vars(rules.vocabulary)


def test_clabbers_keeps_only_the_best_of_millions(eowl, reference):
    line = reference_lines(reference, "scrabble.jsonl")[8] | {"rack": "AEINS??"}
    rules, board, rack = solve(eowl, line | {"game": "clabbers"})
    plays = list_plays(rules, board, rack)
    assert len(plays) == 100
    assert list_plays(rules, board, rack, top=10) == plays[:10]
    assert plays[0].score >= list_plays(*solve(eowl, line), top=1)[0].score

    sample = sample_plays(Position(rules, board, rack), 60, Random(1).choice)
    assert len(sample) == 61
    assert sample[-1].score < sample[0].score / 4
    assert sample == sample_plays(Position(rules, board, rack), 60, Random(1).choice)
    assert all(judge(rules, board, play.tiles, rack).play == play for play in plays + sample)


@pytest.mark.parametrize("game", ["scrabble", "clabbers"])
def test_a_long_search_ends_when_told_with_what_it_has(eowl, game):
    rules, board, rack = solve(eowl, {"game": game, "rack": "AE?????"})
    answers = iter([False] * 40 + [True])  # Asking again after the yes would raise.
    plays = list_plays(rules, board, rack, should_stop=lambda: next(answers))
    assert next(answers, None) is None
    assert judge(rules, board, plays[0].tiles, rack).play == plays[0]


@pytest.mark.parametrize("count", [0, 2, 5])
def test_few_blanks_and_many_complete_the_same_anagrams(eowl, eowl_words, count):
    expected = {
        "".join(sorted(word.replace("z", "", 1).replace("a", "", 1).replace("p", "", 1)))
        for word in eowl_words
        if len(word) == 3 + count and set(word) >= set("zap")
    }
    vocabulary = rules_for("clabbers", eowl).vocabulary
    found = vocabulary.completions(eowl.alphabet.parse("paz"), count)
    assert sorted(eowl.alphabet.spell(bytes(sorted(more))) for more in found) == sorted(expected)
    assert expected
