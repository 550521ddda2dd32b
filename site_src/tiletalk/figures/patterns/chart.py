"""The two charts of a pattern. Their specs are the same for every pattern; only rows differ."""

from collections.abc import Iterator
from math import tau

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.charts.waffle import waffle
from tiletalk.drawing.plot import ROWS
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
    """A hundred squares for the whole sequence, and under them a ring around each of its tiles."""
    rows = base().encode(tooltip=tooltips(ODDS_COLUMNS))
    side = "min(0.58 * width, width - 140 * textScale, height - 176 * textScale)"
    sequence = rows.transform_filter("datum.kind == 'sequence'")
    lines = ["'of ' + datum.among", "datum.holding", "datum.verdict"]
    letters = (
        rows.transform_filter("datum.kind == 'letter'")
        .transform_window(place="row_number()")
        .transform_joinaggregate(count="count()")
        .transform_calculate(
            across="min(datum.count, 6)",
            cell="min(width / datum.across, (datum.count > 6 ? 50 : 104) * textScale)",
            x="((datum.place - 1) % 6 + 0.5) * width / max(datum.across, 4)",
            radius="0.42 * min(datum.cell, width / 4)",
            y=f"{side} + 50 * textScale + datum.radius"
            " + (datum.place > 6 ? 2 * datum.radius + 22 * textScale : 0)",
        )
    )
    centre = {"x": "=datum.x", "y": "=datum.y"}
    ring = {**centre, "radius": "=datum.radius", "radius2": "=0.76 * datum.radius", "theta2": 0}
    layers = alt.layer(
        *waffle(sequence, x="0", y="0", side=side, headline="datum.shown", lines=lines),
        mark(
            sequence,
            "text",
            x=0,
            y=f"={side} + 32 * textScale",
            align="left",
            color=theme.MUTED,
            text="Words with the rest that have this too",
        ),
        mark(letters, "arc", **ring, theta=tau, color=theme.LINE),
        mark(letters, "arc", **ring, theta="=2 * PI * datum.chance", color=theme.BLUE),
        lettering(
            letters, **centre, dy=1, fontSize=f"=max({theme.TEXT} * textScale, 0.8 * datum.radius)"
        ).encode(text="tile:N"),
        lettering(letters, x="=datum.x", y="=datum.y + datum.radius + 12 * textScale").encode(
            text="shown:N"
        ),
    )
    return finish(layers, height=400, narrow_height=360)


def _affixes() -> Spec:
    """A column for each place in a word, and in it a disc for each affix, as large as its count."""
    kinds, heads = ["prefix", "infix", "suffix"], ["At the start", "Inside", "At the end"]
    wide, head = "width / 3", "26 * textScale"
    high = f"(height - {head}) / {SHOWN_OF_EACH_KIND}"
    disc = f"min({high} - 6, 0.42 * {wide})"
    placed = (
        base()
        .transform_window(place="row_number()", groupby=["kind"])
        .transform_joinaggregate(most="max(words)")
        .transform_calculate(
            left=f"indexof({kinds}, datum.kind) * {wide}",
            y=f"{head} + (datum.place - 0.5) * {high}",
        )
    )
    cells = placed.encode(tooltip=tooltips(AFFIX_COLUMNS))
    is_picked = "datum.key == picked"
    beside = {"x": f"=datum.left + {disc} + 9", "align": "left", "cursor": "pointer"}
    layers = alt.layer(
        mark(
            cells,
            "rect",
            x="=datum.left",
            x2=f"=datum.left + {wide}",
            y=f"=datum.y - {high} / 2",
            y2=f"=datum.y + {high} / 2",
            color=f"={is_picked} ? '{theme.WASH}' : 'transparent'",
            cornerRadius=8,
            cursor="pointer",
        ),
        mark(
            cells,
            "circle",
            x=f"=datum.left + {disc} / 2 + 3",
            y="=datum.y",
            size=f"=pow({disc}, 2) * datum.words / datum.most",
            color=f"={is_picked} ? '{theme.ORANGE}' : '{theme.BLUE}'",
            opacity=1,
            cursor="pointer",
        ),
        lettering(cells, 18, y="=datum.y - 9 * textScale", **beside).encode(text="affix:N"),
        mark(cells, "text", y="=datum.y + 10 * textScale", color=theme.MUTED, **beside).encode(
            alt.Text("words:Q", format=",")
        ),
        mark(
            placed.transform_filter("datum.place == 1"),
            "text",
            x=f"=datum.left + {wide} / 2",
            y=0,
            baseline="top",
            color=theme.MUTED,
            text=f"={heads}[indexof({kinds}, datum.kind)]",
        ),
        mark(
            alt.Chart(alt.sequence(0, 1)).transform_filter(f"!length(data('{ROWS}'))"),
            "text",
            x="=width / 2",
            y="=height / 3",
            color=theme.MUTED,
            text="Nothing does, in this list.",
        ),
    )
    return finish(layers.add_params(alt.param("picked", "")), height=360, narrow_height=280)
