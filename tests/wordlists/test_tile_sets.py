"""Which tiles a list gets, which accents they fold, and a user's own file of tiles."""

import json
import re
from zipfile import ZipFile

import pytest

from support.command import tiletalk
from support.word_lists import EQUATIONS, left_out, read, zipped
from tiletalk import TiletalkError, build_lexicon, find_plays, open_lexicon, resources
from tiletalk.engine.match.gcg import write_gcg
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Setup
from tiletalk.engine.rules import rules_for
from tiletalk.engine.tiles import edition_with, editions, load_tile_set

SPANISH = "año\nano\nárbol\npingüino\ncoche\nperro\nkilo\n"
OWN = 'blanks = 1\n\n[tiles]\nA = { value = 1, count = 20 }\n"Ñ" = { value = 7, count = 9 }\n'


def opening(lexicon, rack):
    return find_plays(lexicon, {"game": "scrabble", "rack": rack}, top=1, use_index=False)[0]


def test_every_edition_has_the_reference_tiles(reference):
    expected = json.loads((reference / "tile-sets.json").read_text("utf-8"))
    assert editions() == {name: one["scrabble3d_files"] for name, one in expected.items()}
    for name, one in expected.items():
        tiles = load_tile_set(name)
        rows = zip(tiles.alphabet.faces, tiles.values, tiles.counts, strict=True)
        assert {face: numbers for face, *numbers in rows} == one["tiles"]
        assert tiles.blanks == one["blanks"]


@pytest.mark.parametrize("name", editions())
def test_an_edition_spells_its_own_faces_and_its_file_can_be_a_users(name):
    alphabet = load_tile_set(name).alphabet
    words = [face + alphabet.faces[0] for face in alphabet.faces]
    word_list = read("\n".join(words), tiles=resources.DATA / "tiles" / f"{name}.toml")
    assert word_list.words == [bytes([tile, 0]) for tile in range(len(alphabet))]
    assert edition_with(word_list.tile_set) == name


@pytest.mark.parametrize(
    ("content", "file", "options", "edition", "why"),
    [
        ("[Words]\nZEVEN", "francais.dic", {"tiles": "Dutch"}, "dutch", "as asked"),
        (EQUATIONS, "francais.dic", {}, None, "header"),
        ("[Words]\nZEVEN", "Hollands.dic", {}, "dutch", "its name"),
        (zipped({"francais.dic": "[Words]\nÉTÉ"}), "download.zip", {}, "french", "its name"),
        ("bär\nöl\nsüß", "list.txt", {}, "german", "its letters"),
        ("bär\nöl\nsüß", "list.txt", {"fold_accents": True}, "german", "its letters"),
        ("żółć\ngęślą\njaźń", "list.txt", {}, "polish", "its letters"),
        ("ξεσκεπάζω\nτην\nψυχοφθόρα\nβδελυγμία", "list.txt", {}, "greek", "its letters"),
        ("año\nniño", "list.txt", {}, "spanish", "its letters"),
        ("andereño\nkale\nkatu", "list.txt", {}, None, "--tiles"),
        (SPANISH, "list.txt", {}, None, "--tiles"),
        ("zeven", "list.txt", {}, "english", "--tiles"),
    ],
)
def test_the_first_rule_that_applies_decides_and_is_told(content, file, options, edition, why):
    word_list = read(content, file, **options)
    assert edition_with(word_list.tile_set) == edition
    assert why in word_list.provenance.notes[-1]


@pytest.mark.parametrize("language", ["turkish", "persian"])
def test_a_real_list_is_known_by_its_letters_alone(reference, language):
    text = ZipFile(reference / "dic" / f"{language}.dic.zip").read(f"{language}.dic").decode()
    words = re.sub("=.*", "", text.partition("[Words]")[2])
    assert edition_with(read(words).tile_set) == language


