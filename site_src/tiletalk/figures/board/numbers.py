"""The places that the slide shows, for the story's words on the small board."""

from typing import NamedTuple

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.figures.board.places import MOST_TILES, Placement, join

_FAVOURITE_JOINER = "tool"


class Alongside(NamedTuple):
    """A word that fits next to the one on the board."""

    word: str
    at: str
    cross_words: list[str]


class Joins(NamedTuple):
    """Words are spelled as a reader would type them. What the list cannot supply is empty."""

    letter: int
    """Which letter of the story's first word the board gives at first, counted from 1."""
    length: int
    crossings: dict[int, tuple[str, str]]
    """For that letter, the last and the first: a word on the board that has it, and the place."""
    beside: Placement
    """Where the first word lies next to the board's, whether or not it fits."""
    alongside: Alongside | None
    joiner: str
    """A word that can cross the board's by each of its own letters."""


def facts(lexicon: Lexicon) -> Joins | None:
    """Try the story's words. Return None if they are too long for the board, or do not cross."""
    example, parse, spell = lexicon.derived(story), lexicon.alphabet.parse, lexicon.alphabet.spell
    if not example:
        return None
    old, words = parse(example.on_board), [*map(parse, example.words)]
    new, middle = words[0], len(words[0]) // 2
    if max(len(old), len(new)) > MOST_TILES:
        return None
    short = [word for word in lexicon.showable() if 1 < len(word) <= len(old) and word != new]
    crossings = {}
    for at in (middle, len(new) - 1, 0):
        lender = _likest(old, [word for word in (old, *short) if new[at] in word])
        place = join(lexicon, lender, new).crossing(at)
        if place.fits and place.shared == [at]:
            crossings[at + 1] = (spell(lender), place.name)
    if middle + 1 not in crossings:
        return None
    tried = [word for word in sorted(words, key=len) if len(word) <= MOST_TILES]
    beside = {word: join(lexicon, old, word).alongside() for word in tried}
    fitting = (
        Alongside(spell(word), place.name, place.cross_words)
        for word, place in beside.items()
        if place.fits and place.cross_words and place.squares.step == 1
    )
    joiners = [word for word in short if len(word) > 2 and word != old and {*old} >= {*word}]
    joiner = max(joiners, key=lambda w: (spell(w) == _FAVOURITE_JOINER, len({*w})), default=b"")
    return Joins(middle + 1, len(new), crossings, beside[new], next(fitting, None), spell(joiner))


def _likest(word: Word, others: list[Word]) -> Word:
    """Return the word that has most tiles in the same places as this one: CLOT for PLOT."""
    return max(
        others, key=lambda other: (len(other), sum(map(int.__eq__, word, other))), default=word
    )
