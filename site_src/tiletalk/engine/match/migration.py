"""Opens a saved game of version 1 as a `Match`, which is then saved in the newest version.

Version 1 holds neither its tile set nor what its word list made of each move. On the same list,
both can be worked out again. On a changed list, what the later moves do not settle is a guess.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from tiletalk.engine.match.documents import field
from tiletalk.engine.match.events import replay_deal, replay_move
from tiletalk.engine.match.history import Gaps, rules_with
from tiletalk.engine.match.match import Match
from tiletalk.engine.rules.board import letters_of
from tiletalk.engine.rules.position import within
from tiletalk.engine.rules.vocabulary import BACKWARDS
from tiletalk.engine.tiles import load_tile_set
from tiletalk.errors import TiletalkError

_MOST_HISTORIES = 4
"""How many ways that the challenges could have gone are followed at once."""


def migrate(dealt: Match, record: Any) -> Match:
    """Replay a record, given the game as today's list deals it, with the tiles that fit best."""
    if not dealt.former_list:
        return _replay(dealt, record)
    rules, setup = dealt.rules, dealt.setup
    for tile_set in dict.fromkeys([rules.tile_set, load_tile_set(rules.game.tiles)]):
        with suppress(TiletalkError):
            other = Match.begin(rules_with(setup.game, rules.lexicon, tile_set), setup)
            match = _replay(replace(dealt, rules=other.rules, dealt=other.dealt), record)
            return replace(match, gaps=match.gaps._replace(tiles=tile_set.origin != "standard"))
    return _replay(replace(dealt, gaps=Gaps(tiles=True)), record)


def read_gaps(record: Any) -> Gaps:
    """Return the guesses that a migrated game was saved with."""
    moves = enumerate(record["moves"])
    challenges = tuple(at for at, fields in moves if field(fields, "guessed", bool, False))
    return Gaps(field(record, "tiles_guessed", bool, False), challenges)


def write_gaps(gaps: Gaps, record: Any) -> None:
    """Mark the guesses in a record that is about to be saved."""
    if gaps.tiles:
        record["tiles_guessed"] = True
    for number in gaps.challenges:
        record["moves"][number]["guessed"] = True


def mark_guess(gaps: Gaps, number: int) -> str:
    """Return the remark that follows a turn whose outcome is a guess."""
    return " (outcome guessed)" if number in gaps.challenges else ""


def describe_gaps(gaps: Gaps) -> list[str]:
    """Say what had to be guessed."""
    tiles = ["The tiles' old values were not saved, so past scores may differ."] * gaps.tiles
    return tiles + [
        f"How the challenge at move {number + 1} ended was not saved, so the new list decided it."
        for number in gaps.challenges
    ]


def _replay(dealt: Match, record: Any) -> Match:
    """Follow both outcomes of each challenge until a later move rules one out."""
    histories = [replay_deal(dealt, record)]
    for number, fields in enumerate(record["moves"], start=1):
        following, faults = [], []
        with within(f"Move {number}: "):
            is_challenge = field(fields, "move", str) == "challenge"
            for match in histories:
                for phonies in _verdicts(match, bool(dealt.former_list)) if is_challenge else [()]:
                    try:
                        following.append(_with_move(match, fields | {"phonies": [*phonies]}))
                    except TiletalkError as fault:
                        faults.append(fault)
            if not following:
                raise faults[0]
        histories = following[:_MOST_HISTORIES]
    turns = enumerate(zip(*(match.turns for match in histories), strict=True))
    unsure = tuple(at for at, ways in turns if len({turn.takes_back for turn in ways}) > 1)
    return replace(histories[0], gaps=Gaps(dealt.gaps.tiles, unsure))


def _with_move(match: Match, fields: dict[str, Any]) -> Match:
    """Add a move. Its word is taken to read backwards if today's list knows it only that way."""
    after = replay_move(match, fields)
    play, vocabulary = after.turns[-1].play, match.rules.vocabulary
    if play and vocabulary.readings(letters_of(play.word)) == [BACKWARDS]:
        return replay_move(match, fields | {"backwards": True})
    return after


def _verdicts(match: Match, list_has_changed: bool) -> list[tuple[str, ...]]:
    """Return the phonies that a challenge may have found, the likeliest first."""
    if not (last := match.open_to_challenge) or not last.play:
        return [()]
    today = match.phonies_of(last)
    upheld = today or (match.rules.notation.word(last.play.word),)
    if not list_has_changed:
        return [today]
    # The computer challenges only phonies, and plays none.
    if match.player.computer:
        return [upheld]
    if match.setup.players[last.seat].computer:
        return [()]
    return [upheld, ()] if today else [(), upheld]
