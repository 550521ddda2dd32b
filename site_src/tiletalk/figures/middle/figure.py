"""The race's inputs, and the records that its picture is drawn from."""

from functools import partial

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Number, Tiles
from tiletalk.drawing.masking import UNMASK
from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon, build_gaddag
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.story import story
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.errors import TiletalkError
from tiletalk.figures.middle.lanes import Frame, race_lane, turn_lane
from tiletalk.figures.middle.numbers import facts
from tiletalk.figures.middle.race import MOST_ON_BOARD, race


def _records(lexicon: Lexicon, board: Word, rack: Word, words: str, **_: object) -> object:
    if rack.count(BLANK) > 1:
        raise TiletalkError("The race takes one blank at most: with more it is too long to watch.")
    result = race(lexicon if words == "all" else lexicon.derived(_few_words), rack, board)
    lanes = {
        "forwards": race_lane(lexicon, result, is_backwards=False),
        "backwards": race_lane(lexicon, result, is_backwards=True),
    }
    if end := result.best_word(lexicon):
        lanes["turn"] = turn_lane(lexicon, result, end)
    return {
        "race": result,
        "lanes": lanes,
        "squares_before": max([1, *(len(at.before) for at in result.forwards + result.backwards)]),
        "squares_after": max([1, *(len(at.after) for at in result.backwards)]),
        "capitals": partial(in_capitals, lexicon.alphabet),
        "facts": partial(lexicon.derived, facts),  # Slow, so only a build calls it.
    }


def _few_words(lexicon: Lexicon) -> Lexicon:
    example = lexicon.derived(story)
    words = [*map(lexicon.alphabet.parse, example.words)] if example else lexicon.showable()[:1]
    return Lexicon(lexicon.tile_set, build_gaddag(words, len(lexicon.alphabet)), len(words))


def _opening(name: str, lexicon: Lexicon) -> str:
    middle = lexicon.derived(facts)
    return getattr(middle, name) if middle else lexicon.alphabet.spell(lexicon.words[0][-1:])


_WORDS = [("all", "The whole list"), ("few", "Our few words")]
_Tiles = partial(Tiles, clears=("step",))

FIGURE = Figure(
    "figures/middle",
    [
        _Tiles("board", "On the board", partial(_opening, "board"), most=MOST_ON_BOARD),
        _Tiles("rack", "Rack", partial(_opening, "rack"), most=RACK_SIZE, blanks=True),
        Choice("words", "Search", "all", options=_WORDS, clears=("step",)),
        Number("step", local=True),
        UNMASK,
    ],
    _records,
    title="Two ways to search through a tile on the board",
    needs="words",
    script_data=[Frame],
)
