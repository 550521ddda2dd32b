"""What the slide says of the story's words on the small board."""

from dataclasses import dataclass

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.figures.board.places import MOST_TILES, Joining, join

_FAVOURITE_JOINER = "tool"


@dataclass(frozen=True)
class Alongside:
    """A word that fits next to the one on the board."""

    word: str
    at: str
    cross_words: list[str]


@dataclass(frozen=True)
class Joins:
    """Words are spelled as a reader would type them. What the list cannot supply is empty."""

    letter: int
    """Which letter of the story's first word the board gives at first, counted from 1."""
    length: int
    alongside: Alongside | None
    joiner: str
    """A word that can cross the board's by each of its own letters."""


def facts(lexicon: Lexicon) -> Joins | None:
    """Try the story's words. Return None if they are too long for the board, or do not cross."""
    example, alphabet = lexicon.derived(story), lexicon.alphabet
    if not example:
        return None
    old, words = alphabet.parse(example.on_board), [*map(alphabet.parse, example.words)]
    if max(len(old), len(words[0])) > MOST_TILES:
        return None
    tried = [join(lexicon, old, word) for word in words if len(word) <= MOST_TILES]
    first, opening = tried[0], tried[0].opening
    if not (opening.fits and opening.shared):
        return None
    beside = [one for one in tried if one.alongside.fits and not one.alongside.down]
    return Joins(
        letter=opening.shared[0] + 1,
        length=len(first.new),
        alongside=_described(min(beside, key=lambda one: len(one.new))) if beside else None,
        joiner=alphabet.spell(_joiner(lexicon, old)),
    )


def _described(joining: Joining) -> Alongside:
    alphabet, place = joining.rules.lexicon.alphabet, joining.alongside
    cross_words = [word.text for word in place.cross_words]
    return Alongside(alphabet.spell(joining.new), place.name, cross_words)


def _joiner(lexicon: Lexicon, old: Word) -> Word:
    tiles = set(old)
    words = [w for w in lexicon.showable() if 2 < len(w) <= len(old) and w != old and tiles >= {*w}]
    spell = lexicon.alphabet.spell
    return max(words, key=lambda w: (spell(w) == _FAVOURITE_JOINER, len(set(w))), default=b"")
