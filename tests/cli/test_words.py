"""`tiletalk words` and `tiletalk find`, run as a user runs them."""

import pytest

from support.command import tiletalk
from support.word_lists import EQUATIONS


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "my words.txt"
    path.write_text("cat\nact\nat\nx-ray\n")
    return path


def test_words_prints_the_list_and_reports_the_rest(words):
    result = tiletalk("words", "--words", words)
    assert (result.returncode, result.stdout) == (0, "act\nat\ncat\n")
    tiles, left_out = result.stderr.splitlines()
    assert "English" in tiles
    assert "--tiles" in tiles
    assert left_out == "Left out 1 entry with a hyphen: x-ray"


@pytest.mark.parametrize(
    ("mode", "text", "status", "output"),
    [
        ("hand", "TA?", 0, "act\nat\ncat\n"),
        ("prefix", "zz", 0, ""),
        ("check", "CAT", 0, "cat\n"),
        ("check", "tac", 1, ""),
    ],
)
def test_find(words, mode, text, status, output):
    result = tiletalk("find", mode, text, "--words", words)
    assert (result.returncode, result.stdout) == (status, output)
    assert "x-ray" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("hand ac --through t --fits ?a*", "cat"),
        ("pattern * --with c --with t --without x --length 3 --top 1", "act"),
        ("contains t --without x --without c", "at"),
        ("contains t --sort length", "act cat at"),
    ],
)
def test_find_with_conditions(words, arguments, output):
    assert tiletalk("find", *arguments.split(), "--words", words).stdout.split() == output.split()


def test_find_as_csv(words):
    words.write_text('word,meaning\ncat,"=a pet, often"\nat,\n')
    result = tiletalk("find", "hand", "c?", "--through", "t", "--csv", "--words", words)
    assert result.stdout.splitlines() == [
        "word,length,score,blanks,meaning,alphagram,front_hooks,back_hooks,ways",
        "at,2,1,a,,at,c,,85",
        'cat,3,4,a,"\'=a pet, often",act,,,293',
    ]


def test_find_takes_an_equation_that_starts_with_a_minus(words):
    words.write_text(EQUATIONS, "utf-8")
    result = tiletalk("find", "check", "-1+3⁼2", "--words", words, "--category", "Standard")
    assert (result.returncode, result.stdout) == (0, "-1+3⁼2\n")


def test_the_flags_for_a_list_reach_the_reader_and_the_cache(words):
    words.write_text("cat,été\nbee,Noël\nfox,cœur\n", "utf-8")
    arguments = ("find", "pattern", "*É*", "--words", words, "--column", 2, "--fold-accents")
    assert tiletalk(*arguments).stdout == "coeur\nete\nnoel\n"
    for _ in ("built", "cached"):
        assert tiletalk(*arguments, "--no-names").stdout == "coeur\nete\n"


def test_find_is_quiet_about_a_built_in_list():
    result = tiletalk("find", "anagram", "iq", "--max-length", 2)
    assert (result.stdout, result.stderr) == ("qi\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "c4t"], "“4” is not a tile"),
        (["prefix", "c", "--through", "t"], "--through needs a rack"),
        (["prefix", "c", "--length", "9-3"], "--length cannot be 9-3"),
        (["hand", "cat", "--with", "a", "--without", "a"], "both --with and --without"),
        (["hand", "cat", "--fits", "c*", "--fits", "*t"], "--fits can be given only once"),
        (["rhyme", "cat"], "anagram"),
        (["check", "cat", "--max-length", "1"], "--max-length"),
        (["check", "cat", "--words", "absent.txt"], "Cannot read absent.txt"),
    ],
)
def test_bad_input_exits_with_2(words, arguments, message):
    result = tiletalk("find", "--words", words, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
