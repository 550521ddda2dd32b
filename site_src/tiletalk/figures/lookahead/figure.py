"""The simulation's inputs. Its first picture is the finished run of the list's own example."""

from collections import Counter
from dataclasses import replace

from tiletalk.drawing.board.links import from_link
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters, Number
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import Position
from tiletalk.engine.strategy.leaves_file import GAME
from tiletalk.engine.strategy.valuation import unseen_tiles
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError
from tiletalk.figures.lookahead.numbers import Lookahead, facts
from tiletalk.figures.lookahead.trial import CANDIDATES, DEALS, SEED, Trial, trial

_RUNS = [(1, "1 deal"), (10, "10"), (DEALS, str(DEALS)), (1000, "1,000")]


def _records(
    lexicon: Lexicon, board: str, rack: str, deals: int, seed: int, **_: object
) -> Work[Trial]:
    position = from_link(lexicon, {"game": GAME, "board": board, "rack": rack})
    _check_rack(position)
    known = lexicon.at_hand(facts)
    if known and (known.board, known.rack, DEALS, SEED) == (board, rack, deals, seed):
        return known.trial
    return (yield from trial(position, deals, seed))


def _check_rack(position: Position) -> None:
    """Refuse a rack that this bag could not have dealt, since the unseen tiles would be wrong."""
    if not position.rack:
        raise TiletalkError("Put some tiles on the rack.")
    off_the_board = Counter(unseen_tiles(replace(position, rack=b"")))
    for tile in Counter(position.rack) - off_the_board:
        face, left = position.rules.notation.rack(bytes([tile])), off_the_board[tile]
        raise TiletalkError(f"The rack has too many of “{face}”. The set has {left} off the board.")


def _facts(lexicon: Lexicon) -> Lookahead:
    if not (found := lexicon.derived(facts)):
        raise TiletalkError(
            "this list has no leave values, or too few words. Add `when: facts.lookahead`."
        )
    return found


FIGURE = Figure(
    "figures/lookahead",
    [
        Choice("deals", "Deals", str(DEALS), options=_RUNS),
        Number("seed", default=str(SEED)),
        Input("board", default=lambda lexicon: _facts(lexicon).board),
        Letters("rack", "Your rack", lambda lexicon: _facts(lexicon).rack, clears=("play",)),
        Number("play", "Your play", "1", least=1, most=CANDIDATES, local=True),
    ],
    _records,
    title="Playing out the replies",
    needs="words",
)
