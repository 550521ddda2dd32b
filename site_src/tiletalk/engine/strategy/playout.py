"""A game for two with no referee and no history, to be played many thousands of times."""

from collections.abc import Callable, Iterator, Sequence

from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import Board, Position, Rules
from tiletalk.engine.strategy.candidates import Candidate
from tiletalk.engine.strategy.valuation import face_value, unseen_tiles

Strategy = Callable[[Position], Candidate]


class Playout:
    """Goes on from a position, where seat 0 is to move. The dice deal the unseen tiles.

    Each seat draws from its own end of the bag. So with the same dice, a player meets the same
    tiles whatever the other does, and two playouts differ by their moves more than by their luck.
    """

    def __init__(self, position: Position, dice: Dice) -> None:
        self._rules, self._board, self._dice = position.rules, position.board, dice
        self._bag = sorted(unseen_tiles(position), key=lambda _: dice.roll())
        self._racks = [position.rack, b""]
        self._scores = [0, 0]
        self._scoreless = 0
        self._is_out = False
        self.seat = 0
        self._refill(1)

    @classmethod
    def deal(cls, rules: Rules, dice: Dice) -> "Playout":
        """Begin a whole game."""
        playout = cls(Position(rules, Board.empty(rules.game.grid), b""), dice)
        playout._refill(0)
        return playout

    @property
    def position(self) -> Position:
        """What the player to move can see."""
        return Position(self._rules, self._board, self._racks[self.seat])

    @property
    def is_over(self) -> bool:
        """Whether a player has gone out, or too many turns have scored nothing."""
        return self._is_out or self._scoreless == self._rules.game.ending.scoreless_turns

    @property
    def margin(self) -> int:
        """How much more seat 0 has scored than seat 1. At the end, the tiles left count too."""
        lead = self._scores[0] - self._scores[1]
        if not self.is_over:
            return lead
        own, other = (face_value(self._rules, rack) for rack in self._racks)
        return lead + (other - own) * (2 if self._is_out else 1)

    def make(self, move: Candidate) -> None:
        """Make a move for the player whose turn it is."""
        if move.play:
            self._board = self._board.place(move.play.tiles)
        self._racks[self.seat] = move.leave
        self._refill(self.seat)
        for tile in move.exchange:
            self._bag.insert(self._dice.roll() % (len(self._bag) + 1), tile)
        self._scores[self.seat] += move.score
        self._scoreless = 0 if move.score else self._scoreless + 1
        self._is_out = not self._racks[self.seat]
        self.seat = 1 - self.seat

    def turns(self, strategies: Sequence[Strategy]) -> Iterator[tuple[Position, Candidate]]:
        """Play to the end with a strategy for each seat, and yield each turn once it is made."""
        while not self.is_over:
            position = self.position
            move = strategies[self.seat](position)
            self.make(move)
            yield position, move

    def _refill(self, seat: int) -> None:
        count = min(self._rules.game.rack_size - len(self._racks[seat]), len(self._bag))
        self._racks[seat] += bytes([self._bag.pop(-seat) for _ in range(count)])
