"""Six word games on one engine: their boards, their positions, the referee and the scoring.

square       a place on the board, numbered row by row, then layer by layer
tile         its number in the alphabet, plus `AS_BLANK` where a blank stands for it
rack         the tiles that a player holds, with `BLANK` for each blank
play         the tiles that one turn puts down, all in one line
cross-word   a word that a new tile makes at right angles to the play
"""

from tiletalk.engine.rules.board import (
    AS_BLANK,
    EMPTY,
    Board,
    Placement,
    Play,
    letters_of,
    rack_tile,
)
from tiletalk.engine.rules.game import Game, all_games, load_game
from tiletalk.engine.rules.grid import Grid
from tiletalk.engine.rules.notation import Notation, column_name, layer_name, locate, square_name
from tiletalk.engine.rules.position import Position, dump_position, load_json, parse_position
from tiletalk.engine.rules.referee import IllegalPlayError, ScoredWord, Verdict, judge
from tiletalk.engine.rules.rules import Rules, rules_for
