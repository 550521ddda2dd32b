import json
import re

import pytest

from support.command import tiletalk

GOOD = '{"game": "scrabble", "rack": "a?"}\n'
BAD = '{"game": "scrabble", "rack": "A1"}\n'


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("at\ncat\n")
    return "--words", tmp_path / "words.txt"


def test_a_table_for_each_position_in_a_file(words, tmp_path):
    (tmp_path / "in.jsonl").write_text(GOOD + '\n{"game": "upwords", "rack": ""}', "utf-8-sig")
    result = tiletalk("plays", tmp_path / "in.jsonl", "--top", 2, *words)
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        "Line 1: 2 plays",
        "Score  At  Word  Tiles",
        "    2  H7  At    A t",
        "    2  8G  At    A t",
        "",
        "Line 3: no plays",
        "",
    ]


def test_json_answers_every_line_even_after_a_bad_one(words):
    result = tiletalk("plays", "--json", "--top", 1, *words, stdin=BAD + "}\n" + GOOD)
    assert result.returncode == 2
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"error": "Line 1: rack: “1” is not a tile in this word list."},
        {"error": "Line 2: This is not JSON: Expecting value, at character 1."},
        {"plays": [{"tiles": [[6, 7, "A"], [7, 7, "t"]], "word": "At", "score": 2}]},
    ]


def test_a_position_may_be_pretty_printed_and_a_stray_brace_swallows_nothing(words):
    pretty = json.dumps(json.loads(GOOD), indent=2) + "\n"
    result = tiletalk("plays", "--top", 1, *words, stdin=pretty + "{\n" + GOOD + pretty + "{")
    assert re.findall(r"Line (\d+): 1 play", result.stdout) == ["1", "6", "7"]
    assert re.findall(r"Line (\d+): This is not JSON", result.stderr) == ["5", "11"]


def test_without_json_an_error_goes_to_standard_error(words):
    result = tiletalk("plays", *words, stdin=BAD + GOOD)
    assert result.returncode == 2
    assert "Error: Line 1: rack: " in result.stderr
    assert result.stdout.startswith("Line 2: 4 plays\n")
