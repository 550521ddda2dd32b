"""Which characters become tiles, in which order, and worth what."""

from itertools import product

import pytest

from support.word_lists import left_out, read
from tiletalk.engine.tiles import load_tile_set

ENGLISH = ["".join(letters) for letters in product("bcdfglmnpt", "aeiou", "bcdfglmnpt", "sy")]


def faces(words):
    return " ".join(read("\n".join(words)).tile_set.alphabet.faces)


def test_a_list_within_a_to_z_has_english_tiles():
    assert read("cat\nbee\n").tile_set == load_tile_set("english")


def test_a_few_foreign_words_add_no_tiles_to_english():
    word_list = read("\n".join([*ENGLISH, "café", "éclair", "naïve", "İzmir", "schwə", "кот"]))
    assert word_list.tile_set == load_tile_set("english")
    assert left_out(word_list) == {"with a character that is not a tile": 6}


def test_one_common_letter_keeps_the_rare_ones_of_its_script():
    words = [*ENGLISH, *(f"ŋ{word}" for word in ENGLISH[:20]), "güero", "кот"]
    assert faces(words) == "A B C D E F G I L M N Ŋ O P R S T U Ü Y"


def test_tiles_come_only_from_playable_words():
    assert read("cat\nbee\nà la\né\n").tile_set == load_tile_set("english")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("łąka lato", "A Ą K L Ł O T"),
        ("straße süß", "A E R S ß T Ü"),
        ("år äta zon", "A N O R T Z Å Ä"),
        ("øl år zoo", "L O R Z Ø Å"),
        ("ılık iki hız", "H I İ K L Z"),
        ("col·la loma", "A C L L·L M O"),
        ("ёж ель яйцо", "Е Ё Ж Й Л О Ц Ь Я"),
        ("λογος ΟΣΟ", "Γ Λ Ο Σ"),
        ("ʃɪp ðə", "ð p ə ɪ ʃ"),
        ("کوه پل آب ابر", "آ ا ب پ ر ک ل و ه"),
    ],
)
def test_faces_and_their_order(words, expected):
    assert faces(words.split()) == expected


def test_turkish_keeps_its_two_is_apart():
    assert list(read("KIR\nKİR\nkır\n")) == ["kır", "kir"]
    assert list(read("kır\nılık\n")) == ["ılık", "kır"]


def test_a_derived_set_has_more_of_common_tiles_and_values_rare_ones():
    word_list = read("\n".join([*(f"ŋ{word}" for word in ENGLISH), "zz"]))
    tile_set = word_list.tile_set
    common, rare = tile_set.alphabet.parse("ŋz")
    assert (tile_set.origin, tile_set.blanks) == ("derived", 2)
    assert (tile_set.counts[common], tile_set.values[common]) == (20, 1)
    assert (tile_set.counts[rare], tile_set.values[rare]) == (1, 10)
    assert "derived" in word_list.provenance.notes[0]


def test_past_63_tiles_the_rarest_are_left_out():
    syllables = [chr(0xAC00 + number) for number in range(70)]
    words = [*map("".join, product(syllables[:63], repeat=2)), *(s * 2 for s in syllables[63:])]
    word_list = read("\n".join(words))
    assert word_list.tile_set.alphabet.faces == tuple(syllables[:63])
    assert left_out(word_list) == {"with a character that is not a tile": 7}
