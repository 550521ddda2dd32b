"""A spec draws as it does elsewhere, and a mistake in it is told by its place."""

import json
import os
import re
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tiletalk import TiletalkError
from tiletalk.drawing.charts.converter import to_png, to_svg
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.render import export, standalone_spec

ROWS = [{"word": "otter", "score": 5}, {"word": "vole", "score": 7}]
X, Y = {"field": "score", "type": "quantitative"}, {"field": "word", "type": "nominal"}
BARS = {"data": {"values": ROWS}, "mark": "bar", "encoding": {"x": X, "y": Y}}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z"/></svg>'
MENU = {"input": "select", "options": ["otter", "vole"]}
MAP = {
    "type": "Topology",
    "arcs": [[[0, 0], [0, 9], [9, 9], [0, 0]]],
    "objects": {
        "ponds": {
            "type": "GeometryCollection",
            "geometries": [{"type": "Polygon", "arcs": [[0]], "properties": {"name": "Mill"}}],
        }
    },
}


def svg_of(chart):
    return export(chart, HouseStyle())[".svg"].decode()


def texts(svg):
    return re.findall(r">([^<>]+)</t(?:ext|span)>", svg)


def marks(svg):
    groups = re.findall(r'<g class="[^"]*role-mark[^"]*"[^>]*>(.*?)</g>', svg)
    return re.findall(r"<(?:path|image|text|line)\b[^>]*>", "".join(groups))


def encoded(**channels):
    return BARS | {"encoding": BARS["encoding"] | channels}


@pytest.mark.parametrize(
    "source",
    [
        {"data": {"values": "word,score\notter,5\nvole,7", "format": {"type": "csv"}}},
        {
            "data": {
                "values": "word:score\notter:5\nvole:7",
                "format": {"type": "dsv", "delimiter": ":"},
            }
        },
        {"data": {"values": json.dumps(ROWS), "format": {"type": "json"}}},
        {"data": {"url": "all.json", "format": {"property": "nights[0].plays"}}},
        {"data": {"name": "data-1"}, "datasets": {"data-1": ROWS}},
    ],
)
def test_each_form_of_data_draws_the_same(draw, source):
    chart = draw(BARS | source, {"all.json": json.dumps({"nights": [{"plays": ROWS}]})})
    assert chart.table.rows == ROWS
    assert svg_of(chart) == svg_of(draw(BARS))


def test_a_map_has_its_shapes_and_a_table_of_their_names(draw):
    source = {"url": "map.json", "format": {"type": "topojson", "feature": "ponds"}}
    spec = {"data": source, "mark": "geoshape", "encoding": {"color": {"field": "properties.name"}}}
    chart = draw(spec, {"map.json": json.dumps(MAP)})
    assert (len(marks(svg_of(chart))), chart.table.rows) == (1, [{"name": "Mill"}])


def test_a_sequence_has_a_colour_for_each_of_ten_kinds(draw):
    spec = {"data": {"sequence": {"start": 0, "stop": 10, "as": "word"}}, "mark": "point"}
    chart = draw(spec | {"encoding": {"x": Y, "color": Y}})
    assert len({re.search('stroke="(.*?)"', mark)[1] for mark in marks(svg_of(chart))}) == 10


@pytest.mark.parametrize(
    ("values", "form", "label"),
    [
        ([2024, 2026], {}, "01 Jan 2024"),
        (["2026-04-03", "2026-04-25"], {}, "03 Apr 2026"),
        (["03/04/2026", "25/04/2026"], {"parse": {"on": "date:'%d/%m/%Y'"}}, "03 Apr 2026"),
    ],
)
def test_a_date_is_drawn_as_its_day(draw, values, form, label):
    text = {"field": "on", "type": "temporal", "format": "%d %b %Y"}
    source = {"values": [{"on": value} for value in values], "format": form}
    chart = draw({"data": source, "mark": "text", "encoding": {"text": text}})
    assert label in texts(svg_of(chart))


def test_layers_that_share_dates_each_have_them(draw):
    text = {"field": "on", "type": "temporal"}
    layer = {"data": {"values": [{"on": "2026-04-03"}]}, "mark": "text", "encoding": {"text": text}}
    assert texts(draw({"layer": [layer, layer]}).inline_svg) == ["Apr 03, 2026"] * 2


def test_the_days_that_a_spec_names_are_in_the_zone_of_its_data(draw):
    x = {"field": "on", "type": "temporal", "axis": {"values": ["2026-05-05"]}}
    chart = draw({"data": {"values": [{"on": "2026-05-05"}]}, "mark": "tick", "encoding": {"x": x}})
    assert "datetime(2026, 4, 5, 0, 0, 0, 0)" in json.dumps(chart.vega["axes"])


