"""Counts the words that hold a pattern, its letters, and each affix beside it."""

from collections import Counter, defaultdict
from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from tiletalk.engine.chance import Chance
from tiletalk.engine.examples import is_english, sample, words_containing
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.tiles import Word
from tiletalk.engine.work import finish
from tiletalk.figures.patterns.affixes import FORMS, Affix, affixes_of

_FAVOURITES = ("ing", "qu", "syr", "nym")
SHOWN_OF_EACH_KIND = 5


class Companion(NamedTuple):
    """An affix that words with the pattern have."""

    affix: str
    """As it is shown, such as -ED."""
    key: str
    """As it is typed."""
    kind: str
    words: int


@dataclass(frozen=True)
class Pattern:
    """What a list says about one pattern."""

    text: str
    tiles: Word
    sequence: Chance
    """Words with the tiles in a row, out of those that hold them at all."""
    letters: dict[str, Chance]
    """For each tile's face, words that hold it too, out of those that hold all the others."""
    companions: list[Companion]
    """The commonest of each kind."""
    missed: str
    """The shortest word that holds the tiles but not in a row, if there is one."""

    @property
    def top_suffix(self) -> Companion | None:
        """The suffix that goes with it most often."""
        return next((one for one in self.companions if one.kind == "suffix"), None)


def facts(lexicon: Lexicon) -> dict[str, Pattern]:
    """Study the patterns that the slide names. The first is its default."""
    favourites = map(lexicon.alphabet.parse, _FAVOURITES if is_english(lexicon) else ())
    chosen = [tiles for tiles in favourites if words_containing(lexicon, tiles)]
    if not chosen:
        words = sample(lexicon)
        [(ending, _)] = Counter(word[-3:] for word in words).most_common(1)
        [(beginning, _)] = Counter(word[:2] for word in words).most_common(1)
        chosen = [ending, beginning]
    return {lexicon.alphabet.spell(one): finish(study_pattern(lexicon, one)) for one in chosen}


def study_pattern(lexicon: Lexicon, tiles: Word) -> Generator[float, None, Pattern]:
    """Count what there is to know about a pattern."""
    alphabet = lexicon.alphabet
    holding, lacking = _holders(lexicon.words, tiles)
    matches = [word for word in holding if word.find(tiles) >= 0]
    holders, apart = len(holding), lexicon.showable([w for w in holding if w.find(tiles) < 0])
    companions = yield from _companions(lexicon, tiles, matches)
    return Pattern(
        alphabet.spell(tiles),
        tiles,
        sequence=Chance(len(matches), holders),
        letters={alphabet.faces[t]: Chance(holders, holders + n) for t, n in lacking.items()},
        companions=companions,
        missed=alphabet.spell(min(apart, key=len, default=b"")),
    )


def _holders(words: list[Word], tiles: Word) -> tuple[list[Word], dict[int, int]]:
    """Find the words that hold all the tiles, and for each tile count those short of just that one.

    A tile that the pattern has twice must be there twice.
    """
    lacking: dict[int, list[Word]] = {}
    for tile, need in Counter(tiles).items():
        lacking = {t: [w for w in short if w.count(tile) >= need] for t, short in lacking.items()}
        lacking[tile] = [word for word in words if word.count(tile) == need - 1]
        words = [word for word in words if word.count(tile) >= need]
    return words, {tile: len(short) for tile, short in lacking.items()}


def _companions(
    lexicon: Lexicon, tiles: Word, matches: list[Word]
) -> Generator[float, None, list[Companion]]:
    """Rank the affixes. Each is looked for only among the words that have its outermost tile."""
    alphabet, affixes, counts = lexicon.alphabet, lexicon.derived(affixes_of), Counter[Affix]()
    by_first, by_last = defaultdict(list), defaultdict(list)
    for word in matches:
        by_first[word[0]].append(word)
        by_last[word[-1]].append(word)
    for done, affix in enumerate(affixes):
        yield done / len(affixes)
        first, last = affix.tiles[0], affix.tiles[-1]
        if affix.kind == "infix":
            likely = [word for word in matches if last in word and first in word]
        else:
            likely = by_first[first] if affix.kind == "prefix" else by_last[last]
        counts[affix] = len(affix.accompanying(tiles, likely))
    ranked = (+counts).most_common()
    return [
        Companion(affix.name(alphabet), affix.key(alphabet), kind, count)
        for kind in FORMS
        for affix, count in [pair for pair in ranked if pair[0].kind == kind][:SHOWN_OF_EACH_KIND]
    ]
