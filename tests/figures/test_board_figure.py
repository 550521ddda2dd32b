"""A new word in every place on the small board."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of
from support.requests import draw
from support.sites import text_of
from tiletalk import TiletalkError
from tiletalk.figures.board.numbers import Alongside, facts
from tiletalk.figures.board.places import join

STORY = lexicon_of("call care card falls fall plot plots clot tool of ta")
WORDS = st.text("ab", min_size=2, max_size=4)


def joined(lexicon, old, new):
    return join(lexicon, *map(lexicon.alphabet.parse, (old, new)))


def fits_by_eye(words, old, new, rows, columns, squares):
    """Write both words on paper, and read every row and column."""
    paper = ["."] * (rows * columns)
    start = rows // 2 * columns + (columns - len(old)) // 2
    paper[start : start + len(old)] = old
    before = paper[:]
    for square, letter in zip(squares, new, strict=True):
        if paper[square] not in (".", letter):
            return False
        paper[square] = letter
    lines = [paper[top : top + columns] for top in range(0, len(paper), columns)]
    lines += [paper[column::columns] for column in range(columns)]
    runs = re.findall("[ab]{2,}", " ".join(map("".join, lines)))
    is_apart = sorted(runs) == sorted([old, new]) and set(squares).isdisjoint(
        range(start, start + len(old))
    )
    return paper != before and not is_apart and set(runs) <= words


@given(WORDS, WORDS, st.sets(WORDS))
def test_a_word_fits_where_it_touches_and_all_that_is_spelled_are_words(old, new, others):
    words = {old, *others}
    joining = joined(lexicon_of(words), old, new)
    for place in joining.places.values():
        assert place.fits == fits_by_eye(words, old, new, *joining.board.grid.shape, place.squares)


def test_the_story_joins_in_its_middle_and_at_both_ends_and_then_nearly_fits():
    joins = facts(STORY)
    assert joins.crossings == {
        3: ("plot", "E2-down"),
        4: ("plot", "E1-down"),
        1: ("clot", "D4-down"),
    }
    assert (joins.beside.cross_words, joins.beside.phonies) == (["OC", "TA"], ["OC"])
    assert joins.alongside == Alongside("fall", "F5-across", ["OF", "TA"])
    assert joins.joiner == "tool"


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("call", "It does not fit. OC is not a word."),
        ("fall", "It fits. It spells FALL, OF and TA."),
    ],
)
def test_a_verdict_gives_its_reason(word, verdict):
    html = draw(STORY, "board", word=word, at="F5-across")
    assert (
        text_of(re.search('<p data-place="F5-across">.*?</p>', html, re.S)[0].encode()).strip()
        == verdict
    )


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"at": "J7-down"}, "cannot lie at “J7-down”. A place is like E2-down"),
        ({"word": "callable"}, "8 tiles, and the limit is 7"),
    ],
)
def test_what_has_no_room_is_refused(inputs, message):
    with pytest.raises(TiletalkError, match=message):
        draw(STORY, "board", **inputs)


@pytest.mark.parametrize("words", ["elephants", "a" * 20])
def test_a_list_with_no_short_words_has_no_slide(words):
    assert facts(lexicon_of(words)) is None


def test_a_single_tile_is_counted_once_on_each_square():
    joining = joined(lexicon_of("plot pa la ta at"), "plot", "a")
    assert (sum(place.fits for place in joining.places.values()), len(joining.places)) == (4, 70)
