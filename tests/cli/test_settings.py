"""In a talk's folder, every command uses the talk's list, and a flag overrides its own key."""

import json

import pytest

from support.command import tiletalk


@pytest.fixture
def talk(tmp_path):
    (tmp_path / "club.csv").write_text("word,German\ncat,katze\ndog,hund\nstarling,star\n")
    (tmp_path / "other.txt").write_text("at\nhorse\n")
    (tmp_path / "tiletalk.toml").write_text('words = "club.csv"\ncolumn = 2\nmax_length = 4\n')
    return tmp_path


@pytest.mark.parametrize(
    ("flags", "words", "note"),
    [
        ("", "hund star", "Using ./club.csv"),
        ("--words ./club.csv", "hund star", "with the settings"),
        ("--column 1", "cat dog", "Using ./club.csv"),
        ("--words other.txt", "at", "without the talk's column"),
    ],
)
def test_flags_and_settings(talk, flags, words, note):
    result = tiletalk("words", *flags.split(), cwd=talk)
    assert result.stdout.split() == words.split()
    assert note in result.stderr


def test_find_plays_and_learn_use_the_talks_list(talk):
    assert tiletalk("find", "check", "zebra", cwd=talk).returncode == 1
    plays = tiletalk("plays", "--json", stdin='{"game": "scrabble", "rack": "HUND"}', cwd=talk)
    assert json.loads(plays.stdout)["plays"][0]["word"] == "HUND"
    assert tiletalk("learn", "--games", 1, "--jobs", 1, "--out", "v", cwd=talk).returncode == 0
    assert json.loads((talk / "v").read_text())["words"]["name"] == "club.csv"


def test_learn_keeps_a_file_that_only_mentions_leave_values(talk):
    (talk / "notes.txt").write_text(notes := 'Its "format": "tiletalk-leaves" is JSON.')
    assert tiletalk("learn", "--out", "notes.txt", cwd=talk).returncode == 2
    assert (talk / "notes.txt").read_text() == notes
