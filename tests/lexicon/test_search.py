import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, scan_through
from tiletalk import TiletalkError
from tiletalk.engine.lexicon import MODES, TURN, Event, Query, build_gaddag
from tiletalk.engine.tiles import ANY_RUN, ANY_TILE, BLANK

WILDCARDS = {"hand": [BLANK], "anagram": [BLANK], "pattern": [ANY_TILE, ANY_RUN]}


@st.composite
def cases(draw, mode):
    """A few tiles from all over an alphabet, so that words overlap and high bits are used."""
    tile_count = draw(st.sampled_from([2, 26, 31, 32, 45, 63]))
    tiles = [tile_count - 1, *draw(st.lists(st.integers(0, tile_count - 1), max_size=3))]

    def strings(symbols):
        return st.lists(st.sampled_from(symbols), min_size=1, max_size=6).map(bytes)

    words = draw(st.sets(strings(tiles), max_size=25))
    return tile_count, words, draw(strings(tiles + WILDCARDS.get(mode, [])))


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=50)
@given(data=st.data(), merge=st.booleans())
def test_every_mode_equals_a_scan_and_its_trace_follows_real_arcs(mode, data, merge):
    tile_count, words, tiles = data.draw(cases(mode))
    gaddag = build_gaddag(words, tile_count, merge=merge)
    check_search(gaddag, Query(mode, tiles), scan(words, mode, tiles))


@pytest.mark.parametrize("mode", ["hand", "anagram"])
@settings(max_examples=50)
@given(data=st.data(), merge=st.booleans())
def test_a_search_through_the_board_equals_a_scan(mode, data, merge):
    tile_count, words, rack = data.draw(cases(mode))
    word = data.draw(st.sampled_from([*sorted(words), bytes([tile_count - 1])]))
    start = data.draw(st.integers(0, len(word) - 1))
    board = word[start : start + data.draw(st.integers(1, 3))]
    gaddag = build_gaddag(words, tile_count, merge=merge)
    check_search(gaddag, Query(mode, rack, board), scan_through(words, mode, rack, board))


def check_search(gaddag, query, expected):
    steps = []
    answer = query.run(gaddag, steps.append)

    assert answer.words == expected
    assert query.run(gaddag) == answer
    if query.mode == "pattern":  # It has no trace.
        return
    assert {step.tiles for step in steps if step.event == Event.FOUND} == set(answer.words)
    assert sum(step.event in (Event.MATCH, Event.PASS) for step in steps) == answer.visited
    for step in steps:
        state = gaddag.root
        for label in step.path:
            state = gaddag.turn(state) if label == TURN else gaddag.step(state, label)
        assert state
        assert step.event != Event.FOUND or gaddag.ends_word(state)


@given(cases("check"))
def test_the_graph_has_one_state_for_each_distinct_set_of_endings(case):
    tile_count, words, _ = case
    paths = {w[:n][::-1] + bytes([TURN]) + w[n:] for w in words for n in range(1, len(w) + 1)}
    starts = {path[:n] for path in paths for n in range(len(path) + 1)} | {b""}
    endings = {frozenset(p[len(s) :] for p in paths if p.startswith(s)) for s in starts}
    assert build_gaddag(words, tile_count).size()[0] == len(endings)


def test_the_eowl_graph_is_minimal(eowl):
    assert eowl.gaddag.size() == (221_592, 536_519)


def test_the_graph_gives_its_words_back(eowl, eowl_words):
    assert [eowl.alphabet.spell(word) for word in eowl.words] == eowl_words


def test_the_reference_counts(eowl, eowl_facts):
    for mode, counts in eowl_facts["queries"].items():
        assert {text: len(eowl.find(mode, text)) for text in counts} == counts


def test_a_search_through_the_board_starts_there_and_is_pruned_by_the_rack():
    lexicon, steps = lexicon_of("call ball care"), []
    Query.parse(lexicon.alphabet, "hand", "cl", "al").run(lexicon.gaddag, steps.append)
    spelled = [lexicon.alphabet.spell(step.tiles) for step in steps]
    assert spelled == ["l", "al", "cal", "cal", "call", "call"]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_equals_a_scan_of_a_real_list(eowl, mode):
    chance = random.Random(mode)
    for word in chance.sample(eowl.words, 4):
        tiles = bytearray(word[:3] if mode in ("prefix", "suffix", "contains") else word[:7])
        for wildcard in WILDCARDS.get(mode, []):
            tiles[chance.randrange(len(tiles))] = wildcard
        found = Query(mode, bytes(tiles)).run(eowl.gaddag).words
        assert found == scan(eowl.words, mode, bytes(tiles))


@pytest.mark.parametrize("text", ["*a*a*a*a*a*a*b", "*?" * 30, "*e*?*?*?*?*?*?*?*?*?*q"])
def test_stars_do_not_multiply_the_work(eowl, text):
    answer = Query.parse(eowl.alphabet, "pattern", text).run(eowl.gaddag)
    assert answer.visited < len(eowl.gaddag.cells)


def test_case_and_spaces_do_not_change_a_hand():
    lexicon = lexicon_of("call all la")
    assert lexicon.find("hand", " L a L ") == lexicon.find("hand", "lal") == ["all", "la"]


def test_membership_never_raises():
    assert [text in lexicon_of("call") for text in ("CALL", "cal", "x-ray", "")] == [1, 0, 0, 0]


def test_a_blank_stands_only_where_the_rack_runs_out():
    alphabet = lexicon_of("call").alphabet
    assert Query.parse(alphabet, "hand", "la??").blanks_in(alphabet.parse("call")) == [0, 3]
    assert Query.parse(alphabet, "hand", "lc?", "l").blanks_in(alphabet.parse("call")) == [1]


@pytest.mark.parametrize(
    ("mode", "text", "cause"),
    [
        ("hand", "", "empty"),
        ("hand", "a*", "“\\*” is not a tile"),
        ("check", "c?ll", "“\\?” is not a tile"),
        ("prefix", "a" * 65, "limit is 64"),
        ("rhyme", "a", "“rhyme” is not a mode"),
    ],
)
def test_a_bad_query_names_its_fault(mode, text, cause):
    with pytest.raises(TiletalkError, match=cause):
        lexicon_of("call").find(mode, text)
