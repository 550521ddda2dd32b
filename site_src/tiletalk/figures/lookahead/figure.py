"""The simulation's inputs. Its first picture is the finished run of the list's own example."""

from collections.abc import Generator

from tiletalk.drawing.board.links import from_link
from tiletalk.drawing.board.records import face_of, view_of
from tiletalk.drawing.choosing.records import duel_of, origin_of
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters, Number
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.engine.strategy.leaves_file import GAME
from tiletalk.engine.tiles import BLANK
from tiletalk.errors import TiletalkError
from tiletalk.figures.lookahead.numbers import Lookahead, facts, finished
from tiletalk.figures.lookahead.trial import CANDIDATES, DEALS, SEED, trial

_Answer = dict[str, object]


def _records(
    lexicon: Lexicon, board: str, rack: str, deals: int, seed: int, **_: object
) -> Generator[_Answer, None, _Answer]:
    position = from_link(lexicon, {"game": GAME, "board": board, "rack": rack})
    rules, learned = position.rules, learned_for(lexicon)
    if not position.rack:
        raise TiletalkError("Put some tiles on the rack.")
    if position.rack.count(BLANK) > rules.tile_set.blanks:
        raise TiletalkError(
            f"That is more blanks than the bag has, which is {rules.tile_set.blanks}."
        )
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
