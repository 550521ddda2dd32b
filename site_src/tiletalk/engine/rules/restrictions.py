"""Plays that a game may forbid even though their words are good."""

from collections.abc import Sequence

from tiletalk.engine.rules.board import AS_BLANK, Board, Placement, letters_of
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.rules.vocabulary import FORWARDS


def buries_a_word(board: Board, new: Sequence[int], axis: int) -> bool:
    """Whether tiles on these squares, which lie along an axis, would cover a whole word."""
    covered = {square for square in new if board.heights[square]}
    runs = (board.run_through(square, axis) for square in covered)
    return len(covered) > 1 and any(len(run) > 1 and covered.issuperset(run) for run in runs)


def is_bare_plural(rules: Rules, board: Board, placements: Sequence[Placement]) -> bool:
    """Whether a play only adds the game's `plural` tile to the end of a word, and makes no other.

    Where words may be read either way, the tile must come last in every valid reading.
    """
    (square, tile), *others = placements
    face = rules.tile_set.alphabet.faces[tile % AS_BLANK]
    if others or face != rules.game.plural or board.heights[square]:
        return False
    after = board.place(placements)
    word, *other_words = after.words_through(square)
    readings = rules.vocabulary.readings(letters_of(after.read(word))) or [FORWARDS]
    return not other_words and len(word) > 2 and all(word[::way][-1] == square for way in readings)
