"""Games, links and results as each format was first written. They are never regenerated."""

import json
import re
from pathlib import Path

import pytest

from support.lexicons import lexicon_of
from tiletalk import build_lexicon, read_word_list
from tiletalk.figures.play import advice, statistics
from tiletalk.figures.play import requests as table

FIRST = Path(__file__).parent / "1" / "games"
SECOND = Path(__file__).parent / "2" / "games"
WORDS = build_lexicon(read_word_list(FIRST / "words.txt"))
CHANGED = lexicon_of("tgse")
"""Its one word is the phony that was challenged off."""
GAMES = {
    "scrabble": (51, [262, 205], 0),
    "super-scrabble": (9, [40, 26, 33], 164),
    "scrabble-3d": (8, [47, 27], 67),
    "clabbers": (6, [23, 35], 72),
    "upwords": (63, [315, 250], 0),
    "upwords-house": (12, [39, 53], 66),
    "challenges": (7, [48, 36], 73),
}
"""The number of moves, the totals, and the tiles in the bag."""


def read(name, folder=FIRST):
    return (folder / name).read_text("utf-8").strip()


def stored(kind):
    storage = json.loads(read("local-storage.json"))
    return [text for name, text in storage.items() if f":{kind}:" in name]


def standing(view):
    totals = re.findall(r"data-total>(\d+)", view["panels"]["scores"])
    bag = re.findall(r"(\d+) in the bag", view["panels"]["unseen"]) or [0]
    return len(view["moves"]), list(map(int, totals)), int(bag[0])


@pytest.mark.parametrize("lexicon", [WORDS, CHANGED], ids=["same list", "changed list"])
@pytest.mark.parametrize("folder", [FIRST, SECOND], ids=["1", "2"])
@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_opens_whole(name, folder, lexicon):
    view = table.resume(lexicon, read(f"{name}.json", folder))
    assert bool(view["panels"]["change"]) == (lexicon is CHANGED)
    assert standing(view) == GAMES[name]
    assert bool(view["result"]) == (name in ("scrabble", "upwords"))


@pytest.mark.parametrize("lexicon", [WORDS, CHANGED], ids=["same list", "changed list"])
@pytest.mark.parametrize("folder", [FIRST, SECOND], ids=["1", "2"])
def test_a_link_opens_with_a_challenge_won_and_a_challenge_lost(folder, lexicon):
    view = table.receive(lexicon, {}, link=read("link.txt", folder).removeprefix("#link="))[0]
    assert standing(view) == GAMES["challenges"]
    assert view["moves"][1].endswith("challenged TGSE off the board.")
    assert view["moves"][4].endswith("challenged MEOWS in vain, and lost the turn.")


def test_the_games_in_a_browser_open_as_they_are_listed():
    entries = list(map(json.loads, stored("game")))
    assert len(entries) == 8
    for entry in entries:
        view = table.resume(WORDS, entry["saved"])
        listed = entry["standings"].replace("\u2068", "").replace("\u2069", "")
        assert listed == view["standings"]
        assert (entry["turns"], entry["over"]) == (len(view["moves"]), bool(view["result"]))


def test_the_results_in_a_browser_give_the_export():
    exported = json.loads(statistics.export(WORDS, stored("result")))
    assert exported["ratings"] == {"Ann": 1531, "Computer (70%)": 1485, "Bob": 1484}
    assert exported == json.loads(read("statistics.json"))


def test_the_export_imports_once():
    data = read("statistics.json").encode()
    results = statistics.merge(WORDS, [], data=data)[0]
    assert sorted(results) == sorted(stored("result"))
    assert statistics.merge(WORDS, stored("result"), data=data)[0] == []


@pytest.mark.parametrize("folder", [FIRST, SECOND], ids=["1", "2"])
@pytest.mark.parametrize("name", ["scrabble", "upwords"])
def test_a_finished_game_is_not_counted_beside_its_stored_result(name, folder):
    result = table.resume(CHANGED, read(f"{name}.json", folder))["result"]
    assert statistics.summary_of([*stored("result"), result])["games"] == 2


def test_version_2_keeps_a_device_in_its_seat():
    view = table.resume(WORDS, read("challenges.json", SECOND))
    assert (view["viewer"], view["mayMove"]) == ("Bob", False)
    assert '"undo" disabled' in view["panels"]["actions"]


@pytest.mark.parametrize("name", ["own-tiles", "guessed"])
def test_version_2_keeps_its_own_tiles_and_what_was_guessed(name):
    view = table.resume(WORDS, read(f"{name}.json", SECOND))
    assert [face for face, _ in view["letters"]] == ["A", "B", "D"]
    assert standing(view) == (3 if name == "guessed" else 2, [12, 0], 82)
    assert view["moves"][1].endswith("(outcome guessed).") == (name == "guessed")


@pytest.mark.parametrize("is_same_list", [True, False])
def test_a_game_on_a_list_with_derived_tiles_opens_whole_and_goes_on(tmp_path, is_same_list):
    words = read("derived-words.txt", SECOND) + ("" if is_same_list else "\nkukka\nkäki")
    (tmp_path / "words.txt").write_text(words, "utf-8")
    lexicon = build_lexicon(read_word_list(tmp_path / "words.txt"))
    view = table.resume(lexicon, read("derived.json", SECOND))
    assert bool(view["panels"]["change"]) != is_same_list
    assert standing(view) == (12, [25, 24], 70)
    assert view["moves"][8] == "You played UNI at K5 for 10 points."
    assert [tile["face"] for tile in view["rack"]] == list("AAEENUI")
    view = table.place(lexicon, view["saved"], advice.hint(lexicon, view["saved"])[0])
    assert view["moves"][-1].startswith("You played")
