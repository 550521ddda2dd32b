"""The computer's choice of move. It sees only the board and its own rack."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from tiletalk.engine.match.dice import Dice
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.match.turns import Challenge, Exchange, Move, Pass, Place, Reclaim, State
from tiletalk.engine.movegen.moves import ShouldStop, list_plays, sample_plays
from tiletalk.engine.rules.board import AS_BLANK, Play
from tiletalk.engine.rules.position import Position
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.strategy.advice import Advice, advise
from tiletalk.engine.strategy.candidates import Candidate
from tiletalk.engine.strategy.knowledge import known_words, knows
from tiletalk.engine.strategy.learned import GAMES, leaves_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.tiles import BLANK, ONE, Word
from tiletalk.errors import TiletalkError

THINKING_SECONDS = 2.0
"""After this long a search ends with the best that it has found."""

_SAMPLE_SIZE = 100
_MOST_IDLE_ROUNDS = 3
"""After so many rounds with no score it stops exchanging, or a game of Upwords might never end."""


def choose_move(match: Match, seconds: float = THINKING_SECONDS) -> Move:
    """Return the move that the settings of the player to move call for."""
    computer = match.player.computer or Computer()
    last = match.open_to_challenge
    if last and match.phonies_of(last):
        return Challenge()
    if match.is_closing:
        return Pass()
    if computer.expert:
        return _expert_move(match, seconds)

    plays = _within(seconds, lambda stop: _MoveSearch(match, computer, stop).options())
    if _must_go_out(match.state, computer) and (
        ways_out := _using_whole_rack(match.state.rack, plays)
    ):
        return Place(ways_out[0].tiles)
    best = plays[0].score if plays else -1
    if computer.reclaim_below and best < computer.reclaim_below and match.reclaimable:
        return Reclaim(match.reclaimable[0])
    if best < computer.exchange_below and (tiles := _to_exchange(match, can_play=bool(plays))):
        return Exchange(tiles)
    if not plays:
        return Pass()
    return Place(nearest(plays, 100 if computer.by_vocabulary else computer.strength).tiles)


def best_play(rules: Rules, state: State, seconds: float = THINKING_SECONDS) -> Play | None:
    """Return the top-scoring play of the player to move."""
    plays = _within(seconds, lambda stop: list_plays(rules, state.board, state.rack, 1, stop))
    return plays[0] if plays else None


def advice_for(match: Match, state: State, seconds: float = THINKING_SECONDS) -> Advice:
    """Advise on any turn of a match. Where it has no equity, the best play is the top score."""
    if leaves := leaves_of_match(match):
        match.rules.vocabulary.build_index()
        position, end = Position(match.rules, state.board, state.rack), time.monotonic() + seconds
        advice = advise(position, leaves, lambda: time.monotonic() > end)
        is_enough = advice.best or time.monotonic() <= end
        return advice if is_enough else advice_for(match, state, 2 * seconds + 0.1)
    play = best_play(match.rules, state, seconds)
    return Advice(play and Candidate(play, b"", b"", 0), None, None)


def leaves_of_match(match: Match) -> Leaves | None:
    """Return the leave values, if this is a game that has equity."""
    with suppress(TiletalkError):
        return _leaves_for_an_expert(match)
    return None


def check_experts(match: Match) -> None:
    """Refuse to seat an Expert at a new game that has only scores."""
    if any(player.computer and player.computer.expert for player in match.setup.players):
        _leaves_for_an_expert(match)


def prepare(match: Match) -> None:
    """Build the indexes that the computer's moves will use, so that no move waits for them."""
    if match.rules.game.is_flat:
        match.rules.vocabulary.build_index()
    leaves_of_match(match)
    for player in match.setup.players:
        if player.computer and player.computer.by_vocabulary:
            known_words(match.rules.lexicon, player.computer.strength, match.setup.seed)


def nearest(plays: Sequence[Play], percentage: int) -> Play:
    """Of plays listed best first, return the first that is nearest a share of the best score."""
    return min(plays, key=lambda play: abs(100 * play.score - percentage * plays[0].score))


