"""Input that cannot be used gets a message that names the cause."""

import gzip
import struct
import sys
import tracemalloc
from contextlib import suppress
from itertools import product
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of
from support.word_lists import EQUATIONS, keyed, read, zipped
from tiletalk import TiletalkError, read_word_list
from tiletalk.engine.lexicon import dump_snapshot
from tiletalk.engine.reading import limits

KEYED = "\n".join(keyed(f"{word}=", "7AVFU8PP") for word in ("ABACA", "ABACUS", "CAT", "ZEBRA"))
SNAPSHOT = dump_snapshot(lexicon_of("cat"))
REFUSALS = [
    ("", "is empty"),
    ("# only\n\n", "is empty"),
    ("word,meaning\n", "no playable words.*title or header"),
    ("12\n345\n", "no playable words.*2 entries with a character"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ("cat\nbee\0\n", "line 2 has the control character U\\+0000"),
    ("año\nniño\nañ".encode()[:-1], "line 3 is not UTF-8.*--encoding"),
    ("cat\nbee".encode("utf-16")[:-1], "not UTF-16"),
    ("<!DOCTYPE html>\n<p>\ncat\n", "web page"),
    ("{\\rtf1\ncat\n}", "rich text"),
    ('cat,a pet\nbee,"an insect\nemu,a bird\n', "Line 2 .* quote"),
    ('["cat", "be', "not valid JSON"),
    ("[" * 200_000, "not valid JSON"),
    ('{"animals": ["cat"]}', "must hold an array"),
    ("\n".join(chr(0x4E00 + n) * 2 for n in range(99)), "99 different tiles"),
    ("cat\n" + "a" * 50_001, "Line 2 .* limit of 50,000"),
    ("a\n" * 3_000_001, "limit of 3,000,000"),
    ("[Header]\nAuthor=Ann\n", "no \\[Words\\] section"),
    (EQUATIONS.replace("Values=0,", "Values="), "8 letters, 7 values"),
    (EQUATIONS.replace("Values=0", "Values=x"), "not “x”"),
    (f"[Header]\nKey=WRONGKEY\n[Words]\n{KEYED}", "key is wrong"),
    (f"[Header]\nKey=7AVFU8PP\n[Words]\n{KEYED[:-1]}", "cut short"),
    (f"[Header]\n[Words]\n{KEYED}", "has no Key"),
    (gzip.compress(b"cat\nbee\n")[:-5], "cut short"),
    (gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"cat")))), "limit of 3 archives"),
    (zipped({"a.txt": "cat"})[:-9], "cut short"),
    (zipped({}), "holds no word list"),
    (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Save it as CSV"),
    (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "is damaged"),
    ('cat,"a pet\nbee,an insect\nemu,up to 75"\n', "Line 1 .* quote"),
    ("cat,pet\n" + 'a","b\n' * 99, "Line 2 .* quote"),
    ("cat\na" + "\u0301\u0323" * 51, "100 accents on one letter"),
    ("[Replace]\n" + "".join(f"{n}=A\n" for n in range(256)) + "[Words]\nAA", "limit of 255"),
    ("[" + "[]," * 3_000_000 + "[]]", "4,500,000 JSON values"),
    (
        zipped({f"{n}.zip": zipped(dict.fromkeys(map(str, range(700)), "")) for n in range(3)}),
        "2,000 files",
    ),
    (zipped({"a.txt": "cat"}, ZIP_BZIP2), "Unpack it first"),
    (zipped({"a.dic": EQUATIONS, "b.txt": "cat"}), "cannot be mixed"),
    (SNAPSHOT[:-3], "snapshot is damaged"),
]


