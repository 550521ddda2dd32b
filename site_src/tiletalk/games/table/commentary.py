"""Turns and endings in words, for the list of moves and for a screen reader."""

import unicodedata

from tiletalk.games.board import AS_BLANK, Play
from tiletalk.games.notation import locate
from tiletalk.games.rules import Rules
from tiletalk.games.table.match import Match
from tiletalk.games.table.turns import Challenge, Exchange, Pass, Place, Reclaim, Turn
from tiletalk.phrases import counted

_REORDERING = ("R", "AL", "RLE", "RLO", "RLI")


def isolated(text: str) -> str:
    """Keep a name or a word from reordering the sentence around it, if it reads right to left."""
    reorders = any(unicodedata.bidirectional(letter) in _REORDERING for letter in text)
    return f"\u2068{text}\u2069" if reorders else text


def points(count: int) -> str:
    """Write a score with its unit."""
    return counted(count, "point")


def describe_play(rules: Rules, play: Play) -> str:
    """Name a play by its word and its place."""
    return f"{isolated(rules.notation.word(play.word))} at {locate(rules.game.grid, play.squares)}"


def describe_turn(match: Match, turn: Turn) -> str:
    """Say what was done, in words that follow the player's name. No hidden tile is given away."""
    rules, verdict = match.rules, turn.verdict
    match turn.move:
        case Place(agreed=agreed) if verdict:
            remark = " by agreement" if agreed and verdict.phonies else ""
            return f"played {describe_play(rules, verdict.play)}{remark}"
        case Challenge() if verdict and verdict.phonies:
            return f"challenged {isolated(verdict.phonies[0].text)} off the board"
        case Challenge() if verdict:
            return f"challenged {isolated(verdict.words[0].text)} in vain, and lost the turn"
        case Exchange(tiles):
            return f"exchanged {counted(len(tiles), 'tile')}"
        case Reclaim(square):
            face = rules.notation.tile(turn.before.board.tiles[square] - AS_BLANK)
            return f"took the blank that stood for {isolated(face)}"
        case Pass() if not all(turn.before.racks):
            return "let the last play stand"
    return "passed"


def describe_ending(match: Match) -> tuple[str, str]:
    """Say who won a finished game, and why it ended."""
    names = [isolated(player.name) for player in match.setup.players]
    totals, racks, ending = match.totals, match.state.racks, match.rules.game.ending
    winners = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    outcome = f"{' and '.join(winners)} {'tied' if winners[1:] else 'won'}"
    if not all(racks):
        reason = f"{names[racks.index(b'')]} went out."
    elif ending.all_pass and match.state.passes >= len(racks):
        reason = "Everyone passed."
    else:
        reason = f"{ending.scoreless_turns} turns in a row scored nothing."
    return f"{outcome} with {points(max(totals))}.", reason
