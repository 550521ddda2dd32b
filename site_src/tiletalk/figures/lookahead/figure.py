"""The simulation's inputs. Its first picture is the finished run of the list's own example."""

from collections.abc import Generator
from dataclasses import replace

from tiletalk.drawing.board.links import from_link
from tiletalk.drawing.board.records import face_of, view_of
from tiletalk.drawing.choosing.records import duel_of, origin_of
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters, Number
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import Position
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.engine.strategy.leaves_file import GAME
from tiletalk.engine.strategy.unseen import unseen_tiles
from tiletalk.errors import TiletalkError
from tiletalk.figures.lookahead.numbers import Lookahead, facts, finished
from tiletalk.figures.lookahead.trial import CANDIDATES, DEALS, SEED, trial

_Answer = dict[str, object]


def _records(
    lexicon: Lexicon, board: str, rack: str, deals: int, seed: int, **_: object
) -> Generator[_Answer, None, _Answer]:
    position = from_link(lexicon, {"game": GAME, "board": board, "rack": rack})
    rules, learned = position.rules, learned_for(lexicon)
    _check_rack(position)
    fixed = {
        "board": render("figures/lookahead/board.html", view=view_of(rules, position.board)),
        "shape": position.board.grid.shape,
        "rack": [face_of(rules, tile) for tile in position.rack],
        "origin": learned and origin_of(learned),
        "duel": learned and duel_of(learned, "simulation"),
    }
    if known := lexicon.derived(finished).get((board, rack, deals, seed)):
        return fixed | {"trial": known}
    work = trial(position, deals, seed)
    while True:
        try:
            yield fixed | {"trial": next(work)}
        except StopIteration as end:
            return fixed | {"trial": end.value}


def _check_rack(position: Position) -> None:
    """The unseen tiles would be wrong for a rack that this bag could not have dealt."""
    if not position.rack:
        raise TiletalkError("Put some tiles on the rack.")
    off_the_board = unseen_tiles(replace(position, rack=b""))
    for tile in position.rack:
        if position.rack.count(tile) > (left := off_the_board.count(tile)):
            face = face_of(position.rules, tile)["face"] or "?"
            raise TiletalkError(
                f"The rack has too many of “{face}”. Besides any on the board, the set has {left}."
            )


def _facts(lexicon: Lexicon) -> Lookahead:
    if not (found := lexicon.derived(facts)):
        raise TiletalkError(
            "this list has no leave values, or too few words. Add `when: facts.lookahead`."
        )
    return found


FIGURE = Figure(
    "figures/lookahead",
    [
        Choice(
            "deals", "Deals", str(DEALS), options=[(n, f"{n:,} deals") for n in (10, DEALS, 1000)]
        ),
        Number("seed", default=str(SEED)),
        Input("board", default=lambda lexicon: _facts(lexicon).board),
        Letters("rack", "Your rack", lambda lexicon: _facts(lexicon).rack, clears=("play",)),
        Number("play", default="1", least=1, most=CANDIDATES, local=True),
    ],
    _records,
    title="Playing out the replies",
    needs="words",
)
