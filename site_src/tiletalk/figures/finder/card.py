"""All about one word: its meaning, its hooks, its anagrams and its paths in the GADDAG."""

from math import comb
from typing import TypedDict

from tiletalk.drawing.masking import MASK
from tiletalk.drawing.meanings import Reference, is_shelved, shelf_reference
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.tiles import ONE, Word


class WordCard(TypedDict):
    """A reader's own list has its meanings in it. The site's are on shelves."""

    html: str
    reference: Reference | None


def card(lexicon: Lexicon, entry: str, inputs: dict[str, str] | None = None) -> WordCard:
    """Draw the card of a word of the list. The worker reads `inputs`, to know whether to mask."""
    from tiletalk.drawing.graph.records import faces_along, paths_of
    from tiletalk.drawing.graph.words import LONGEST_WORD

    alphabet, details = lexicon.alphabet, lexicon.describe(entry)
    word = alphabet.parse(entry)
    front, back = lexicon.gaddag.hooks(word)
    anagrams = Query("anagram", word).run(lexicon.gaddag).words

    def spelled(other: Word) -> list[str]:
        return [MASK] * len(other) if other in lexicon.hidden else alphabet.spell_each(other)

    html = render(
        "figures/finder/card.html",
        tile_set=lexicon.tile_set,
        word=word,
        mask=MASK,
        details=details,
        chance=details.ways and details.ways / comb(lexicon.tile_set.size, len(word)),
        front=[spelled(ONE[tile] + word) for tile in front],
        back=[spelled(word + ONE[tile]) for tile in back],
        anagrams=[spelled(other) for other in anagrams if other != word],
        paths=[faces_along(alphabet, path) for path in paths_of(word)],
        can_be_drawn=len(word) <= LONGEST_WORD,
    )
    reference = (
        shelf_reference(lexicon, word) if is_shelved(lexicon) and not details.meaning else None
    )
    return WordCard(html=html, reference=reference)
