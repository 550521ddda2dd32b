"""The records that the figures about choosing a play both draw."""

from collections import Counter
from typing import NamedTuple

from tiletalk.drawing.board.records import face_of
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Play, Rules, letters_of
from tiletalk.engine.strategy.duel import Duel, measured_duels
from tiletalk.engine.strategy.learned import Learned
from tiletalk.engine.tiles import Word


class Origin(NamedTuple):
    """Where some leave values come from, and how a strategy that uses them has done."""

    words: str
    """The name of the list that they were learned on."""
    games: int
    is_borrowed: bool
    duel: Duel


def origin_of(learned: Learned, player: str) -> Origin:
    """Describe a list's values, with a strategy's match: on their own list, if it played there."""
    words, duels = learned.file.words, [duel for duel in measured_duels() if duel.player == player]
    duel = max(duels, key=lambda duel: duel.fingerprint == words.fingerprint)
    return Origin(words.name, learned.file.games, learned.is_borrowed, duel)


def word_of(rules: Rules, play: Play | None) -> str:
    """Write a play's word for a sentence. No play has none."""
    return in_capitals(rules.tile_set.alphabet, letters_of(play.word)) if play else ""


def marked(rules: Rules, tiles: Word, some: Word) -> list[tuple[str, bool]]:
    """Return each tile's face, and whether it is among `some` of them."""
    copies = ((tile, copy) for tile, count in Counter(tiles).items() for copy in range(count))
    return [(face_of(rules, tile)["face"], copy < some.count(tile)) for tile, copy in copies]
