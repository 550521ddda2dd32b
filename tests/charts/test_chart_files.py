"""Whatever a chart's data holds, it is read right or refused in words."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.word_lists import workbook
from tiletalk import TiletalkError
from tiletalk.drawing.data_table import to_csv
from tiletalk.talk.charts.checks import parse_json
from tiletalk.talk.charts.datasets import Datasets
from tiletalk.talk.folder import Folder

BARS = {"mark": "bar", "encoding": {"x": {"field": "a"}}}
TYPES = {"N": "nominal", "Q": "quantitative", "T": "temporal"}


def read(text, *fields, **form):
    """Return the rows and warnings of a sheet, for a chart of fields such as "a:N"."""
    tooltip = [{"field": field[:-2], "type": TYPES[field[-1]]} for field in fields]
    data = Datasets(Folder(Path()), Path("c.vl.json"))
    source = {"values": text, "format": {"type": "csv"} | form}
    data.take_from({"data": source, "encoding": {"tooltip": tooltip}})
    return data.values["rows"], " ".join(data.folder.warnings)


def column(cells, kind, separator=";"):
    text = "\n".join(f'x{separator}"{cell}"' for cell in ["a", *cells])
    rows, warnings = read(text.replace("x", "name", 1), f"a:{kind}")
    return [row["a"] for row in rows], warnings


def strung(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(strung(*'a,;\t" é', "a\n"), st.integers(-(10**15), 10**15)), min_size=1),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_written_table_reads_back(cells, delimiter, quoting):
    rows, text = [(f"<{name}>", count) for name, count in cells], io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    writer.writerows([("a", "n"), *rows])
    assert read(text.getvalue(), "a:N", "n:Q") == ([{"a": a, "n": n} for a, n in rows], "")


@pytest.mark.parametrize(
    "text",
    [
        'word,score\notter,"1,200.5"\nvole,7',
        "word;score\notter;1.200,5\nvole;7",
        "Club night, week 3\n\nword\tscore\notter\t1 200,50\n\nvole\t7\n\t",
        "score;;\n;;\nword;score;\notter;€1200.5;\nword;score;\nvole;7;",
        "```csv\nword,score\n-,-\notter,1200.5\nvole,7\n```",
        "sep=;\nword;score\notter;1'200.5\nvole;7",
        ",word,score\n0,otter,1200.5\n1,vole,7.0",
        "word,score\notter,1200.5\nvole,7\nTotal,1207.5",
        "word,score\notter,1200.5\nvole,7\nGrand Total,603.75",
        '"word", "score"\n"otter" , 1.2005e3\nvole, +7',
    ],
)
def test_a_sheet_as_spreadsheets_save_it(text):
    rows = [{"word": "otter", "score": 1200.5}, {"word": "vole", "score": 7}]
    assert read(text, "word:N", "score:Q") == (rows, "")


def test_a_word_may_be_the_name_of_its_column():
    assert read("word\nword\nwork", "word:N") == ([{"word": "word"}, {"word": "work"}], "")


def test_one_column_with_decimal_commas():
    assert read("a\n1,5\n2,25", "a:Q") == ([{"a": 1.5}, {"a": 2.25}], "")


@pytest.mark.parametrize(
    ("cells", "kind", "values"),
    [
        (["007", "012"], "N", ["007", "012"]),
        (["1.10", "1.2"], "N", ["1.10", "1.2"]),
        (["9", "10", ""], "N", [9, 10, None]),
        (["1" * 20, "1" * 19 + "2"], "N", ["1" * 20, "1" * 19 + "2"]),
        (["NA", "null"], "N", ["NA", "null"]),
        (["007", "NA", "−3"], "Q", [7, None, -3]),
        (["1,200", "1,5"], "Q", [1.2, 1.5]),
        (["1,200", "1,20,000"], "Q", [1200, 120_000]),
        (["45%", "7.5 %", "0"], "Q", [0.45, 0.075, 0]),
        (["(120)", "$(1,200.50)", "($3)"], "Q", [-120, -1200.5, -3]),
        (["46115"], "T", ["2026-04-03"]),
        (["03/04/65", "25/04/29"], "T", ["1965-04-03", "2029-04-25"]),
        (["2024", "2025"], "T", ["2024", "2025"]),
        (["03/04/2026", "25/04/2026", ""], "T", ["2026-04-03", "2026-04-25", None]),
        (["03/04/26", "04/25/26"], "T", ["2026-03-04", "2026-04-25"]),
        (["3.4.2026", "2026-05-06"], "T", ["2026-04-03", "2026-05-06"]),
        (["3 Apr 2026 19:30", "2026-04-04"], "T", ["2026-04-03T19:30:00", "2026-04-04T00:00:00"]),
    ],
)
def test_a_column_is_read_by_its_use(cells, kind, values):
    assert column(cells, kind) == (values, "")


UNSETTLED = [
    (["1.200", "950"], "Q", ["1.2", "1200"]),
    (["03/04/2026"], "T", ["2026-04-03", "2026-03-04"]),
    (["03-04-65 19:30"], "T", ["1965-04-03", "1965-03-04"]),
    (["Jan-24"], "T", ["2024-01-01", "1900-01-24"]),
    (["1775217600"], "T", ["2026-04-03", "1970-01-21"]),
]


@pytest.mark.parametrize(("cells", "kind", "drawn"), UNSETTLED)
def test_what_a_file_does_not_settle_is_refused_with_settings_that_do(draw, cells, kind, drawn):
    text = {"field": "a", "type": TYPES[kind], "format": "%Y-%m-%d" if kind == "T" else "~f"}
    files = {"t.csv": "\n".join(f"x;{cell}" for cell in ["a", *cells])}
    spec = {"data": {"url": "t.csv"}, "mark": "text", "encoding": {"text": text}}
    with pytest.raises(TiletalkError, match=f"t.csv, line 2: “{cells[0]}” under a") as refusal:
        draw(spec, files)
    forms = re.findall(r'"format": (.*)', str(refusal.value))
    for form, wanted in zip(forms, drawn, strict=True):
        spec["data"]["format"] = json.loads(form)
        assert f">{wanted}<" in draw(spec).inline_svg


@pytest.mark.parametrize(
    ("cells", "kind", "message"),
    [
        (["25/04/2026", "04/25/2026"], "T", "line 3: .* is no date with its day first"),
        (["2026-04-03", "soon"], "T", "line 3: “soon” under a is not a date"),
        (["2026-02-30"], "T", "is not a date"),
        (["45%", "50"], "Q", "line 3: “50” under a has no %"),
    ],
)
def test_a_cell_that_is_at_odds_with_its_column_is_refused(cells, kind, message):
    with pytest.raises(TiletalkError, match=message):
        column(cells, kind)


def test_a_date_that_does_not_fit_its_pattern_is_refused():
    with pytest.raises(TiletalkError, match="line 3: “Sept-24” under a does not fit"):
        read("a\nJan-24\nSept-24", "a:T", parse={"a": "date:'%b-%y'"})


def test_a_last_row_called_total_that_is_no_sum_needs_a_setting():
    text = "word,score\notter,5\nvole,7\nTOTAL,5"
    with pytest.raises(TiletalkError, match=r'line 4: .*"lastRow": "total"'):
        read(text, "score:Q")
    assert [len(read(text, "score:Q", lastRow=kind)[0]) for kind in ("total", "data")] == [2, 3]


def test_text_in_json_is_read_by_its_use():
    text = json.dumps([{"a": "1,200", "on": "25/04/2026", "id": "1"}, {"a": 9, "on": "3/4/2026"}])
    rows = [{"a": 1200, "on": "2026-04-25", "id": "1"}, {"a": 9, "on": "2026-04-03"}]
    assert read(text, "a:Q", "on:T", "id:N", type="json") == (rows, "")
    with pytest.raises(TiletalkError, match="row 1: “lots” under a is not a number"):
        read('[{"a": "lots"}]', "a:Q", type="json")
    assert read('[{"a": "lots"}]', "a:Q", type="json", parse={"a": None})[0] == [{"a": "lots"}]


def test_each_column_is_read_on_its_own():
    assert read('a,b\n1.250,"1,5"', "a:Q", "b:Q")[0] == [{"a": 1.25, "b": 1.5}]
    assert column(["1,200", "950"], "Q", ",") == ([1200, 950], "")


def test_a_workbook_with_a_cover_percentages_and_a_total(draw):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["The club's year"])
    sheet = book.create_sheet("Wins")
    for row in (["Wins"], ["team", "a"], ["A", 0.45], ["B", 0.55], ["Grand Total", 1]):
        sheet.append(row)
        sheet.cell(sheet.max_row, 2).number_format = "0%"
    book.save(file)
    encoding = {"x": {"field": "a", "type": "quantitative"}, "y": {"field": "team"}}
    chart = draw(data(url="t.xlsx") | {"encoding": encoding}, {"t.xlsx": file.getvalue()})
    assert chart.table.rows == [{"team": "A", "a": 0.45}, {"team": "B", "a": 0.55}]
    assert ">40%<" in chart.inline_svg


@pytest.mark.parametrize("cell", ["lots", "1" * 40_000 + "x", "9" * 400], ids=len)
def test_an_amount_that_is_no_number_is_refused(cell):
    with pytest.raises(TiletalkError, match=f"line 3: “{cell[:40]}” under a is not a number"):
        column(["1,5", cell], "Q")


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["x,1", '"y",2', 'z,"3"']), min_size=1), st.data())
def test_an_unclosed_quote_never_swallows_rows(lines, data):
    at = data.draw(st.integers(0, len(lines)))
    lines.insert(at, data.draw(st.sampled_from(['"open,1', 'open,"1'])))
    with pytest.raises(TiletalkError, match=f"Line {at + 2} of .* opens a quote"):
        read("\n".join(["a,n", *lines]), "a:N")


def test_a_quote_that_stays_on_its_line_is_read():
    rows, _ = read('a,n\n"Mon" ,1\n12" board,2', "a:N")
    assert rows == [{"a": "Mon", "n": "1"}, {"a": '12" board', "n": "2"}]


@settings(max_examples=60)
@given(
    strung(*'a,;"\n1.e-/:+[]{}', "9" * 400, "e999", '"\\ud83d"', "NaN", "30"),
    st.sampled_from("NQT"),
)
def test_any_data_that_is_read_can_be_sent(text, kind):
    for parse in (
        lambda: read(f"a,b\n{text}", f"a:{kind}")[0],
        lambda: parse_json(f"[{text}]", ""),
    ):
        try:
            value = parse()
        except TiletalkError:
            continue
        assert json.loads(json.dumps(value, allow_nan=False, ensure_ascii=False).encode()) == value


@pytest.mark.parametrize("start", [*"=+-@\t\r\n", *"＝＋－＠"])
def test_written_csv_holds_no_formula(start):
    written = to_csv([[f"{start}1+1", -1]]).removeprefix("\ufeff")
    assert next(csv.reader(io.StringIO(written, newline=""))) == [f"'{start}1+1", "-1"]


def test_a_windows_1252_file_is_read_with_a_warning_at_each_build(draw, folder):
    draw(BARS | {"data": {"url": "t.csv"}}, {"t.csv": "a\nMånedag café".encode("cp1252")})
    folder.warnings.clear()
    assert draw(BARS | {"data": {"url": "t.csv"}}).table.rows == [{"a": "Månedag café"}]
    assert "t.csv, the text was read as Windows-1252" in folder.warnings[0]


def test_a_changed_data_file_is_read_again(draw):
    for text in ("otter", "vole"):
        chart = draw(BARS | {"data": {"url": "t.csv"}}, {"t.csv": f"a\n{text}"})
        assert chart.table.rows == [{"a": text}]


def test_a_control_character_is_drawn_as_a_space(draw):
    chart = draw(BARS | {"data": {"values": [{"a": "one\vtwo\0\uffff"}]}})
    assert ">one two" in chart.inline_svg
    assert chart.table.rows == [{"a": "one\vtwo\0\uffff"}]


def data(**source):
    return BARS | {"data": source}


REFUSED = [
    ('{"data": {"values": [1e999]}}', "", "too large a number"),
    ("9" * 5000, "", "too large a number"),
    ("[" * 100_000, "", "limit of 32 levels"),
    ('{"mark": "bar",\n}', "", "no comma after the last item"),
    ('{\n// bars\n"mark": "bar"}', "", "line 2, is not JSON: .*no comments"),
    ({"layer": [data(values=[])] * 101}, "", "limit of 100"),
    ({"data": {"values": []}, "layer": [BARS] * 5_000}, "", "limit of 10,000 objects"),
    (data(values=["\ud83d"]), "", "half of a character"),
    (data(sequence={"start": 0, "stop": 1e12}), "", "sequence .* limit of 300,000 rows"),
    (data(values=[{n: 0} for n in range(1_300)]), "", "limit of 1,500,000 cells"),
    (data(values=[]) | {"height": 1e6}, "", "at height, is past the limit of 20,000 pixels"),
    (data(url="t.csv"), "a\n" + "b\n" * 300_002, "t.csv is past the limit of 300,000 rows"),
    (data(url="t.csv"), "a\n" + "1" * 200_000, "Line 2 .*limit of 50,000"),
    (data(url="t.csv"), "a,b\n1,2\n1,2\n1,2,3", "line 4, has 3 cells, and its header names 2"),
    (data(url="t.csv"), "a,a\n1,2", "two columns are called “a”"),
    (data(url="t.xls"), "", "at data.url: t.xls cannot be read"),
    (data(url="https://example.org/t.csv"), "", "is not a file in its folder"),
]


@pytest.mark.parametrize(("spec", "sheet", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_cannot_be_shown_is_refused(draw, spec, sheet, message):
    with pytest.raises(TiletalkError, match=message):
        draw(spec, {"t.csv": sheet})


def test_a_workbook_with_two_sheets_that_fit_is_refused_until_one_is_named(draw):
    files = {"t.xlsx": workbook([["a"], [1], [2]], [["a"], [3]])}
    spec = {"mark": "tick", "encoding": {"x": {"field": "a", "type": "quantitative"}}}
    with pytest.raises(TiletalkError, match=r'Choose one with "format": \{"sheet"'):
        draw(spec | {"data": {"url": "t.xlsx"}}, files)
    named = {"data": {"url": "t.xlsx", "format": {"sheet": "Sheet1"}}}
    assert draw(spec | named, files).table.rows == [{"a": 3}]