def spare_tiles(rules: Rules, rack: Word) -> Word:
    """Return a rack's duplicates or, with none, its dearest tile. A blank is never spare."""
    tiles = rack.replace(ONE[BLANK], b"")
    duplicates = bytes(tile for at, tile in enumerate(tiles) if tile in tiles[:at])
    return duplicates or bytes(sorted(tiles, key=rules.tile_set.values.__getitem__)[-1:])


def _leaves_for_an_expert(match: Match) -> Leaves:
    if match.rules.game.name not in GAMES or len(match.setup.players) > 2:
        raise TiletalkError(
            "This game has only scores: the Expert plays Scrabble and Super Scrabble for two. "
            "Turn Expert off, and choose a strength."
        )
    return leaves_for(match.rules)


def _expert_move(match: Match, seconds: float) -> Move:
    """Take back a blank if possible, or else go by equity, but never exchange into a stalemate."""
    if match.reclaimable:
        return Reclaim(match.reclaimable[0])
    advice = advice_for(match, match.state, seconds)
    play = advice.best and advice.best.play
    may_idle = match.state.scoreless < (_MOST_IDLE_ROUNDS - 1) * len(match.state.racks)
    if advice.exchange and match.most_to_exchange and (may_idle or not play):
        return Exchange(advice.exchange.exchange)
    return Place(play.tiles) if play else Pass()


def _to_exchange(match: Match, *, can_play: bool) -> Word:
    """Choose tiles to exchange: none twice running with a play in hand, or a game might not end."""
    state = match.state
    own = [turn.move for turn in match.turns if turn.seat == state.seat]
    if can_play and own and isinstance(own[-1], Exchange):
        return b""
    if state.scoreless >= _MOST_IDLE_ROUNDS * len(state.racks):
        return b""
    return spare_tiles(match.rules, state.rack)[: match.most_to_exchange]


def _within(seconds: float, search: Callable[[ShouldStop], list[Play]]) -> list[Play]:
    """Run a search against the clock. A slow device gets longer rather than miss every play."""
    end = time.monotonic() + seconds
    plays = search(lambda: time.monotonic() > end)
    return plays if plays or time.monotonic() <= end else _within(2 * seconds + 0.1, search)


def _must_go_out(state: State, computer: Computer) -> bool:
    return computer.goes_out and not state.bag


def _using_whole_rack(rack: Word, plays: list[Play]) -> list[Play]:
    return [play for play in plays if len(play.tiles) == len(rack)]


class _MoveSearch:
    """The search for one move of a computer player who is not the Expert."""

    def __init__(self, match: Match, computer: Computer, should_stop: ShouldStop) -> None:
        self._match, self._state = match, match.state
        self._computer = computer
        self._should_stop = should_stop

    def options(self) -> list[Play]:
        """Return the plays that it would consider, best first.

        Blanks are allowed in one at a time, and each must pay for itself, unless it is to go out.
        """
        rack, worth = self._state.rack, self._computer.blank_worth
        plays: list[Play] = []
        for blanks in range(rack.count(BLANK) + 1):
            floor = plays[0].score + worth if plays and worth else 0
            found = self._search(blanks, floor)
            plays += self._known([play for play in found if _blanks_in(play) == blanks])
            plays.sort(key=lambda play: -play.score)
        if not _must_go_out(self._state, self._computer):
            return plays
        if floor:
            found = self._search(blanks, self._match.rules.game.bonus_for(len(rack)))
        return self._known(_using_whole_rack(rack, found)) or plays

    def _search(self, blanks: int, floor: int) -> list[Play]:
        match, state = self._match, self._state
        rack = state.rack.replace(ONE[BLANK], b"") + ONE[BLANK] * blanks
        dice = Dice(f"{match.setup.seed} thinks", len(match.turns))
        return sample_plays(
            match.rules, state.board, rack, _SAMPLE_SIZE, dice, self._should_stop, floor=floor
        )

    def _known(self, plays: list[Play]) -> list[Play]:
        """Return the plays as they are or, by vocabulary, just the best one that it knows."""
        if not self._computer.by_vocabulary:
            return plays
        rules, board = self._match.rules, self._state.board
        words = known_words(rules.lexicon, self._computer.strength, self._match.setup.seed)
        return next(([play] for play in plays if knows(words, rules, board, play)), [])


def _blanks_in(play: Play) -> int:
    return sum(tile >= AS_BLANK for _, tile in play.tiles)
