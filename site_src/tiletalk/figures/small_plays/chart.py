"""The grid of two-letter strings, which collapses into a bar for each first letter.

Each first letter has a *lane*, and a string stands at some *place* along it. Lanes are columns, or
rows on a narrow page, where there is then room to spell the words in the bars.
"""

from collections.abc import Iterator, Sequence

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

_MOST_LINES = 26
"""Of a larger alphabet, the rows and columns that hold no word are left out."""
_COLUMN_WIDTH, _ROW_HEIGHT = 22, 16


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """A dot for each string and a tile for each word. In the bars, the tiles slide into stacks."""
    small, faces = lexicon.derived(facts), lexicon.alphabet.faces
    if not small.words:
        return
    words = [word for word in lexicon.words if len(word) == 2]
    whole = range(len(faces) if len(faces) <= _MOST_LINES else 0)
    firsts, seconds = (sorted({*whole, *tiles}) for tiles in zip(*words, strict=True))
    counts = [len(words_from(lexicon, tile)) for tile in firsts]
    labels: list[Row] = []
    for lane, (tile, count) in enumerate(zip(firsts, counts, strict=True)):
        row = {"first": faces[tile], "count": count, "share": count / len(faces), "lane": lane}
        labels += [row | {"text": faces[tile], "in_grid": -1, "in_bars": -1}]
        labels += [row | {"text": str(count), "in_bars": count}]
    rows = [*_rows(lexicon, firsts, seconds)]
    table = DataTable("Words among the two-letter strings", say.summary(small), COLUMNS, rows)
    along = [{"text": faces[tile], "lane": -1, "in_grid": at} for at, tile in enumerate(seconds)]
    spec = _spec(len(firsts), len(seconds), max(counts), lexicon.alphabet.right_to_left)
    yield Chart(IDS[0], spec, Plot(IDS[0], table, {"firsts": labels, "seconds": along}))


def _rows(lexicon: Lexicon, firsts: Sequence[int], seconds: Sequence[int]) -> Iterator[Row]:
    faces = lexicon.alphabet.faces
    for one, first in enumerate(faces):
        words = words_from(lexicon, one)
        for two, second in enumerate(faces):
            string = bytes((one, two))
            is_hidden = string in lexicon.hidden
            has_meaning = string in lexicon.meanings and not is_hidden
            is_drawn = one in firsts and two in seconds
            yield {
                "text": MASK * 2 if is_hidden else first + second,
                "validity": "word" if string in words else "phony",
                "first": first,
                "second": second,
                "count": len(words),
                "share": len(words) / len(faces),
                **({"lane": firsts.index(one), "in_grid": seconds.index(two)} if is_drawn else {}),
                **({"in_bars": words.index(string)} if string in words else {}),
                **(shelf_reference(lexicon, string) if has_meaning else {}),
            }


def _spec(lanes: int, places: int, tallest: int, right_to_left: bool) -> Spec:
    floor, slots = "(height - 18 * textScale)", f"(bars ? {tallest + 2} : {places + 1})"
    across = f"(width / (isNarrow ? {slots} : {lanes + 1}))"
    down = f"min({floor} / (isNarrow ? {lanes + 1} : {slots}), 30 * textScale)"
    x = f"((isNarrow ? datum.place : datum.lane) + 1.5) * {across}"
    # In a column, strings read from the top down, between its first letter and its count.
    length = f"(bars ? datum.count : {places})"
    is_string = f"datum.place >= 0 && datum.place < {length}"
    level = f"({is_string} ? {length} - datum.place : datum.place + 1)"
    at = {
        "x": f"=width - {x}" if right_to_left else f"={x}",
        "y": f"=isNarrow ? (datum.lane + 1.5) * {down} : {floor} - ({level} + 0.5) * {down}",
    }

    def placed(dataset: str) -> alt.Chart:
        rows = base(dataset).transform_calculate(place="bars ? datum.in_bars : datum.in_grid")
        return rows.transform_filter("isValid(datum.place)")

    strings = placed(ROWS).encode(tooltip=tooltips(COLUMNS[:2]))
    words = strings.transform_filter("datum.validity == 'word'")
    # At a size of 4, a shape is in pixels. Its outline rounds it, and is 2 of them further out.
    right, low = f"({across} / 2 - 2.6)", f"({down} / 2 - 2.6)"
    tile = f"='M' + -{right} + ',' + -{low} + 'H' + {right} + 'V' + {low} + 'H' + -{right} + 'Z'"
    outline = {"stroke": theme.TILE, "strokeWidth": 4, "strokeJoin": "round"}
    size = f"max({theme.TEXT} * textScale, min(0.7 * {down}, 0.5 * {across}))"
    text = at | {"dy": 1, "fontSize": f"=min({size}, {down}, max(11, 0.64 * {across}))"}
    # Where a tile has no room for two letters, its row's label gives the first.
    is_cramped = f"{across} < 16 * textScale && datum.text[0] != '{MASK}'"
    spelling = f"={is_cramped} ? datum.second : datum.text"
    dot = {"size": "=pow(4 * textScale, 2)", "color": theme.FAINT}
    # The invisible outline makes the whole cell answer to the pointer.
    dot |= {"stroke": "transparent", "strokeJoin": "round", "strokeWidth": f"=0.7 * {down}"}
    tiles = mark(words, "point", **at, **outline, shape=tile, size=4, fill=theme.TILE, opacity=1)
    spelled = lettering(words, **text, text=spelling, color=theme.TILE_INK)
    firsts = placed("firsts").encode(tooltip=tooltips([COLUMNS[2], *COLUMNS[4:]]))
    foot = {"x": "=isNarrow ? 40 * textScale : width / 2", "y": "=height", "baseline": "bottom"}
    once = base("firsts").transform_aggregate(count="count()").properties(name="axis_title")
    layers = alt.layer(
        mark(strings.transform_filter("!bars"), "circle", **at, **dot),
        alt.layer(tiles, spelled, name="gliding_words"),
        lettering(placed("seconds"), **text, text="=datum.text", color=theme.MUTED),
        lettering(firsts, **text, text="=datum.text"),
        mark(once, "text", **foot, text="First letter", color=theme.MUTED),
    )
    bars = alt.param("bars", False, bind=alt.binding_checkbox(name="Collapse into bars"))
    return finish(
        layers.add_params(bars),
        height=(places + 2) * _ROW_HEIGHT,
        narrow_height=(lanes + 2) * _ROW_HEIGHT,
        least_width=min(theme.WIDEST, (lanes + 1) * _COLUMN_WIDTH),
        axis_toggle="bars",
    )
