"""The whole of an answer, in the order of the page, to copy or to save."""

from tiletalk.drawing.masking import MASK, hidden_from
from tiletalk.drawing.meanings import is_shelved, shelf_reference
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.work import Work
from tiletalk.figures.finder.results import query_of


def as_text(lexicon: Lexicon, inputs: dict[str, str]) -> str:
    """Return the words, one a line."""
    query, spell = query_of(lexicon, inputs), lexicon.alphabet.spell
    words, hidden = lexicon.search(query).words, hidden_from(lexicon, query)
    return "".join(f"{MASK * len(word) if word in hidden else spell(word)}\n" for word in words)


def shelves(lexicon: Lexicon, inputs: dict[str, str]) -> list[int]:
    """Return the shelves that would hold the words' meanings."""
    words = lexicon.search(query_of(lexicon, inputs)).words if is_shelved(lexicon) else []
    return [*{shelf_reference(lexicon, word)["shelf"] for word in words}]


def as_csv(lexicon: Lexicon, inputs: dict[str, str], meanings: dict[str, str]) -> Work[str]:
    """Return the words as CSV. The page supplies the `meanings` that the site keeps on shelves."""
    from tiletalk.drawing.word_csv import word_csv

    query = query_of(lexicon, inputs)
    return word_csv(lexicon, query, lexicon.search(query).words, meanings)


REQUESTS = (as_text, shelves, as_csv)
