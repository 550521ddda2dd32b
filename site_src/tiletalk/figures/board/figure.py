"""Every place is drawn with its verdict at once, so that sliding never waits for Python."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Input, Tiles
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.errors import TiletalkError
from tiletalk.figures.board.places import MOST_TILES, join


def _records(lexicon: Lexicon, word: Word, board: Word, at: str) -> dict[str, object]:
    joining = join(lexicon, board, word)
    opening = joining.crossing(len(word) // 2)
    if at and at not in joining.places:
        raise TiletalkError(f"The word cannot lie at “{at}”. A place is like {opening.name}.")
    return {"joining": joining, "opening": opening, "here": joining.places.get(at, opening)}


def _new_word(lexicon: Lexicon) -> str:
    return example.words[0] if (example := lexicon.derived(story)) else ""


def _old_word(lexicon: Lexicon) -> str:
    return example.on_board if (example := lexicon.derived(story)) else ""


_INPUTS = [
    Tiles("word", "New word", _new_word, most=MOST_TILES, clears=("at",)),
    Tiles("board", "Word on the board", _old_word, most=MOST_TILES, clears=("at",)),
    Input("at", "Placement", local=True, longest=20),
]
FIGURE = Figure(
    "figures/board", _INPUTS, _records, title="Where does the new word fit?", needs="words"
)
