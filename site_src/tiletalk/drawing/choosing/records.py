"""The records from which `parts.html` draws."""

from typing import NamedTuple

from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Play, Rules, letters_of
from tiletalk.engine.strategy.duel import Duel, measured_duels
from tiletalk.engine.strategy.learned import Learned


class Origin(NamedTuple):
    """Where some leave values come from."""

    words: str
    """The name of the list that they were learned on."""
    games: int
    is_borrowed: bool


def origin_of(learned: Learned) -> Origin:
    """Describe the values that a list uses."""
    return Origin(learned.file.words.name, learned.file.games, learned.is_borrowed)


def duel_of(learned: Learned, player: str) -> Duel:
    """Return a strategy's recorded match: on the list of these values, if it has played there."""
    duels = [duel for duel in measured_duels() if duel.player == player]
    return max(duels, key=lambda duel: duel.fingerprint == learned.file.words.fingerprint)


def word_of(rules: Rules, play: Play | None) -> str:
    """Write a play's word for a sentence. No play has none."""
    return in_capitals(rules.tile_set.alphabet, letters_of(play.word)) if play else ""
