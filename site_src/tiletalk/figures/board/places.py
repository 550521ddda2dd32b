"""Lays a word in every place on a small board, and has the referee judge each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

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


@dataclass(frozen=True)
class Place:
    """One way to lay the new word, and what the referee says of it."""

    name: str
    """Its first square and its direction, as in `E2-down`."""
    squares: range
    down: bool
    shared: list[int]
    """Where in the word the board has the right tile already."""
    clashes: list[int]
    """Where it has another."""
    fault: str = ""
    """The referee's name for the rule that forbids this, whatever the words."""
    word: ScoredWord | None = None
    """What is spelled along the line, with any old tiles at its ends."""
    cross_words: tuple[ScoredWord, ...] = ()

    @property
    def words(self) -> list[ScoredWord]:
        """All that it spells."""
        return [word for word in (self.word, *self.cross_words) if word]

    @property
    def phonies(self) -> list[ScoredWord]:
        """Those that are not in the word list."""
        return [word for word in self.words if not word.valid]

    @property
    def fits(self) -> bool:
        """Whether the play is legal."""
        return not self.fault and not self.phonies


@dataclass(frozen=True)
class Joining:
    """A board with one word on it, and every place for another."""

    rules: Rules
    board: Board
    old: Word
    new: Word
    places: list[Place]

    @property
    def fits(self) -> list[Place]:
        """The legal places."""
        return [place for place in self.places if place.fits]

    @property
    def opening(self) -> Place:
        """The place to show first: if there is one, a fit that crosses in the word's middle."""
        middle = len(self.new) // 2

        def merit(place: Place) -> tuple[object, ...]:
            crosses = place.down and bool(place.shared)
            off_middle = abs(place.shared[0] - middle) if crosses else 0
            return place.fits, not place.fault, crosses, -off_middle

        return max(self.places, key=merit)

    @property
    def alongside(self) -> Place:
        """The place to ask about: next to the old word, fitting or as nearly so as any."""

        def merit(place: Place) -> tuple[object, ...]:
            count = len(place.cross_words)
            return count > 1, -len(place.phonies), count, place.squares[0]

        return max((place for place in self.places if place.cross_words), key=merit)


def join(lexicon: Lexicon, old: Word, new: Word) -> Joining:
    """Put the old word across a board with no premium squares, and try the new one everywhere."""
    row = max(_MARGIN, len(new) - 1)
    grid = Grid((2 * row + 1, len(old) + 2 * _MARGIN))
    game = replace(load_game("scrabble"), grid=grid, layout="." * len(grid))
    rules = Rules(game, lexicon, lexicon.tile_set)
    board = Board.empty(grid).place(enumerate(old, start=grid.square((row, _MARGIN))))
    places = [_judged(rules, board, new, squares) for squares in _stretches(grid, len(new))]
    return Joining(rules, board, old, new, places)


def _stretches(grid: Grid, length: int) -> Iterator[range]:
    """Yield the squares of each place. A single tile is the same across as down, so comes once."""
    for line in (line for lines in grid.lines[: 1 if length == 1 else None] for line in lines):
        for start in range(len(line) - length + 1):
            yield line[start : start + length]


def _judged(rules: Rules, board: Board, word: Word, squares: range) -> Place:
    under, down = board.read(squares), board.grid.axis_of(squares) == 1
    shared = [at for at, tile in enumerate(word) if under[at] == tile]
    clashes = [at for at, tile in enumerate(word) if under[at] not in (tile, EMPTY)]
    name = f"{square_name(board.grid, squares[0])}-{'down' if down else 'across'}"
    place = Place(name, squares, down, shared, clashes)
    tiles = [(squares[at], tile) for at, tile in enumerate(word) if at not in shared]
    try:
        verdict = judge(rules, board, tiles, check_words=False)
    except IllegalPlayError as error:
        return replace(place, fault=error.fault)
    alphabet = rules.tile_set.alphabet
    words = [replace(one, text=in_capitals(alphabet, one.tiles)) for one in verdict.words]
    along = next((one for one in words if one.squares.step == squares.step), None)
    return replace(place, word=along, cross_words=tuple(one for one in words if one is not along))
