"""Whatever a chart's data holds, it is read right or refused in words."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tiletalk import TiletalkError
from tiletalk.drawing.charts.render import to_png
from tiletalk.drawing.data_table import to_csv
from tiletalk.site.material import prepare
from tiletalk.site.own_charts.own_data import parse_csv, parse_json
from tiletalk.site.placing import Placer
from tiletalk.site.slides import load_show
from tiletalk.sources import Source, load_lexicon

HEAD = "---\ntitle: Mine\n---\n"
CHART = HEAD + "{{ chart('c.vl.json') }}"
BARS = {"mark": "bar", "encoding": {"x": {"field": "a"}}}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z"/></svg>'


@pytest.fixture(scope="module")
def load(tiny_list, tmp_path_factory):
    lexicon = load_lexicon(Source(str(tiny_list)))
    placer = Placer(lexicon, prepare(lexicon))

    def with_files(slide, files=(), folder=None):
        folder = folder or tmp_path_factory.mktemp("slides")
        for name, content in {"1-a.md": slide, **dict(files)}.items():
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_show(folder, placer)

    return with_files


def spec(**data):
    return {"c.vl.json": json.dumps(BARS | {"data": data})}


def strung(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["url", "name", "values", "source", "text"]), inner)
    ),
    max_leaves=4,
)


@given(
    st.lists(st.tuples(strung(*'a,;\t"\n é'), st.integers(-(10**15), 10**15)), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_written_table_reads_back(cells, delimiter, quoting):
    rows, text = [(f"<{name}>", count) for name, count in cells], io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    writer.writerows([("a", "n"), *rows])
    assert parse_csv(text.getvalue(), "t", {"n"}) == [{"a": a, "n": n} for a, n in rows]


@given(st.lists(st.sampled_from(["x,1", '"y",2', 'z,"3"']), min_size=1), st.data())
def test_an_unclosed_quote_never_swallows_rows(lines, data):
    at = data.draw(st.integers(0, len(lines)))
    lines.insert(at, data.draw(st.sampled_from(['"open,1', 'open,"1'])))
    with pytest.raises(TiletalkError, match=f"line {at + 2}: a quote is not closed"):
        parse_csv("\n".join(["a,n", *lines]), "t")


@settings(max_examples=300)
@given(strung(*'a,;"\n1.e-[]{}:', "9" * 400, "e999", '"\\ud83d"', "NaN"))
def test_any_data_that_is_read_can_be_sent(text):
    for parse, source in ((parse_csv, f"a,b\n{text}"), (parse_json, f"[{text}]")):
        try:
            value = parse(source, "t")
        except TiletalkError:
            continue
        assert json.loads(json.dumps(value, allow_nan=False, ensure_ascii=False).encode()) == value


@settings(max_examples=60)
@given(st.sampled_from(["data", "datasets", "title", "usermeta", "description", "params"]), JSON)
def test_any_spec_is_drawn_or_refused(load, key, value):
    written = json.dumps(BARS | {"data": {"values": [{"a": 1}]}, key: value})
    try:
        assert load(CHART, {"c.vl.json": written}).charts["c"].svg
    except TiletalkError as error:
        assert isinstance(error.__cause__, TiletalkError)  # noqa: PT017


def test_a_quote_that_stays_on_its_line_is_read():
    rows = parse_csv('a,n\n"Mon" ,1\n12" board,2', "t")
    assert rows == [{"a": "Mon", "n": 1}, {"a": '12" board', "n": 2}]


@pytest.mark.parametrize("cell", ["1" * 100_000 + "x", "9" * 400, "1e999"], ids=len)
def test_what_is_no_number_stays_text(cell):
    assert parse_csv(f"a\n{cell}", "t") == [{"a": cell}]


@pytest.mark.parametrize("start", [*"=+-@\t\r\n", *"＝＋－＠"])
def test_written_csv_holds_no_formula(start):
    written = to_csv([[f"{start}1+1", -1]]).removeprefix("\ufeff")
    assert next(csv.reader(io.StringIO(written, newline=""))) == [f"'{start}1+1", "-1"]


def test_a_windows_1252_file_is_read_with_a_warning(load):
    show = load(CHART, spec(url="t.csv") | {"t.csv": "a\nMånedag café".encode("cp1252")})
    assert show.charts["c"].table.rows == [{"a": "Månedag café"}]
    assert "t.csv was read as Windows-1252" in show.warnings[0]


def test_a_control_character_is_drawn_as_a_space(load):
    chart = load(CHART, spec(values=[{"a": "one\vtwo\0\uffff"}])).charts["c"]
    assert ">one two" in chart.svg
    assert chart.table.rows == [{"a": "one\vtwo\0\uffff"}]


REFUSED = [
    (CHART, {"c.vl.json": '{"data": {"values": [1e999]}}'}, "1e999, which is too large"),
    (CHART, {"c.vl.json": "9" * 5000}, "too large a number"),
    (CHART, {"c.vl.json": "[" * 100_000}, "limit of 32 levels"),
    (CHART, {"c.vl.json": "[" * 33 + "]" * 33}, "limit of 32 levels"),
    (CHART, {"c.vl.json": json.dumps({"layer": [{"data": {"values": []}}] * 101})}, "of 100"),
    (CHART, spec(values=["\ud83d"]), "half of a character"),
    (CHART, spec(values=[0] * 300_001), "limit of 300,000 rows"),
    (CHART, spec(values=[{n: 0} for n in range(1_300)]), "limit of 1,500,000 cells"),
    (CHART, spec(url="t.csv") | {"t.csv": "a\n" * 300_002}, "limit of 300,000 rows"),
    (CHART, spec(url="t.csv") | {"t.csv": "a\n" + "1" * 200_000}, "line 2: .*limit of 131,072"),
]


@pytest.mark.parametrize(("slide", "files", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_cannot_be_shown_is_refused(load, slide, files, message):
    with pytest.raises(TiletalkError, match=message):
        load(slide, files)


def test_a_charts_png_takes_in_no_picture_from_the_disk(load, tmp_path):
    (tmp_path / "secret.png").write_bytes(to_png(PICTURE))
    pictures = []
    for name in ("secret.png", "absent.png"):
        mark = {"type": "image", "url": (tmp_path / name).as_uri(), "width": 50, "height": 50}
        written = json.dumps({"data": {"values": [1]}, "mark": mark})
        pictures.append(load(CHART, {"c.vl.json": written}).charts["c"].png)
    assert pictures[0] == pictures[1]
