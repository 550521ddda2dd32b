import pytest

from support.lexicons import lexicon_of
from support.requests import draw
from support.sites import text_of
from tiletalk import TiletalkError
from tiletalk.figures.middle.numbers import facts, typical_ratio

WORDS = lexicon_of("all call card care fall falls scarf")
PARSE = WORDS.alphabet.parse


@pytest.mark.parametrize(
    ("board", "expected"), [("e", 1.05), ("g", 1.6), ("q", 5.4), ("ing", 2.7), ("call", 9.6)]
)
def test_the_gap_is_that_of_the_reference_figures(eowl, board, expected):
    assert typical_ratio(eowl, PARSE(board)) == pytest.approx(expected, rel=0.1)


def test_the_slide_opens_on_a_clear_gap_and_offers_a_tie(eowl):
    middle = facts(eowl)
    assert (middle.board, middle.commonest) == ("ard", "e")
    assert middle.opening.ratio > 4
    assert middle.tie.ratio == pytest.approx(1, abs=0.1)


def test_the_board_never_reads_as_a_part_of_the_sentence(sample):
    assert sample.derived(facts).board not in ("all", "are")


def test_a_list_where_backwards_never_wins_has_no_slide():
    assert facts(lexicon_of("aa")) is None


def said(**inputs):
    return text_of(draw(WORDS, "middle", **inputs).encode())


def test_each_lane_shows_its_beginnings_and_the_turn_spells_its_path():
    text = said(board="all", rack="acdflrs")
    assert "2 of its 15 beginnings led to a word" in text
    assert "2 of its 2 beginnings led to a word C+ALL F+ALL" in text
    assert "L L A F > S" in text
    assert "Both find CALL, FALL, FALLS." in text


def test_a_word_that_begins_on_the_board_needs_no_beginning():
    text = said(board="car", rack="e")
    assert text.count("It had no beginning to try") == 2
    assert "Both find CARE." in text


def test_tiles_that_no_word_holds_make_an_empty_race():
    assert "Neither finds a word" in draw(WORDS, "middle", board="zz")


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"rack": "ab??"}, "one blank"),
        ({"rack": "a" * 8}, "limit is 7"),
        ({"board": "?"}, "not a tile"),
    ],
)
def test_a_race_that_is_too_long_or_misspelled_is_refused(inputs, cause):
    with pytest.raises(TiletalkError, match=cause):
        draw(WORDS, "middle", **inputs)
