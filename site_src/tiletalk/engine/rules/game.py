"""A game as `data/games/NAME.toml` describes it, whatever the word list."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import Any

from tiletalk import resources
from tiletalk.engine.rules.grid import Grid
from tiletalk.errors import TiletalkError

_LETTER_PREMIUMS = {"d": 2, "t": 3, "q": 4}
_WORD_PREMIUMS = {"D": 2, "T": 3, "Q": 4, "*": 2}
SYMBOLS = ".dtqDTQ*+"


@dataclass(frozen=True)
class Exchange:
    """How many tiles a player may exchange, and how many the bag must hold for it."""

    most_tiles: int
    bag_needs: int


@dataclass(frozen=True)
class Ending:
    """What ends a game, besides a player going out once the bag is empty, and what it costs."""

    scoreless_turns: int | None = None
    all_pass: bool = False
    unplayed_tile_cost: int | None = None
    """Without it, each tile costs its value."""
    going_out_gains: bool = False
    """Whether the player who goes out gains what the others lose."""


@dataclass(frozen=True, eq=False)
class Game:
    """The fields are the file's keys, which `docs/games.md` explains."""

    name: str
    title: str
    order: int
    grid: Grid
    layout: str
    """One symbol for each square."""
    tiles: str
    rack_size: int
    bonus: int
    words: str
    scoring: Mapping[str, Any]
    exchange: Exchange
    ending: Ending
    max_height: int = 1
    plural: str | None = None
    default_top: int | None = None

    @cached_property
    def letter_premiums(self) -> list[int]:
        """For each square, what a new tile's value is multiplied by."""
        return [_LETTER_PREMIUMS.get(symbol, 1) for symbol in self.layout]

    @cached_property
    def word_premiums(self) -> list[int]:
        """For each square, what each word through a new tile is multiplied by."""
        return [_WORD_PREMIUMS.get(symbol, 1) for symbol in self.layout]

    @cached_property
    def starts(self) -> frozenset[int]:
        """The squares of which the first play must cover one."""
        return frozenset(at for at, symbol in enumerate(self.layout) if symbol in "*+")

    @property
    def is_flat(self) -> bool:
        """Whether tiles never stack, and score by their values and the premium squares."""
        return self.max_height == 1 and self.scoring["by"] == "premiums"

    def bonus_for(self, tile_count: int) -> int:
        """Return what a play of so many tiles earns on top of its words."""
        return self.bonus if tile_count == self.rack_size else 0


def all_games() -> list[Game]:
    """Return every game, in the order for a menu."""
    return sorted(map(load_game, _names()), key=lambda game: game.order)


def find_game(text: str) -> Game:
    """Return a built-in game by its name or its title, in either case.

    >>> find_game("Scrabble").name, find_game("3D Scrabble").name
    ('scrabble', 'scrabble-3d')
    """
    name = "-".join(text.lower().split())
    titled = (game for game in map(load_game, _names()) if game.title.lower() == text.lower())
    return load_game(name) if name in _names() else next(titled, None) or load_game(text)


@cache
def load_game(name: str) -> Game:
    """Return the built-in game of this name."""
    if name not in _names():
        choices = ", ".join(game.name for game in all_games())
        raise TiletalkError(f"There is no game called “{name}”. The games are {choices}.")
    return game_from(name, game_table({"like": name}))


def game_table(table: dict[str, Any]) -> dict[str, Any]:
    """Complete a game's file with the keys of the game that it is `like`."""
    like = table.pop("like", None)
    return game_table(resources.data_table(f"games/{like}")) | table if like else table


def game_from(name: str, table: dict[str, Any]) -> Game:
    """Make a game from a complete table."""
    board = table.pop("board")
    if rows := board.get("rows", "").split():
        grid, layout = Grid((len(rows), len(rows[0]))), "".join(rows)
    else:
        places = board.get("by_distance", {}).items()
        symbols = {tuple(sorted(place)): symbol for symbol, each in places for place in each}
        axes = ([abs(at - side // 2) for at in range(side)] for side in board["shape"])
        layout = "".join(symbols.get(tuple(sorted(place)), ".") for place in product(*axes))
        grid = Grid(tuple(board["shape"]))
    exchange, ending = Exchange(**table.pop("exchange")), Ending(**table.pop("ending"))
    return Game(name, grid=grid, layout=layout, exchange=exchange, ending=ending, **table)


def _names() -> list[str]:
    return [path.stem for path in (resources.DATA / "games").glob("*.toml")]
