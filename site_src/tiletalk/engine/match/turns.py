"""The moves that a player can make, and the state of a game before and after each."""

from dataclasses import dataclass, replace

from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules.board import Board, Placement, Play
from tiletalk.engine.tiles import ONE, Word
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Place:
    """Put tiles on the board."""

    tiles: tuple[Placement, ...]
    agreed: bool = False
    """Whether the players accept its words even if the list lacks them."""


@dataclass(frozen=True)
class Exchange:
    """Draw new tiles, then put these in the bag."""

    tiles: Word


@dataclass(frozen=True)
class Pass:
    """Do nothing. After a play that would end the game, this lets it stand."""


@dataclass(frozen=True)
class Challenge:
    """Say that the last play made a phony."""


@dataclass(frozen=True)
class Reclaim:
    """Take the blank on a square for the tile that it shows. The same player then moves."""

    square: int


Move = Place | Exchange | Pass | Challenge | Reclaim


@dataclass(frozen=True)
class State:
    """Where every tile is, the scores, and whose turn it is. Players go by their seats, from 0."""

    board: Board
    bag: Word
    """In alphabet order: chance comes in when a tile is drawn."""
    racks: tuple[Word, ...]
    scores: tuple[int, ...]
    seat: int = 0
    draws: int = 0
    """How many tiles have been drawn, which with the seed decides the next."""
    scoreless: int = 0
    """How many turns in a row have scored nothing."""
    passes: int = 0
    """How many turns in a row have been passed."""

    @property
    def rack(self) -> Word:
        """The tiles of the player to move."""
        return self.racks[self.seat]

    def with_rack(self, rack: Word) -> "State":
        """Give the player to move these tiles in place of their own."""
        return replace(self, racks=(*self.racks[: self.seat], rack, *self.racks[self.seat + 1 :]))

    def without(self, tiles: Word) -> "State":
        """Take tiles from the player to move."""
        rack = self.rack
        for tile in tiles:
            if tile not in rack:
                raise TiletalkError("That takes a tile which is not on the rack.")
            rack = rack.replace(ONE[tile], b"", 1)
        return self.with_rack(rack)

    def next_tiles(self, count: int, seed: str) -> Word:
        """Return the `count` tiles that the seed draws next, or all that are left."""
        bag, drawn = bytearray(self.bag), bytearray()
        while bag and len(drawn) < count:
            drawn.append(Dice(seed, self.draws + len(drawn)).choice(bag))
            bag.remove(drawn[-1])
        return bytes(drawn)

    def draw(self, count: int, drawn: Word) -> "State":
        """Move tiles from the bag to the player to move. Fewer than `count` leave it empty."""
        bag = self.bag if len(drawn) == count else b""
        for tile in drawn:
            bag = bag.replace(ONE[tile], b"", 1)
        return replace(self, bag=bag, draws=self.draws + len(drawn)).with_rack(self.rack + drawn)

    def end_turn(self, score: int = 0, *, passed: bool = False) -> "State":
        """Add to the score of the player to move, and turn to the next."""
        return replace(
            self,
            scores=tuple(old + score * (seat == self.seat) for seat, old in enumerate(self.scores)),
            seat=(self.seat + 1) % len(self.racks),
            scoreless=0 if score else self.scoreless + 1,
            passes=self.passes + 1 if passed else 0,
        )


@dataclass(frozen=True)
class Turn:
    """A move and what came of it."""

    move: Move
    before: State
    after: State
    drew: Word = b""
    play: Play | None = None
    phonies: tuple[str, ...] = ()
    """The phonies that a challenge found."""
    seconds: float = 0

    @property
    def seat(self) -> int:
        """Who moved."""
        return self.before.seat

    @property
    def gain(self) -> int:
        """What the move added to its player's score."""
        return self.after.scores[self.seat] - self.before.scores[self.seat]

    @property
    def takes_back(self) -> bool:
        """Whether this is a challenge that succeeded."""
        return bool(self.phonies)

    @property
    def was_chance_to_play(self) -> bool:
        """Whether this was a whole turn, in which its player could have put tiles down."""
        moves_again = self.takes_back or isinstance(self.move, Reclaim)
        return all(self.before.racks) and not moves_again
