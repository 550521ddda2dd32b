"""Six word games on one engine: their rules, a referee, and the search for every legal play.

    square       a place on the board, numbered row by row, then layer by layer
    tile         its number in the alphabet, plus `AS_BLANK` where a blank stands for it
    rack         the tiles that a player holds, with `BLANK` for each blank
    play         the tiles that one turn puts down, all in one line
    cross-word   a word that a new tile makes at right angles to the play
    anchor       a square where a new tile would join the tiles already down
    cross-check  the tiles that a square allows, given its cross-words
    span         the squares of one line that a play fills

To see what the GADDAG is for, read `survey.py` and then `gordon.py`. Two searches do without
it: `shortlist.py`, a short cut to the best few plays, and `jumbled.py`, for CLABBERS.
"""

from tiletalk.games.board import AS_BLANK, EMPTY, Board, Placement, Play, letters_of, rack_tile
from tiletalk.games.game import Game, all_games, load_game
from tiletalk.games.grid import Grid
from tiletalk.games.growth import GrowthStep, growth_of
from tiletalk.games.moves import list_plays, sample_plays
from tiletalk.games.notation import Notation, column_name, layer_name, locate, square_name
from tiletalk.games.position import Position, dump_position, load_json, parse_position
from tiletalk.games.referee import IllegalPlayError, ScoredWord, Verdict, judge
from tiletalk.games.rules import Rules, rules_for
from tiletalk.games.survey import Survey

__all__ = [
    "AS_BLANK",
    "EMPTY",
    "Board",
    "Game",
    "Grid",
    "GrowthStep",
    "IllegalPlayError",
    "Notation",
    "Placement",
    "Play",
    "Position",
    "Rules",
    "ScoredWord",
    "Survey",
    "Verdict",
    "all_games",
    "column_name",
    "dump_position",
    "growth_of",
    "judge",
    "layer_name",
    "letters_of",
    "list_plays",
    "load_game",
    "load_json",
    "locate",
    "parse_position",
    "rack_tile",
    "rules_for",
    "sample_plays",
    "square_name",
]
