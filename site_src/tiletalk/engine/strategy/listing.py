"""Plays as plain text and numbers, for the public API and the command line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.movegen.moves import list_plays
from tiletalk.engine.rules import Placement, Play, Position, locate, parse_position
from tiletalk.engine.strategy.candidates import Candidate, candidates
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.simulation import CANDIDATES, ITERATIONS, contenders, simulate
from tiletalk.engine.work import finish
from tiletalk.errors import TiletalkError, wrong_type

_Tiles = tuple[tuple[int | str, ...], ...]


@dataclass(frozen=True, slots=True)
class ListedPlay:
    """One legal play. Upper case is a tile, and lower case a blank."""

    tiles: _Tiles
    """For each new tile: its layer (in a cube), row and column, counted from 0, and its text."""
    word: str
    score: int
    notation: str
    """Where the word begins and which way it runs: `8H` is across, and `H8` is down."""


@dataclass(frozen=True, slots=True)
class ValuedPlay(ListedPlay):
    """A play with what it keeps. An exchange or a pass has no tiles, word or notation."""

    leave: str
    equity: float
    exchange: str = ""
    mean: float | None = None
    """What it gained on the opponent, if it was simulated."""
    error: float | None = None


def find_plays(
    lexicon: Lexicon,
    position: Mapping[str, object],
    *,
    top: int | None = None,
    use_index: bool = True,
    by: str = "score",
    iterations: int = ITERATIONS,
    seed: int | str = 0,
) -> list[ListedPlay]:
    """Return the legal plays of a position, best first: all of them, or the `top` few.

    `position` has the fields `game`, `rack` and perhaps `board`, as `docs/games.md` describes.
    An index finds the `top` few sooner, but takes as long to build as dozens of searches. With
    only a few positions to solve, turn `use_index` off.

    `by` is score, equity or simulation. The last two give `ValuedPlay`s, with exchanges among
    them. A simulation lists only the best few by equity, and takes `iterations` and a `seed`.
    """
    if not isinstance(lexicon, Lexicon):
        raise wrong_type("“lexicon”", "a Lexicon", lexicon)
    if by not in ("score", "equity", "simulation"):
        raise TiletalkError(f"Plays are ordered by score, equity or simulation, not by “{by}”.")
    if not isinstance(top, int | None):
        raise wrong_type("“top”", "a whole number", top)
    if top is not None and top < 1:
        raise TiletalkError(f"The number of plays to list must be at least 1, not {top}.")
    parsed = parse_position(lexicon.unmasked, position, opens_files=True)
    rules, written = parsed.rules, _writer(parsed)
    if by == "score":
        plays = list_plays(rules, parsed.board, parsed.rack, top, use_index=use_index)
        return [ListedPlay(*written(play)) for play in plays]

    def valued(move: Candidate, *estimate: float) -> ListedPlay:
        play = written(move.play) if move.play else ((), "", 0, "")
        leave, exchange = rules.notation.rack(move.leave), rules.notation.rack(move.exchange)
        figures = [round(figure, 2) for figure in estimate]
        return ValuedPlay(*play, leave, round(float(move.equity), 2), exchange, *figures)

    leaves = leaves_for(rules)
    if by == "equity":
        return list(map(valued, candidates(parsed, leaves, top, use_index=use_index)))
    moves = contenders(parsed, leaves, max(top or 0, CANDIDATES))
    estimates = finish(simulate(parsed, leaves, moves, iterations, str(seed)))
    estimates.sort(key=lambda estimate: -estimate.mean)
    return [valued(one.candidate, one.mean, one.error) for one in estimates[:top]]


def _writer(position: Position) -> Callable[[Play], tuple[_Tiles, str, int, str]]:
    """Return a function from a play to the fields of a `ListedPlay`."""
    grid, notation = position.board.grid, position.rules.notation
    place = cache(lambda squares: locate(grid, squares))

    @cache
    def describe(placement: Placement) -> tuple[int | str, ...]:
        return *grid.coordinates(placement[0]), notation.tile(placement[1])

    def written(play: Play) -> tuple[_Tiles, str, int, str]:
        score, tiles, word, squares = play
        return tuple(map(describe, tiles)), notation.word(word), score, place(squares)

    return written
