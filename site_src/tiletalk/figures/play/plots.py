"""The numbers behind the game table's two charts."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.match.match import Match

SCORE_COLUMNS = (Column("turn", "Turn"), Column("name", "Player"), Column("total", "Score"))
RATING_COLUMNS = (Column("name", "Player"), Column("rating", "Rating"), Column("rank", "Rank"))
_START: list[Row] = [{"turn": 0, "name": "You", "total": 0}]  # Vega cannot draw an empty legend.
NO_SCORES = Plot("game-scores", DataTable("The scores, turn by turn", "", SCORE_COLUMNS, _START))
_BIN = 25
_SAY = Sentences("figures/play")


def score_plot(match: Match) -> Plot:
    """Give each player's score after each turn. The last counts the tiles left over."""
    names = [player.name for player in match.setup.players]
    earlier = [turn.before.scores for turn in match.turns]
    rows = [
        {"turn": turn, "name": name, "total": total}
        for turn, totals in enumerate([*earlier, match.totals])
        for name, total in zip(names, totals, strict=True)
    ]
    summary = _SAY.scores(len(earlier), zip(names, match.totals, strict=True))
    return replace(NO_SCORES, table=replace(NO_SCORES.table, summary=summary, rows=rows))


def rating_plot(ratings: Mapping[str, float], reader: str) -> Plot:
    """Make each player a block in a histogram of the ratings."""
    rounded = {name: round(rating) for name, rating in ratings.items()}
    heights: Counter[int] = Counter()
    rows: list[Row] = []
    for name, rating in rounded.items():
        start = rating // _BIN * _BIN
        top = heights[start] = heights[start] + 1
        rank = 1 + sum(other > rating for other in rounded.values())
        block = {"start": start, "end": start + _BIN, "bottom": top - 1, "top": top}
        rows.append({"name": name, "rating": rating, "rank": rank, "own": name == reader} | block)
    return Plot("ratings", DataTable("Elo ratings", _SAY.ratings(rows), RATING_COLUMNS, rows))
