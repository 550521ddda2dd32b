"""The grid of two-letter strings, which collapses into a bar for each first letter."""

from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.masking import MASK
from tiletalk.drawing.meanings import shelf_reference
from tiletalk.drawing.plot import ROWS, Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.small_plays.layout import Layout, lay_out
from tiletalk.figures.small_plays.numbers import facts, words_from

IDS = ("two-letter-words",)

COLUMNS = (
    Column("text", "String"),
    Column("validity", "Validity"),
    Column("first", "First letter"),
    Column("second", "Second letter"),
    Column("count", "Words with this first letter", ","),
    Column("share", "Share of its strings", ".1%"),
)
say = Sentences("figures/small_plays")

_COLUMN_WIDTH, _ROW_HEIGHT = 22, 16


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """A tile for each word and a dot for each phony. In the bars, the tiles fall into stacks."""
    small, alphabet = lexicon.derived(facts), lexicon.alphabet
    if not small.words:
        return
    words = [word for word in lexicon.words if len(word) == 2]
    wide, narrow = (lay_out(words, len(alphabet), narrow=flag) for flag in (False, True))
    table = DataTable(
        say.title(small), say.summary(small), COLUMNS, [*_rows(lexicon, wide, narrow)]
    )
    seconds = [
        {"second": alphabet.faces[tile], name: place}
        for name, layout in (("wide", wide), ("narrow", narrow))
        for tile, place in layout.seconds
    ]
    plot = Plot(
        "two-letter-words", table, {"firsts": [*_firsts(lexicon, wide, narrow)], "seconds": seconds}
    )
    yield Chart("two-letter-words", _spec(wide, narrow, alphabet.right_to_left), plot)


def _rows(lexicon: Lexicon, wide: Layout, narrow: Layout) -> Iterator[Row]:
    faces = lexicon.alphabet.faces
    for column, first in enumerate(faces):
        words = words_from(lexicon, column)
        for line, second in enumerate(faces):
            string = bytes((column, line))
            is_hidden = string in lexicon.hidden
            has_meaning = string in lexicon.meanings and not is_hidden
            yield {
                "text": MASK * 2 if is_hidden else first + second,
                "validity": "word" if string in words else "phony",
                "first": first,
                "second": second,
                "count": len(words),
                "share": len(words) / len(faces),
                "wide": wide.strings.get(string),
                "narrow": narrow.strings.get(string),
                **(shelf_reference(lexicon, string) if has_meaning else {}),
            }


def _firsts(lexicon: Lexicon, wide: Layout, narrow: Layout) -> Iterator[Row]:
    """Label each column with its tile, and each bar with its count."""
    for tile in wide.firsts:
        face, count = lexicon.alphabet.faces[tile], len(words_from(lexicon, tile))
        row = {"first": face, "count": count, "share": count / len(lexicon.alphabet)}
        yield row | {"label": face, "wide": wide.firsts[tile], "narrow": narrow.firsts[tile]}
        yield row | {"label": str(count), "wide": wide.totals[tile], "narrow": narrow.totals[tile]}


def _spec(wide: Layout, narrow: Layout, right_to_left: bool) -> Spec:
    def either(name: str) -> str:
        return f"(isNarrow ? {getattr(narrow, name)} : {getattr(wide, name)})"

    across = f"(width / ({either('columns')} + 1))"
    levels = f"(bars ? {either('bars_height')} : {either('grid_height')})"
    floor = "(height - 18 * textScale)"
    down = f"min({floor} / {levels}, 30 * textScale)"
    x = f"(datum.at[0] + 1.5) * {across}"
    at = {
        "x": f"=width - {x}" if right_to_left else f"={x}",
        "y": f"={floor} - (datum.at[bars ? 2 : 1] + 0.5) * {down}",
    }

    def placed(dataset: str) -> alt.Chart:
        rows = base(dataset).transform_calculate(at="isNarrow ? datum.narrow : datum.wide")
        return rows.transform_filter("datum.at && isValid(datum.at[bars ? 2 : 1])")

    strings = placed(ROWS).encode(tooltip=tooltips(COLUMNS[:2]))
    words = strings.transform_filter("datum.validity == 'word'")
    # At a size of 4, a shape is in pixels. Its outline rounds it, and is 2 of them further out.
    right, low = f"({across} / 2 - 3)", f"({down} / 2 - 2.6)"
    tile = f"='M' + -{right} + ',' + -{low} + 'H' + {right} + 'V' + {low} + 'H' + -{right} + 'Z'"
    outline = {"stroke": theme.TILE, "strokeWidth": 4, "strokeJoin": "round"}
    tiles = mark(words, "point", **at, **outline, shape=tile, size=4, fill=theme.TILE, opacity=1)
    text_size = f"=max({theme.TEXT} * textScale, min(0.7 * {down}, 0.5 * {across}))"
    spelled = lettering(words, **at, dy=1, fontSize=text_size, color=theme.TILE_INK)
    # The invisible outline makes the whole cell answer to the pointer.
    reach = {"stroke": "transparent", "strokeJoin": "round", "strokeWidth": f"=0.8 * {down}"}
    phonies = strings.transform_filter("datum.validity == 'phony'")
    once = base("firsts").transform_aggregate(count="count()")
    title = mark(
        once,
        "text",
        x="=width / 2",
        y="=height",
        baseline="bottom",
        text="First letter",
        color=theme.MUTED,
    )
    layers = alt.layer(
        mark(phonies, "circle", **at, **reach, size="=pow(3 * textScale, 2)", color=theme.FAINT),
        tiles.properties(name="gliding_tiles"),
        spelled.encode(text="text:N").properties(name="gliding_words"),
        lettering(placed("seconds"), theme.TEXT, **at, dy=1, color=theme.MUTED).encode(
            text="second:N"
        ),
        lettering(placed("firsts"), **at, dy=2, fontSize=text_size).encode(
            text="label:N", tooltip=tooltips([COLUMNS[2], *COLUMNS[4:]])
        ),
        title.properties(name="axis_title"),
    )
    bars = alt.param("bars", False, bind=alt.binding_checkbox(name="Collapse into bars"))
    return finish(
        layers.add_params(bars),
        height=round(wide.grid_height * _ROW_HEIGHT) + 18,
        narrow_height=round(narrow.grid_height * _ROW_HEIGHT) + 18,
        least_width=min(theme.WIDEST, (wide.columns + 1) * _COLUMN_WIDTH),
        axis_toggle="bars",
    )
