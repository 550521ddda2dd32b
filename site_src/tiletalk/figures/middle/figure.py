"""The race's inputs, and the records that its picture is drawn from."""

from functools import partial

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Number, Tiles
from tiletalk.drawing.masking import UNMASK
from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon, build_gaddag
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.random_racks import RACKS
from tiletalk.engine.story import story
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.errors import TiletalkError
from tiletalk.figures.middle.lanes import Script, track
from tiletalk.figures.middle.numbers import facts
from tiletalk.figures.middle.questions import MOVES, SECOND, STARTS, question
from tiletalk.figures.middle.race import MOST_ON_BOARD, race


def _records(
    lexicon: Lexicon, board: Word, rack: Word, words: str, guess: str, **_: object
) -> dict[str, object]:
    if rack.count(BLANK) > 1:
        raise TiletalkError("The race takes one blank at most: with more it is too long to watch.")
    searched = lexicon if words == "all" else lexicon.derived(_few_words)
    result = race(searched, rack, board)
    asked = question(lexicon, result, guess)
    return {
        "race": result,
        "track": track(lexicon, result, asked.stop if asked else None),
        "question": asked,
        "capitals": partial(in_capitals, lexicon.alphabet),
        "facts": partial(lexicon.derived, facts),  # Slow, so only a build calls it.
        "racks": RACKS,
    }


def _few_words(lexicon: Lexicon) -> Lexicon:
    example = lexicon.derived(story)
    words = [*map(lexicon.alphabet.parse, example.words)] if example else lexicon.showable()[:1]
    return Lexicon(lexicon.tile_set, build_gaddag(words, len(lexicon.alphabet)), len(words))


def _opening(name: str, lexicon: Lexicon) -> str:
    middle = lexicon.derived(facts)
    return getattr(middle, name) if middle else lexicon.alphabet.spell(lexicon.words[0][-1:])


_AFRESH = ("step", "guess")

FIGURE = Figure(
    "figures/middle",
    [
        Tiles(
            "board", "On the board", partial(_opening, "board"), most=MOST_ON_BOARD, clears=_AFRESH
        ),
        Tiles(
            "rack", "Rack", partial(_opening, "rack"), most=RACK_SIZE, blanks=True, clears=_AFRESH
        ),
        Choice(
            "words",
            "Search",
            "all",
            options=[("all", "The whole list"), ("few", "Our few words")],
            clears=_AFRESH,
        ),
        Choice("guess", options=[(one, one) for one in ("", *MOVES, SECOND, *STARTS)]),
        Number("step", local=True),
        UNMASK,
    ],
    _records,
    title="Two ways to search through a tile on the board",
    needs="words",
    script_data=[Script],
)
