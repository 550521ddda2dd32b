"""The cover's tiles: which lie on the rack, and which the board lends."""

import pytest

from support.lexicons import lexicon_of
from support.requests import draw
from support.sites import text_of
from tiletalk.figures.anagrams.figure import FIGURE

WORDS = lexicon_of("scrabble clabbers plot cab zebra")


def dealt(letters, board="plot"):
    """The rack, the word, and the rack's tiles in the order in which the word takes them."""
    answer = FIGURE.records(WORDS, **FIGURE.read(WORDS, {"letters": letters, "board": board}))
    taken = [answer.rack[source] for source in answer.sources.values()]
    return tuple("".join(WORDS.alphabet.faces_of(t)) for t in (answer.rack, answer.word, taken))


@pytest.mark.parametrize(
    ("letters", "board", "expected"),
    [
        ("scrabble", "plot", ("ABBCERS", "SCRABBLE", "SCRABBE")),
        ("scrabble", "do", ("ABBCELRS", "SCRABBLE", "SCRABBLE")),
        ("scrabb?e", "plot", ("SCRABB?E", "CLABBERS", "C?ABBERS")),
        ("plot", "plot", ("LOPT", "PLOT", "PLOT")),
        ("bac?x", "plot", ("BAC?X", "CAB", "CAB")),
        ("xyz", "plot", ("XYZ", "", "")),
    ],
)
def test_only_an_eighth_letter_that_the_board_has_is_borrowed(letters, board, expected):
    assert dealt(letters, board) == expected


def test_the_count_takes_in_the_boards_tile():
    text = text_of(draw(WORDS, "anagrams", letters="scrabble", board="plot").encode())
    assert "These 8 tiles hide 3 words. The longest: SCRABBLE and CLABBERS." in text
