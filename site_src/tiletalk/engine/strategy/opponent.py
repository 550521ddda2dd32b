"""The computer's choice of move. It sees only the board and its own rack."""

from collections.abc import Sequence
from functools import partial

from tiletalk.engine.match.dice import Dice
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.match.turns import Challenge, Exchange, Move, Pass, Place, Reclaim
from tiletalk.engine.movegen.moves import ShouldStop, sample_plays
from tiletalk.engine.rules import AS_BLANK, Play, Position
from tiletalk.engine.strategy.advice import THINKING_SECONDS, advice_for, in_time, leaves_of_match
from tiletalk.engine.strategy.knowledge import known_words, knows
from tiletalk.engine.tiles import BLANK, ONE, Word
from tiletalk.errors import TiletalkError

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

    plays = in_time(seconds, partial(_options, match, computer), len)
    goes_out = computer.goes_out and not match.state.bag
    if goes_out and plays and len(plays[0].tiles) == len(match.state.rack):
        return Place(plays[0].tiles)
    best = plays[0].score if plays else -1
    if computer.reclaim_below and best < computer.reclaim_below and match.reclaimable:
        return Reclaim(match.reclaimable[0])
    if best < computer.exchange_below and (tiles := _to_exchange(match, can_play=bool(plays))):
        return Exchange(tiles)
    if not plays:
        return Pass()
    return Place(nearest(plays, 100 if computer.by_vocabulary else computer.strength).tiles)


def check_experts(match: Match) -> None:
    """Refuse to seat an Expert at a new game that has only scores."""
    computers = [player.computer for player in match.setup.players if player.computer]
    if any(computer.expert for computer in computers) and not leaves_of_match(match):
        raise TiletalkError(
            "This game has only scores: the Expert plays Scrabble and Super Scrabble for two. "
            "Turn Expert off, and choose a strength."
        )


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
    """Choose the rack's duplicates or, with none, its dearest tile. A blank is always kept.

    It does not exchange twice running with a play in hand, or a game might not end.
    """
    state = match.state
    own = [turn.move for turn in match.turns if turn.seat == state.seat]
    if can_play and own and isinstance(own[-1], Exchange):
        return b""
    if state.scoreless >= _MOST_IDLE_ROUNDS * len(state.racks):
        return b""
    tiles = state.rack.replace(ONE[BLANK], b"")
    duplicates = bytes(tile for at, tile in enumerate(tiles) if tile in tiles[:at])
    dearest = bytes(sorted(tiles, key=match.rules.tile_set.values.__getitem__)[-1:])
    return (duplicates or dearest)[: match.most_to_exchange]


def _options(match: Match, computer: Computer, stop: ShouldStop) -> list[Play]:
    """Return the plays that it would consider, best first: only those that go out, if any may.

    Blanks are allowed in one at a time, and each must pay for itself, unless it is to go out.
    """
    rules, board, rack = match.rules, match.state.board, match.state.rack

    def search(blanks: int, floor: int) -> list[Play]:
        hand = rack.replace(ONE[BLANK], b"") + ONE[BLANK] * blanks
        dice = Dice(f"{match.setup.seed} thinks", len(match.turns))
        return sample_plays(Position(rules, board, hand), _SAMPLE_SIZE, dice.choice, stop, floor)

    def known(plays: list[Play]) -> list[Play]:
        """Return the plays as they are or, by vocabulary, just the best one that it knows."""
        if not computer.by_vocabulary:
            return plays
        words = known_words(rules.lexicon, computer.strength, match.setup.seed)
        return next(([play] for play in plays if knows(words, rules, board, play)), [])

    plays: list[Play] = []
    for blanks in range(rack.count(BLANK) + 1):
        floor = plays[0].score + computer.blank_worth if plays and computer.blank_worth else 0
        found = search(blanks, floor)
        plays += known([p for p in found if sum(tile >= AS_BLANK for _, tile in p.tiles) == blanks])
        plays.sort(key=lambda play: -play.score)
    if match.state.bag or not computer.goes_out:
        return plays
    if floor:
        found = search(blanks, rules.game.bonus_for(len(rack)))
    return known([play for play in found if len(play.tiles) == len(rack)]) or plays
