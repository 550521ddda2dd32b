"""The Conclusion's picture of the whole way."""

import re

import pytest

from support.lexicons import lexicon_of
from support.talks import write_settings
from tiletalk.site.build import build_site


@pytest.mark.parametrize(
    ("words", "stops"),
    [("call care card falls fall plot", ["board", "trie"]), ("a" * 20, ["trie"])],
)
def test_it_stops_only_at_slides_that_the_show_has_and_the_list_can_draw(tmp_path, words, stops):
    write_settings(tmp_path, pages=["play"])
    for name, body in [("1-end", '{{ figure("journey") }}'), ("2-board", "A"), ("3-trie", "B")]:
        (tmp_path / f"{name}.md").write_text(f"---\ntitle: A\n---\n{body}\n")
    page = build_site(lexicon_of(words), tmp_path).files["index.html"].decode()
    assert re.findall(r'<li class="stop[^>]*>\s*<a href="./(\w+)/"', page) == stops
    assert '<a href="./play/">' in page


def test_a_talk_with_no_game_table_has_no_door_to_it(tmp_path):
    (tmp_path / "1-end.md").write_text('---\ntitle: A\n---\n{{ figure("journey") }}\n')
    (tmp_path / "tiletalk.toml").write_text('pages = ["handout"]\n')
    page = build_site(lexicon_of("call care"), tmp_path).files["index.html"].decode()
    assert "play/" not in page


def test_the_built_in_show_stops_at_both_ways_to_choose(site_files):
    page = site_files["conclusion/index.html"].decode()
    stops = re.findall(r'<li class="stop[^>]*>\s*<a href="../(\w+)/"', page)
    assert stops[-3:] == ["plays", "leaves", "lookahead"]
