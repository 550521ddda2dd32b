"""The Plays figure: links, pasted positions, edits, and the steps of a search."""

import json
import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from support.requests import draw
from support.talks import build_slide
from tiletalk import TiletalkError, find_plays, worker
from tiletalk.drawing.board.links import from_link, to_link
from tiletalk.engine.rules import (
    AS_BLANK,
    Board,
    Notation,
    Position,
    all_games,
    dump_position,
    rules_for,
)
from tiletalk.engine.tiles import Alphabet
from tiletalk.figures.plays import edits, figure, search
from tiletalk.figures.plays.corner import Example, corner
from tiletalk.figures.plays.walk import play_walk

GAMES = [game.name for game in all_games()]
WORDS = lexicon_of("re are car care cares scare ace aces as ar es")
LINK = {"v": "1", "game": "scrabble", "board": "8H:RE", "heights": "", "rack": "CAS"}
STORY = lexicon_of("call care card falls fall plot plots cards scald up al")
AWKWARD = lexicon_of([b"\0\1"], tile_set_of(["A", "CH", "7", ".", ":", "?", "-", "ب"]))


def inputs_for(**settings):
    return figure.FIGURE.defaults(WORDS) | LINK | settings


def said(html):
    return " ".join(unescape(re.sub("<.*?>", " ", html)).split())


def captions(lexicon, **settings):
    html = draw(lexicon, "plays", **settings)
    return [*map(said, re.findall(r"data-said=[^>]*>(.*?)</span>", html, re.DOTALL))]


def names_in(html):
    return re.findall(r'name="play" value="(.*?)"', html)


def built(folder, call, lexicon=WORDS):
    return build_slide(folder, lexicon, f"{{{{ {call} }}}}")["index.html"].decode()


@st.composite
def positions(pick):
    rules = rules_for(pick(st.sampled_from(GAMES)), AWKWARD)
    game, letters = rules.game, st.integers(0, len(AWKWARD.alphabet) - 1)
    stacks = st.tuples(letters, st.integers(1, game.max_height))
    filled = pick(st.dictionaries(st.integers(0, len(game.grid) - 1), stacks, max_size=30))
    for square in [*filled][: rules.tile_set.blanks]:
        filled[square] = filled[square][0] + AS_BLANK, filled[square][1]
    placed = [(square, tile) for square, (tile, height) in filled.items() for _ in range(height)]
    rack = bytes(pick(st.lists(letters, max_size=7)))
    return Position(rules, Board.empty(game.grid).place(placed), rack)


@settings(max_examples=60)
@given(positions())
def test_links_and_json_give_back_the_position(position):
    assert from_link(AWKWARD, to_link(position)) == position
    assert edits.paste(AWKWARD, edits.written(AWKWARD, to_link(position))) == to_link(position)


@given(st.lists(st.sampled_from([*range(5), *range(AS_BLANK, AS_BLANK + 5)])).map(bytes))
def test_a_word_is_read_as_it_was_written(word):
    notation = Notation(Alphabet(("C", "H", "CH", "7", ".")))
    assert notation.parse_word(notation.word(word)) == word


def test_links_of_version_1_keep_their_meaning():
    link = {"v": "1", "game": "upwords", "board": "2B:A.Q 3J:S", "heights": "152", "rack": "e"}
    fields = dump_position(from_link(WORDS, link))
    assert fields["board"][1:3] == [".A.[QU]......", ".........S"]
    assert (fields["heights"][1:3], fields["rack"]) == (["0105000000", "0000000002"], "E")
    cube = from_link(WORDS, {"game": "scrabble-3d", "board": "II-3A:a"})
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
        ({"game": "scrabble-3d", "board": "", "slice": "9"}, "slice: This must be an axis"),
        ({"view": "anchor", "anchor": "<b>"}, "anchor: “<b>” is not on this board"),
        ({"heights": "12"}, "heights: This must be a digit from 1 to 1 for each tile, 2 in all"),
    ],
)
def test_a_bad_link_names_its_input(change, message):
    with pytest.raises(TiletalkError, match=message):
        draw(STORY, "plays", **LINK | change)


def test_typing_puts_tiles_and_blanks_and_erases():
    assert edits.put(WORDS, LINK, "F8", "across", "c?a")["board"] == "8F:CaRE"
    assert edits.put(WORDS, LINK, "H7", "down", "a")["board"] == "7H:A 8H:RE"
    assert edits.put(WORDS, LINK, "H8", "erase", "")["board"] == "8I:E"
    stacked = edits.put(WORDS, {"game": "upwords", "board": "1A:AS"}, "A1", "across", "es")
    assert (stacked["board"], stacked["heights"]) == ("1A:ES", "21")
    for text, message in [("care", "Only 2 tiles will fit"), ("a?", "type the letter")]:
        with pytest.raises(TiletalkError, match=message):
            edits.put(WORDS, LINK, "N1", "across", text)


def test_anchors_say_what_they_allow():
    html = draw(WORDS, "plays", **LINK, allowed="down", square="G8")
    anchors = re.findall(r'aria-label="(\w+), [^"]*anchor', html)
    assert set(anchors) == {"G8", "J8", "H7", "I7", "H9", "I9"}
    assert "Playing across: any letter. Playing down: A, to complete _RE." in said(html)
    assert '"J8, anchor, allows no letter, to complete RE_"' in html


