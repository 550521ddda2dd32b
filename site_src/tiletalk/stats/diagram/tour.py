"""Picks the words and searches that the GADDAG's slide suggests: its favourites, or by rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nsmallest

from tiletalk.lexicon import Lexicon, Query
from tiletalk.stats.diagram.forms import DEFAULT_FORM, FORMS, build_form
from tiletalk.stats.diagram.narration import narrate
from tiletalk.stats.diagram.records import LONGEST_WORD, draw_diagram
from tiletalk.stats.examples import typical_word
from tiletalk.tiles import Alphabet, Word

_FAVOURITES = ("call", "care", "card", "falls", "fall")
_BEST_LENGTH = 4


@dataclass(frozen=True)
class Trial:
    """A search of the small GADDAG, and how it comes out."""

    text: str
    found: list[str]
    halts: int


@dataclass(frozen=True)
class Tour:
    """Words are spelled as a reader would type them. What the list cannot supply is empty."""

    word: str
    """The diagram's first word."""
    added: list[str]
    """Words to add to it. `nodes`, `prefixes` and `suffix` are about these and the first."""
    nodes: dict[str, int]
    """By form."""
    prefixes: list[Trial]
    suffix: Trial | None
    stem: str
    """A word that is another without its last tile, so that its paths are all there already."""
    words: list[str]
    """All the words, with the stem last."""
    hand: Trial | None
    """A hand with one blank that spells each of `words`."""


def tour(lexicon: Lexicon) -> Tour:
    """Choose the examples for a list."""
    alphabet = lexicon.alphabet
    family, stem = _favourites(lexicon) or _by_rule(lexicon)
    everything = [word for word in family if word != stem] + ([stem] if stem else [])
    first = b"".join(family[:1])

    def trial(words: Sequence[Word], mode: str, text: str) -> Trial:
        diagram = draw_diagram(alphabet, words, DEFAULT_FORM)
        story = narrate(diagram, Query.parse(alphabet, mode, text))
        return Trial(text, [alphabet.spell(word) for word in story.words], story.halts)

    beginnings = [first[:length] for length in (3, 2) if length < len(first)] or [first[:1]]
    return Tour(
        word=alphabet.spell(first),
        added=[alphabet.spell(word) for word in family[1:]],
        nodes={form: build_form(family, len(alphabet), form).size()[0] for form in FORMS},
        prefixes=[trial(family, "prefix", alphabet.spell(tiles)) for tiles in beginnings if tiles],
        suffix=trial(family, "suffix", alphabet.spell(family[-1][-1:])) if family else None,
        stem=alphabet.spell(stem),
        words=[alphabet.spell(word) for word in everything],
        hand=trial(everything, "hand", _hand(alphabet, everything)) if family else None,
    )


def _favourites(lexicon: Lexicon) -> tuple[list[Word], Word] | None:
    alphabet = lexicon.alphabet
    if not set("".join(_FAVOURITES)) <= set(alphabet.spellings):
        return None
    *family, stem = words = [alphabet.parse(text) for text in _FAVOURITES]
    return (family, stem) if all(map(lexicon.gaddag.holds, words)) else None


def _by_rule(lexicon: Lexicon) -> tuple[list[Word], Word]:
    """Return a short word, two that begin like it and one with a stem; and then that stem."""
    first = typical_word(lexicon, _BEST_LENGTH)
    if len(first) > LONGEST_WORD:
        return [], b""
    others = [word for word in lexicon.words if len(word) <= LONGEST_WORD and word != first]

    def unlike_first(word: Word) -> tuple[object, ...]:
        return word[:2] != first[:2], abs(len(word) - _BEST_LENGTH), word[:3] == first[:3]

    def awkward_stem(longer: Word) -> tuple[object, ...]:
        stem = longer[:-1]
        return stem in family, abs(len(stem) - _BEST_LENGTH), stem[1:] != first[1:]

    family = [first, *nsmallest(2, others, key=unlike_first)]
    extensions = (word for word in [*others, first] if lexicon.gaddag.holds(word[:-1]))
    longer = min(extensions, key=awkward_stem, default=b"")
    return family + ([longer] if longer and longer not in family else []), longer[:-1]


def _hand(alphabet: Alphabet, words: Sequence[Word]) -> str:
    """Gather the tiles that the words need, and swap one of the most needed for a blank."""
    needed: Counter[int] = Counter()
    for word in words:
        needed |= Counter(word)
    needed[needed.most_common(1)[0][0]] -= 1
    pieces = alphabet.spell_each(bytes(sorted(needed.elements())))
    return "".join("[?]" if piece == "?" else piece for piece in pieces) + "?"
