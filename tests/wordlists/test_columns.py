"""The table is found, a column is chosen, and the choice is told."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.word_lists import left_out, meanings, notes, read, workbook, zipped
from tiletalk import TiletalkError

PETS = ["cat", "dog", "mouse", "rabbit"]
KINDS = "Kind,Pet,Animal\nbig,dog,chien\nsmall,mouse,souris\nsoft,rabbit,lapin\nbig,cat,chat\n"


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("cat,gato\ndog,perro\nmouse,ratón\nrabbit,conejo\n", 1),
        ("cat gato\ndog perro\nmouse ratón\nrabbit conejo\n", 1),
        ("English;Spanish\ncat;gato\ndog;perro\nmouse;ratón\nrabbit;conejo\n", 1),
        ("1 900 dog n\n2 80 cat n\n3 7 rabbit n\n4 6 mouse n\n", 3),
        (json.dumps([{"n": 1, "pet": pet} for pet in PETS]), 2),
    ],
)
def test_the_column_that_was_chosen_is_named(text, column):
    word_list = read(text)
    assert list(word_list) == PETS
    assert f"taken from column {column}" in notes(word_list)
    assert "--column" in notes(word_list)


@pytest.mark.parametrize(
    "text",
    [
        "ACT\tCAT\nDGO\tDOG#\nEMOSU\tMOUSE\nABBIRT\tRABBIT\n",
        "a pet,cat\nit barks,dog\nrodent,mouse\nit hops,rabbit\n",
        "n cat 9\nn dog 8\nn mouse 7\nn rabbit 1\n",
        "pets,cat,it purrs\npets,dog,it barks\npets,mouse,it hides\npets,rabbit,it hops\n",
        "the cat, -s\na dog, -s\nthe mouse, mice\na rabbit, -s\n",
    ],
)
def test_a_first_column_that_cannot_be_the_words_is_refused_until_one_is_named(text):
    with pytest.raises(TiletalkError, match=r"column 1 .*--column"):
        read(text)
    assert list(read(text, column=2)) == PETS


def test_entries_with_articles_are_counted_and_the_split_is_told():
    word_list = read("aber\nder Apfel, -n\nbacken, backt\ndie Birne, -n\ndas Brot, -e\n")
    assert (list(word_list), left_out(word_list)) == (["aber", "backen"], {"with a space": 3})
    assert "split at commas" in notes(word_list)


@pytest.mark.parametrize("row", ["entry,notes", "Entry,Notes", "Entry,Way"])
def test_a_row_like_a_header_among_words_with_no_meaning_is_an_entry(row):
    assert list(read(f"aa\nab\n{row}\nqi\nxi\n")) == ["aa", "ab", "entry", "qi", "xi"]


def test_a_row_of_headings_among_the_entries_is_an_entry():
    assert list(read("aa,lava\nab,muscle\nentry,notes\nqi,force\n")) == ["aa", "ab", "entry", "qi"]


def test_words_whose_letters_happen_to_be_in_order_are_not_alphagrams():
    assert list(read("ant,hormiga\nbee,abeja\nfox,zorro\n")) == ["ant", "bee", "fox"]


def test_a_dictionary_may_give_a_word_several_translations():
    assert list(read("gato,cat\ngato,jack\nperro,dog\nperro,hound\n")) == ["gato", "perro"]


def test_where_no_column_is_plainly_right_the_first_rows_are_shown():
    with pytest.raises(TiletalkError, match=r"(?s)repeats.*--column.*“Pet”: dog, mouse, rabbit"):
        read(KINDS)


@pytest.mark.parametrize("column", [2, "2", "Pet", " pet"])
def test_a_column_is_chosen_by_number_or_heading(column):
    word_list = read(KINDS, column=column)
    assert (list(word_list), notes(word_list)) == (PETS, "")


@pytest.mark.parametrize("text", ["dog, cat\nrabbit, mouse", "dog cat\nrabbit\nmouse 4\ncat\ndog"])
def test_every_column(text):
    assert list(read(text, column="all")) == PETS


def as_delimited(rows, delimiter):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


WRITERS = {
    "list.csv": lambda rows: as_delimited(rows, ","),
    "list.txt": lambda rows: as_delimited([["Our list"], [], *rows], ";"),
    "list.tsv": lambda rows: as_delimited(rows, "\t"),
    "rows.json": json.dumps,
    "list.jsonl": lambda rows: "\n".join(
        json.dumps(dict(zip(rows[0], row, strict=True))) for row in rows[1:]
    ),
    "list.xlsx": workbook,
}


@given(
    name=st.sampled_from(list(WRITERS)),
    order=st.permutations(["Rank", "Word", "Meaning", "Other"]),
    entries=st.dictionaries(
        st.text("abcno", min_size=2, max_size=6),
        st.text("xy ,;\t\"'#", max_size=6).map("see {} too".format),
        min_size=1,
    ),
)
def test_columns_in_any_order_and_format(name, order, entries):
    records = [
        {"Rank": rank, "Word": word, "Meaning": meaning, "Other": f"z{word}"}
        for rank, (word, meaning) in enumerate(entries.items())
    ]
    content = WRITERS[name]([order, *([record[key] for key in order] for record in records)])
    assert meanings(read(content, name)) == entries
    for column in ("other", order.index("Other") + 1):
        assert list(read(content, name, column=column)) == sorted(f"z{word}" for word in entries)


@given(
    st.lists(st.text('ab,;\t "#1.:-', max_size=8), max_size=6), st.sampled_from([None, 2, "all"])
)
def test_any_lines_give_words_that_stand_in_them_or_a_refusal(lines, column):
    text = "\n".join(lines)
    try:
        words = list(read(text, column=column))
    except TiletalkError as error:
        words = [] if "list.txt" in str(error) else [str(error)]
    assert all(word in text.replace('"', "") for word in words)


@given(st.lists(st.sampled_from(["{},x", '{},"x', '{},x"', '{},"x" y']), min_size=4, max_size=4))
def test_stray_quotes_never_lose_a_word_in_silence(forms):
    try:
        outcome = list(read("\n".join(map(str.format, forms, PETS))))
    except TiletalkError as error:
        outcome = "quote" in str(error) and PETS
    assert outcome == PETS


def test_a_quote_in_a_comment_swallows_nothing():
    assert list(read('# sizes,"small\ncat,a pet\ndog,up to 40"\n')) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("marks.txt", "CAT\nDOG#\nMOUSE+\nRABBIT$\n"),
        ("numbered.txt", "1.dog\n2.cat\n3)rabbit\n4.mouse\n"),
        ("keys.json", json.dumps(dict.fromkeys(PETS, 1))),
        ("inner.json", json.dumps({"version": 1, "words": dict.fromkeys(PETS, True)})),
        ("lines.txt", "\n".join(json.dumps({"word": pet}) for pet in PETS)),
        ("en.dic", "4\ncat/SM\ndog/S\tpo:noun\nmouse po:noun\nrabbit\n"),
    ],
)
def test_what_stands_around_a_word(name, text):
    assert list(read(text, name)) == PETS


def test_hunspell_is_said_to_give_only_stems():
    assert "affixes are not expanded" in notes(read("1\ncat/S\n", "en.dic"))


@pytest.mark.parametrize(
    "text",
    [
        '{"cat": "a pet"}',
        '{"cat": {"id": 1, "definition": "a pet"}}',
        '{"cat": ["a pet"]}',
        '{"word": "cat", "meaning": "a pet"}',
        "1. cat - a pet\n2. cat: a pet\n",
        "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
        'xyz;"<b>cat</b>[sound:cat.mp3]";"a<br>pet&nbsp;";easy\n',
    ],
)
def test_meanings_are_kept(text):
    assert meanings(read(text)) == {"cat": "a pet"}


def test_a_workbook_gives_its_first_sheet_that_is_not_empty():
    sheet = [["Our words"], [], ["Word", "Points"], ["cat", 5], [True, 4], [None, 3]]
    word_list = read(zipped({"a.xlsx": workbook([], sheet, [["other"]]), "README": ""}), "a.zip")
    assert list(word_list) == ["cat", "true"]
    assert left_out(word_list) == {"as a title or header": 2, "with no word": 1}
    assert "only the sheet “Sheet1” was read" in notes(word_list)


@pytest.mark.parametrize("header", [[["Word"]], []])
def test_a_workbook_with_two_lists_is_refused_until_one_is_named(header):
    book = workbook([*header, ["cat"], ["dog"]], [*header, ["ant"], ["bee"]])
    with pytest.raises(TiletalkError, match=r"Sheet, Sheet1\. Choose one with --sheet"):
        read(book, "a.xlsx")
    assert read(book, "a.xlsx", sheet="Sheet1").words == read("ant\nbee").words
    with pytest.raises(TiletalkError, match="no sheet “May”"):
        read(book, "a.xlsx", sheet="May")


def test_a_lone_capital_on_the_first_line_is_said_to_be_a_possible_title():
    assert "If “Animals” is a title, put # before it." in notes(read("Animals\ncat\ndog"))
