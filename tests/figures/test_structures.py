"""The four structures find the same words, and their measurements are what they claim to be."""

import re
from collections import Counter
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, tile_set_of
from support.requests import draw
from tiletalk import TiletalkError
from tiletalk.engine.random_racks import RACKS, random_racks
from tiletalk.engine.work import finish
from tiletalk.figures.structures.numbers import facts, other_boards, race
from tiletalk.figures.structures.stores import NAMES, search


def tiles(shortest, longest):
    return st.lists(st.integers(0, 2), min_size=shortest, max_size=longest).map(bytes)


word_sets = st.sets(tiles(2, 6), min_size=1, max_size=20)


def beginnings(words):
    return {word[:length] for word in words for length in range(len(word) + 1)}


@given(word_sets, tiles(1, 3))
def test_each_finds_what_a_scan_finds_in_the_steps_that_it_needs(words, wanted):
    lexicon = lexicon_of(words, tile_set_of("ABC"))
    for key in NAMES:
        assert search(lexicon, key, wanted, b"").words == scan(words, "contains", wanted)

    steps = finish(race(lexicon, wanted, with_rack=False)).steps
    assert steps["list"] == sum(map(len, words))
    assert steps["trie"] == steps["dawg"] == len(beginnings(words)) - 1
    paths = {w[:cut][::-1] + b">" + w[cut:] for w in words for cut in range(1, len(w) + 1)}
    key = wanted[::-1]
    walked = [path for path in beginnings(paths) if path.startswith(key) or key.startswith(path)]
    assert steps["gaddag"] == len(walked) - 1


@given(word_sets)
@settings(max_examples=25)
def test_sizes_follow_from_the_definitions(words):
    sizes = facts(lexicon_of(words, tile_set_of("ABC"))).sizes
    starts = beginnings(words)
    futures = {frozenset(w[len(s) :] for w in words if w.startswith(s)) for s in starts}
    arcs = sum(len({ending[0] for ending in future if ending}) for future in futures)
    assert sizes["list"] == (None, None, sum(len(word) + 1 for word in words))
    assert sizes["trie"][:2] == (len(starts), len(starts) - 1)
    assert sizes["dawg"][:2] == (len(futures), arcs)
    for nodes, arcs, size in (sizes[key] for key in ("trie", "dawg", "gaddag")):
        assert size == 4 * (1 + nodes + arcs)


@given(word_sets, tiles(1, 2))
@settings(max_examples=25)
def test_with_a_rack_the_median_case_is_shown_and_its_words_are_a_scans(words, wanted):
    lexicon = lexicon_of(words, tile_set_of("ABC"))
    contest = finish(race(lexicon, wanted, with_rack=True))
    held = Counter(contest.rack + wanted)
    assert contest.words == sorted(
        w for w in words - {wanted} if wanted in w and Counter(w) <= held
    )

    def gap(rack):
        dawg, gaddag = (search(lexicon, key, wanted, rack).visited for key in ("dawg", "gaddag"))
        return dawg / max(gaddag, 1)

    steps = contest.steps
    assert steps["trie"] == steps["dawg"]
    assert steps["dawg"] / max(steps["gaddag"], 1) == median(
        map(gap, random_racks(lexicon.tile_set, RACKS))
    )


def test_on_the_eowl_the_gain_grows_with_what_the_board_rules_out(eowl):
    measured = eowl.derived(facts)
    common, several = measured.others["common"], measured.others["several"]
    assert (len(common.tiles), len(several.tiles)) == (1, 4)
    assert 1 > common.share > measured.with_rack.share > several.share
    assert list(other_boards(eowl, common)) == ["several"]
    assert other_boards(eowl, measured.contest) == {}  # With no rack, they are not comparable.


def test_agreement_is_checked_and_not_assumed():
    lexicon = lexicon_of("call ball")
    lexicon.words.pop()  # The GADDAG is built already, and still has it.
    with pytest.raises(AssertionError, match="gaddag"):
        finish(race(lexicon, bytes([11]), with_rack=False))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (" AL ", "to find 2 words."),
        ("c", "to find 1 word."),
        ("z", "no steps at all to find 0 words."),
        (".*", "“.” is not a tile"),
        ("", "is empty. Type at least one tile."),
    ],
)
def test_the_browser_gets_an_answer_or_the_reason_for_none(text, reply):
    try:
        html = draw(lexicon_of("call ball"), "structures", through=text)
        said = re.findall("<p data-summary>(.*?)<", html)[-1]
    except TiletalkError as error:
        said = str(error)
    assert reply in said
