"""The one small example that runs through the show: its favourite, or one picked by rule."""

from collections import Counter
from dataclasses import dataclass
from heapq import nsmallest

from tiletalk.engine.examples import RACK_SIZE, typical_word
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Word

_FAVOURITES = ("call", "care", "card", "falls", "fall")
_FAVOURITE_ON_BOARD = "plot"
_BEST_LENGTH = 4
_LONGEST = 15


@dataclass(frozen=True)
class Story:
    """The example, spelled as a reader would type it. The rack lacks a tile of the first word."""

    words: list[str]
    """A few words that share beginnings and endings: CALL and its family."""
    rack: str
    tile: str
    """The tile that the rack lacks, from the middle of the first word."""
    on_board: str
    """A short word that has that tile."""


def story(lexicon: Lexicon) -> Story | None:
    """Choose the example, unless every word of the list is too long to draw."""
    family, stem = lexicon.derived(family_of)
    if not family:
        return None
    words, alphabet = [*dict.fromkeys([*family, stem or family[0]])], lexicon.alphabet
    rack, tile = rack_around(words)
    return Story(
        [alphabet.spell(word) for word in words],
        rack=alphabet.spell(rack),
        tile=alphabet.spell(bytes([tile])),
        on_board=_word_holding(lexicon, tile, words),
    )


def rack_around(words: list[Word]) -> tuple[Word, int]:
    """Return a rack, and the middle tile of the first word, which together spell several words."""
    first, tile = words[0], words[0][len(words[0]) // 2]
    rack = Counter(first) - Counter([tile])
    for word in words[:0:-1]:
        more = Counter(word) - rack - Counter([tile] * word.count(tile))
        if rack.total() + more.total() <= RACK_SIZE:
            rack += more
    return bytes(sorted(rack.elements())), tile


def family_of(lexicon: Lexicon) -> tuple[list[Word], Word]:
    """Return some words that are alike, and a *stem*: one of them without its last tile."""
    return _favourites(lexicon) or _by_rule(lexicon)


def _word_holding(lexicon: Lexicon, tile: int, family: list[Word]) -> str:
    if _FAVOURITE_ON_BOARD in lexicon:
        favourite = lexicon.alphabet.parse(_FAVOURITE_ON_BOARD)
        if tile in favourite and lexicon.may_show(favourite):
            return _FAVOURITE_ON_BOARD
    holders = (word for word in [*lexicon.showable(), *family] if tile in word)
    best = min(
        holders, key=lambda w: (w in family, abs(len(w) - _BEST_LENGTH), tile not in w[1:-1])
    )
    return lexicon.alphabet.spell(best)


def _favourites(lexicon: Lexicon) -> tuple[list[Word], Word] | None:
    alphabet = lexicon.alphabet
    if not set("".join(_FAVOURITES)) <= set(alphabet.spellings):
        return None
    *family, stem = words = [alphabet.parse(text) for text in _FAVOURITES]
    return (family, stem) if all(map(lexicon.may_show, words)) else None


def _by_rule(lexicon: Lexicon) -> tuple[list[Word], Word]:
    """Return a short word, two that begin like it and one with a stem; and then that stem."""
    first = typical_word(lexicon, _BEST_LENGTH)
    if len(first) > _LONGEST:
        return [], b""
    others = [word for word in lexicon.showable() if len(word) <= _LONGEST and word != first]

    def unlike_first(word: Word) -> tuple[object, ...]:
        return word[:2] != first[:2], abs(len(word) - _BEST_LENGTH), word[:3] == first[:3]

    def awkward_stem(longer: Word) -> tuple[object, ...]:
        stem = longer[:-1]
        return stem in family, abs(len(stem) - _BEST_LENGTH), stem[1:] != first[1:]

    family = [first, *nsmallest(2, others, key=unlike_first)]
    stems = {*others, first}
    extensions = (word for word in [*others, first] if word[:-1] in stems)
    longer = min(extensions, key=awkward_stem, default=b"")
    return family + ([longer] if longer and longer not in family else []), longer[:-1]
