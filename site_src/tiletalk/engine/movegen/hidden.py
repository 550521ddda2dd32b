"""Tells which strings on a board would show a word of `Lexicon.hidden`, so searches skip them."""

from contextlib import suppress
from functools import lru_cache

from tiletalk.engine.rules import AS_BLANK, Rules
from tiletalk.engine.rules.anagrams import key_of
from tiletalk.engine.tiles import ONE, Word
from tiletalk.errors import TiletalkError

_MOST_REMEMBERED = 10_000


class HiddenStrings:
    """The hidden words in one game's tiles. `letters in strings` tests a whole run of letters."""

    def __init__(self, rules: Rules) -> None:
        lexicon, vocabulary = rules.lexicon, rules.vocabulary
        self._alphabet = rules.tile_set.alphabet
        words = set(lexicon.hidden) if self._alphabet == lexicon.alphabet else set()
        for word in lexicon.hidden - words:  # The game has tiles of its own, such as Qu.
            with suppress(TiletalkError):
                words.add(self._alphabet.parse(lexicon.alphabet.spell(word)))
        self._words = {word[::way] for word in words for way in vocabulary.directions}
        # Where any order will do, a jumble is hidden if only hidden words make it valid.
        jumbled = () if vocabulary.order_matters else words
        self._keys = {key_of(w) for w in jumbled if words.issuperset(vocabulary.words_behind(w))}
        self.between = lru_cache(_MOST_REMEMBERED)(self._between)

    def __contains__(self, letters: Word) -> bool:
        return letters in self._words or (bool(self._keys) and key_of(letters) in self._keys)

    def _between(self, before: Word, after: Word) -> list[int]:
        """Return the tiles, blanks included, that make a hidden string between two others."""
        letters = [t for t in range(len(self._alphabet)) if before + ONE[t] + after in self]
        return letters + [letter + AS_BLANK for letter in letters]


@lru_cache(maxsize=16)
def hidden_strings(rules: Rules) -> HiddenStrings | None:
    """Return None if the lexicon hides no word, as is so everywhere but in a site."""
    return HiddenStrings(rules) if rules.lexicon.hidden else None
