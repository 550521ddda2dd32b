"""A map with no outline: all the airports draw the country, and the playable towns lie on top."""

from collections import defaultdict
from collections.abc import Iterator

import altair as alt

from tiletalk.drawing.charts import theme
from tiletalk.drawing.charts.chart import Chart, Spec
from tiletalk.drawing.charts.parts import base, finish, lettering, mark, tooltips
from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.towns import us_map
from tiletalk.figures.towns.numbers import Town, Towns, facts, one_of_each

IDS = ("airport-towns",)

COLUMNS = (Column("town", "Town"), Column("state", "State"), Column("score", "Score", "d"))
say = Sentences("figures/towns")

_MOST_LABELS = 30
_MOST_ZOOM = 3
_TOP = "24 * textScale"
"""Room above the map, for the line that says which towns it shows."""
_ZOOM = f"min(width / {us_map.WIDTH}, (height - {_TOP}) / {us_map.HEIGHT})"
_WANTED = "lower(trim(town))"
_IS_NAMED = f"indexof(lower(datum.town), {_WANTED}) == 0"
_IS_SHOWN = f"datum.score >= score && {_IS_NAMED}"
_TYPED = 3
"""Once the reader has typed so many letters, the few towns that are left share the room."""
_LEAST_ZOOM = f"(length({_WANTED}) < {_TYPED} ? datum.zoom : datum.zoom_if_found)"
_IS_LABELLED = f"isValid({_LEAST_ZOOM}) && {_LEAST_ZOOM} * textScale <= {_ZOOM}"
_POSITION = (alt.Longitude("x:Q"), alt.Latitude("y:Q"))


def charts(lexicon: Lexicon) -> Iterator[Chart]:
    """A circle for each playable town, as large as its score."""
    if not (towns := lexicon.derived(facts)):
        return
    dots = sorted({us_map.locate(airport) for airport in towns.airports})
    insets = [
        {"x": one.centre[0], "y": us_map.CAPTION_LINE, "name": one.name, "code": one.states[0]}
        for one in us_map.INSETS
    ]
    title = "US airport towns that are playable words"
    table = DataTable(title, say.summary(towns), COLUMNS, _located(towns))
    # As one shape, the airports take a fraction of the bytes that a mark for each would.
    airports = [{"type": "Feature", "geometry": {"type": "MultiPoint", "coordinates": dots}}]
    yield Chart(
        "airport-towns",
        _map(top_score=max(towns.playable[0].score, 1)),
        Plot("airport-towns", table, {"airports": airports, "insets": insets}),
        source=f"Words: {lexicon.provenance.name}. Airports: vega-datasets, public domain",
    )


def _located(towns: Towns) -> list[Row]:
    """Give each row its position, and the zooms at which there is room for its label."""
    notable = one_of_each([*towns.best, *towns.examples, *towns.playable])[:_MOST_LABELS]
    alike: dict[str, list[Town]] = defaultdict(list)
    for town in towns.playable:
        alike[town.name[:_TYPED].lower()].append(town)
    zooms = _zooms(notable)
    found = {town: zoom for group in alike.values() for town, zoom in _zooms(group).items()}
    return [
        {"town": town.name, "state": town.airport.state, "score": town.score}
        | dict(zip("xy", us_map.locate(town.airport), strict=True))
        | {"zoom": zooms.get(town), "zoom_if_found": found.get(town)}
        for town in towns.playable
    ]


def _zooms(towns: list[Town]) -> dict[Town, float]:
    labels = [(f"{town.word} {town.score}", us_map.locate(town.airport)) for town in towns]
    zooms = zip(towns, us_map.zooms_for_labels(labels), strict=True)
    return {town: round(zoom, 2) for town, zoom in zooms if zoom < _MOST_ZOOM}


def _map(top_score: int) -> Spec:
    slider = alt.binding_range(min=0, max=top_score, step=1, name="Lowest score to show")
    score = alt.param("score", 0, bind=slider)
    town = alt.param("town", "", bind=alt.binding(input="text", name="Find a town"))
    name = f"={_ZOOM} < 0.85 * textScale ? datum.code : datum.name"
    layers = alt.layer(
        base("airports").mark_geoshape(fill=theme.FAINT, stroke=None),
        lettering(base("insets"), theme.TEXT, color=theme.MUTED, text=name).encode(*_POSITION),
        _tally(),
        *_town_layers(top_score),
    )
    for layer in layers.layer:
        layer.mark.clip = False  # Nothing lies outside, and to clip would triple the PNG's time.
    layers = layers.add_params(score, town).project(
        "identity",
        scale=alt.expr(_ZOOM),
        translate=alt.expr(f"[(width - {us_map.WIDTH} * {_ZOOM}) / 2, {_TOP}]"),
        pointRadius=alt.expr(f"0.4 + 0.9 * {_ZOOM}"),
    )
    return finish(layers, height=us_map.HEIGHT, aspect=us_map.HEIGHT / us_map.WIDTH + 0.05)


def _tally() -> alt.Chart:
    """Say in the drawing, so that a saved picture does too, which towns it has or why none."""
    counts = (
        base()
        .transform_calculate(named=f"{_IS_NAMED} ? 1 : 0", shown=f"{_IS_SHOWN} ? 1 : 0")
        .transform_aggregate(named="sum(named)", shown="sum(shown)")
    )
    typed = "'“' + truncate(trim(town), 14) + '”'"
    found = (
        "datum.shown + (datum.shown == 1 ? ' town' : ' towns')"
        f" + ({_WANTED} ? ' beginning ' + {typed} : '')"
        " + (score ? ' worth ' + score + ' or more' : '')"
    )
    why = "'It is no word in this list, or has no airport.'"
    text = f"=datum.named ? {found} : ['No playable town begins ' + {typed} + '.', {why}]"
    return lettering(counts, x=0, y=0, align="left", baseline="top", text=text, color=theme.BLUE)


def _town_layers(top_score: int) -> list[alt.Chart]:
    """Draw the towns, then those with a label over them, then the labels, each on a halo."""
    shown = base().transform_filter(_IS_SHOWN).encode(*_POSITION, tooltip=tooltips(COLUMNS))
    labelled = shown.transform_filter(_IS_LABELLED)
    diameter = f"(4 + 13 * datum.score / {top_score}) * pow({_ZOOM}, 0.8)"
    text = "upper(datum.town) + ' ' + datum.score"
    half = f"{us_map.LETTER_WIDTH / 2} * textScale * length({text})"
    x = f"(width - {us_map.WIDTH} * {_ZOOM}) / 2 + datum.x * {_ZOOM}"
    label = {"text": f"={text}", "dy": f"=-{diameter} / 2 - 7 * textScale"}
    label["dx"] = f"=max(0, {half} - ({x})) + min(0, width - {half} - ({x}))"
    halo = {"stroke": theme.PAPER, "strokeWidth": 4, "strokeJoin": "round"}
    return [
        mark(shown, "circle", size=f"=pow({diameter}, 2)", opacity=0.45),
        mark(labelled, "circle", size=f"=pow({diameter}, 2)", color=theme.ORANGE, opacity=1),
        lettering(labelled, theme.TEXT, **label, **halo),
        lettering(labelled, theme.TEXT, **label),
    ]
