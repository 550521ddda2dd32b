"""One game from the deal to the final scores: which moves are allowed, and what each does."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.history import Edition, Gaps, Past, without_list
from tiletalk.engine.match.setup import Player, Seating, Setup
from tiletalk.engine.match.turns import Challenge, Exchange, Move, Pass, Place, Reclaim, State, Turn
from tiletalk.engine.rules import AS_BLANK, Board, Rules, judge, letters_of, rack_tile, rules_for
from tiletalk.engine.rules.vocabulary import BACKWARDS
from tiletalk.engine.tiles import BLANK, ONE, Word
from tiletalk.errors import TiletalkError

MOST_MOVES = 2_000
"""Ten times a long game. Only exchanges in Upwords could go on for ever."""


@dataclass(frozen=True)
class Match:
    """A game so far. `Match.deal` begins one, and `after` gives it with one more move."""

    rules: Rules
    setup: Setup
    dealt: State
    turns: tuple[Turn, ...] = ()
    seating: Seating = field(default_factory=Seating)
    former_list: Edition | None = None
    """The word list of the last move by a person, if it is not today's."""
    gaps: Gaps = field(default_factory=Gaps)

    @classmethod
    def deal(cls, lexicon: Lexicon, setup: Setup) -> "Match":
        """Fill each player's rack."""
        return cls.begin(rules_for(setup.game, lexicon), setup)

    @classmethod
    def begin(cls, rules: Rules, setup: Setup, racks: Sequence[Word] = ()) -> "Match":
        """Deal by the seed, or give out the `racks` of a saved game."""
        count, size = len(setup.players), rules.game.rack_size
        if len(rules.bag) < count * size:
            raise TiletalkError(
                f"The bag is too small to deal: {count} players need {count * size} tiles, and "
                f"this word list's tile set gives {rules.game.title} {len(rules.bag)}."
            )
        state = State(Board.empty(rules.game.grid), rules.bag, (b"",) * count, (0,) * count)
        for seat in range(count):
            rack = racks[seat] if racks else state.next_tiles(size, setup.seed)
            state = replace(state, seat=seat).draw(size, rack)
        return cls(rules, setup, replace(state, seat=0))

    @property
    def state(self) -> State:
        """The board, bag, racks and scores as they are now."""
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
        racks, ending = self.state.racks, self.rules.game.ending
        costs = [self.rules.tile_set.score(rack.replace(ONE[BLANK], b"")) for rack in racks]
        if ending.unplayed_tile_cost is not None:
            costs = [ending.unplayed_tile_cost * len(rack) for rack in racks]
        gain = sum(costs) if ending.going_out_gains else 0
        return [-cost if rack else gain for rack, cost in zip(racks, costs, strict=True)]

    @property
    def totals(self) -> list[int]:
        """Each player's score, with its adjustment."""
        return [sum(pair) for pair in zip(self.state.scores, self.adjustments, strict=True)]

    @property
    def last_play(self) -> list[int]:
        """The squares of the latest play that stands."""
        plays = [turn.play for at, turn in enumerate(self.turns) if turn.play and self.stands(at)]
        return [square for square, _ in plays[-1].tiles] if plays else []

    def stands(self, number: int) -> bool:
        """Whether the turn at this index was not challenged off."""
        return not any(turn.takes_back for turn in self.turns[number + 1 : number + 2])

    def phonies_of(self, turn: Turn) -> tuple[str, ...]:
        """Return the words of a turn that today's list lacks."""
        if not turn.play:
            return ()
        words = judge(without_list(self.rules), turn.before.board, turn.play.tiles).words
        readings = self.rules.vocabulary.readings
        return tuple(word.text for word in words if not readings(letters_of(word.tiles)))

    def after(self, move: Move, seconds: float = 0, past: Past | None = None) -> "Match":
        """Make a move for the player whose turn it is, or say why it is not allowed.

        A saved move comes with its `past`, which stands in for the bag and the word list.
        """
        if self.is_over:
            raise TiletalkError("The game is over.")
        if len(self.turns) >= MOST_MOVES:
            raise TiletalkError(f"A game has at most {MOST_MOVES:,} moves.")
        if self.is_closing and not isinstance(move, Pass | Challenge):
            raise TiletalkError("The last play ends the game. Challenge it, or let it stand.")
        turn = replace(self._take_turn(move, past), seconds=round(seconds, 1))
        former_list = self.former_list if self.player.computer else None
        return replace(self, turns=(*self.turns, turn), former_list=former_list)

    def undone(self) -> "Match | None":
        """Go back to just before the last move by a person, if that may still be taken back."""
        people = self.setup.people
        numbers = [number for number, turn in enumerate(self.turns) if turn.seat in people]
        if self.is_over or not numbers or numbers[-1] < self.seating.sent:
            return None
        if any(isinstance(turn.move, Challenge) for turn in self.turns[numbers[-1] :]):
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

    def _take_turn(self, move: Move, past: Past | None) -> Turn:
        match move:
            case Place():
                return self._place(move, past)
            case Exchange():
                return self._exchange(move, past)
            case Challenge():
                return self._challenge(move, past)
            case Reclaim():
                return self._reclaim(move)
            case Pass():
                return Turn(move, self.state, self.state.end_turn(passed=True))

    def _replace_tiles(self, given: Word, past: Past | None) -> tuple[State, Word]:
        count = len(given)
        drawn = past.drew[:count] if past else self.state.next_tiles(count, self.setup.seed)
        return self.state.without(given).draw(count, drawn), drawn

    def _place(self, move: Place, past: Past | None) -> Turn:
        state, challenges = self.state, self.setup.challenges
        if move.agreed and challenges:
            raise TiletalkError("In challenge mode a word is challenged, not agreed.")
        rules = without_list(self.rules) if past else self.rules
        check_words = not (move.agreed or challenges)
        verdict = judge(rules, state.board, move.tiles, state.rack, check_words=check_words)
        play, agreed = verdict.play, move.agreed and bool(past or verdict.phonies)
        if past and past.backwards and BACKWARDS in rules.vocabulary.directions:
            play = play._replace(word=play.word[::-1], squares=play.squares[::-1])
        after, drew = self._replace_tiles(bytes(rack_tile(tile) for _, tile in play.tiles), past)
        after = replace(after, board=state.board.place(play.tiles)).end_turn(play.score)
        return Turn(Place(play.tiles, agreed), state, after, drew, play)

    def _exchange(self, move: Exchange, past: Past | None) -> Turn:
        if not (most := self.most_to_exchange):
            raise TiletalkError("The bag has too few tiles for an exchange.")
        if not 1 <= len(move.tiles) <= most:
            allowed = "one tile" if most == 1 else f"1 to {most} tiles"
            raise TiletalkError(f"An exchange is of {allowed}, not {len(move.tiles)}.")
        after, drew = self._replace_tiles(move.tiles, past)
        after = replace(after, bag=bytes(sorted(after.bag + move.tiles)))
        return Turn(move, self.state, after.end_turn(), drew)

    def _challenge(self, move: Challenge, past: Past | None) -> Turn:
        """Take a phony back, so its player loses their turn. A wrong challenger loses theirs."""
        if not (play := self.open_to_challenge):
            raise TiletalkError("There is no play to challenge.")
        phonies = past.phonies if past else self.phonies_of(play)
        # The tiles that the phony drew have been seen, so the next draw must not repeat them.
        loser = replace(play.before, draws=self.state.draws) if phonies else self.state
        return Turn(move, self.state, loser.end_turn(), phonies=phonies)

    def _reclaim(self, move: Reclaim) -> Turn:
        if move.square not in self.reclaimable:
            raise TiletalkError("That square has no blank that this player may take.")
        state = self.state
        tile = state.board.tiles[move.square] - AS_BLANK
        after = state.with_rack(state.rack.replace(ONE[tile], ONE[BLANK], 1))
        return Turn(move, state, replace(after, board=state.board.swap(move.square, tile)))
