"""The two charts of any pattern, and the words behind one of its affixes."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Input, Tiles
from tiletalk.drawing.masking import MASK, UNMASK
from tiletalk.engine.examples import words_containing
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import Word
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError
from tiletalk.figures.patterns.affixes import affixes_of
from tiletalk.figures.patterns.numbers import facts, study_pattern
from tiletalk.figures.patterns.plots import affix_plot, odds_plot

_MOST_LISTED = 3000


def _records(lexicon: Lexicon, pattern: Word, affix: str) -> Work[dict[str, object]]:
    alphabet, known = lexicon.alphabet, lexicon.at_hand(facts) or {}
    studied = known.get(alphabet.spell(pattern)) or (yield from study_pattern(lexicon, pattern))
    return {
        "name": in_capitals(alphabet, pattern),
        "affixes": [(one.key, one.affix) for one in studied.companions],
        "plots": [odds_plot(alphabet, studied), affix_plot(alphabet, studied)],
        "listed": affix and _words_with(lexicon, pattern, affix),
    }


def _words_with(lexicon: Lexicon, pattern: Word, key: str) -> dict[str, object]:
    alphabet = lexicon.alphabet
    by_key = {affix.key(alphabet): affix for affix in lexicon.derived(affixes_of)}
    if not (affix := by_key.get(alphabet.fold(key))):
        raise TiletalkError(f"“{key}” is not one of this list's affixes.")
    found = affix.accompanying(pattern, words_containing(lexicon, pattern))
    words = [
        ["".join(alphabet.faces_of(part)) for part in word.partition(pattern)]
        if word == pattern or word not in lexicon.hidden
        else [MASK * len(word), "", ""]
        for word in found[:_MOST_LISTED]
    ]
    return {"affix": affix.name(alphabet), "count": len(found), "words": words}


def _first_pattern(lexicon: Lexicon) -> str:
    return next(iter(lexicon.derived(facts)))


FIGURE = Figure(
    "figures/patterns",
    [
        Tiles("pattern", "Pattern", _first_pattern, most=12, clears=("affix",)),
        Input("affix", "List its words with"),
        UNMASK,
    ],
    _records,
    title="How often letters come as one chunk",
    needs="words",
    eager=True,
)
