"""Learning leave values, their file, and which ones a list uses."""

import json
import random
from dataclasses import replace

import pytest

from support.command import tiletalk
from support.leaves import few_words, random_leaves
from support.lexicons import lexicon_of, tile_set_of
from support.matches import RELEASED, WORD_LIST
from tiletalk import TiletalkError, find_plays, resources, with_leaves
from tiletalk.engine.lexicon import dump_snapshot, parse_snapshot
from tiletalk.engine.rules import rules_for
from tiletalk.engine.strategy.duel import measured_duels
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.engine.strategy.leaves_file import dump_leaves, parse_leaves
from tiletalk.engine.tiles import BLANK
from tiletalk.learning.fit import Fit
from tiletalk.learning.habits import vowels

TEXT = dump_leaves(few_words(), random_leaves(0), 5, "1", "")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "leaves.json"


def test_the_fit_recovers_what_tiles_and_pairs_add_even_when_the_gain_is_put_off():
    rules, chance = rules_for("scrabble", few_words()), random.Random(0)
    bag, (a, e, s) = rules.bag, rules.notation.parse_rack("AES")
    samples = []
    for _ in range(6_000):
        rack = bytes(chance.sample(bag, 7))
        # An S gains 10 when it is played, and is kept half of the time.
        leave = bytes([s] * rack.count(s) * chance.randrange(2))
        score = 30 + 10 * (rack.count(s) - len(leave)) + 4 * rack.count(a) * rack.count(e)
        samples.append((rack, score, leave))
    fit = Fit(rules)
    fit.add(samples)
    leaves = fit.solve()
    assert leaves.tiles[s] - leaves.tiles[BLANK] == pytest.approx(10, abs=1)
    assert leaves.pairs[a][e] == leaves.pairs[e][a] == pytest.approx(3, abs=1)
    assert sum(map(leaves.tiles.get, bag)) / len(bag) == pytest.approx(0, abs=0.01)


def test_vowels_are_found_from_the_words_alone(sample):
    found = vowels(rules_for("scrabble", sample)).nonzero()[0]
    assert set("AEIOU") <= set(sample.alphabet.faces_of(found)) <= set("AEIOUYH")


def test_learn_gives_the_same_file_on_any_number_of_cores_and_plays_uses_it(tmp_path):
    words = tmp_path / "greek.txt"
    latin, greek = "abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψωαε"
    words.write_text(WORD_LIST.read_text().lower().translate(str.maketrans(latin, greek)), "utf-8")
    position = json.dumps({"game": "scrabble", "rack": "ΓΑΥΕΕ?"})
    plays = ("plays", "--words", words, "--json", "--by")
    refusal = tiletalk(*plays, "equity", stdin=position)
    assert (refusal.returncode, "tiletalk learn" in refusal.stdout) == (2, True)

    for jobs in "12":
        done = tiletalk(
            "learn", "--words", words, "--games", 3, "--out", jobs, "--jobs", jobs, cwd=tmp_path
        )
        assert "Played 3 of 3 games." in done.stderr
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    command = json.loads((tmp_path / "1").read_bytes())["command"]
    assert command == "tiletalk learn --words greek.txt --games 3 --seed 0"

    result = tiletalk(
        *plays, "simulation", "--iterations", 2, "--leaves", tmp_path / "1", stdin=position
    )
    found = json.loads(result.stdout)["plays"]
    assert {*found[0]} - {"exchange"} == {
        "tiles",
        "word",
        "score",
        "leave",
        "equity",
        "mean",
        "error",
    }
    assert [play["mean"] for play in found] == sorted(
        (play["mean"] for play in found), reverse=True
    )
    assert "borrowed" not in result.stderr


def test_learn_overwrites_nothing_but_values(path):
    path.write_text("cat\n")
    result = tiletalk("learn", "--words", path, "--out", path)
    assert (result.returncode, path.read_text()) == (2, "cat\n")
    assert "is not leave values" in result.stderr


def test_plays_says_that_it_borrows_and_lists_exchanges():
    position = json.dumps({"game": "scrabble", "rack": "VV"})
    result = tiletalk("plays", "--words", WORD_LIST, "--by", "equity", stdin=position)
    assert "borrowed from “English Open Word List”" in result.stderr
    assert [line.split() for line in result.stdout.splitlines()[1:3]] == [
        ["Equity", "Score", "At", "Word", "Tiles", "Leave"],
        ["0.0", "0", "(exchange)", "VV"],
    ]


def test_given_values_travel_in_the_snapshot_that_a_browser_gets(path):
    path.write_text(TEXT, "utf-16")
    learned = learned_for(parse_snapshot(dump_snapshot(with_leaves(few_words(), path))))
    assert (learned.leaves, learned.is_borrowed) == (random_leaves(0), False)


def test_the_first_format_still_opens():
    file = parse_leaves((RELEASED / "1" / "leaves.json").read_bytes())
    assert (file.leaves.tiles, file.leaves.pairs[BLANK][0]) == ({0: 1.5, BLANK: 20}, 0.25)


def test_a_built_in_list_has_its_own_values_and_a_result_for_them(eowl):
    learned = learned_for(eowl)
    assert not learned.is_borrowed
    q, s = eowl.alphabet.parse("qs")
    assert learned.leaves.tiles[BLANK] > learned.leaves.tiles[s] > 0 > learned.leaves.tiles[q]
    files = [parse_leaves(path.read_bytes()) for path in resources.DATA.glob("leaves/*")]
    measured = {(duel.fingerprint, duel.learned_from) for duel in measured_duels()}
    assert {(file.words.fingerprint, file.games) for file in files} <= measured


def test_other_tiles_have_no_values_and_refuse_these(path):
    path.write_text(TEXT)
    other = lexicon_of("ab", tile_set_of("AB"))
    assert learned_for(other) is None
    with pytest.raises(TiletalkError, match="tiletalk learn"):
        find_plays(other, {"game": "scrabble", "rack": "AB"}, by="equity")
    with pytest.raises(TiletalkError, match="other tiles, with different letters"):
        with_leaves(other, path)
    cheap = replace(few_words().tile_set, values=(1,) * 26, origin="listed")
    with pytest.raises(TiletalkError, match="different points"):
        with_leaves(lexicon_of("at", cheap), path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a file of leave values"),
        ("[]", "not a file of leave values"),
        (TEXT[:-99], "damaged"),
        (TEXT + " " * 1_000_000, "at most 1 MB"),
        (TEXT.replace('"version": 1', '"version": 2'), "newer version"),
        (TEXT.replace('"version": 1', '"version": "1"'), "damaged"),
        (TEXT.replace('"worth": ', '"worth": NaN, "was": ', 1), "Tile “A”: “worth” must be"),
        (TEXT.replace('"pairs": [', '"pairs": [1, ', 1), "“pairs” must have"),
        (TEXT.replace('"face": "B"', '"face": "A"'), "twice"),
        (TEXT.replace('"?"', '"!"'), "must be the blank"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_by_name(path, text, message):
    path.write_text(text)
    with pytest.raises(TiletalkError, match=rf"leaves\.json: .*{message}"):
        with_leaves(few_words(), path)
