"""A folder and a deck of slide format 2. They are never rewritten: each release must build them."""

from pathlib import Path

from bs4 import BeautifulSoup

from support.lexicons import lexicon_of
from support.sites import broken_links, text_of
from tiletalk.site.build import build_site
from tiletalk.talk.settings import Settings

STORED = Path(__file__).parent / "2"
PETS = lexicon_of(["cat", "dog", "horse"])


def test_a_folder_builds():
    site = build_site(PETS, STORED / "slides")
    assert (site.talk.warnings, broken_links(site.files)) == ([], [])
    assert "Y clwb: 3.[1] On" in text_of(site.files["index.html"])
    marks, lengths, handout = (
        BeautifulSoup(site.files[f"{name}/index.html"], "html.parser")
        for name in ("marks", "lengths", "handout")
    )
    assert marks.h1.text == "Rule #1: marks"
    assert "{{ name }}" in marks.select_one("#code + pre").text
    assert marks.select_one("details:has(strong) figcaption").text == "Who came"
    assert len(marks.select(".prose[dir=auto] :is(li li s, mfrac, .scroller td)")) >= 11
    assert lengths.select_one(".without-controls[lang=en] [name=share]").has_attr("checked")
    notes = [handout.find(id=link["href"][1:]).text for link in handout.select(".footnote-ref a")]
    assert [note.split()[0] for note in notes] == ["Counted", "Sometimes."]
    spoken = [name for name, content in site.files.items() if b"For the speaker" in content]
    assert spoken == []


def test_a_deck_builds():
    site = build_site(PETS, STORED / "deck" / "talk.md", Settings(notes=True))
    cover = text_of(site.files["index.html"])
    assert "A deck Welcome The club" in cover
    assert "3 words." in cover
    assert '--- name: "{{ name }}"' in text_of(site.files["a-dot/index.html"])
    assert "For the speaker." in text_of(site.files["speaker/index.html"])
    assert (len(site.talk.warnings), broken_links(site.files)) == (1, [])


def test_the_folder_that_init_wrote_builds(sample):
    site = build_site(sample, STORED / "init")
    assert len(site.talk.slides) == len([*(STORED / "init").glob("*.md")])
    assert (site.talk.warnings, broken_links(site.files)) == ([], [])
    assert {"embed/vowels/index.html", "play/index.html"} <= site.files.keys()
