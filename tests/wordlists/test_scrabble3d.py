"""Scrabble3D dictionaries: small ones written here, and five real ones."""

import pytest

from support.word_lists import EQUATIONS, left_out, meanings, notes, read
from tiletalk import build_lexicon, read_word_list
from tiletalk.engine.tiles import load_tile_set

SPANISH = """\
[Header]
Comment="A sample,
on two lines"
License="CC0"
Author=Ann <ann@example.org>
Homepage=javascript:alert(1)
StandardCategory=Nombres
[Replace]
1=CH
2=LL
3=RR
[Categories]
1=Verbos
12=Otros
[Words]
1AMPU3A=a = b; <c>\u2028d;1 \n\
1AMPU3A=again
2AMA=;12
CHAL=1;2;x
1AL=
"""


def test_a_digraph_is_one_tile_and_two_sequences_can_look_alike():
    word_list = read(SPANISH)
    alphabet = word_list.tile_set.alphabet
    assert list(word_list) == ["[c]hal", "chal", "champurra", "llama"]
    assert alphabet.faces_of(word_list.words[2]) == ["CH", "A", "M", "P", "U", "RR", "A"]


def test_only_a_final_number_is_a_category():
    assert meanings(read(SPANISH)) == {"champurra": "a = b; <c>\u2028d / again", "[c]hal": "1;2;x"}


def test_the_header_gives_the_credits():
    about = read(SPANISH).provenance
    assert (about.author, about.licence, about.url) == ("Ann <ann@example.org>", "CC0", "")
    assert about.notice == "A sample,\non two lines"


@pytest.mark.parametrize(
    ("categories", "expected"),
    [
        (["verbos"], ["champurra"]),
        (["Verbos", "12"], ["champurra", "llama"]),
        (["Nombres"], ["[c]hal", "chal", "champurra"]),
    ],
)
def test_categories(categories, expected):
    word_list = read(SPANISH, categories=categories)
    assert list(word_list) == expected
    assert left_out(word_list) == {"in another category": 4 - len(expected)}
    is_told = "“Nombres”, was left out" in notes(word_list) and "--category 0" in notes(word_list)
    assert is_told == ("Nombres" not in categories)


def test_equations_keep_their_digits():
    word_list = read(EQUATIONS)
    assert list(word_list) == ["1.1+1.2⁼2.3", "2+1⁼3", "3>1", "-1+3⁼2"]
    assert word_list.tile_set.values == (0, 1, 2, 3, 4, 4, 8, 10)
    assert (word_list.tile_set.size, word_list.tile_set.origin) == (57, "listed")


def test_equations_need_no_tile_set():
    assert sorted(read(EQUATIONS.replace("Counts=", "Other="))) == sorted(read(EQUATIONS))


def test_a_listed_set_decides_what_is_a_tile():
    header = "[Header]\nLetters=T,Qu,I,A\nValues=1,9,1,1\nCounts=300,0,1,1\n[Words]\n"
    word_list = read(header + "at\nQUIT\nCAT\n")
    assert [list(word) for word in word_list.words] == [[1, 2, 0], [3, 0]]
    assert left_out(word_list) == {"with a character that is not a tile": 1}


@pytest.mark.parametrize("lines", ["dgNr\ndgMXBRQF", "ABR7\nABQHFnlt"])
def test_both_versions_of_the_key(lines):
    assert list(read(f"[Header]\nKey=7AVFU8PP\n[Words]\n{lines}\n")) == ["ab", "abaca"]


@pytest.mark.parametrize(
    ("language", "entries", "word"),
    [
        ("turkish", 59_894, "abacılık"),
        ("hungarian", 261_370, "csacsi"),
        ("catalan", 582_020, "col·legi"),
        ("slovak", 192_744, "abakteriálny"),
        ("persian", 213_362, "آباد"),
    ],
)
def test_real_dictionaries(reference, language, entries, word):
    word_list = read_word_list(reference / "dic" / f"{language}.dic.zip", max_length=64)
    tile_set = word_list.tile_set
    assert (len(word_list), left_out(word_list)) == (entries, {})
    assert tile_set == load_tile_set(language)
    assert tile_set.alphabet.parse(word) in word_list.words
    assert tile_set.alphabet.right_to_left == (language == "persian")
    assert word_list.provenance.author
    assert word_list.provenance.licence


def test_typed_turkish_tells_i_from_dotless_i():
    header = "[Header]\nLetters=I,İ,K,R\nValues=2,1,1,1\nCounts=4,7,7,6\n[Words]\n"
    lexicon = build_lexicon(read(header + "KIR\nİKİ\n"))
    assert [word in lexicon for word in ("kır", "kir", "iki", "IKI")] == [True, False, True, False]
