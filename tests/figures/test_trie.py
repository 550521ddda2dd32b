"""A rack that walks a trie, and the orders that a dead end rules out."""

import re
from itertools import permutations

import pytest

from support.lexicons import lexicon_of, tile_set_of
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
    [(x, y)] = [(float(x), y) for x, y, mark in places if "no arc" in mark]
    assert [other for other, row, _ in places if row == y and float(other) > x] == []


def test_a_list_reads_from_the_right_in_a_script_that_does():
    html = draw(lexicon_of("אבג", tile_set_of("אבג")), "trie", show="list")
    tiles = re.findall(r'class="arc .*? x="([\d.]+)%".*?<text>(.)', html, re.S)
    assert [face for _, face in sorted(tiles, key=lambda tile: -float(tile[0]))] == [*"אבג"]


def test_an_empty_rack_is_named():
    with pytest.raises(TiletalkError, match="“Rack” is empty"):
        draw(PETS, "trie", rack=" ")
