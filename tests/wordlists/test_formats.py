"""Each format, saved in each way, gives the same words."""

import csv
import gzip
import io
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.word_lists import keyed, left_out, meanings, notes, read, zipped
from tiletalk import TiletalkError

PLAIN = ["cat", "nan", "null", "true"]


def as_csv(entries, delimiter, **dialect):
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="\n", **dialect)
    writer.writerows([("word", "meaning"), *entries.items()])
    return buffer.getvalue()


def as_dic(entries, version=None):
    lines = [f"{word.upper()}={meaning};0" for word, meaning in entries.items()]
    if version:
        lines = [keyed(line, "7AVFU8PP", version) for line in lines]
    return "\n".join(["[Header]", "Key=7AVFU8PP" if version else "Key=", "[Words]", *lines])


WITH_MEANINGS = {
    "list.csv": lambda entries: as_csv(entries, ","),
    "semicolons.csv": lambda entries: as_csv(entries, ";", quoting=csv.QUOTE_ALL),
    "list.tsv": lambda entries: as_csv(entries, "\t"),
    "spaced.txt": lambda entries: "".join(f"{w.upper()} {m}\n" for w, m in entries.items()),
    "objects.json": lambda entries: json.dumps(
        [{"word": word, "meaning": meaning} for word, meaning in entries.items()]
    ),
    "plain.dic": as_dic,
    "version-3.dic": lambda entries: as_dic(entries, 3),
    "version-4.dic": lambda entries: as_dic(entries, 4),
}
WITHOUT_MEANINGS = {
    "list.txt": "\n".join,
    "counts.txt": lambda entries: "\n".join(f"{word} {len(word)}" for word in entries),
    "array.json": lambda entries: json.dumps(list(entries), ensure_ascii=False),
    "object.json": lambda entries: json.dumps({"words": list(entries)}, indent=1),
}
PACKINGS = [
    lambda name, data: (name, data),
    lambda name, data: (f"{name}.gz", gzip.compress(data)),
    lambda name, data: ("list.zip", zipped({name: data, f"__MACOSX/._{name}": "\0"})),
]


@pytest.mark.parametrize("name", WITH_MEANINGS | WITHOUT_MEANINGS)
@given(
    entries=st.dictionaries(
        st.text("abcnoñé", min_size=2, max_size=8),
        st.text("xy ,;=\"'<#{*", max_size=8).map(
            lambda text: " ".join(["see", *text.split(), "too"])
        ),
        min_size=2,
        max_size=8,
    ),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    decompose=st.booleans(),
    pack=st.sampled_from(PACKINGS),
)
def test_a_list_reads_back_as_written(name, entries, encoding, line_end, decompose, pack):
    text = (WITH_MEANINGS | WITHOUT_MEANINGS)[name](entries).replace("\n", line_end)
    if decompose and encoding != "cp1252":
        text = unicodedata.normalize("NFD", text)
    packed_name, data = pack(name, text.encode(encoding))
    word_list = read(data, packed_name)
    assert sorted(word_list) == sorted(entries)
    assert meanings(word_list) == (entries if name in WITH_MEANINGS else {})


