"""Queries with conditions, held equal to a plain scan of the list."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, scan_through
from tiletalk import TiletalkError, WordList, build_lexicon
from tiletalk.engine.lexicon import MODES, RACK_MODES, SORTS, Provenance, Query
from tiletalk.engine.lexicon.ways import count_ways
from tiletalk.engine.tiles import ANY_RUN, ANY_TILE, BLANK, Alphabet, TileSet

FACES = {
    "plain": ("A", "B", "C", "D"),
    "several characters": ("C", "CS", "S", "SZ"),
    "right to left": ("ا", "ب", "پ", "ی"),
    "wide": tuple(map(chr, range(0x4E00, 0x4E00 + 63))),
}


def small_lexicon(faces, chance):
    """Many words of four tiles, the alphabet's last among them, so that conditions often meet."""
    tiles = [0, 1, 2, len(faces) - 1]
    words = {bytes(chance.choices(tiles, k=chance.randint(1, 7))) for _ in range(250)}
    values, counts = ([chance.randint(0, 3) for _ in faces] for _ in range(2))
    tile_set = TileSet(Alphabet(faces), tuple(values), tuple(counts))
    return build_lexicon(WordList(tile_set, sorted(words), Provenance(), {}))


def blurred(word, chance):
    """Return a pattern that the word fits."""
    return b"".join(
        bytes(chance.choice([[tile], [tile], [ANY_TILE], [ANY_RUN], [ANY_RUN, tile]]))
        for tile in word
    )


def question(lexicon, mode, names, chance):
    """Return a query and some conditions as tiles. Most are true of one word, and some are not."""
    word = chance.choice(lexicon.words)

    def some_word():
        return word if chance.random() < 0.85 else chance.choice(lexicon.words)

    start = chance.randrange(len(word))
    end = chance.randint(start + 1, min(len(word), start + 3))
    rack = (word[:start] + word[end:] if "through" in names else word) or word
    rack += chance.choice(lexicon.words)[: 2 * (mode == "hand")]
    rack = bytes(BLANK if chance.random() < 0.2 else tile for tile in rack)
    texts = {"prefix": word[:end], "suffix": word[start:], "contains": word[start:end]}
    texts |= {"check": word, "pattern": blurred(word, chance)}
    held, shortest = some_word(), max(1, len(some_word()) - chance.randint(0, 2))
    conditions = {
        "through": word[start:end],
        "fits": blurred(some_word(), chance),
        "with_": bytes(chance.sample(held, min(len(held), chance.randint(1, 3)))),
        "without": bytes({*chance.choice(lexicon.words)} - {*some_word()})[:2],
        "length": (shortest, shortest + chance.randint(0, 3)),
    }
    return texts.get(mode, rack), {name: conditions[name] for name in names}


def typed(alphabet, tiles):
    wildcards = {ANY_TILE: "?", ANY_RUN: "*"}
    return "".join(wildcards.get(tile) or f"[{alphabet.faces[tile]}]" for tile in tiles)


def scanned(words, mode, tiles, through=b"", fits=b"", with_=b"", without=b"", length=(1, 64)):
    words = scan_through(words, mode, tiles, through) if through else scan(words, mode, tiles)
    return [
        word
        for word in (scan(words, "pattern", fits) if fits else words)
        if Counter(with_) <= Counter(word)
        and not set(without) & set(word)
        and length[0] <= len(word) <= length[1]
    ]


def check_against_a_scan(lexicon, mode, names, chance):
    """Return how many words there were. A query may be refused only if there are none."""
    alphabet, (tiles, conditions) = lexicon.alphabet, question(lexicon, mode, names, chance)
    expected = scanned(lexicon.words, mode, tiles, **conditions)
    given = {k: v if k == "length" else typed(alphabet, v) for k, v in conditions.items()}
    try:
        found = lexicon.find(mode, typed(alphabet, tiles), **given)
    except TiletalkError as error:
        found = [] if str(error).startswith("No word can satisfy") else error
    assert found == [*map(alphabet.spell, expected)], (typed(alphabet, tiles), given)
    return len(expected)


def combinations_for(mode):
    names = ["fits", "with_", "without", "length", *["through"] * (mode in RACK_MODES)]
    return [some for size in range(len(names) + 1) for some in combinations(names, size)]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("kind", FACES)
def test_every_combination_of_conditions_equals_a_scan(kind, mode):
    chance = random.Random(kind + mode)
    lexicon = small_lexicon(FACES[kind], chance)
    for names in combinations_for(mode):
        assert sum(check_against_a_scan(lexicon, mode, names, chance) for _ in range(8)), names


@pytest.mark.parametrize("mode", MODES)
def test_conditions_equal_a_scan_of_a_real_list(eowl, mode):
    chance = random.Random(mode)
    for names in chance.sample(combinations_for(mode), 2):
        check_against_a_scan(eowl, mode, names, chance)


def test_the_reference_counts(eowl):
    assert len(eowl.find("hand", "aeilrst", through="g")) == 172
    assert len(eowl.find("contains", "q", without="u")) == 26