def test_a_month_on_an_ordinal_axis_has_its_name_in_the_tooltip(draw):
    x = {"field": "on", "timeUnit": "month", "type": "ordinal"}
    spec = {"mark": {"type": "bar", "tooltip": True}, "encoding": {"x": x}}
    [mark] = draw(spec | {"data": {"values": [{"on": "2026-03-03"}]}}).vega["marks"]
    assert 'timeFormat(datum["month_on"]' in mark["encode"]["update"]["tooltip"]["signal"]


@pytest.mark.parametrize("locale", ["de-DE", {"decimal": ",", "thousands": ".", "grouping": [3]}])
def test_the_locale_that_altair_gives_is_used(draw, locale):
    spec = encoded(x=X | {"axis": {"format": ".1f"}})
    assert "5,0" in texts(
        svg_of(draw(spec | {"usermeta": {"embedOptions": {"formatLocale": locale}}}))
    )


def test_ten_thousand_bins_get_an_axis_of_round_numbers(draw):
    chart = draw(encoded(x=X | {"bin": {"maxbins": 10_000}}, y={"aggregate": "count"}))
    assert (len(marks(svg_of(chart))), len(texts(svg_of(chart))) < 100) == (2, True)


def test_long_numbers_stay_apart_as_labels(draw):
    rows = [{"word": 10**19 + n, "score": 10**20} for n in (1, 2)]
    assert {str(row["word"]) for row in rows} <= {
        *texts(svg_of(draw(BARS | {"data": {"values": rows}})))
    }


def test_the_authors_heading_and_ground_are_kept(draw):
    title = {"text": "Scores", "subtitle": "Week 3", "font": "Georgia"}
    chart = draw(BARS | {"title": title, "background": "#ffeecc"})
    assert (chart.chart.subtitle, chart.chart.heading_style) == ("Week 3", "font-family:Georgia")
    assert re.search('font-family="Georgia"[^>]*>(<tspan>)?Scores', svg_of(chart))
    assert "Week 3" in texts(svg_of(chart))
    assert 'fill="#ffeecc"' in svg_of(chart)
    assert 'fill="#ffeecc"' in chart.inline_svg


@pytest.mark.parametrize(
    ("more", "has_paper"),
    [
        ({}, False),
        ({"mark": {"type": "bar", "color": "tomato"}}, False),
        ({"mark": {"type": "bar", "color": "black"}}, True),
        ({"config": {"axis": {"labelColor": "black"}}}, True),
    ],
)
def test_colours_that_a_dark_page_would_hide_get_light_paper(draw, more, has_paper):
    assert draw(BARS | more).vega["usermeta"]["hasPaper"] == has_paper


def test_a_font_that_the_machine_lacks_still_shows_in_the_png(draw):
    one, other = (draw(BARS | {"title": {"text": text, "font": "Absent"}}) for text in ("ab", "ba"))
    assert export(one, HouseStyle())[".png"] != export(other, HouseStyle())[".png"]


def test_a_chart_carries_its_own_source_alone(draw, pets):
    words = replace(pets, provenance=replace(pets.provenance, copyright="© The Pet Press"))
    assert draw(BARS | {"usermeta": {"source": "The club"}}, lexicon=words).credit == ["The club"]
    assert "Pet Press" not in svg_of(draw(BARS, lexicon=words))


@pytest.mark.parametrize(
    "selection",
    [
        {
            "params": [
                {"name": "pick", "select": {"type": "point", "fields": ["word"]}, "bind": MENU}
            ],
            "transform": [{"filter": {"param": "pick"}}],
        },
        {
            "params": [
                {
                    "name": "pick",
                    "select": {"type": "point", "encodings": ["y"]},
                    "bind": {"y": MENU},
                }
            ],
            "transform": [{"filter": {"param": "pick"}}],
        },
        {
            "selection": {"pick": {"type": "single", "fields": ["word"], "bind": MENU}},
            "transform": [{"filter": {"selection": "pick"}}],
        },
    ],
)
def test_a_bound_selection_is_a_setting(draw, pets, selection):
    drawn = draw(BARS | selection)
    [menu] = drawn.chart.figure.inputs
    assert (menu.name, [label for _, label in menu.options]) == ("pick", ["All", "otter", "vole"])
    assert drawn.specs["bindings"]["pick"]["signal"] in [
        one["name"] for one in drawn.vega["signals"]
    ]
    picked = to_svg(
        standalone_spec(drawn.chart.set_to({"pick": "vole"}), pets.provenance, HouseStyle())
    )
    assert (len(marks(svg_of(drawn))), len(marks(picked)), "otter" in picked) == (2, 1, False)


@pytest.mark.parametrize(
    "picture",
    [
        {"mark": {"type": "image", "url": "otter.svg"}},
        {"mark": "image", "encoding": {"url": {"value": "otter.svg"}}},
        {"mark": "image", "encoding": {"url": {"field": "file"}}},
        {"mark": {"type": "image", "url": {"expr": "datum.word + '.svg'"}}},
    ],
)
def test_a_picture_from_the_folder_is_in_every_form(draw, picture):
    source = {"data": {"values": [{"word": "otter", "file": "otter.svg"}]}}
    chart = draw(source | picture, {"otter.svg": PICTURE})
    for svg in (svg_of(chart), chart.inline_svg):
        assert 'href="data:image/svg+xml;base64,' in svg