@pytest.mark.parametrize(
    "text",
    [
        "NULL\nNaN\ntrue\nCat\ncat\n",
        "true\n\n# a comment\n  null  \ncat # another\n\tnan\n",
        "TRUE\nNULL\ncat\nnan\nnull\ntrue\n",
        '"cat"\n"nan"\n“null”\n\'true\'\n',
        "cat,\nnan,\nnull,\ntrue,\n",
        "\ufeffcat\nnan\n\ufeffnull\ntr\u200bue\n\x1a",
        "ｃａｔ\nnan\nnull\ntrue",
        "```text\nword\ncat\nnan\nnull\ntrue\n```\n",
        "cat,nan,null,true",
        "cat cat nan\nnull true\n",
        "1. cat\n2. nan\n3. null\n4. true\n",
        "- cat\n- nan\n- null\n- true\n",
        "   12 cat\n    3 nan\n    2 null\n    1 true\n",
        "1,true\n2,cat\n3,nan\n4,null\n",
        "CAT A PET\nNAN BREAD\nNULL TO CANCEL, IN LAW\nTRUE RIGHT\n",
        "CAT a pet\nICE CREAM\nNAN\nNULL to cancel\nTRUE\n",
        "CAT,A PET\nnull,to cancel\nnan,bread\ntrue,right\n",
        "sep=;\ncat;a pet\nnan;bread\nnull;\ntrue;right\n",
        '["cat", "nan", "null", "true", null, 7, false]',
        # Headers and titles.
        "word\ntrue\ncat\nnull\nnan\n",
        "WORDS\nCAT\nNAN\nNULL\nTRUE\n",
        "Wort\ncat\nnan\nnull\ntrue\n",
        "My favourite words\ntrue\ncat\nnull\nnan\n",
        "Animals\n\ntrue\ncat\nnull\nnan\n",
        "Animals\n=======\ntrue\ncat\nnull\nnan\n",
        "Animals\nword\ncat\nnan\nnull\ntrue\n",
        "TWL word list\nTRUE\nCAT\nNULL\nNAN\n",
        "Club words\nTRUE right\nCAT a pet\nNULL to cancel\nNAN bread\n",
        "Club words\ntrue - right\ncat - a pet\nnull - nil\nnan - bread\n",
        "Club lexicon\nTRUE right\nCAT a pet\nNULL to cancel\nNAN bread\n",
        "word definition\ncat a pet\nnan bread\nnull to cancel\ntrue right\n",
        "word count\ntrue 90\ncat 8\nnull 7\nnan 1\n",
        "Club,\nAuthor,Ann\n,\nWord,Meaning\ncat,a pet\nnan,bread\nnull,nil\ntrue,right\n",
        "Meaning,Word\na pet,cat\nbread,nan\nnil,null\nright,true\n",
        "#,English word,Score\n1,cat,5\n2,nan,3\n3,null,4\n4,true,4\n",
        "name,info\ncat,pet\nnan,bread\nnull,nil\ntrue,right\n",
        "word,count\ncat,1\nnan,1\nnull,1\ntrue,1\nTotal,4\n",
        "item\tn\ntrue\t9\ncat\t8\nnull\t7\nnan\t1\n",
        "word,gloss\ncat,pet\nnan,bread\nword,gloss\nnull,nil\ntrue,right\n",
    ],
)
def test_lists_as_people_write_them(text):
    assert list(read(text)) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "word\nwords\nwork\n",
        "cat\nword\nbee\n",
        "word,a unit of speech\ncat,a pet\nbee,an insect\n",
        "WORD to put in words\nCAT a pet\nBEE an insect\n",
        "word 900\ncat 80\nbee 7\n",
    ],
)
def test_word_is_a_word_where_it_is_no_header(text):
    assert "word" in list(read(text))


def test_a_capital_alone_makes_no_title_but_is_pointed_out():
    word_list = read("Spring\nant\nbee\ncat\n")
    assert "spring" in list(word_list)
    assert "may be names: Spring" in notes(word_list)


def test_a_line_that_may_be_a_title_or_a_word_is_refused():
    with pytest.raises(TiletalkError, match=r"“PETS” stands apart.*put # before it"):
        read("PETS\n\nCAT\nDOG\n")
    assert list(read("ANT\n\nCAT\nDOG\n")) == ["ant", "cat", "dog"]


def test_a_dropped_title_is_reported():
    [group] = read("Club,\nword,meaning\ncat,a pet\n").provenance.left_out
    assert (group.reason, group.examples) == ("as a title or header", ("Club", "word,meaning"))


def test_entries_left_out_are_counted_once_by_reason():
    word_list = read("cat\nx-ray\nX-RAY\nit’s\nice cream\nb2b\na\nelephants\nbee\n", max_length=8)
    assert list(word_list) == ["bee", "cat"]
    assert left_out(word_list) == {
        "with a hyphen": 1,
        "with an apostrophe": 1,
        "with a space": 1,
        "with a character that is not a tile": 1,
        "shorter than 2 tiles": 1,
        "longer than 8 tiles": 1,
    }


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("cat,small, furry\nbee,an insect\n", "small, furry"),
        ('cat,"two\n# lines"\nbee,an insect\n', "two\n# lines"),
        ('cat\t"puss" to some\nbee\tan insect\n', '"puss" to some'),
        ("cat,a pet\ncat,a whip\ncat,a pet\n", "a pet / a whip"),
        ("cat: a pet\nbee: an insect\n", "a pet"),
        ("cat,=1+1\nbee,</script>\n", "=1+1"),
        ("word,score,definition,notes\ncat,5,a pet,easy\n", "a pet"),
        ('[["cat", "half \\ud83d"]]', "half ?"),
    ],
)
def test_meanings(text, meaning):
    assert meanings(read(text))["cat"] == meaning


def test_an_old_encoding_is_guessed_with_a_warning_or_named():
    data = "žaba\nťava\n".encode("cp1250")
    assert list(read(data, encoding="cp1250")) == ["ťava", "žaba"]
    assert "--encoding" in read("año\n".encode("cp1252")).provenance.notes[0]


def test_an_archive_of_several_files_is_one_list():
    files = {"a.txt": "ant", "more/b.csv": "bee,x", "README": "read\nme", "LICENSE": "Share it."}
    word_list = read(zipped(files), "lists.zip")
    assert list(word_list) == ["ant", "bee"]
    assert word_list.provenance.notice == "Share it."
    assert "were not read: README." in notes(word_list)
