"""The one drawing of a board: what its squares are called, and which of them are in view."""

import re

import pytest

from support.lexicons import lexicon_of
from tiletalk.drawing.board.records import view_of
from tiletalk.drawing.templates import environment
from tiletalk.engine.rules import AS_BLANK, Board, rules_for, square_name

LEXICON = lexicon_of("at")


def view(game, placed=(), **options):
    rules = rules_for(game, LEXICON)
    return view_of(rules, Board.empty(rules.game.grid).place(placed), **options)


def labels(shown):
    html = environment().get_template("drawing/board/board.html").module.board(shown)
    return re.findall(r'role="gridcell"[^>]* aria-label="(.*?)"', html)


def test_a_corner_names_its_premiums_tiles_and_previews():
    placed = [(113, 16), (114, AS_BLANK)]
    whole = view("scrabble", placed, previewed=[(115, 0)], last=[113])
    assert labels(whole.around({113, 129}, height=1, width=4)) == [
        "H8, centre, double word",
        "I8, Q, 10 points, last play",
        "J8, blank for A",
        "K8, A, 1 point, preview",
        "H9",
        "I9, double letter",
        "J9",
        "K9",
    ]


def test_a_preview_tops_its_stack():
    assert labels(view("upwords", [(0, 0)], previewed=[(0, 1)]))[0] == "A1, B, height 2, preview"


@pytest.mark.parametrize("fixed", range(3))
def test_a_slice_holds_the_squares_that_share_a_coordinate(fixed):
    grid = rules_for("scrabble-3d", LEXICON).game.grid
    cells = [cell for _, row in view("scrabble-3d", cut=(fixed, 2)).rows for cell in row]
    expected = {square for square in range(len(grid)) if grid.coordinates(square)[fixed] == 2}
    assert {cell.square: cell.name for cell in cells} == {s: square_name(grid, s) for s in expected}


def test_a_cube_turns_only_if_it_must_and_then_to_the_most_tiles():
    through = [0, 225, 450]
    assert view("scrabble-3d").cut == (0, 7)
    assert view("scrabble-3d", [(15, 0)], cut=(1, 0), reveal=through).cut == (1, 0)
    turned = view("scrabble-3d", [(15, 0)], reveal=through)
    assert (turned.cut, turned.tiles_by_slice[:2]) == ((2, 0), [1, 0])
