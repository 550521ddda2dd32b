"""The game table's charts. They are not exported, as their rows come from the reader."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, tooltips
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.play.plots import NO_SCORES, RATING_COLUMNS, SCORE_COLUMNS, rating_plot

IDS = ()

_CREDIT = "Games played with tiletalk"


def charts(_: Lexicon) -> Iterator[Chart]:
    """Yield the charts of scores and of ratings, which are bare until a game is finished."""
    yield Chart("", _scores(), NO_SCORES, _CREDIT)
    yield Chart("", _ratings(), rating_plot({}, ""), _CREDIT)


def _scores() -> Spec:
    """A line for each player, told apart by colour and by dashes."""
    colours = [theme.BLUE, theme.ORANGE, theme.GREEN, theme.PURPLE]
    dashes = [[1, 0], [7, 3], [2, 3], [9, 3, 2, 3]]
    scores = base().encode(
        alt.X("turn:Q", title="Turn").axis(tickMinStep=1, grid=False).scale(nice=False),
        alt.Y("total:Q", title=None).axis(tickCount=5, tickMinStep=1),
        alt.Color("name:N", sort=None).scale(range=colours).legend(title=None, orient="top-left"),
    )
    dash = alt.StrokeDash("name:N", sort=None, legend=None).scale(range=dashes)
    dots = scores.mark_circle(size=40, opacity=1).encode(tooltip=tooltips(SCORE_COLUMNS))
    return finish(scores.mark_line(strokeWidth=2.5).encode(dash) + dots, height=320, aspect=0.8)


def _ratings() -> Spec:
    """A block for each player, and a line at the reader's own rating."""
    players = base().encode(tooltip=tooltips(RATING_COLUMNS))
    x = alt.X("start:Q", title="Rating").scale(domain={"unionWith": [1400, 1600]})
    y = alt.Y("top:Q", title="Players").scale(domain={"unionWith": [0, 3]})
    blocks = players.mark_rect(stroke=theme.PAPER, strokeWidth=2, color=theme.BLUE).encode(
        x.axis(format="d", tickCount=5, grid=False),
        alt.X2("end:Q"),
        y.axis(format="d", tickMinStep=1, tickCount=3),
        alt.Y2("bottom:Q"),
    )
    own = players.transform_filter("datum.own").encode(alt.X("rating:Q"))
    line = own.mark_rule(color=theme.ORANGE, strokeWidth=4)
    label = own.mark_text(y=-10, color=theme.ORANGE, fontWeight=600).encode(text="name:N")
    return finish(alt.layer(blocks, line, label), height=220)