@pytest.mark.parametrize(
    ("mode", "text", "condition"),
    [
        ("contains", "q", {"without": "u"}),
        ("prefix", "re", {"length": "3-4"}),
        ("hand", "aeilr??", {"fits": "*ing"}),
        ("hand", "aeilr??", {"through": "q"}),
        ("pattern", "*", {"with_": "zz"}),
    ],
)
def test_a_condition_prunes_the_search(eowl, mode, text, condition):
    def visited(**conditions):
        return eowl.search(Query.parse(eowl.alphabet, mode, text, **conditions)).visited

    assert visited(**condition) < visited() / 4


@pytest.mark.parametrize("sort", SORTS)
@pytest.mark.parametrize(("mode", "text"), [("pattern", "*"), ("hand", "[c][s]cs??")])
def test_an_order_puts_the_greatest_first_and_ties_by_alphabet(mode, text, sort):
    lexicon = small_lexicon(FACES["several characters"], random.Random(0))
    query = Query.parse(lexicon.alphabet, mode, text)
    rows = [*lexicon.details(query, lexicon.search(query).words)]
    field = {"probability": "ways"}.get(sort, sort)
    expected = [row.word for row in sorted(rows, key=lambda row: -getattr(row, field, 0))]
    assert lexicon.find(mode, text, sort=sort) == expected
    assert lexicon.find(mode, text, sort=sort, top=7) == expected[:7]


@pytest.mark.parametrize("kind", FACES)
def test_hooks_are_the_tiles_that_make_another_word(kind):
    lexicon = small_lexicon(FACES[kind], random.Random(kind))
    for word in lexicon.words:
        front = bytes(other[0] for other in lexicon.words if other[1:] == word)
        back = bytes(other[-1] for other in lexicon.words if other[:-1] == word)
        assert lexicon.gaddag.hooks(word) == (front, back)


@settings(max_examples=60)
@given(
    counts=st.tuples(*[st.integers(0, 4)] * 3),
    blanks=st.integers(0, 3),
    words=st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=5).map(bytes), max_size=4),
)
def test_ways_equal_a_count_of_every_draw(counts, blanks, words):
    bag = [tile for tile, count in enumerate(counts) for _ in range(count)] + [BLANK] * blanks
    expected = [
        sum(bool(scan([word], "anagram", bytes(draw))) for draw in combinations(bag, len(word)))
        for word in words
    ]
    tile_set = TileSet(Alphabet(("A", "B", "C")), (1, 1, 1), counts, blanks)
    assert count_ways(tile_set, words) == expected


@pytest.mark.parametrize(
    ("fits", "board", "blanks"), [("", [0], [1]), ("??g", [2], [1]), ("*g", [2], [1])]
)
def test_a_pattern_says_which_of_two_tiles_is_the_board_s(fits, board, blanks):
    alphabet = lexicon_of("gag").alphabet
    query, word = Query.parse(alphabet, "hand", "g?", "g", fits=fits), alphabet.parse("gag")
    assert ([*query.board_in(word)], query.blanks_in(word)) == (board, blanks)


@pytest.mark.parametrize("length", [3, "3", " 3-3 ", "3–3", (3, 3), [3, 3], range(3, 4)])
def test_the_ways_to_give_a_length(length):
    assert lexicon_of("at cat cart").find("pattern", "*", length=length) == ["cat"]


@pytest.mark.parametrize(
    ("mode", "text", "conditions", "message"),
    [
        ("prefix", "c", {"through": "t"}, "“through” needs a rack: use it with hand or anagram"),
        ("prefix", "c", {"length": "9-3"}, "“length” cannot be 9-3"),
        ("prefix", "c", {"length": 0}, "“length” cannot be 0"),
        ("prefix", "c", {"length": -3}, "“length” cannot be -3"),
        ("prefix", "c", {"length": "seven"}, "“length” must be a number of tiles"),
        ("prefix", "c", {"top": 0}, "“top” must be a whole number from 1"),
        ("prefix", "c", {"sort": "size"}, "“sort” must be one of alphabet, length"),
        ("prefix", "c", {"with_": "4"}, "In “with_”: “4” is not a tile"),
        ("prefix", "c", {"fits": 7}, "“fits” must be a string, not 7"),
        ("prefix", None, {}, "“text” must be a string, not None"),
        ("hand", "ca", {"through": "?"}, "In “through”: "),
        ("hand", "ca", {"with_": "t", "without": "t"}, "both “with_” and “without”"),
        ("hand", "ca", {"through": "t", "without": "t"}, "both “through” and “without”"),
        ("hand", "ca", {"fits": "???", "length": 2}, "both “fits” and “length”"),
        ("anagram", "cat", {"length": 4}, "both “length” and the anagram"),
        ("prefix", "ca", {"fits": "t*"}, "both the prefix and “fits”"),
        ("contains", "q", {"without": "q"}, "both the query and “without”"),
    ],
)
def test_a_bad_condition_is_named(mode, text, conditions, message):
    with pytest.raises(TiletalkError, match=re.escape(message)):
        lexicon_of("cat").find(mode, text, **conditions)
