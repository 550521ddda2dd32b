"""Accents and names count unless the user says otherwise, and the user is told of the choice."""

import pytest

from support.word_lists import left_out, notes, read
from tiletalk import build_lexicon, find_plays
from tiletalk.engine.lexicon import dump_snapshot, parse_snapshot


@pytest.mark.parametrize(
    ("text", "words", "typed"),
    [
        ("pêche péché sœur aigüe", ["aigue", "peche", "soeur"], "SŒUR"),
        ("süß bär żółw", ["bar", "suss", "zolw"], "Süß"),
        ("λόγος ΌΡΟΣ", ["λογος", "ορος"], "Λόγος"),
        ("שָׁלוֹם מלך", ["מלכ", "שלומ"], "שלום"),
        ("йод किला", ["йод", "किला"], "йод"),
    ],
)
def test_folding_holds_for_the_list_and_for_text_typed_to_its_snapshot(text, words, typed):
    word_list = read(text.replace(" ", "\n"), fold_accents=True)
    assert list(word_list) == words
    assert typed in parse_snapshot(dump_snapshot(build_lexicon(word_list)))


def test_folding_spares_the_tiles_that_a_dictionary_lists():
    text = "[Header]\nLetters=A,N,Ñ,O\nValues=1,1,8,1\nCounts=9,5,1,9\n[Words]\nAÑO\nANÓ\n"
    lexicon = build_lexicon(read(text, fold_accents=True))
    assert (lexicon.find("prefix", "áñ"), lexicon.find("prefix", "án")) == (["año"], ["ano"])


def test_a_rack_is_folded_too():
    lexicon = build_lexicon(read("été", fold_accents=True))
    assert find_plays(lexicon, {"game": "scrabble", "rack": "ÉTÉ"})[0].word == "ETE"


def test_folding_is_suggested_only_where_it_helps():
    assert "--fold-accents" not in str(read("żółw\nsąd\ncrêpe\n").provenance)
    plain = [a + b + c for a in "bcdfghjk" for b in "aeiou" for c in "lmnprst"]
    assert "would save 3 words" in notes(read("\n".join([*plain, "café", "naïve", "rôle"])))
    assert "--fold-accents" not in notes(read("\n".join([*plain, "café"])))


def test_names_are_counted_or_left_out_but_not_a_word_that_is_also_one():
    text = "cat\nRome\nPolish\npolish\nUNESCO\nbee\n"
    assert "2 entries with capitals may be names: Rome, UNESCO" in notes(read(text))
    word_list = read(text, no_names=True)
    assert list(word_list) == ["bee", "cat", "polish"]
    assert left_out(word_list) == {"with a capital letter": 2}


@pytest.mark.parametrize("text", ["BEE\nCAT\nDOG\n", "Bee\nCat\ndog\n"])
def test_a_list_in_capitals_has_no_names(text):
    assert notes(read(text)) == ""
    word_list = read(text, no_names=True)
    assert list(word_list) == ["bee", "cat", "dog"]
    assert "left none out" in notes(word_list)
