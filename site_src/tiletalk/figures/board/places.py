"""Lays a word in every place on a small board, and has the referee judge each."""

from dataclasses import replace
from typing import NamedTuple

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import (
    EMPTY,
    Board,
    Grid,
    IllegalPlayError,
    Rules,
    ScoredWord,
    judge,
    load_game,
    square_name,
)
from tiletalk.engine.tiles import Word

MOST_TILES = 7
"""In either word. Longer ones would need a board too fine to read."""
_MARGIN = 3
"""The fewest empty squares on each side of the old word."""


class Placement(NamedTuple):
    """One way to lay the new word, and what the referee says of it."""

    name: str
    """Its first square and its direction, as in `E2-down`."""
    squares: range
    shared: list[int]
    """Where in the word the board has the right tile already."""
    clashes: list[int]
    """Where it has another."""
    fault: str = ""
    """The referee's name for the rule that forbids this, whatever the words."""
    words: tuple[ScoredWord, ...] = ()
    """All that it spells, along its own line and across."""

    @property
    def cross_words(self) -> list[str]:
        """What it spells at right angles to itself."""
        return [word.text for word in self.words if word.squares.step != self.squares.step]

    @property
    def phonies(self) -> list[str]:
        """What it spells that is not in the word list."""
        return [*dict.fromkeys(word.text for word in self.words if not word.valid)]

    @property
    def fits(self) -> bool:
        """Whether the play is legal."""
        return not self.fault and not self.phonies


class Joining(NamedTuple):
    """A board with the `old` word on it, and every place for the `new` one, by name."""

    board: Board
    old: Word
    new: Word
    places: dict[str, Placement]

    def crossing(self, at: int) -> Placement:
        """Return the fit that borrows the new word's tile `at`, or the nearest thing to that."""

        def merit(place: Placement) -> tuple[object, ...]:
            crosses = place.squares.step > 1 and bool(place.shared)
            return place.fits, not place.fault, crosses, crosses and -abs(place.shared[0] - at)

        return max(self.places.values(), key=merit)

    def alongside(self) -> Placement:
        """Return a place next to the old word that fits, or comes as near to it as any."""

        def merit(place: Placement) -> tuple[object, ...]:
            count = len(place.cross_words)
            return min(count, 2), -len(place.phonies), count, place.squares[0]

        return max(self.places.values(), key=merit)


def join(lexicon: Lexicon, old: Word, new: Word) -> Joining:
    """Put the old word across a board with no premium squares, and try the new one everywhere."""
    row = max(_MARGIN, len(new) - 1)
    grid = Grid((2 * row + 1, len(old) + 2 * _MARGIN))
    game = replace(load_game("scrabble"), grid=grid, layout="." * len(grid))
    rules = Rules(game, lexicon, lexicon.tile_set)
    board = Board.empty(grid).place(enumerate(old, start=grid.square((row, _MARGIN))))
    # A single tile is the same across as down.
    lines = [line for lines in grid.lines[: len(new)] for line in lines]
    spans = (line[at : at + len(new)] for line in lines for at in range(len(line) - len(new) + 1))
    places = (_judged(rules, board, new, squares) for squares in spans)
    return Joining(board, old, new, {place.name: place for place in places})


def _judged(rules: Rules, board: Board, word: Word, squares: range) -> Placement:
    under = board.read(squares)
    shared = [at for at, tile in enumerate(word) if under[at] == tile]
    clashes = [at for at, tile in enumerate(word) if under[at] not in (tile, EMPTY)]
    name = f"{square_name(board.grid, squares[0])}-{'down' if squares.step > 1 else 'across'}"
    tiles = [(squares[at], tile) for at, tile in enumerate(word) if at not in shared]
    try:
        spelled = judge(rules, board, tiles, check_words=False).words
    except IllegalPlayError as error:
        return Placement(name, squares, shared, clashes, error.fault)
    words = (replace(one, text=in_capitals(rules.tile_set.alphabet, one.tiles)) for one in spelled)
    return Placement(name, squares, shared, clashes, words=tuple(words))
