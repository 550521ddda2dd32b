"""How a complete list shows a word of `Lexicon.hidden`: in its place, with a dot for each tile.

A figure picks its examples with `Lexicon.showable`. It writes a complete list `in_capitals`, which
`Figure.draw` masks, and offers the switch with the input `UNMASK` and `unmask()` in its template.
"""

import re
from collections.abc import Iterable, Mapping

from tiletalk.drawing.inputs import Switch
from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import ONE, Word

MASK = "•"

UNMASK = Switch("unmask", "Show offensive words", "false")
"""The input of each figure that has a complete list. `lexicon_for` is all that reads it."""


def lexicon_for(lexicon: Lexicon, inputs: Mapping[str, str]) -> Lexicon:
    """Return the lexicon to answer with: one that hides nothing, if the reader asks for that."""
    return lexicon.unmasked if UNMASK.write(inputs.get(UNMASK.name)) == "true" else lexicon


def hidden_from(lexicon: Lexicon, query: Query) -> frozenset[Word]:
    """Return the words to mask in a query's answer. One that the reader typed is not among them."""
    return lexicon.hidden - {query.tiles} if query.tiles in lexicon.hidden else lexicon.hidden


def masked_capitals(lexicon: Lexicon, word: Word) -> str:
    """Write a word of a complete list for a chart or a slide, which `mask_capitals` never sees."""
    return MASK * len(word) if word in lexicon.hidden else in_capitals(lexicon.alphabet, word)


def masked_hooks(lexicon: Lexicon, word: Word, gap: str = "") -> tuple[str, str]:
    """Spell a word's front and back hooks, with a mask for each that makes a hidden word."""
    (front, back), hidden = lexicon.gaddag.hooks(word), lexicon.hidden
    spellings = lexicon.alphabet.spellings
    fronts = [MASK if ONE[tile] + word in hidden else spellings[tile] for tile in front]
    backs = [MASK if word + ONE[tile] in hidden else spellings[tile] for tile in back]
    # Run together, the hooks themselves could spell a hidden word.
    gap = gap or (" " if front in hidden or back in hidden else "")
    return gap.join(fronts), gap.join(backs)


def mask_capitals(lexicon: Lexicon, html: str, typed: Iterable[str]) -> str:
    """Mask each hidden word that a drawing has in capitals, unless it is part of some `typed` text.

    Every figure passes through this, so a word that `in_capitals` wrote needs no more care. Markup
    and prose are in lower case, and are left alone.
    """
    if not lexicon.hidden:
        return html
    runs_of_capitals, masks = lexicon.derived(_masks)
    fold = lexicon.alphabet.fold
    for word in masks.keys() & runs_of_capitals.findall(html):
        if not any(fold(word) in fold(text) for text in typed):
            html = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", masks[word], html)
    return html


def _masks(lexicon: Lexicon) -> tuple[re.Pattern[str], dict[str, str]]:
    """Return a pattern for a run of faces, and each hidden word in capitals with its mask."""
    faces = lexicon.alphabet.faces
    masks = {word.decode("latin-1").translate(faces): MASK * len(word) for word in lexicon.hidden}
    one_face = f"[{re.escape(''.join(faces))}]"
    return re.compile(f"{one_face}{one_face}+"), masks
