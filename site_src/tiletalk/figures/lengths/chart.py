"""Words by length: as bars of counts, or as needles in the haystacks of all strings."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, isqrt

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.data_table import Column, DataTable
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.lengths.numbers import Lengths, facts

IDS = ("word-lengths",)

COLUMNS = (
    Column("length", "Letters", "d"),
    Column("words", "Words", ","),
    Column("strings", "Possible strings"),
    Column("odds", "Odds"),
)
say = Sentences("figures/lengths")

_MOST_HAYSTACKS = 12
_ACROSS = 3
_COUNTABLE = 40
_FIRST = "datum.stack === 0"


class _Table(DataTable):
    def csv(self) -> str:
        """Give a spreadsheet the share as a number too. Readers see only the odds."""
        columns = [*COLUMNS[:3], Column("share", "Share of strings"), *COLUMNS[3:]]
        return DataTable.csv(replace(self, columns=columns))


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Both views are on a power scale, which can magnify the smallest marks."""
    lengths = lexicon.derived(facts)
    checkbox = alt.binding_checkbox(name="Show as a share of all strings")
    slider = alt.binding_range(min=0.1, max=1, step=0.05, name="Exponent of the scale")
    span = alt.binding_range(min=1, max=lengths.longest, step=1, name="Show shares up to length")
    exponent = alt.param("exponent", 1, bind=slider)
    share = alt.param("share", False, bind=checkbox)
    upto = alt.param("upto", lengths.longest, bind=span)
    text = (
        "=(share ? 'Share of strings that are words' : 'Number of words')"
        " + (exponent < 1 ? ', magnified' : '')"
    )
    corner = {"x": 0, "y": 0, "baseline": "top", "align": "left", "color": theme.MUTED}
    caption = mark(base().transform_filter(_FIRST), "text", text=text, **corner)
    count = len(lengths.words)
    layers = alt.layer(*_bars(count, exponent), *_haystacks(min(count, _MOST_HAYSTACKS)), caption)
    spec = finish(layers.add_params(share, exponent, upto), height=400, narrow_height=440)
    yield Chart("word-lengths", spec, _plot(lengths), secondary=("exponent", "upto"))


def _bars(count: int, exponent: alt.Parameter) -> list[alt.Chart]:
    """Each bar has its count on top and its length below, so there are no axes to hide."""
    crowded = "bandwidth('x') < 44 * textScale"
    floor, top = "height - 44 * textScale", "(isNarrow ? 80 : 66) * textScale"
    x = alt.X("length:O", axis=None).scale(paddingInner=0.18)
    y = alt.Y("words:Q", axis=None)
    y = y.scale(type="pow", exponent=exponent, nice=False, range=[alt.expr(floor), alt.expr(top)])
    rows = base().transform_filter("!share")
    bars = rows.encode(x, y, tooltip=tooltips(COLUMNS))
    counts = lettering(
        bars,
        angle=f"={crowded} ? 270 : 0",
        align=f"={crowded} ? 'left' : 'center'",
        baseline=f"={crowded} ? 'middle' : 'bottom'",
        yOffset=-5,
    )
    labelled = rows.transform_filter(f"datum.length % ceil(16 * textScale * {count} / width) == 0")
    title = {"x": "=width / 2", "y": "=height", "baseline": "bottom", "color": theme.MUTED}
    return [
        bars.mark_bar(cornerRadiusEnd=3, color=theme.BLUE),
        counts.encode(alt.Text("words:Q", format=",")),
        lettering(labelled, y=f"={floor} + 14 * textScale").encode(x, text="length:O"),
        mark(rows.transform_filter(_FIRST), "text", text="Letters in the word", **title),
    ]


