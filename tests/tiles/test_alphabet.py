import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiletalk import TiletalkError
from tiletalk.engine.tiles import Alphabet, TileSet, load_tile_set

HUNGARIAN = Alphabet(("A", "Á", "C", "CS", "S", "SZ", "Z", "ZS", "L", "L·L"))


@given(st.lists(st.integers(0, len(HUNGARIAN) - 1)).map(bytes))
def test_a_spelled_word_reads_back_in_either_case(word):
    text = HUNGARIAN.spell(word)
    assert HUNGARIAN.parse(text) == HUNGARIAN.parse(text.upper()) == word


@given(st.sets(st.text("ABΣ", min_size=1, max_size=3), min_size=1, max_size=6), st.data())
def test_a_word_is_spelled_as_it_is_tile_by_tile(faces, data):
    alphabet = Alphabet(tuple(sorted(faces)))
    word = bytes(data.draw(st.lists(st.integers(0, len(faces) - 1), max_size=6)))
    assert alphabet.spell(word) == "".join(alphabet.spell_each(word))


@pytest.mark.parametrize(
    ("typed", "faces", "spelled"),
    [
        ("Csa", ["CS", "A"], "csa"),
        ("[C][S]A", ["C", "S", "A"], "[c]sa"),
        ("[cs]a\N{COMBINING ACUTE ACCENT}", ["CS", "Á"], "csá"),
        ("al·ll", ["A", "L·L", "L"], "al·ll"),
    ],
)
def test_the_longest_tile_wins_unless_brackets_say_otherwise(typed, faces, spelled):
    word = HUNGARIAN.parse(typed)
    assert (HUNGARIAN.faces_of(word), HUNGARIAN.spell(word)) == (faces, spelled)


def test_turkish_has_two_is():
    turkish = Alphabet(("I", "İ"))
    assert turkish.faces_of(turkish.parse("ıiIİ")) == ["I", "İ", "I", "İ"]
    assert turkish.spell(bytes([0, 1])) == "ıi"


def test_a_final_sigma_is_a_sigma():
    greek = Alphabet(("Ο", "Σ"))
    assert greek.parse("ΣΟΣ") == greek.parse("σος") == bytes([1, 0, 1])
    assert greek.spell(bytes([1, 0, 1])) == "σος"


def test_case_is_kept_where_it_tells_tiles_apart():
    assert Alphabet(("s", "S")).spell(bytes([0, 1])) == "sS"


def test_a_tile_that_looks_like_a_wildcard_takes_brackets():
    assert list(Alphabet(("1", "*")).parse("1*[*]", {"*": 99})) == [0, 99, 1]


def test_direction_follows_the_script():
    assert Alphabet(("ا", "ب")).right_to_left
    assert not HUNGARIAN.right_to_left


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a1", "“1”"), ("a a", "A space"), ("[x]", r"“\[x\]”"), ("[a", r"“\[”"), ("\u200b", "U.200B")],
)
def test_what_is_not_a_tile_is_named(text, cause):
    with pytest.raises(TiletalkError, match=cause):
        HUNGARIAN.parse(text)


@pytest.mark.parametrize("faces", [(), ("A", "A"), ("[",), tuple(map(str, range(64)))])
def test_an_impossible_alphabet_is_refused(faces):
    with pytest.raises(TiletalkError):
        Alphabet(faces)


def test_the_english_set():
    english = load_tile_set("english")
    assert (english.size, english.score(english.alphabet.parse("quiz"))) == (100, 22)


def test_a_tile_set_needs_a_value_and_a_count_for_each_tile():
    with pytest.raises(TiletalkError, match="2 letters, 1 values"):
        TileSet(Alphabet(("A", "B")), (1,), (1, 1))