def test_a_tile_never_folds_and_any_other_letter_does():
    word_list = read(SPANISH, tiles="spanish")
    assert list(word_list) == ["ano", "año", "arbol", "coche", "perro", "pinguino"]
    assert left_out(word_list) == {"with a character that is not a tile": 1}
    lexicon = build_lexicon(word_list)
    assert [lexicon.find("check", word) for word in ("ÁRBOL", "AÑO")] == [["arbol"], ["año"]]
    assert lexicon.describe("coche").length == 4
    assert list(read("bär\nöl\nsüß")) == ["bär", "öl", "süss"]
    assert list(read("café\ncat", tiles="english")) == ["cat"]
    assert list(read("café\ncat", tiles="english", fold_accents=True)) == ["cafe", "cat"]


def test_a_list_is_split_into_tiles_as_typed_text_is():
    assert "házszám" in build_lexicon(["házszám"], tiles="hungarian")


def test_an_edition_scores_and_fills_the_bag_with_its_own_tiles():
    dutch = build_lexicon(["zeven"], tiles="dutch")
    assert opening(dutch, "ZEVEN").score == 30
    bags = [len(rules_for(game, dutch).bag) for game in ("scrabble", "super-scrabble", "upwords")]
    assert bags == [102, 200, 100]


@pytest.mark.parametrize("tiles", ["english", "spanish"])
def test_a_saved_game_keeps_its_tiles_and_gcg_names_them(tiles):
    match = Match.deal(build_lexicon(["casa"], tiles=tiles), Setup("scrabble", "1"))
    reopened = parse_match(build_lexicon(["casa"], tiles="french"), dump_match(match))
    assert (edition_with(reopened.rules.tile_set), reopened.state) == (tiles, match.state)
    named = re.findall("#tile-distribution (.*)", write_gcg(reopened))
    assert named == ([] if tiles == "english" else [tiles])


def test_a_file_of_tiles_is_read_again_when_it_changes(tmp_path):
    (words := tmp_path / "words.txt").write_text("ñá", "utf-8")
    for value in (7, 9):
        (tmp_path / "own.toml").write_text(OWN.replace("7", str(value)), "utf-8-sig")
        assert (
            opening(open_lexicon(words, tiles=tmp_path / "own.toml"), "AÑ").score == 2 + 2 * value
        )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Ñ"', "Ñ", "is not TOML: .*line 5.*quotes"),
        ("value = 7", 'value = "7"', "line 5: tiles.Ñ.value must be a whole number from 0 to 999"),
        ("value = 7", "points = 7", "line 5: .* The keys are value, count"),
        (", count = 9", "", "line 5: tiles.Ñ lacks count"),
        ("blanks = 1", "", "line 1: the file lacks blanks"),
        ("A =", "a =", "line 4: tiles.a must be a face"),
        ("A =", '"?" =', "line 4: tiles.. must be a face"),
        ("20", "2", "line 3: tiles must be 28 or more"),
    ],
)
def test_a_bad_file_of_tiles_is_refused_with_its_line(tmp_path, old, new, message):
    (tmp_path / "own.toml").write_text(OWN.replace(old, new), "utf-8")
    with pytest.raises(TiletalkError, match=message):
        read("aa", tiles=tmp_path / "own.toml")


def test_the_flag_and_the_setting(tmp_path):
    (tmp_path / "words.txt").write_text("ñá\nárbol", "utf-8")
    (tmp_path / "own.toml").write_text(OWN, "utf-8")
    (tmp_path / "tiletalk.toml").write_text('words = "words.txt"\ntiles = "own.toml"')
    assert tiletalk("words", cwd=tmp_path).stdout == "ña\n"
    assert tiletalk("words", "--tiles", "spanish", cwd=tmp_path).stdout == "arbol\nña\n"
    (tmp_path / "tiletalk.toml").write_text('\ntiles = "klingon"')
    assert re.search("line 2: .*“klingon”.*catalan, dutch", tiletalk("words", cwd=tmp_path).stderr)
