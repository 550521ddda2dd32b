"""A position's game may be a user's file, on the command line and in the API alone."""

import json

import pytest

from support.command import tiletalk
from support.lexicons import lexicon_of
from tiletalk import TiletalkError, find_plays, resources
from tiletalk.drawing.board.links import from_link
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Setup
from tiletalk.engine.rules import all_games

WORDS = lexicon_of("cat at")
POCKET = 'rack_size = 3\nbonus = 9\n\n[board]\nrows = """\nT....\n.t*..\n.....\n"""\n'


@pytest.fixture
def pocket(tmp_path):
    (tmp_path / "pocket.toml").write_text(POCKET)
    return tmp_path / "pocket.toml"


def test_a_file_is_played_as_it_stands_now(pocket):
    for bonus in (9, 20):
        pocket.write_text(POCKET.replace("9", str(bonus)))
        best = find_plays(WORDS, {"game": pocket, "rack": "CAT"}, top=1)[0]
        assert (best.notation, best.score) == ("2B", (3 * 3 + 1 + 1) * 2 + bonus)


def test_the_command_finds_the_file_from_its_folder(pocket):
    (pocket.parent / "words.txt").write_text("cat")
    lines = [json.dumps({"game": game, "rack": "CAT"}) for game in ("pocket.toml", "absent.toml")]
    arguments = ("plays", "--json", "--words", "words.txt")
    output = tiletalk(*arguments, stdin="\n".join(lines), cwd=pocket.parent).stdout
    good, bad = map(json.loads, output.splitlines())
    assert good["plays"][0]["score"] == 31
    assert "Cannot read absent.toml" in bad["error"]


@pytest.mark.parametrize("name", [game.name for game in all_games()])
def test_a_built_in_games_file_plays_as_its_name_does(name):
    games = (name, resources.DATA / "games" / f"{name}.toml")
    named, filed = (find_plays(WORDS, {"game": game, "rack": "CAT"}) for game in games)
    assert named == filed != []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bonus", "bonuss", "line 2: bonuss is not a key. The keys are .*bonus"),
        ("= 3", "= 30", "line 1: rack_size must be a whole number from 2 to 10"),
        ("bonus = 9", 'like = "chess"', "line 2: like must be one of scrabble, "),
        ("bonus = 9", 'words = "any-order"\nmax_height = 2', "line 2: words can be any-order only"),
        (".t*..", ".t*.", "line 5: board.rows must have 5 of .* in row 2"),
        (".t*..", ".x*..", "in row 2, and not “.x"),
        (POCKET, "", "line 1: the file needs a .board."),
        ("*", ".", "line 4: board has no square to start on"),
        ("rows", "shape", "line 5: board.shape must be a list"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(pocket, old, new, message):
    pocket.write_text(POCKET.replace(old, new))
    with pytest.raises(TiletalkError, match=message):
        find_plays(WORDS, {"game": pocket, "rack": "CAT"})


def test_a_link_or_a_saved_game_opens_no_file(pocket):
    saved = json.loads(dump_match(Match.deal(WORDS, Setup("scrabble", "1"))))
    with pytest.raises(TiletalkError, match="no game called"):
        parse_match(WORDS, json.dumps(saved | {"game": str(pocket)}))
    with pytest.raises(TiletalkError, match="no game called"):
        from_link(WORDS, {"game": str(pocket), "rack": "CAT"})