def _haystacks(count: int) -> list[alt.Chart]:
    """A box stands for all the strings of a length, and one of its equal cells for the words.

    The cells are ruled for as long as they can be seen.
    """
    gap, head = "((isNarrow ? 8 : 24) * textScale)", "((isNarrow ? 48 : 36) * textScale)"
    caption = "16 * textScale"
    wide = f"((width + {gap}) / {_ACROSS} - {gap})"
    high = f"((height - {caption}) / {max(2, ceil(count / _ACROSS))} - {head})"
    boxes = (
        base()
        .transform_filter("share && isValid(datum.stack)")
        .transform_calculate(
            left=f"datum.stack % {_ACROSS} * ({wide} + {gap})",
            top=f"floor(datum.stack / {_ACROSS}) * ({high} + {head}) + {head} + {caption}",
            tall=f"datum.share && {high} / pow(datum.rows, exponent)",
            broad=f"datum.share && {wide} / pow(datum.columns, exponent)",
            x=f"datum.left + datum.broad * floor(({wide} / datum.broad - 1) / 2)",
            y=f"datum.top + datum.tall * floor(({high} / datum.tall - 1) * 0.62)",
        )
    )
    shown = boxes.transform_filter("datum.length <= upto").encode(tooltip=tooltips(COLUMNS))
    box = {"x": "=datum.left", "x2": f"=datum.left + {wide}"}
    box |= {"y": "=datum.top", "y2": f"=datum.top + {high}"}

    def ruled(axis: str, edge: str, length: str, step: str) -> alt.Chart:
        visible = shown.transform_filter("exponent == 1 && min(datum.tall, datum.broad) > 1.5")
        steps = visible.transform_calculate(at=f"sequence({step}, {length} - 1, {step})")
        start = f"={edge} + datum.at"
        line = {axis: start, f"{axis}2": f"{start} + min(1.5, datum.tall / 7)"}
        return mark(steps.transform_flatten(["at"]), "rect", **box | line, color=theme.PAPER)

    needles = shown.transform_filter("datum.share > 0")
    square = {"x": "=datum.x", "x2": "=datum.x + datum.broad"}
    square |= {"y": "=datum.y", "y2": "=datum.y + datum.tall"}
    tiny = needles.transform_filter("datum.tall < 7 * textScale")
    centre = {"x": "=datum.x + datum.broad / 2", "y": "=datum.y + datum.tall / 2"}
    unseen = tiny.transform_filter("datum.tall < 0.5")
    name = {
        "x": "=datum.left",
        "y": "=datum.top - (isNarrow ? 27 : 11) * textScale",
        "align": "left",
    }
    return [
        mark(boxes, "rect", **box, fill="transparent", stroke=theme.LINE),
        mark(shown, "rect", **box, color=theme.LINE),
        ruled("x", "datum.left", wide, "datum.broad"),
        ruled("y", "datum.top", high, "datum.tall"),
        mark(needles, "rect", **square, color=theme.BLUE),
        mark(tiny, "point", **centre, size="=pow(20 * textScale, 2)", strokeWidth="=textScale"),
        lettering(unseen, theme.TEXT, **centre, dy="=-20 * textScale", text="too small to see"),
        lettering(boxes, **name, text="=datum.length + ' letters'", color=theme.MUTED),
        lettering(
            shown,
            x=f"=datum.left + (isNarrow ? 0 : {wide})",
            y="=datum.top - (isNarrow ? 10 : 12) * textScale",
            align="=isNarrow ? 'left' : 'right'",
            fontSize="=(isNarrow ? 14 : 20) * textScale",
            color=theme.BLUE,
        ).encode(text="odds:N"),
    ]


def _cells(count: int) -> dict[str, float]:
    """Divide a box into about so many cells, and into just so many if a reader could count them."""
    rows = isqrt(count)
    while count <= _COUNTABLE and count % rows:
        rows -= 1
    return {"rows": float(rows), "columns": float(round(count / rows))}


def _plot(lengths: Lengths) -> Plot:
    """Of too many lengths, the shortest few and the longest get a haystack."""
    stacks = [*[*lengths.words][:-1][: _MOST_HAYSTACKS - 1], lengths.longest]
    rows = [
        {
            "length": length,
            "words": count,
            "strings": f"{lengths.strings[length]:,}",
            "share": lengths.shares[length],
            "odds": lengths.odds[length],
            "stack": stacks.index(length) if length in stacks else None,
            **_cells(round(1 / lengths.shares[length]) if count else 1),
        }
        for length, count in lengths.words.items()
    ]
    return Plot("word-lengths", _Table("Words by length", say.summary(lengths), COLUMNS, rows))
