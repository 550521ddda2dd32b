"""The requests of the Plays slide: links, typed boards, edits, and the story of a play."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from tiletalk import TiletalkError, find_plays
from tiletalk.bridge import Session, plays
from tiletalk.bridge.plays.links import from_link, to_link
from tiletalk.bridge.plays.text import from_text, to_text
from tiletalk.games import AS_BLANK, Board, Position, all_games, dump_position, rules_for

GAMES = [game.name for game in all_games()]
SESSION = Session(lexicon_of("re are car care cares scare ace aces as ar es"))
LINK = {"v": "1", "game": "scrabble", "board": "8H:RE", "heights": "", "rack": "CAS"}
AWKWARD = lexicon_of([b"\0\1"], tile_set_of(["A", "CH", "7", ".", ":", "?", "-", "ب"]))


@st.composite
def positions(draw):
    rules = rules_for(draw(st.sampled_from(GAMES)), AWKWARD)
    game, letters = rules.game, st.integers(0, len(AWKWARD.alphabet) - 1)
    tiles = letters | letters.map(lambda tile: tile + AS_BLANK)
    stacks = st.tuples(tiles, st.integers(1, game.max_height))
    filled = draw(st.dictionaries(st.integers(0, len(game.grid) - 1), stacks, max_size=30))
    placed = [(square, tile) for square, (tile, height) in filled.items() for _ in range(height)]
    rack = bytes(draw(st.lists(letters, max_size=7)))
    return Position(rules, Board.empty(game.grid).place(placed), rack)


@settings(max_examples=60)
@given(positions())
def test_links_and_text_give_back_the_position(position):
    assert from_link(AWKWARD, to_link(position)) == position
    assert from_text(AWKWARD, position.rules.game.name, to_text(position)).board == position.board
    assert from_text(AWKWARD, "scrabble", json.dumps(dump_position(position))) == position


def test_links_of_version_1_keep_their_meaning():
    link = {"v": "1", "game": "upwords", "board": "2B:A.Q 3J:S", "heights": "152", "rack": "e"}
    fields = dump_position(from_link(SESSION.lexicon, link))
    assert fields["board"][1:3] == [".A.[QU]......", ".........S"]
    assert (fields["heights"][1:3], fields["rack"]) == (["0105000000", "0000000002"], "E")
    cube = from_link(SESSION.lexicon, {"game": "scrabble-3d", "board": "II-3A:a"})
    assert dump_position(cube)["board"][1][2] == "a" + "." * 14


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"v": "2"}, "v: This site reads links of version 1"),
        ({"game": "chess"}, "game: There is no game called “chess”"),
        ({"rack": "ABCDEFGH"}, "rack: A rack holds at most 7"),
        ({"board": "RE"}, "board, “RE”: This must be a square and its tiles"),
        ({"board": "16A:RE"}, "no such square"),
        ({"board": "0A:RE"}, "no such square"),
        ({"board": "II-8H:RE"}, "no such square"),
        ({"board": "8O:RE"}, "run off the board"),
        ({"board": "8H:R3"}, "board, “8H:R3”: “3” is not a tile"),
        ({"heights": "12"}, "heights: This must be a digit from 1 to 1 for each tile, 2 in all"),
    ],
)
def test_a_bad_link_names_its_input(change, message):
    with pytest.raises(TiletalkError, match=message):
        plays.survey(SESSION, LINK | change)


@pytest.mark.parametrize(
    ("game", "lines", "message"),
    [
        ("scrabble", ["", *["." * 15] * 2, "...", *["." * 15] * 12], "Line 4: board, row 3: A row"),
        ("scrabble", ["." * 15] * 14, "Line 14: board: Scrabble needs 15 rows, not 14"),
        ("upwords", ["é" * 10] * 10, "Line 1: board, row 1: “é” is not a tile"),
        ("upwords", [*["A" * 10] * 10, "", *["6" * 10] * 10], "Line 12: heights, row 1, column A"),
        ("scrabble-3d", [*["." * 15] * 224, "."], "Line 225: board, layer 15, row 15"),
        ("scrabble", ["", '{"game": "go"}'], "Line 2: game: There is no game"),
        ("scrabble", ["{", '"game": "scrabble"}'], "Lines 1 to 2: rack: This field is missing"),
    ],
)
def test_a_bad_pasted_board_names_the_line_and_the_field(game, lines, message):
    with pytest.raises(TiletalkError, match=message):
        plays.paste(SESSION, {"game": game}, "\n".join(lines))


def test_pasted_rows_may_be_spaced_and_keep_the_rack():
    rows = [" ".join("AT" + "." * 13), *["." * 15] * 14]
    assert plays.paste(SESSION, LINK, "\r\n".join(rows)) == LINK | {"board": "1A:AT"}


def test_typing_puts_tiles_and_blanks_and_erases():
    assert plays.put(SESSION, LINK, [110, 111, 112], "c?a")["board"] == "8F:CaRE"
    assert plays.put(SESSION, LINK, [112], "")["board"] == "8I:E"
    stacked = plays.put(SESSION, {"game": "upwords", "board": "1A:AS"}, [0, 1], "es")
    assert (stacked["board"], stacked["heights"]) == ("1A:ES", "21")
    for text, message in [("care", "Only 2 tiles will fit"), ("a?", "type the letter")]:
        with pytest.raises(TiletalkError, match=message):
            plays.put(SESSION, LINK, [13, 14], text)


def test_anchors_say_what_they_allow():
    anchors = {anchor["name"]: anchor["axes"] for anchor in plays.survey(SESSION, LINK)["anchors"]}
    assert set(anchors) == {"G8", "J8", "H7", "I7", "H9", "I9"}
    assert anchors["G8"] == [
        {"letters": None, "note": "Playing across: any letter."},
        {"letters": ["A"], "note": "Playing down: A, to complete _RE."},
    ]
    assert anchors["J8"][1]["note"] == "Playing down: no letter, to complete RE_."


def test_a_play_grows_backwards_turns_and_grows_forwards():
    play = plays.explain(SESSION, LINK, "8F CARES")
    assert [step["caption"] for step in play["steps"]] == [
        "A play must cover an anchor, so the search starts at one: G8.",
        "The play will run into the E on I8, so follow that arc first.",
        "Backwards: R is already on H8, so follow its arc.",
        "Backwards: put A on the anchor, G8.",
        "Backwards: put C on F8.",
        "A word can begin with CARE, so the GADDAG offers a turn.",
        "Forwards: put S on J8. A word ends here: CARES.",
    ]
    assert dict(play["steps"][4]["sieves"]) == {
        "GADDAG offers": "C",
        "Square allows": "any letter",
        "Rack holds": "C S",
        "Worth trying": "C",
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_play_is_listed_and_explained(game):
    board = {"scrabble-3d": "VIII-8H:RE"}.get(game, "5E:RE")
    link = {"game": game, "board": board, "rack": "CAS" if "upwords" in game else "CA?"}
    expected = find_plays(SESSION.lexicon, json.loads(plays.survey(SESSION, link)["json"]))
    rows = plays.search(SESSION, link)["plays"]
    rows += plays.more(SESSION, link, len(rows))
    assert expected
    assert [(r["at"], r["word"], r["score"]) for r in rows] == [
        (play.notation, play.word, play.score) for play in expected
    ]
    assert len({row["name"] for row in rows}) == len(rows)
    for row in rows:
        play = plays.explain(SESSION, link, row["name"])
        assert (play["name"], sum(line["score"] for line in play["sum"])) == (
            row["name"],
            row["score"],
        )
        for step in play["steps"]:
            if step["sieves"]:
                assert step["tile"]["face"] in dict(step["sieves"])["Worth trying"].split()


def test_many_blanks_list_only_the_best():
    link = LINK | {"board": "2B:RE 5H:RE 8H:RE 11C:RE", "rack": "????"}
    assert plays.search(SESSION, link)["found"] == "The best 100 plays"


def test_a_search_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(plays, "_MOST_SECONDS", 0)
    assert "there may be better plays" in plays.search(SESSION, LINK | {"rack": "SAC"})["note"]


def test_a_square_of_a_larger_board_that_is_still_on_the_page_is_refused():
    with pytest.raises(TiletalkError, match="another game"):
        plays.put(SESSION, LINK, [15 * 15], "a")
