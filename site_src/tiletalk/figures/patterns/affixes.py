"""The pieces that recur in a list's words: known ones for English, mined ones otherwise."""

import tomllib
from collections import Counter
from typing import Literal, NamedTuple

from tiletalk import resources
from tiletalk.engine.examples import is_english, sample
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Alphabet, Word

Kind = Literal["prefix", "suffix", "infix"]
FORMS: dict[Kind, str] = {"prefix": "{}-", "suffix": "-{}", "infix": "-{}-"}

_MINED_OF_EACH_KIND = 30
_LONGEST_MINED = 4


class Affix(NamedTuple):
    """Some tiles, and where in a word they stand."""

    kind: Kind
    tiles: Word

    def name(self, alphabet: Alphabet) -> str:
        """Write it as it is shown, such as -ED."""
        return in_capitals(alphabet, self.tiles, FORMS[self.kind])

    def key(self, alphabet: Alphabet) -> str:
        """Write it as it is typed."""
        return FORMS[self.kind].format(alphabet.spell(self.tiles))

    def accompanying(self, pattern: Word, words: list[Word]) -> list[Word]:
        """Return the words that hold both this affix and `pattern`, with no tile in common."""
        tiles, size = self.tiles, len(self.tiles)
        if self.kind == "prefix":
            return [w for w in words if w.startswith(tiles) and w.find(pattern, size) >= 0]
        if self.kind == "suffix":
            return [w for w in words if w.endswith(tiles) and w.find(pattern, 0, -size) >= 0]
        return [
            word
            for word in words
            if word.find(tiles, 1, -1) > 0
            and (
                word.find(tiles, word.find(pattern) + len(pattern), -1) > 0
                or word.find(tiles, 1, word.rfind(pattern)) > 0
            )
        ]


def affixes_of(lexicon: Lexicon) -> list[Affix]:
    """Return the affixes worth looking for in a list."""
    affixes = _english(lexicon.alphabet) if is_english(lexicon) else _mine(lexicon)
    return [affix for affix in affixes if affix.tiles not in lexicon.hidden]


def _english(alphabet: Alphabet) -> list[Affix]:
    known = tomllib.loads((resources.DATA / "affixes.toml").read_text("utf-8"))
    return [Affix(kind, alphabet.parse(text)) for kind in FORMS for text in known[f"{kind}es"]]


def _mine(lexicon: Lexicon) -> list[Affix]:
    """Take the ends that most often leave a word when cut off, and the commonest inner pairs."""
    is_word = set(lexicon.words).__contains__
    found: dict[Kind, Counter[Word]] = {kind: Counter() for kind in FORMS}
    for word in sample(lexicon):
        # A stem of three tiles or more, since nearly any pair of tiles is a word by chance.
        for size in range(1, min(_LONGEST_MINED, len(word) - 3) + 1):
            if size > 1 and is_word(word[size:]):
                found["prefix"][word[:size]] += 1
            if is_word(word[:-size]):
                found["suffix"][word[-size:]] += 1
        found["infix"].update(word[start : start + 2] for start in range(1, len(word) - 2))
    return [
        Affix(kind, tiles)
        for kind, counts in found.items()
        for tiles, _ in counts.most_common(_MINED_OF_EACH_KIND)
    ]
