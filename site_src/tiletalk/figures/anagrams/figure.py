"""Deals typed letters to a rack, and plays the longest word that they hide."""

from typing import NamedTuple

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Tiles
from tiletalk.engine.examples import MOST_LETTERS, RACK_SIZE, examples
from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.story import story
from tiletalk.engine.tiles import BLANK, ONE, Word

_LONGEST_ON_BOARD = 5


class Crossing(NamedTuple):
    """Where the word, played across, borrows a tile from one that runs down."""

    row: int
    column: int


def _records(lexicon: Lexicon, letters: Word, board: Word) -> dict[str, object]:
    alphabet, words = lexicon.alphabet, Query("hand", letters).run(lexicon.gaddag).words
    shown = [word for word in words if word == letters or word not in lexicon.hidden]
    length = max(map(len, shown), default=0)
    longest = sorted((word for word in shown if len(word) == length), key=letters.__ne__)
    word = longest[0] if longest else b""
    crossing = _crossing(letters, word, board)
    rack = letters.replace(ONE[word[crossing.column]], b"", 1) if crossing else letters
    if word == letters:
        rack = _jumbled(lexicon, rack)
    return {
        "rack": rack,
        "word": word,
        "sources": _sources(rack, word, crossing),
        "crossing": crossing,
        "board": board if crossing else b"",
        "board_text": in_capitals(alphabet, board),
        "count": len(words),
        "longest": [in_capitals(alphabet, word) for word in longest],
        "blank": BLANK,
        "rack_size": RACK_SIZE,
    }


def _crossing(letters: Word, word: Word, board: Word) -> Crossing | None:
    """With one letter more than a rack holds, look for that letter in the word on the board."""
    if len(letters) != RACK_SIZE + 1 or len(board) > _LONGEST_ON_BOARD:
        return None
    shared = (row for row, tile in enumerate(board) if tile in word and tile in letters)
    row = min(shared, key=lambda row: abs(2 * row - len(board) + 1), default=None)
    return None if row is None else Crossing(row, word.index(board[row]))


def _jumbled(lexicon: Lexicon, tiles: Word) -> Word:
    in_order = bytes(sorted(tiles))
    return in_order[::-1] if in_order == tiles or in_order in lexicon.hidden else in_order


def _sources(rack: Word, word: Word, crossing: Crossing | None) -> dict[int, int]:
    """For each place in the word that the rack fills, return the place on the rack of its tile."""
    left: list[int | None] = [*rack]
    sources = {}
    for column, tile in enumerate(word):
        if not crossing or column != crossing.column:
            sources[column] = left.index(tile if tile in left else BLANK)
            left[sources[column]] = None
    return sources


def _letters(lexicon: Lexicon) -> str:
    return lexicon.derived(examples).letters


def _on_board(lexicon: Lexicon) -> str:
    example = lexicon.derived(story)
    return example.on_board if example else _letters(lexicon)


FIGURE = Figure(
    "figures/anagrams",
    [
        Tiles("letters", "Letters", _letters, most=MOST_LETTERS, blanks=True),
        Tiles("board", "Word on the board", _on_board),
    ],
    _records,
    title="The words hidden in a rack",
    needs="words",
)
