"""Saved games and links: those of version 1 open for ever, and bad ones get a plain message."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from support.matches import RELEASED, self_play
from tiletalk import TiletalkError
from tiletalk.engine.match.history import fingerprint
from tiletalk.engine.match.links import pack_link, unpack_link
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.turns import Exchange, Place
from tiletalk.engine.rules import AS_BLANK
from tiletalk.engine.tiles import BLANK

FIXTURES = RELEASED / "1" / "games"
SAVED = (FIXTURES / "every-move.json").read_text("utf-8").strip()
LINK = (FIXTURES / "every-move-link.txt").read_text().strip()
WORDS = lexicon_of((FIXTURES / "every-move-words.txt").read_text())
NEWEST = dump_match(parse_match(WORDS, SAVED))


def edited(*path, to, text=NEWEST):
    record = holder = json.loads(text)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = to
    return json.dumps(record)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths_in(value[step], (*path, step))


@pytest.mark.parametrize("text", [SAVED, unpack_link(LINK)], ids=["file", "link"])
def test_version_1_opens(text):
    """Never change the fixtures: people hold games like them."""
    match = parse_match(WORDS, text)
    assert [player.name for player in match.setup.players] == ["Zoë", "Computer"]
    assert match.totals == [15, 11]
    kinds = {type(turn.move).__name__ for turn in match.turns}
    assert kinds == {"Place", "Exchange", "Pass", "Challenge", "Reclaim"}
    assert parse_match(WORDS, unpack_link(pack_link(dump_match(match)))) == match


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAVED[:-9], "damaged. This is not JSON"),
        ("[]", "not a game saved by tiletalk"),
        (edited("version", to=3), "newer version"),
        ("#player1 Ann Ann\n>Ann: ACT 8H CAT +10 10", "GCG is for export only"),
        (edited("format", to="tiletalk-statistics"), "Import it under Statistics"),
        (" " * 1_000_001, "at most 1 MB"),
        (edited("moves", to=[{}] * 2_001), "more than 2,000 moves"),
        (edited("moves", 0, "tiles", to="\u0301\u0316" * 501), "too long"),
        (edited("words", "name", to="\ud800"), "half of a character"),
        (edited("device", to={"seat": 1}), "not a person's"),
        (
            edited("tiles", to={"faces": ["A"], "values": [1], "counts": [10**9], "blanks": 0}),
            "bag",
        ),
        (edited("moves", 0, "score", to=99), "Move 1: “score” is not what the move gives"),
        (edited("moves", 0, "drew", to="ZZ", text=SAVED), "Move 1: The tiles drawn"),
        (edited("seed", to="another"), "first racks"),
        (edited("game", to="chess"), "no game called"),
        (edited("players", 1, "computer", "strength", to=0), "10 to 100"),
        (edited("moves", 0, "drew", to="ZZ"), "Move 1: The tiles drawn"),
        (edited("moves", 0, "squares", 0, to=10**9), "Move 1.*off the board"),
        (edited("moves", 2, "move", to="resign"), "damaged. Move 3"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_is_refused(text, message):
    with pytest.raises(TiletalkError, match=message):
        parse_match(WORDS, text)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("AZ?.[]a\ud800", max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)


@pytest.mark.parametrize("text", [SAVED, NEWEST], ids=["1", "2"])
@given(st.data(), JSON)
def test_any_damage_is_refused_or_leaves_a_game_that_can_be_saved(text, data, value):
    path = data.draw(st.sampled_from(list(paths_in(json.loads(text)))))
    try:
        match = parse_match(WORDS, edited(*path, to=value, text=text))
    except TiletalkError:
        return
    assert parse_match(WORDS, dump_match(match)) == match


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_opens_as_an_editor_may_have_saved_it(encoding):
    assert parse_match(WORDS, NEWEST.encode(encoding)) == parse_match(WORDS, SAVED)


@pytest.mark.parametrize("link", ["", "1.", "x", LINK[:-5], LINK[:40] + LINK[44:], "1.é"], ids=len)
def test_a_damaged_link_is_refused(link):
    with pytest.raises(TiletalkError, match="damaged or cut short"):
        unpack_link(link)


def test_a_link_from_a_newer_version_says_so():
    with pytest.raises(TiletalkError, match="newer version"):
        unpack_link("2" + LINK[1:])


def test_one_word_changes_a_fingerprint():
    lists = ["cat horse", "cat horsy", "cat hors", "cat cats horse", "act horse", "cats horse"]
    assert len({fingerprint(lexicon_of(words)) for words in lists}) == len(lists)


@pytest.mark.parametrize("face", [".", "?", "7", "CH", "ب"])
def test_tiles_of_any_face_survive_a_record(face):
    lexicon = lexicon_of([bytes(length) for length in range(2, 16)], tile_set_of([face]))
    match = self_play(lexicon, "scrabble", 0, turns=0)
    tiles = [AS_BLANK if tile == BLANK else tile for tile in match.state.rack]
    assert AS_BLANK in tiles
    match = match.after(Place(tuple(enumerate(tiles, start=112)))).after(Exchange(bytes(2)))
    assert parse_match(lexicon, dump_match(match)) == match
