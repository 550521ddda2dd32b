"""Plays as plain text and numbers, for the public API and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from tiletalk.games.board import Placement
from tiletalk.games.moves import list_plays
from tiletalk.games.notation import locate
from tiletalk.games.position import parse_position
from tiletalk.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class ListedPlay:
    """One legal play. Upper case is a tile, and lower case a blank."""

    tiles: tuple[tuple[int | str, ...], ...]
    """For each new tile: its layer (in a cube), row and column, counted from 0, and its text."""
    word: str
    score: int
    notation: str
    """Where the word begins and which way it runs: `8H` is across, and `H8` is down."""


def find_plays(
    lexicon: Lexicon, position: Mapping[str, object], *, top: int | None = None
) -> list[ListedPlay]:
    """Return the legal plays of a position, best first: all of them, or the `top` few.

    `position` has the fields `game`, `rack` and perhaps `board`, as `docs/games.md` describes.
    """
    parsed = parse_position(lexicon, position)
    grid, notation = parsed.board.grid, parsed.rules.notation
    place = cache(lambda squares: locate(grid, squares))

    @cache
    def describe(placement: Placement) -> tuple[int | str, ...]:
        square, tile = placement
        return *grid.coordinates(square), notation.tile(tile)

    return [
        ListedPlay(tuple(map(describe, tiles)), notation.word(word), score, place(squares))
        for score, tiles, word, squares in list_plays(parsed.rules, parsed.board, parsed.rack, top)
    ]
