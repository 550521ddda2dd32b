"""The two charts of a pattern. Their specs are the same for every pattern; only rows differ."""

from collections.abc import Iterator
from math import tau

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.charts.waffle import waffle
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.patterns.numbers import SHOWN_OF_EACH_KIND, facts
from tiletalk.figures.patterns.plots import AFFIX_COLUMNS, ODDS_COLUMNS, affix_plot, odds_plot

IDS = ("pattern-odds-*", "pattern-affixes-*")


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """Both charts for each pattern that the slide names."""
    odds, affixes = _odds(), _affixes()
    for text, pattern in lexicon.derived(facts).items():
        slug = text if text.isascii() and text.isalnum() else f"u{text.encode().hex()}"
        yield Chart(f"pattern-odds-{slug}", odds, odds_plot(lexicon.alphabet, pattern))
        yield Chart(f"pattern-affixes-{slug}", affixes, affix_plot(lexicon.alphabet, pattern))


def _odds() -> Spec:
    """A hundred squares for the whole sequence, and a ring for each of its tiles."""
    rows = (
        base()
        .transform_window(place="row_number()")
        .transform_joinaggregate(count="count()")
        .transform_calculate(
            side="isNarrow ? min(width - 150 * textScale, 0.55 * height,"
            " height - 18 * textScale * (datum.count + 1)) : min(0.47 * width, 0.92 * height)",
            left="isNarrow ? 0 : datum.side + 12 * textScale",
            top="isNarrow ? datum.side + 38 * textScale : 130 * textScale",
            high="min((height - datum.top) / (datum.count - 1), isNarrow ? 56 : 0.11 * width)",
            y="datum.top + (datum.place - 1.5) * datum.high",
        )
        .encode(tooltip=tooltips(ODDS_COLUMNS))
    )
    whole, letters = (rows.transform_filter(f"datum.place {test} 1") for test in ("==", ">"))
    square = {"x": "0", "y": "28 * textScale", "side": "datum.side"}
    squares, *answer = waffle(whole, ["datum.label"], **square)
    centre = {"x": "=datum.left + datum.high / 2", "y": "=datum.y"}
    ring = {**centre, "radius": "=0.45 * datum.high", "radius2": "=0.32 * datum.high", "theta2": 0}
    beside = {**centre, "dx": "=datum.high / 2 + 6", "align": "left"}
    size = "=isNarrow ? min(16 * textScale, (width - datum.high) / 17) : width / 42"
    face = f"=max({theme.TEXT} * textScale, 0.4 * datum.high)"
    rings = [
        mark(letters, "arc", **ring, theta=tau, color=theme.LINE),
        mark(letters, "arc", **ring, theta="=2 * PI * datum.chance", color=theme.BLUE),
        lettering(letters, **centre, dy=1, text="=datum.tile", fontSize=face),
        lettering(letters, **beside, text="=datum.label", fontSize=size),
    ]
    among = mark(whole, "text", x=0, y=0, align="left", baseline="top", color=theme.MUTED)
    layers = [squares, alt.layer(*answer, name="odds"), alt.layer(*rings, name="rings")]
    return finish(alt.layer(among.encode(text="among:N"), *layers), height=400, narrow_height=360)


def _affixes() -> Spec:
    """A column for each place in a word, and in it a disc for each affix, as large as its count."""
    kinds, heads = ["prefix", "infix", "suffix"], ["At the start", "Inside", "At the end"]
    wide, head = "width / 3", "26 * textScale"
    high = f"(height - {head}) / {SHOWN_OF_EACH_KIND}"
    disc = f"min({high} - 6, 0.42 * {wide})"
    cells = (
        base()
        .transform_window(place="row_number()", groupby=["kind"])
        .transform_joinaggregate(most="max(words)")
        .transform_calculate(
            column=f"indexof({kinds}, datum.kind)",
            x=f"datum.column * {wide} + {disc} / 2",
            y=f"{head} + (datum.place - 0.5) * {high}",
        )
        .encode(tooltip=tooltips(AFFIX_COLUMNS))
    )
    at = {"x": "=datum.x", "y": "=datum.y", "cursor": "pointer"}
    beside = at | {"dx": f"={disc} / 2 + 6", "align": "left"}
    colour = f"=datum.key == picked ? '{theme.ORANGE}' : '{theme.BLUE}'"
    area = f"=pow({disc}, 2) * datum.words / datum.most"
    size, count = "=max(18 * textScale, width / 30)", "=format(datum.words, ',')"
    heading = {"x": f"=datum.column * {wide}", "y": 0, "align": "left", "baseline": "top"}
    firsts = cells.transform_filter("datum.place == 1")
    layers = alt.layer(
        mark(cells, "square", **at, size=f"=pow({disc}, 2)", color="transparent"),
        mark(cells, "circle", **at, size=area, color=colour, opacity=1),
        lettering(cells, **beside, baseline="bottom", text="=datum.affix", fontSize=size),
        mark(cells, "text", **beside, dy="=10 * textScale", text=count, color=theme.MUTED),
        mark(firsts, "text", **heading, text=f"={heads}[datum.column]", color=theme.MUTED),
    )
    return finish(layers.add_params(alt.param("picked", "")), height=360, narrow_height=280)
