"""Picks the words and searches that the GADDAG's slide suggests: its favourites, or by rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tiletalk.engine.lexicon import Event, Lexicon, Query, Step, build_gaddag
from tiletalk.engine.story import family_of, story
from tiletalk.engine.tiles import Alphabet, Word
from tiletalk.figures.gaddag.forms import FORMS, diagram_of


@dataclass(frozen=True)
class Trial:
    """A search of the small GADDAG, and how it comes out."""

    text: str
    found: list[str]
    halts: int
    finds: list[tuple[int, str]]
    """Each step of the figure at which a word is found, with that word."""
    end: int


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
    partner: str
    """Of the other words, the one that makes the smallest GADDAG with the first."""
    through: Trial | None
    """A search of those two for the story's rack, with its tile on the board."""


def facts(lexicon: Lexicon) -> Tour:
    """Choose the examples for a list."""
    alphabet, told = lexicon.alphabet, lexicon.derived(story)
    family, stem = lexicon.derived(family_of)
    everything = [word for word in family if word != stem] + ([stem] if stem else [])
    first = b"".join(family[:1])

    def trial(words: Sequence[Word], mode: str, text: str, through: str = "") -> Trial:
        steps: list[Step] = []
        gaddag = build_gaddag(words, len(alphabet))
        found = Query.parse(alphabet, mode, text, through).run(gaddag, steps.append).words
        halts = sum(step.event is Event.HALT for step in steps)
        finds = [(n, alphabet.spell(s.tiles)) for n, s in enumerate(steps, 1) if s.event == "found"]
        return Trial(text, [*map(alphabet.spell, found)], halts, finds, len(steps) + 1)

    pairs = [[first, other] for other in everything if other != first] or [family[:1]]
    pair = min(pairs, key=lambda words: build_gaddag(words, len(alphabet)).size())
    beginnings = [first[:length] for length in (3, 2) if length < len(first)] or [first[:1]]
    return Tour(
        word=alphabet.spell(first),
        added=[alphabet.spell(word) for word in family[1:]],
        nodes={form: len(diagram_of(alphabet, family, form).nodes) for form in FORMS},
        prefixes=[trial(family, "prefix", alphabet.spell(tiles)) for tiles in beginnings if tiles],
        suffix=trial(family, "suffix", alphabet.spell(family[-1][-1:])) if family else None,
        stem=alphabet.spell(stem),
        words=[alphabet.spell(word) for word in everything],
        hand=trial(everything, "hand", _hand(alphabet, everything)) if family else None,
        partner=alphabet.spell(b"".join(pair[1:])),
        through=trial(pair, "hand", told.rack, told.tile) if told and told.rack else None,
    )


def _hand(alphabet: Alphabet, words: Sequence[Word]) -> str:
    """Gather the tiles that the words need, and swap one of the most needed for a blank."""
    needed: Counter[int] = Counter()
    for word in words:
        needed |= Counter(word)
    needed[needed.most_common(1)[0][0]] -= 1
    pieces = alphabet.spell_each(bytes(sorted(needed.elements())))
    return "".join("[?]" if piece == "?" else piece for piece in pieces) + "?"
