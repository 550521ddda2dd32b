"""One game from the deal to the final scores: which moves are allowed, and what each does."""

from dataclasses import dataclass, replace
from functools import cached_property

from tiletalk.errors import TiletalkError
from tiletalk.games.board import AS_BLANK, Board, rack_tile
from tiletalk.games.referee import judge
from tiletalk.games.rules import Rules, rules_for
from tiletalk.games.table.setup import Player, Setup
from tiletalk.games.table.turns import Challenge, Exchange, Move, Pass, Place, Reclaim, State, Turn
from tiletalk.lexicon import Lexicon
from tiletalk.tiles import BLANK, ONE, Word


@dataclass(frozen=True)
class Match:
    """A game so far. `Match.deal` begins one, and `after` gives it with one more move."""

    rules: Rules
    setup: Setup
    dealt: State
    turns: tuple[Turn, ...] = ()

    @classmethod
    def deal(cls, lexicon: Lexicon, setup: Setup) -> "Match":
        """Fill each player's rack."""
        rules, count = rules_for(setup.game, lexicon), len(setup.players)
        size = rules.game.rack_size
        if len(rules.bag) < count * size:
            raise TiletalkError(
                f"The bag is too small to deal: {count} players need {count * size} tiles, and "
                f"this word list's tile set gives {rules.game.title} {len(rules.bag)}."
            )
        state = State(Board.empty(rules.game.grid), rules.bag, (b"",) * count, (0,) * count)
        for seat in range(count):
            state, _ = replace(state, seat=seat).draw(size, setup.seed)
        return cls(rules, setup, replace(state, seat=0))

    @property
    def state(self) -> State:
        """The table as it is now."""
        return self.turns[-1].after if self.turns else self.dealt

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.setup.players[self.state.seat]

    @property
    def open_to_challenge(self) -> Turn | None:
        """The play that the player to move may challenge."""
        if self.setup.challenges and self.turns and isinstance(self.turns[-1].move, Place):
            return self.turns[-1]
        return None

    @property
    def is_closing(self) -> bool:
        """Whether the last play ends the game unless it is challenged off."""
        return self._has_run_out and self.open_to_challenge is not None

    @property
    def is_over(self) -> bool:
        """Whether the scores are final."""
        return self._has_run_out and self.open_to_challenge is None

    @property
    def most_to_exchange(self) -> int:
        """How many tiles the player to move may exchange."""
        limits, bag = self.rules.game.exchange, self.state.bag
        allowed = len(bag) >= limits.bag_needs and not self._has_run_out
        return min(limits.most_tiles, len(bag)) if allowed else 0

    @property
    def reclaimable(self) -> list[int]:
        """The squares of the blanks that the player to move may take."""
        if not self.setup.reclaiming or self._has_run_out:
            return []
        wanted = {tile + AS_BLANK for tile in self.state.rack if tile != BLANK}
        return [square for square, tile in enumerate(self.state.board.tiles) if tile in wanted]

    @cached_property
    def adjustments(self) -> list[int]:
        """What the tiles left over add to each score. Nothing, until the game is over."""
        if not self.is_over:
            return [0] * len(self.setup.players)
        costs = [self._cost(rack) for rack in self.state.racks]
        gain = sum(costs) if self.rules.game.ending.going_out_gains else 0
        return [-cost if rack else gain for rack, cost in zip(self.state.racks, costs, strict=True)]

    @property
    def totals(self) -> list[int]:
        """Each player's score, with its adjustment."""
        return [sum(pair) for pair in zip(self.state.scores, self.adjustments, strict=True)]

    def stands(self, number: int) -> bool:
        """Whether the turn at this index was not challenged off."""
        return not any(turn.takes_back for turn in self.turns[number + 1 : number + 2])

    def continues(self, other: "Match") -> bool:
        """Whether this is the same game as another, at the same turn or a later one."""
        own, theirs = ([turn.move for turn in match.turns] for match in (self, other))
        return self.setup == other.setup and own[: len(theirs)] == theirs

    def after(self, move: Move, seconds: float = 0) -> "Match":
        """Make a move for the player whose turn it is, or say why it is not allowed."""
        if self.is_over:
            raise TiletalkError("The game is over.")
        if self.is_closing and not isinstance(move, Pass | Challenge):
            raise TiletalkError("The last play ends the game. Challenge it, or let it stand.")
        turn = replace(self._take_turn(move), seconds=round(seconds, 1))
        return replace(self, turns=(*self.turns, turn))

    def undone(self) -> "Match | None":
        """Go back to just before the last move by a person, if there is one to take back."""
        people = self.setup.people
        numbers = [number for number, turn in enumerate(self.turns) if turn.seat in people]
        if self.is_over or not numbers:
            return None
        return replace(self, turns=self.turns[: numbers[-1]])

    @property
    def _has_run_out(self) -> bool:
        state, ending = self.state, self.rules.game.ending
        return (
            not all(state.racks)
            or (ending.scoreless_turns is not None and state.scoreless >= ending.scoreless_turns)
            or (ending.all_pass and state.passes >= len(state.racks))
        )

    def _cost(self, rack: Word) -> int:
        each = self.rules.game.ending.unplayed_tile_cost
        if each is not None:
            return each * len(rack)
        return self.rules.tile_set.score(rack.replace(ONE[BLANK], b""))

    def _take_turn(self, move: Move) -> Turn:
        match move:
            case Place():
                return self._place(move)
            case Exchange():
                return self._exchange(move)
            case Challenge():
                return self._challenge(move)
            case Reclaim():
                return self._reclaim(move)
            case Pass():
                return Turn(move, self.state, self.state.end_turn(passed=True))

    def _place(self, move: Place) -> Turn:
        state, challenges = self.state, self.setup.challenges
        if move.agreed and challenges:
            raise TiletalkError("In challenge mode a word is challenged, not agreed.")
        check_words = not (move.agreed or challenges)
        verdict = judge(self.rules, state.board, move.tiles, state.rack, check_words=check_words)
        tiles = verdict.play.tiles
        used = bytes(rack_tile(tile) for _, tile in tiles)
        after, drew = state.without(used).draw(len(used), self.setup.seed)
        after = replace(after, board=state.board.place(tiles)).end_turn(verdict.play.score)
        return Turn(Place(tiles, move.agreed), state, after, drew, verdict)

    def _exchange(self, move: Exchange) -> Turn:
        most, count = self.most_to_exchange, len(move.tiles)
        if not most:
            raise TiletalkError("The bag has too few tiles for an exchange.")
        if not 1 <= count <= most:
            allowed = "one tile" if most == 1 else f"1 to {most} tiles"
            raise TiletalkError(f"An exchange is of {allowed}, not {count}.")
        after, drew = self.state.without(move.tiles).draw(count, self.setup.seed)
        after = replace(after, bag=bytes(sorted(after.bag + move.tiles)))
        return Turn(move, self.state, after.end_turn(), drew)

    def _challenge(self, move: Challenge) -> Turn:
        """Make it as if the phony's player had lost their turn, or else lose the challenger's."""
        if not (play := self.open_to_challenge):
            raise TiletalkError("There is no play to challenge.")
        upheld = play.verdict and play.verdict.phonies
        # The tiles that the phony drew have been seen, so the next draw must not repeat them.
        loser = replace(play.before, draws=self.state.draws) if upheld else self.state
        return Turn(move, self.state, loser.end_turn(), verdict=play.verdict)

    def _reclaim(self, move: Reclaim) -> Turn:
        if move.square not in self.reclaimable:
            raise TiletalkError("That square has no blank that this player may take.")
        state = self.state
        tile = state.board.tiles[move.square] - AS_BLANK
        after = state.with_rack(state.rack.replace(ONE[tile], ONE[BLANK], 1))
        return Turn(move, state, replace(after, board=state.board.swap(move.square, tile)))
