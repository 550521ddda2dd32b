"""Each real dictionary builds a show in its own tiles, and answers in the browser."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from support.lexicons import lexicon_of, scan
from support.sites import broken_links, text_of
from support.talks import build_slide
from tiletalk import read_word_list, resources
from tiletalk.engine.tiles import BLANK
from tiletalk.site.build import build_site
from tiletalk.site.server import SiteServer

HANDS = {"turkish": "Iiklar?", "hungarian": "szőlő[c]s?", "persian": "کتابها?"}


def lexicon_for(reference, language):
    """Its short words and some of the others will do, and are much quicker to build."""
    word_list = read_word_list(reference / "dic" / f"{language}.dic.zip")
    every = word_list.words
    words = {*every[:: len(every) // 3000], *(word for word in every if len(word) <= 3)}
    return words, lexicon_of(words, word_list.tile_set)


@pytest.mark.parametrize("language", ["hungarian", "persian"])
def test_a_dictionary_gets_a_true_show(reference, language):
    words, lexicon = lexicon_for(reference, language)
    files = build_site(lexicon, resources.SLIDES).files
    pairs = f"{sum(len(word) == 2 for word in words):,} of {len(lexicon.alphabet) ** 2:,}"
    assert pairs in text_of(files["small-plays/index.html"])
    for slide in ("", "board/", "patterns/", "trie/", "dawg/", "middle/", "gaddag/", "finder/"):
        assert not re.search("SCRABBLE|aeinrst|CALL|ING", text_of(files[f"{slide}index.html"]))
    assert "charts/pattern-odds-ing.svg" not in files
    assert broken_links(files) == []


@pytest.mark.parametrize("language", HANDS)
def test_the_finder_answers_in_a_dictionarys_tiles(page, reference, language, tmp_path):
    words, lexicon = lexicon_for(reference, language)
    alphabet = lexicon.alphabet
    expected = scan(words, "hand", alphabet.parse(HANDS[language], {"?": BLANK}))
    with SiteServer(build_slide(tmp_path, lexicon, '{{ figure("finder") }}')) as server:
        page.goto(f"{server.url}?{urlencode({'q': HANDS[language]})}")
        status = page.locator(".view").get_by_role("status").first
        expect(status).to_have_text(re.compile(rf"^\s*{len(expected):,} words"))
        longest = max(expected, key=len)
        expect(page.locator(".results .word").first).to_have_text(alphabet.spell(longest))
        direction = "rtl" if language == "persian" else "ltr"
        expect(page.locator(".results ul").first).to_have_css("direction", direction)
