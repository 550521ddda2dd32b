"""The four structures find the same words, and their measurements are what they claim to be."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, tile_set_of
from tiletalk.bridge import Session
from tiletalk.stats.structures import Contestants, structures
from tiletalk.stats.structures.stores import PlainList


def tiles(shortest, longest):
    return st.lists(st.integers(0, 2), min_size=shortest, max_size=longest).map(bytes)


word_sets = st.sets(tiles(2, 6), min_size=1, max_size=20)


def beginnings(words):
    return {word[:length] for word in words for length in range(len(word) + 1)}


@given(word_sets, tiles(1, 3))
def test_each_finds_what_a_scan_finds_in_the_steps_that_it_needs(words, wanted):
    contestants = Contestants(lexicon_of(words, tile_set_of("ABC")))
    for structure in contestants.all.values():
        assert structure.containing(wanted).words == scan(words, "contains", wanted)

    steps = contestants.search(wanted).steps
    assert steps["list"] == sum(map(len, words))
    assert steps["trie"] == steps["dawg"] == len(beginnings(words)) - 1
    paths = {w[:cut][::-1] + b">" + w[cut:] for w in words for cut in range(1, len(w) + 1)}
    key = wanted[::-1]
    walked = [path for path in beginnings(paths) if path.startswith(key) or key.startswith(path)]
    assert steps["gaddag"] == len(walked) - 1


@given(word_sets)
def test_sizes_follow_from_the_definitions(words):
    sizes = structures(lexicon_of(words, tile_set_of("ABC"))).sizes
    starts = beginnings(words)
    futures = {frozenset(w[len(s) :] for w in words if w.startswith(s)) for s in starts}
    arcs = sum(len({ending[0] for ending in future if ending}) for future in futures)
    assert sizes["list"] == (None, None, sum(len(word) + 1 for word in words))
    assert sizes["trie"][:2] == (len(starts), len(starts) - 1)
    assert sizes["dawg"][:2] == (len(futures), arcs)
    for nodes, arcs, size in (sizes[key] for key in ("trie", "dawg", "gaddag")):
        assert size == 4 * (1 + nodes + arcs)


def test_agreement_is_checked_and_not_assumed():
    contestants = Contestants(lexicon_of("call ball"))
    contestants.all["trie"] = PlainList([bytes([2, 0, 11, 11])])
    with pytest.raises(AssertionError, match="trie"):
        contestants.search(bytes([11]))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (" AL ", "All four find the same 2 words, from BALL to CALL."),
        ("c", "All four find the same word, CALL."),
        ("z", "All four agree that there is no such word."),
        (".*", "“.” is not a tile"),
        ("", "The query is empty"),
    ],
)
def test_the_browser_gets_an_answer_or_the_reason_for_none(text, reply):
    request = json.dumps({"name": "structures.search", "arguments": {"text": text}})
    answer = json.loads(Session(lexicon_of("call ball")).handle(request))
    assert (answer.get("error") or answer["answer"]["summary"]).startswith(reply)