def test_a_play_grows_backwards_turns_and_grows_forwards():
    assert captions(WORDS, **LINK, view="play", play="8F CARES")[1:] == [
        "The play will run into E, so follow its arc.",
        "Backwards: R is there already, so follow its arc.",
        "Put A on the anchor.",
        "Backwards: put down C.",
        "A word can begin with CARE, so turn.",
        "Forwards: put down S. CARES is a play.",
        "CARES grew from its anchor in 6 steps.",
    ]


def test_the_opening_search_has_a_cross_check_a_dead_end_and_a_play_each_way():
    plan, *steps, result = captions(STORY, view="anchor")
    assert "cross-check allows S, to complete PLOT_." in plan
    assert steps[5] == "A word can begin with CARDS, so turn. CARDS is a play."
    assert steps[6].endswith("Dead end: the rack has no L left.")
    assert steps[-1] == "Forwards: put down D. SCALD is a play."
    assert result.startswith("12 steps found CARDS and SCALD")


@pytest.mark.parametrize(
    ("anchor", "ending"),
    [
        ("G7 across", "so this anchor costs no step at all."),
        ("F8 across", "Dead end: no word goes on from here."),
        ("K8 across", "Dead end: the next tile on the board has no arc."),
        ("H9 down", "or has a search of its own."),
    ],
)
def test_a_search_says_why_it_stops(anchor, ending):
    assert ending in " ".join(captions(STORY, view="anchor", anchor=anchor))


def test_the_few_words_give_only_plays_of_the_whole_list():
    example = Example(STORY, corner(STORY).example)
    legal = {play.word for play in find_plays(STORY, dump_position(example.position))}
    found = {word for name in example.starts for word in example.search(name)[0].found}
    assert found == legal - {"AL"}


@pytest.mark.parametrize("name", ["8F CAXES", "8G CARES", "99Z A", "8F ", "<b>"])
def test_a_play_that_is_not_legal_gives_way_to_the_best(name):
    text = said(draw(WORDS, "plays", **LINK, play=name))
    assert f"“{name}” is not among these plays, so the best is shown." in text


@pytest.mark.parametrize("game", GAMES)
def test_every_play_is_listed_and_explained(game, monkeypatch):
    monkeypatch.setattr(search, "ROWS_A_PAGE", 30)
    board = {"scrabble-3d": "VIII-8H:RE"}.get(game, "5E:RE")
    link = LINK | {"game": game, "board": board, "rack": "CAS" if "upwords" in game else "CA?"}
    expected = find_plays(WORDS, json.loads(edits.written(WORDS, link)))
    pages = [draw(WORDS, "plays", **link, page=n + 1) for n in range((len(expected) + 29) // 30)]
    assert expected
    assert names_in("".join(pages)) == [f"{play.notation} {play.word}" for play in expected]
    found = search.search_of(from_link(WORDS, link), "score")
    for name, play in zip(names_in("".join(pages)), expected, strict=True):
        named = found.named(name)
        moves = play_walk(found.position, named).moves
        assert (named.score, moves[-1].laid.keys()) == (play.score, dict(named.tiles).keys())


def test_many_blanks_list_only_the_best():
    link = LINK | {"board": "2B:RE 5H:RE 8H:RE 11C:RE", "rack": "????"}
    assert "The best 100 plays" in draw(WORDS, "plays", **link)


def test_a_search_that_runs_out_of_time_says_so(monkeypatch):
    search.search_of.cache_clear()
    monkeypatch.setattr(search, "MOST_SECONDS", 1e-9)
    assert "there may be better plays" in draw(WORDS, "plays", **LINK | {"rack": "SAC?"})


def test_a_search_shows_its_best_plays_so_far(monkeypatch):
    search.search_of.cache_clear()
    monkeypatch.setattr(search, "SECONDS_BETWEEN_NEWS", 0)
    arguments = {"figure": "plays", "inputs": inputs_for(), "element_id": "a"}
    *news, last = map(json.loads, worker.handle(WORDS, "draw", json.dumps(arguments)))
    so_far = [set(names_in(reply["interim"])) for reply in news if "interim" in reply]
    assert so_far[0] < so_far[-1] == set(names_in(last["answer"]))


def test_a_slide_that_names_a_game_gets_its_opening(tmp_path):
    link = figure.FIGURE.implied(WORDS, {"game": "upwords"})
    page = built(tmp_path, 'figure("plays", game="upwords")')
    assert 'aria-label="Upwords board"' in page
    assert names_in(page) == names_in(draw(WORDS, "plays", **link)) != []


def test_a_list_with_no_plays_refuses_the_figure(tmp_path):
    with pytest.raises(TiletalkError, match=r"Add `when: facts\.plays`"):
        built(tmp_path, 'figure("plays")', lexicon_of("elephants crocodile"))


def test_a_square_of_a_larger_board_that_is_still_on_the_page_is_refused():
    with pytest.raises(TiletalkError, match="another game"):
        edits.put(WORDS, LINK, "U21", "across", "a")
