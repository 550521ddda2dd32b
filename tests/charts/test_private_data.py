"""A chart publishes only what it uses, and draws what it would have drawn from all of its data."""

import json
import re

import pytest

from tiletalk import TiletalkError
from tiletalk.drawing.charts.converter import to_svg

MEMBERS = [
    {"email": "SECRET1", "name": "Ann", "team": "A", "score": 310, "public": "yes", "id": 1},
    {"email": "SECRET2", "name": "Bo", "team": "B", "score": 290, "public": "yes", "id": 2},
    {"email": "SECRET3", "name": "SECRET4", "team": "C", "score": 120, "public": "no", "id": 3},
]
DATA = {"data": {"values": MEMBERS}}
NAME, SCORE = {"field": "name", "type": "nominal"}, {"field": "score", "type": "quantitative"}
BARS = {"mark": "bar", "encoding": {"x": SCORE, "y": NAME}}
PUBLIC = {"filter": "datum.public == 'yes'"}
SLIDER = {"params": [{"name": "least", "value": 300, "bind": {"input": "range", "max": 400}}]}
RANK = {"window": [{"op": "rank", "as": "r"}], "sort": [{"field": "score", "order": "descending"}]}
SCORES = {"data": {"values": [{"id": n, "score": n, "name": "x"} for n in (1, 2)]}}
SQUARE = {"type": "Polygon", "coordinates": [[[0, 0], [0, 9], [9, 9], [0, 0]]]}
FEATURES = [{"type": "Feature", "geometry": SQUARE, "properties": row} for row in MEMBERS]
SHAPES = [{"type": "Polygon", "arcs": [[0]], "properties": row} for row in MEMBERS]
TOPOLOGY = {
    "type": "Topology",
    "arcs": SQUARE["coordinates"],
    "objects": {
        "homes": {"type": "GeometryCollection", "geometries": SHAPES},
        "others": {"type": "GeometryCollection", "geometries": SHAPES},
    },
}
MAP = {
    "transform": [{"filter": "datum.properties.public == 'yes'"}],
    "mark": "geoshape",
    "encoding": {"color": {"field": "properties.name"}},
}


def after(*transform, **more):
    return DATA | BARS | {"transform": [*transform]} | more


def lookup(*fields, **more):
    table = DATA | {"key": "id"} | ({"fields": [*fields]} if fields else {})
    return {"lookup": "id", "from": table} | more


PRIVATE = {
    "a filter": after(PUBLIC, title="email"),
    "whom a filter names": after({"filter": {"not": {"field": "email", "equal": "SECRET3"}}}),
    "a constant": after({"filter": "datum.score > k"}, params=[{"name": "k", "value": 200}]),
    "a calculation": after(
        {"calculate": "datum['score'] * 2", "as": "d"}, {"filter": "datum.d > 300"}
    ),
    "beside a control": after({"filter": "datum.score > least && datum.public != 'no'"}, **SLIDER),
    "a top two": after(RANK, {"filter": "datum.r <= 2"}),
    "a group": after(
        {"aggregate": [{"op": "sum", "field": "score", "as": "score"}], "groupby": ["name"]},
        {"filter": "datum.score > 200"},
    ),
    "datasets": after(PUBLIC, data={"name": "a"}, datasets={"a": MEMBERS, "b": MEMBERS}),
    "layers": DATA
    | {"layer": [BARS | {"transform": [{"filter": f"datum.team == '{one}'"}]} for one in "AB"]},
    "a mean of all beside some": DATA
    | {
        "layer": [
            BARS | {"transform": [PUBLIC]},
            {"mark": "rule", "encoding": {"x": SCORE | {"aggregate": "mean"}}},
        ]
    },
    "a layer's own data": {
        "layer": [SCORES | BARS, DATA | {"mark": "rule", "encoding": {"x": SCORE}}]
    },
    "a repeat": DATA
    | {
        "repeat": ["score", "id"],
        "spec": {"mark": "tick", "encoding": {"x": SCORE | {"field": {"repeat": "repeat"}}}},
    },
    "a facet": DATA | {"facet": {"row": {"field": "team"}}, "spec": BARS | {"transform": [PUBLIC]}},
    "a flattened list": after(
        {"flatten": ["all"], "as": ["m"]},
        data={"values": [{"all": MEMBERS}]},
        encoding={"x": SCORE | {"field": "m.score"}},
    ),
    "a lookup": after(lookup("name"), **SCORES),
    "a lookup of whole rows": after(
        lookup(**{"as": "m"}), **SCORES, encoding={"y": {"field": "m.name"}}
    ),
    "a field that a menu picks": DATA
    | {
        "params": [{"name": "f", "value": "id", "bind": {"input": "radio", "options": ["id"]}}],
        "transform": [{"calculate": "datum[f]", "as": "v"}],
        "mark": "tick",
        "encoding": {"x": SCORE | {"field": "v"}},
    },
    "GeoJSON": MAP | {"data": {"values": FEATURES}},
    "a collection": {
        "data": {"values": {"type": "FeatureCollection", "features": FEATURES}},
        "mark": "geoshape",
    },
    "TopoJSON": MAP
    | {"data": {"values": TOPOLOGY, "format": {"type": "topojson", "feature": "homes"}}},
}


