"""Files as version 1 wrote them. They are never regenerated: each later release must open them."""

from pathlib import Path

from support.sites import broken_links, text_of
from tiletalk import load_lexicon
from tiletalk.site.build import build_site

STORED = Path(__file__).parent / "1"


def test_a_snapshot_opens_whole():
    lexicon = load_lexicon(STORED / "spanish.gaddag")
    assert lexicon.find("pattern", "*") == ["año", "echar", "era", "ocho"]
    assert lexicon.find("contains", "ch") == ["echar", "ocho"]
    assert lexicon.tile_set.values == (1, 5, 1, 1, 1, 8)
    assert sorted(lexicon.meanings.values()) == ["eight", "year"]


def test_a_folder_of_slides_builds():
    site = build_site(load_lexicon(STORED / "spanish.gaddag"), STORED / "slides")
    text = text_of(site.files["index.html"])
    assert "By The tiletalk authors: ECHAR, OCHO, 3 of length 3, 50.0%." in text
    assert {"finder/index.html", "media/dot.svg", "embed/nights/index.html"} <= site.files.keys()
    assert broken_links(site.files) == []