@pytest.mark.parametrize(("content", "message"), REFUSALS, ids=[why for _, why in REFUSALS])
def test_bad_files(content, message):
    with pytest.raises(TiletalkError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("cat", {"encoding": "klingon"}, "not a known encoding"),
        ("cat", {"encoding": "base64"}, "not a known encoding"),
        ("cat", {"max_length": 65}, "from 2 to 64"),
        ("cat", {"categories": ["Verbs"]}, "has no categories"),
        (EQUATIONS, {"categories": ["Verbs"]}, "It has “Standard”, “Decimals”"),
        (EQUATIONS, {"column": 1}, "has no columns"),
        ("cat,a pet", {"column": 0}, "no column “0”"),
        ("word,clue\ncat,a pet", {"column": "mot"}, "(?s)no column “mot”.*2, “clue”: a pet"),
    ],
)
def test_bad_options(content, options, message):
    with pytest.raises(TiletalkError, match=message):
        read(content, **options)


def peak_memory_of_refusing(path, message="limit of 100,000,000 bytes"):
    tracemalloc.start()
    try:
        with pytest.raises(TiletalkError, match=message):
            read_word_list(path)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_large_file_or_zip_is_refused_unread(tmp_path):
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(limits.BYTES.most + 1)
    (tmp_path / "large.zip").write_bytes(zipped({"a.txt": bytes(limits.BYTES.most + 1)}))
    assert peak_memory_of_refusing(tmp_path / "large.txt") < 5_000_000
    assert peak_memory_of_refusing(tmp_path / "large.zip") < 5_000_000


def test_a_gzip_is_unpacked_no_further_than_the_limit(tmp_path):
    (tmp_path / "large.gz").write_bytes(gzip.compress(b"cat\n" * 250_000) * 2_000)
    assert peak_memory_of_refusing(tmp_path / "large.gz") < 1.2 * limits.BYTES.most


def test_a_zip_is_unpacked_no_further_than_the_size_that_it_states(tmp_path):
    archive = bytearray(zipped({"a.txt": bytes(30_000_000)}))
    struct.pack_into("<I", archive, archive.rindex(b"PK\x01\x02") + 24, 8)
    (tmp_path / "a.zip").write_bytes(archive)
    assert peak_memory_of_refusing(tmp_path / "a.zip", "cannot be unpacked") < 15_000_000


def test_json_is_counted_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr(limits, "VALUES", limits.Limit(320, "values"))
    assert list(read("[" + '{"word": "cat", "clue": "a, [pet"},' * 99 + '"bee"]')) == ["bee", "cat"]
    with pytest.raises(TiletalkError, match="limit of 320 values"):
        read("[" + "[]," * 160 + '"ab",' * 41 + "not JSON")


@given(
    sample=st.sampled_from(
        [
            EQUATIONS.encode(),
            f"[Header]\nKey=7AVFU8PP\n[Replace]\n1=CH\n[Words]\n{KEYED}".encode(),
            'Club\nword;meaning\naño;"a; year"\ncat;a pet\n'.encode(),
            b"CAT a pet\nBEE an insect\n",
            b'{"words": ["cat", {"word": "bee"}]}',
            zipped({"a.txt": "cat\n", "b.txt": "bee\n"}),
            gzip.compress(b"cat\nbee\n", mtime=0),
        ]
    ),
    at=st.integers(0, sys.maxsize),
    cut=st.integers(0, 40),
    patch=st.binary(max_size=3),
)
def test_damage_gives_words_or_a_refusal_and_never_a_crash(sample, at, cut, patch):
    at %= len(sample)
    try:
        outcome = list(read(sample[:at] + patch + sample[at + cut :]))
    except TiletalkError as error:
        outcome = str(error).split("\n")
    assert all(line.isprintable() for line in outcome)
    assert outcome


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED])
def test_no_damaged_byte_of_a_zip_gives_a_crash_or_other_words(method):
    sound = zipped({"a.txt": "cat\nbee\n"}, method)
    for at, byte in product(range(4, len(sound)), (b"\0", b"\x7f")):
        with suppress(TiletalkError):
            assert list(read(sound[:at] + byte + sound[at + 1 :])) == ["bee", "cat"]
