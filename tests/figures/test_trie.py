"""A rack that walks a trie, and the orders that a dead end rules out."""

import re
from itertools import permutations

import pytest

from support.lexicons import lexicon_of
from support.requests import draw
from tiletalk.engine.tiles import load_tile_set
from tiletalk.errors import TiletalkError

PETS = lexicon_of("cat cot cut dog dig dug", load_tile_set("english"))


def test_a_dead_end_lists_every_order_that_it_rules_out_and_covers_no_other_mark():
    html = draw(PETS, "trie", words="cat cot cut dog dig dug", rack="catdog", guess="c g")
    orders = {"CG" + "".join(more) for size in range(5) for more in permutations("ATDO", size)}
    assert {*re.search('class="ruled-out">(.*?)<', html, re.S)[1].split()} == orders
    assert f"rules out {len(orders)} orders" in html
    places = re.findall(r'x="([\d.]+)%" y="([\d.]+)%"(.*?)</g>', html, re.S)
    [(x, y)] = [(float(x), y) for x, y, mark in places if "dead end" in mark]
    assert [other for other, row, _ in places if row == y and float(other) > x] == []


def test_an_empty_rack_is_named():
    with pytest.raises(TiletalkError, match="“Rack” is empty"):
        draw(PETS, "trie", rack=" ")
