"""The Conclusion, which goes the whole way again."""

import json
import re

import pytest

from support.lexicons import lexicon_of
from support.sites import text_of
from tiletalk.site.build import build_site

STORY = "call care card falls fall plot"
REPOSITORY = "https://example.org/talk.git"


def conclusion(folder, words, **settings):
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in {"title": "A", **settings}.items())
    (folder / "tiletalk.toml").write_text("".join(lines))
    return build_site(lexicon_of(words), folder).files["conclusion/index.html"].decode()


def stops_of(page):
    return re.findall(r'<li class="stop[^>]*>\s*<a href="../([\w/]*)"', page)


@pytest.mark.parametrize(("words", "stops"), [(STORY, ["", "board/"]), ("a" * 20, [])])
def test_it_tells_only_of_the_slides_and_pages_that_the_talk_has(tmp_path, words, stops):
    page = conclusion(tmp_path, words, slides=["anagrams", "board", "conclusion"], pages=[])
    assert stops_of(page) == stops
    assert ("join the board" in text_of(page.encode())) == bool(stops)
    assert not re.search(r'DAWG|GADDAG|Maven|code is at|(play|source)/"', page)


def test_it_gives_the_repository_that_the_settings_name(tmp_path):
    slides = ["anagrams", "conclusion"]
    page = conclusion(tmp_path, STORY, slides=slides, pages=[], repository=REPOSITORY)
    assert f'<a href="{REPOSITORY}">{REPOSITORY}</a>' in page


def test_the_built_in_show_stops_at_every_idea_and_leads_to_the_code(site_files):
    page = site_files["conclusion/index.html"].decode()
    assert stops_of(page)[-4:] == ["gaddag/", "plays/", "leaves/", "lookahead/"]
    assert '<a href="../source/">' in page
    assert 'href="../play/">' in page
