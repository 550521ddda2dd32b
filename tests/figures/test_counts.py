import csv
import io
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from tiletalk.drawing.data_table import to_csv
from tiletalk.drawing.meanings import fill_shelves, shelf_reference
from tiletalk.engine.examples import examples
from tiletalk.engine.work import finish
from tiletalk.figures.lengths.numbers import facts as lengths
from tiletalk.figures.patterns.affixes import FORMS, Affix, affixes_of
from tiletalk.figures.patterns.numbers import facts as named_patterns
from tiletalk.figures.patterns.numbers import study_pattern
from tiletalk.figures.small_plays.numbers import facts as small_plays


def tiles(longest):
    return st.lists(st.integers(0, 2), min_size=1, max_size=longest).map(bytes)


def test_two_letter_words(eowl, eowl_facts):
    small = small_plays(eowl)
    counts = {face.lower(): len(words) for face, words in small.starts.items()}
    assert counts == eowl_facts["two_letter_words_by_first_letter"]
    assert (small.words, small.strings, small.most, small.wordless) == (106, 676, ["O"], ["V"])


def test_words_by_length(eowl, eowl_facts):
    found = lengths(eowl)
    assert {str(n): count for n, count in found.words.items()} == eowl_facts["words_by_length"]
    assert (found.peak, found.odds[2]) == (8, "1 in 6")


def test_the_named_patterns(eowl, eowl_facts):
    found = {
        text: {
            "words_with_the_letters": pattern.sequence.out_of,
            "words_with_the_sequence": pattern.sequence.hits,
            "of_those_ending_in_s": next(
                one.words for one in pattern.companions if one.key == "-s"
            ),
            "words_with_all_other_letters": {
                face.lower(): chance.out_of for face, chance in pattern.letters.items()
            },
        }
        for text, pattern in named_patterns(eowl).items()
    }
    assert found == eowl_facts["patterns"]


@given(st.sets(tiles(6), min_size=1), tiles(4))
def test_a_pattern_with_repeated_letters_needs_each_as_often(words, pattern):
    found = finish(study_pattern(lexicon_of(words, tile_set_of("ABC")), pattern))

    def holding(wanted):
        return sum(not wanted - Counter(word) for word in words)

    assert found.sequence == (sum(pattern in word for word in words), holding(Counter(pattern)))
    assert found.letters == {
        "ABC"[tile]: (holding(Counter(pattern)), holding(Counter(pattern) - Counter([tile])))
        for tile in pattern
    }


@given(st.sampled_from(list(FORMS)), tiles(2), tiles(2), tiles(8))
def test_an_affix_never_overlaps_the_pattern(kind, affix, pattern, word):
    def places(part):
        return [range(at, at + len(part)) for at in range(len(word)) if word.startswith(part, at)]

    def fits(place):
        first, last = place[0] == 0, place[-1] == len(word) - 1
        return {"prefix": first, "suffix": last, "infix": not first and not last}[kind]

    apart = any(fits(a) and not set(a) & set(p) for a in places(affix) for p in places(pattern))
    assert Affix(kind, affix).accompanying(pattern, [word]) == [word] * apart


def test_a_list_that_is_not_english_gets_its_own_affixes_and_examples():
    stems = ["maak", "werk", "speel", "kook", "woon"]
    lexicon = lexicon_of([*stems, *(f"ge{s}" for s in stems), *(f"{s}te" for s in stems)])
    mined = {
        FORMS[kind].format(lexicon.alphabet.spell(tiles)) for kind, tiles in affixes_of(lexicon)
    }
    assert {"ge-", "-te"} <= mined
    assert not {"re-", "-ing"} & mined
    assert examples(lexicon).letters in lexicon


def test_every_meaning_is_on_the_shelf_that_its_reference_names(eowl):
    meanings = {word: f"sense {n}" for n, word in enumerate(eowl.words[::100])}
    lexicon = type(eowl)(eowl.tile_set, eowl.gaddag, len(eowl), meanings=meanings)
    shelves = fill_shelves(lexicon)
    for word, meaning in meanings.items():
        reference = shelf_reference(lexicon, word)
        assert shelves[reference["shelf"]][reference["entry"]] == meaning
    assert max(map(len, shelves)) < len(meanings) / 20


@pytest.mark.parametrize("text", ["=1+1", "+1", "-s", "@home", "\t=1"])
def test_a_cell_is_never_a_formula(text):
    assert next(csv.reader(io.StringIO(to_csv([[text, -1]])))) == [f"'{text}", "-1"]
