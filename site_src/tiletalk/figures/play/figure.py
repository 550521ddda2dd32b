"""The game table as it is before any game is dealt. Its page is /play/."""

from tiletalk.drawing.board.records import view_of
from tiletalk.drawing.figure import Figure
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.documents import GAME, STATISTICS
from tiletalk.engine.match.setup import LONGEST_TEXT, MOST_PLAYERS, SLIDERS, Computer
from tiletalk.engine.rules import all_games, parse_position
from tiletalk.engine.strategy.learned import learned_for
from tiletalk.figures.play import advice, requests, statistics
from tiletalk.figures.play.plots import NO_SCORES


def _records(lexicon: Lexicon) -> dict[str, object]:
    empty = parse_position(lexicon, {"game": "scrabble", "rack": ""})
    return {
        "board": view_of(empty.rules, empty.board),
        "games": all_games(),
        "most_bytes": {"game": GAME.most_bytes, "statistics": STATISTICS.most_bytes},
        "computer": Computer(),
        "learned": learned_for(lexicon),
        "sliders": SLIDERS,
        "most_players": MOST_PLAYERS,
        "longest_text": LONGEST_TEXT,
        "scores": NO_SCORES,
        "summary": statistics.summary_of([]),
    }


FIGURE = Figure(
    "figures/play",
    records=_records,
    needs="words",
    eager=True,
    is_page=True,
    requests=[*requests.REQUESTS, *advice.REQUESTS, *statistics.REQUESTS],
)
