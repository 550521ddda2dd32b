"""A table gives the same rows however it was saved."""

import csv
import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.word_lists import workbook
from tiletalk import TiletalkError
from tiletalk.engine.reading.rows import read_rows

HEADER = ["name", "score"]


def rows_of(content):
    data = content.encode() if isinstance(content, str) else content
    return list(read_rows(data, "a.csv", HEADER.__contains__).rows)


@given(
    body=st.lists(st.lists(st.text('a1 ,;|\t"', max_size=5).map("x{}y".format), min_size=1)),
    separator=st.sampled_from(",;|\t"),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_rows_read_back_as_csv_wrote_them(body, separator, quoting):
    rows, buffer = [["Scores, so far; unchecked"], HEADER, *body], io.StringIO()
    csv.writer(buffer, delimiter=separator, quoting=quoting).writerows(rows)
    assert rows_of(buffer.getvalue()) == list(enumerate(rows, 1))


def test_rows_keep_their_lines_past_empty_rows_rules_and_cells_of_two_lines():
    text = 'sep=;\na;b;;\n;;\n---;---\n"two\nlines"; x\n'
    assert rows_of(text) == [(2, ["a", "b"]), (5, ["two\nlines", "x"])]


def test_a_quote_that_encloses_no_cell_is_text():
    assert rows_of('"a, b" ,"x" y,5"') == [(1, ["a, b", '"x" y', '5"'])]


@pytest.mark.parametrize("text", ['a,1\nb,"2\nc,3\n', 'a,1\nb,"2\nc,3"\n'])
def test_a_quote_that_takes_in_other_rows_is_refused(text):
    with pytest.raises(TiletalkError, match=r"Line 2 of a\.csv opens a quote"):
        rows_of(text)


@pytest.mark.parametrize("table", [[HEADER, ["Lee", "3"]], [["a"], ["b"], ["c"]]])
def test_a_cover_sheet_is_passed_over(table):
    assert rows_of(workbook([["Report"], ["By Lee"]], table)) == list(enumerate(table, 1))


def test_a_workbooks_dates_and_shares_are_written_as_people_read_them():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active.append([date(2024, 4, 3), 0.45, 1.25, True])
    book.active["B1"].number_format = "0%"
    book.save(buffer)
    assert rows_of(buffer.getvalue()) == [(1, ["2024-04-03", "45%", "1.25", "true"])]