@pytest.mark.parametrize("url", ["https://example.org/a.png", "../secret.png", "absent.png"])
def test_any_other_picture_is_refused(draw, folder, url):
    (folder.path.parent / "secret.png").write_bytes(to_png(PICTURE))
    spec = {"mark": "image", "encoding": {"url": {"field": "data"}}}
    with pytest.raises(TiletalkError, match=url):
        draw(spec | {"data": {"values": [url]}})


MISTAKES = [
    (
        encoded(x=X | {"field": "scroe"}),
        "at encoding.x.field: the data have no field “scroe”. Did you mean “score”? "
        "They have: word, score.",
    ),
    (
        BARS | {"transform": [{"fold": ["score", "pts"]}]},
        "at transform[0].fold: the data have no field “pts”",
    ),
    (
        {
            "data": BARS["data"],
            "repeat": ["scroe"],
            "spec": encoded(x={"field": {"repeat": "repeat"}}),
        },
        "at repeat: the data have no field “scroe”",
    ),
    (encoded(x={"field": "a.b"}) | {"data": {"values": [{"a.b": 1}]}}, 'Write "a\\\\.b"'),
    (
        encoded(x=X | {"type": "quantitive"}),
        "at encoding.x.type: Vega-Lite has no “quantitive” here. Did you mean “quantitative”?",
    ),
    (encoded(colour=Y), "at encoding: Vega-Lite has no “colour” here. Did you mean “color”?"),
    (
        encoded(x=X | {"axis": {"titel": "a"}}),
        "at encoding.x.axis: Vega-Lite has no “titel” here. Did you mean “title”?",
    ),
    (
        encoded(x=X | {"aggregate": "avg"}),
        "at encoding.x.aggregate: Vega-Lite has no “avg” here. Did you mean “average”?",
    ),
    (BARS | {"mark": "barr"}, "at mark: Vega-Lite has no “barr” here. Did you mean “bar”?"),
    (
        BARS | {"mark": {"type": "bar", "opacity": 3}},
        "at mark.opacity: 3 is greater than the maximum of 1.",
    ),
    (
        BARS | {"mark": {"type": "bar", "colr": "red"}},
        "at mark: Vega-Lite has no “colr” here. Did you mean “color”?",
    ),
    (BARS | {"height": "300"}, "at height: '300' is not of type 'number'"),
    (
        {"data": BARS["data"], "encoding": {"x": X}},
        "at the top level: 'mark' is a required property",
    ),
    (
        {"data": BARS["data"], "layer": [{"mark": "bar"}, {"mark": "lien"}]},
        "at layer[1].mark: Vega-Lite has no “lien” here. Did you mean “line”?",
    ),
    (
        BARS | {"transform": [{"filter": {"param": "pick"}}]},
        "no entry of `params` is called “pick”",
    ),
    (BARS | {"transform": [{"filter": "score > 1"}]}, "For a field, write datum.score."),
    (BARS | {"transform": [{"filter": "datum.score >"}]}, "cannot be drawn: "),
    (
        BARS | {"transform": [{"filter": "datum.Word != 1"}]},
        "filter: the data have no field “Word”",
    ),
    (BARS | {"transform": [{"filter": "datum.word == 'Vole'"}]}, "it has no marks"),
    (BARS | {"params": [{"name": "p", "bind": {"input": "select"}}]}, "a menu needs its choices"),
    ({"hconcat": [BARS], "width": 9, "height": 9}, "has no “width” or “height” here"),
    (BARS | {"transform": [{"filter": "datum.word.b.c"}]}, "Vega stopped at an expression"),
    ({"mark": "bar"}, "has no data"),
    ({"marks": []}, "is a spec for Vega"),
]


@pytest.mark.parametrize(("spec", "message"), MISTAKES, ids=[case[1][:50] for case in MISTAKES])
def test_a_mistake_is_told_by_its_place(draw, spec, message):
    with pytest.raises(TiletalkError) as refusal:
        draw(spec)
    said = str(refusal.value).rpartition(os.sep + "c.vl.json")[2]
    assert message in said
    assert len(said) < 300


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(
                [
                    "url",
                    "name",
                    "values",
                    "source",
                    "text",
                    "format",
                    "parse",
                    "sequence",
                    "selection",
                    "type",
                    "bind",
                ]
            ),
            inner,
        )
    ),
    max_leaves=4,
)
KEYS = [
    "data",
    "datasets",
    "title",
    "usermeta",
    "description",
    "params",
    "selection",
    "config",
    "encoding",
]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(KEYS), JSON)
def test_any_spec_is_drawn_or_refused(draw, key, value):
    try:
        assert svg_of(draw(BARS | {key: value}))
    except TiletalkError as error:
        assert "c.vl.json" in str(error) or "file" in str(error)  # noqa: PT017
