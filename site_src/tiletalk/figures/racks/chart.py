"""The odds of an opening rack, its likeliest words, and the stems that lead to one."""

from collections.abc import Iterable, Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.charts.waffle import waffle
from tiletalk.drawing.data_table import Column
from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.racks.numbers import ROWS_SHOWN
from tiletalk.figures.racks.plots import ODDS_COLUMNS, STEM_COLUMNS, WORD_COLUMNS, rack_plots

IDS = ("rack-odds", "rack-words", "rack-stems")


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """The odds and two rankings, where the bag can spell a seven-letter word at all."""
    if not (plots := rack_plots(lexicon)):
        return
    specs = (
        _odds(len(plots[0].table.rows)),
        _ranking(WORD_COLUMNS, "draws", shown="datum.odds", note="datum.others"),
        _ranking(
            STEM_COLUMNS, "chance", shown="format(datum.chance, '.1%')", note="'+ ' + datum.letters"
        ),
    )
    for plot, spec in zip(plots, specs, strict=False):
        yield Chart(plot.kind, spec, plot)


def _odds(count: int) -> Spec:
    """A hundred squares for any rack, and beside them a hundred for each number of blanks."""
    pitch = f"height / (isNarrow ? {count} : {max(count - 1, 3)})"
    is_large = "!isNarrow && datum.place == 1"
    rows = (
        base()
        .transform_window(place="row_number()")
        .transform_calculate(
            left=f"isNarrow || {is_large} ? 0 : 0.56 * width",
            top=f"max(0, datum.place - (isNarrow ? 1 : 2)) * {pitch}",
            side=f"{is_large} ? min(0.47 * width, height - 104 * textScale) : {pitch} - 14",
        )
        .encode(tooltip=tooltips(ODDS_COLUMNS))
    )
    square = {"x": "datum.left", "y": "datum.top", "side": "datum.side", "below": is_large}
    layers = waffle(rows, ["datum.rack", "datum.note"], **square)
    return finish(alt.layer(*layers), height=max(400, 90 * count), narrow_height=100 * count)


def _ranking(columns: Iterable[Column], amount: str, *, shown: str, note: str) -> Spec:
    """A row of tiles for each, and after it a line as long as its field `amount`."""
    high = f"height / {ROWS_SHOWN}"
    side = f"min(0.76 * {high}, 0.46 * width / {RACK_SIZE})"
    start = f"(length(datum.faces) + 0.3) * {side}"
    rows = (
        base()
        .transform_window(place="row_number()")
        .transform_joinaggregate(most=f"max({amount})")
        .transform_calculate(y=f"(datum.place - 0.5) * {high}")
        .encode(tooltip=tooltips(columns))
    )
    tiles = rows.transform_calculate(at="sequence(length(datum.faces))").transform_flatten(
        ["faces", "at"], ["face", "column"]
    )
    centre = {"x": f"=(datum.column + 0.5) * {side}", "y": "=datum.y"}
    box = {"width": f"={side} - 2", "height": f"=max({side} - 2, 20 * textScale)"}
    end = f"={start} + (width - {start} - 6) * datum.{amount} / datum.most"
    line, above = "=datum.y + 10 * textScale", {"y": "=datum.y - 4 * textScale", "align": "left"}
    layers = alt.layer(
        mark(tiles, "rect", **centre, **box, color=theme.TILE, cornerRadius=4),
        lettering(
            tiles,
            **centre,
            dy=1,
            fontSize=f"=max({theme.TEXT} * textScale, 0.58 * {side})",
            color=theme.TILE_INK,
        ).encode(text="face:N"),
        mark(rows, "rect", x=f"={start}", x2=end, y=f"{line} - 1", y2=f"{line} + 1"),
        mark(rows, "circle", x=end, y=line, size="=pow(9 * textScale, 2)", opacity=1),
        lettering(rows, x=f"={start}", text=f"={shown}", **above),
        lettering(
            rows.transform_calculate(left=f"{start} + (7 * length({shown}) + 12) * textScale"),
            fontSize="=(isNarrow ? 14 : 16) * textScale",
            x="=datum.left",
            limit="=max(1, width - datum.left)",
            text=f"={note}",
            color=theme.MUTED,
            **above,
        ),
    )
    return finish(layers, height=400)