def marks(spec):
    return re.findall(r"role-mark[^>]*>(.*?)</g>", to_svg(spec))


@pytest.mark.parametrize("name", PRIVATE)
def test_what_is_not_drawn_is_in_no_form_of_the_chart(draw, name):
    spec = PRIVATE[name]
    chart = draw(spec)
    assert "SECRET" not in repr(chart) + chart.table.csv()
    look = {key: chart.standalone[key] for key in ("config", "width") if key in chart.standalone}
    assert marks(chart.standalone) == marks(spec | look) != []


SHARE = {"joinaggregate": [{"op": "sum", "field": "score", "as": "all"}]}
NEEDED = {
    "a slider": after({"filter": "datum.score > least"}, **SLIDER),
    "a slider or a filter": after({"filter": "datum.id == 1 || datum.score > least"}, **SLIDER),
    "a slider's result": after(
        {"calculate": "datum.score - least", "as": "d"},
        {"filter": {"field": "d", "gt": 0}},
        **SLIDER,
    ),
    "a rank after a slider": after(
        {"filter": "datum.score < least"}, RANK, {"filter": "datum.r == 1"}, **SLIDER
    ),
    "a selection": after(
        {"filter": {"param": "p"}},
        params=[{"name": "p", "select": {"type": "point", "fields": ["id"]}, "value": [{"id": 1}]}],
    ),
    "the clock": after({"filter": "datum.id == 1 || now() < 0"}),
    "another layer": DATA | {"layer": [BARS | {"transform": [PUBLIC]}, BARS]},
}
LATE = {
    "a bin": after({"bin": True, "field": "score", "as": "b"}, PUBLIC),
    "a pivot": after({"pivot": "team", "value": "id", "groupby": [*MEMBERS[0]]}, PUBLIC),
    "a slider and a rank": after({"filter": "datum.score < least"}, RANK, PUBLIC, **SLIDER),
    "a share of the total": after(SHARE, PUBLIC),
    "the first of each panel": DATA
    | {
        "facet": {"row": {"field": "team"}},
        "spec": BARS | {"transform": [RANK | {"groupby": []}, {"filter": "datum.r == 1"}]},
    },
}


@pytest.mark.parametrize("name", LATE)
def test_rows_that_a_filter_removes_too_late_are_published_only_if_asked(draw, name):
    with pytest.raises(TiletalkError, match=r"would publish the rows .*publishFilteredRows"):
        draw(LATE[name])
    chart = draw(LATE[name] | {"usermeta": {"publishFilteredRows": True}})
    assert [row["score"] for row in chart.table.rows] == [310, 290, 120]


@pytest.mark.parametrize("name", NEEDED)
def test_every_row_that_can_matter_is_kept(draw, name):
    assert [row["score"] for row in draw(NEEDED[name]).table.rows] == [310, 290, 120]


@pytest.mark.parametrize("tooltip", [{"content": "data"}, {"expr": "datum"}])
def test_a_tooltip_of_the_whole_row_keeps_every_column(draw, tooltip):
    assert draw(after(PUBLIC, mark={"type": "bar", "tooltip": tooltip})).table.rows == MEMBERS[:2]


def test_a_selection_keeps_its_field_in_the_data_that_it_filters(draw):
    picker = SCORES | {"mark": "tick", "encoding": {"x": {"field": "id"}}}
    picker["params"] = [{"name": "p", "select": {"type": "point", "encodings": ["x"]}}]
    chart = draw({"hconcat": [after(PUBLIC, {"filter": {"param": "p"}}), picker]})
    assert [row["id"] for row in chart.table.rows] == [1, 2]


def test_a_filter_sees_dates_as_the_chart_does(draw):
    rows = [{"on": f"2026-0{n}-01T12:00:00"} for n in (1, 2, 3)]
    spec = {"mark": "tick", "encoding": {"x": {"field": "on", "type": "temporal"}}}
    step = {"filter": "datum.on > datetime(2026, 1, 15)"}
    assert draw(spec | {"data": {"values": rows}, "transform": [step]}).table.rows == rows[2:]


def test_a_python_chart_publishes_no_more_of_its_frame(draw):
    source = (
        "import altair as alt, pandas as pd\n"
        "def chart(lexicon):\n"
        "    bars = alt.Chart(pd.read_json('m.json')).mark_bar().encode(x='max(score)', y='team')\n"
        "    return bars.transform_filter(alt.datum.public == 'yes')\n"
    )
    chart = draw(source, {"m.json": json.dumps(MEMBERS)}, name="c.py")
    assert chart.table.csv().split() == ["team,score", "A,310", "B,290"]
    assert "SECRET" not in repr(chart)
