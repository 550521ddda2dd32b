"""Tries every string of two tiles."""

from dataclasses import dataclass

from tiletalk.drawing.masking import masked_capitals
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Word


@dataclass(frozen=True)
class SmallPlays:
    """The two-letter words of a list."""

    strings: int
    words: int
    starts: dict[str, list[str]]
    """For each first letter, in alphabet order, the words that it begins."""
    most: list[str]
    """The letters that begin the most words."""

    @property
    def lone(self) -> dict[str, str]:
        """The letters that begin just one word, each with that word."""
        return {face: words[0] for face, words in self.starts.items() if len(words) == 1}

    @property
    def wordless(self) -> list[str]:
        """The letters that begin none."""
        return [face for face, words in self.starts.items() if not words]


def facts(lexicon: Lexicon) -> SmallPlays:
    """Find the words that each letter begins."""
    alphabet = lexicon.alphabet
    starts = {
        face: [masked_capitals(lexicon, word) for word in words_from(lexicon, first)]
        for first, face in enumerate(alphabet.faces)
    }
    total, highest = sum(map(len, starts.values())), max(map(len, starts.values()))
    most = [face for face, words in starts.items() if len(words) == highest]
    return SmallPlays(len(alphabet) ** 2, total, starts, most)


def words_from(lexicon: Lexicon, first: int) -> list[Word]:
    """Return the two-letter words that begin with a tile."""
    strings = (bytes((first, second)) for second in range(len(lexicon.alphabet)))
    return list(filter(lexicon.gaddag.holds, strings))
