"""Deals some letters to a rack, and plays the longest word that they hide."""

from typing import NamedTuple

from tiletalk.engine.examples import RACK_SIZE, examples
from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.story import story
from tiletalk.engine.tiles import BLANK, ONE, Word

_LONGEST_ON_BOARD = 5


class Crossing(NamedTuple):
    """Where the word, played across, borrows a tile from one that runs down."""

    row: int
    column: int


class Deal(NamedTuple):
    """A rack, and the word that it makes with at most one tile of the board's."""

    rack: Word
    word: Word
    board: Word
    crossing: Crossing | None
    sources: dict[int, int]
    """For each place in the word that the rack fills, the place on the rack of its tile."""
    hidden: int
    """How many words the letters hide."""
    longest: list[str]


def facts(lexicon: Lexicon) -> Deal:
    """Deal the letters that the cover opens with."""
    letters = Query.parse(lexicon.alphabet, "hand", first_letters(lexicon)).tiles
    return deal(lexicon, letters, lexicon.alphabet.parse(first_board(lexicon)))


def first_letters(lexicon: Lexicon) -> str:
    """Return the word to jumble."""
    return lexicon.derived(examples).letters


def first_board(lexicon: Lexicon) -> str:
    """Return the word that may lend it a tile."""
    example = lexicon.derived(story)
    return example.on_board if example else first_letters(lexicon)


def deal(lexicon: Lexicon, letters: Word, board: Word) -> Deal:
    """Find the longest word. Letters that spell it already are jumbled first."""
    words = Query("hand", letters).run(lexicon.gaddag).words
    shown = [word for word in words if word == letters or word not in lexicon.hidden]
    length = max(map(len, shown), default=0)
    longest = sorted((word for word in shown if len(word) == length), key=letters.__ne__)
    word = longest[0] if longest else b""
    crossing = _crossing(letters, word, board)
    rack = letters.replace(ONE[word[crossing.column]], b"", 1) if crossing else letters
    if word == letters:
        in_order = bytes(sorted(rack))
        rack = in_order[::-1] if in_order == rack or in_order in lexicon.hidden else in_order
    left: list[int | None] = [*rack]
    sources = {}
    for column, tile in enumerate(word):
        if not crossing or column != crossing.column:
            sources[column] = left.index(tile if tile in left else BLANK)
            left[sources[column]] = None
    named = [in_capitals(lexicon.alphabet, word) for word in longest]
    return Deal(rack, word, board if crossing else b"", crossing, sources, len(words), named)


def _crossing(letters: Word, word: Word, board: Word) -> Crossing | None:
    """With one letter more than a rack holds, look for that letter in the word on the board."""
    if len(letters) != RACK_SIZE + 1 or len(board) > _LONGEST_ON_BOARD:
        return None
    shared = (row for row, tile in enumerate(board) if tile in word and tile in letters)
    row = min(shared, key=lambda row: abs(2 * row - len(board) + 1), default=None)
    return None if row is None else Crossing(row, word.index(board[row]))
