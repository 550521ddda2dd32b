"""Picks examples that suit the word list: the show's favourites if it has them, else by rule."""

from dataclasses import dataclass
from math import prod

from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.tiles import Word

RACK_SIZE = 7
"""The size of a rack in the show. It is fixed, since the Racks slide says "seven" in words."""

MOST_LETTERS = 15
"""The most tiles that the opening slide will unscramble."""

_SAMPLE_SIZE = 20_000
_ENGLISH_ENDINGS = ("ing", "ed", "ly", "ness")


@dataclass(frozen=True)
class Examples:
    """Default inputs, spelled as a reader would type them."""

    english: bool
    letters: str
    """A word to unscramble: if there is one, a tile longer than a rack."""
    hand: str
    """A rack that spells many words."""
    word: str
    """A word of about a rack's length."""
    ending: str
    """The end of that word, as a pattern."""
    gaps: str
    """That word as a crossword pattern, with every other tile unknown."""


def examples(lexicon: Lexicon) -> Examples:
    """Choose the default inputs for a list."""
    alphabet = lexicon.alphabet
    word = typical_word(lexicon, RACK_SIZE)
    text, pieces = alphabet.spell(word), _pieces(lexicon, word)
    longer = _pieces(lexicon, typical_word(lexicon, RACK_SIZE + 1))
    english = is_english(lexicon)
    return Examples(
        english,
        letters="scrabble" if english else "".join(longer[:MOST_LETTERS]),
        hand="aeinrst" if english and lexicon.find("hand", "aeinrst") else "".join(pieces),
        word=text,
        ending="*" + "".join(pieces[-3:]),
        gaps="".join("?" if index % 2 else piece for index, piece in enumerate(pieces)),
    )


def _pieces(lexicon: Lexicon, word: Word) -> list[str]:
    """Spell each tile so that it is not taken for a wildcard."""
    pieces = lexicon.alphabet.spell_each(word)
    return [f"[{piece}]" if piece in ("?", "*") else piece for piece in pieces]


def is_english(lexicon: Lexicon) -> bool:
    """Guess whether a list is English. The letters A to Z are not enough: French uses them too."""
    if lexicon.alphabet.faces != tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
        return False
    words = sample(lexicon)
    endings = tuple(map(lexicon.alphabet.parse, _ENGLISH_ENDINGS))
    return sum(word.endswith(endings) for word in words) >= 0.04 * len(words)


def typical_word(lexicon: Lexicon, length: int) -> Word:
    """Return a word as near to `length` as there is, made of many different common tiles."""
    counts = lexicon.tile_set.counts
    return min(
        lexicon.showable() or lexicon.words,
        key=lambda word: (
            (1, abs(len(word) - length))
            if len(word) != length
            else (0, -prod(counts[tile] for tile in set(word)))
        ),
    )


def sample(lexicon: Lexicon) -> list[Word]:
    """Return words spread evenly through the list, few enough to study one by one."""
    return lexicon.words[:: 1 + len(lexicon) // _SAMPLE_SIZE]


def words_containing(lexicon: Lexicon, tiles: Word) -> list[Word]:
    """Return the words that hold some tiles in a row."""
    return Query("contains", tiles).run(lexicon.gaddag).words
