"""The cover's picture. Its style sheet flies the tiles, so it needs no script."""

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Tiles
from tiletalk.engine.examples import MOST_LETTERS
from tiletalk.figures.anagrams.numbers import deal, first_board, first_letters

_INPUTS = [
    Tiles("letters", "Letters", first_letters, most=MOST_LETTERS, blanks=True),
    Tiles("board", "Word on the board", first_board),
]
FIGURE = Figure(
    "figures/anagrams", _INPUTS, deal, title="The words hidden in a rack", needs="words"
)
