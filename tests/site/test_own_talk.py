"""A talk with a tiletalk.toml has its author's name and look, and holds only what it uses."""

import json
import posixpath
import re

import pytest
from bs4 import BeautifulSoup

from support.lexicons import lexicon_of
from support.sites import text_of
from tiletalk.drawing.charts.theme import BLUE
from tiletalk.site.build import build_site

PETS = lexicon_of(["cat", "dog", "horse"])
BARS = {
    "data": {"values": [{"pet": "cat", "n": 3}, {"pet": BLUE, "n": 5}]},
    "mark": "bar",
    "encoding": {"x": {"field": "pet"}, "y": {"field": "n", "type": "quantitative"}},
}
TITLE, AUTHOR = "Words & <b>more</b>", '</title>"Club"'


def build(folder, settings, *slides):
    (folder / "tiletalk.toml").write_text(f'base_url = "https://example.org/"\n{settings}')
    for number, text in enumerate(slides, start=1):
        (folder / f"{number}-s{number}.md").write_text(text)
    return build_site(PETS, folder)


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("talk")
    for name in "abc":
        (folder / f"{name}.vl.json").write_text(json.dumps(BARS))
    (folder / "my logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (folder / "club.css").write_text("h1 { color: teal }")
    settings = f"""
        title = '{TITLE}'
        author = '{AUTHOR}'
        lang = "cy"
        pages = ["handout", "charts"]
        theme = {{ accent = "#7a1f3d", logo = "my logo.svg", css = "club.css" }}
    """
    charts = [f'---\ntitle: On {name}\n---\n{{{{ chart("{name}.vl.json") }}}}' for name in "abc"]
    return build(folder, settings, "---\ncover: true\n---\nWelcome", *charts)


def page_of(site, path):
    return BeautifulSoup(site.files[f"{path}index.html"], "html.parser")


def test_three_charts_need_no_python_and_weigh_under_2_mb(talk):
    assert sum(map(len, talk.files.values())) < 2_000_000
    assert [name for name in talk.files if name.endswith(".bin")] == []
    assert [one["id"] for one in json.loads(talk.files["embed/index.json"])] == ["a", "b", "c"]
    assert {"play/index.html", "speaker/index.html", "source/index.html"}.isdisjoint(talk.files)


def test_no_page_leads_to_what_was_left_out(talk):
    for name in filter(lambda name: name.endswith("index.html"), talk.files):
        folder = name.removesuffix("index.html")
        for tag in page_of(talk, folder).select("[href], [src]"):
            link = re.split("[?#]", tag.get("href") or tag["src"])[0].replace("%20", " ")
            path = posixpath.normpath(folder + link + "index.html" * link.endswith("/"))
            assert ":" in link or not link or path in talk.files, (name, link)
    assert not page_of(talk, "").select("[data-command=speaker]")


def test_the_cover_and_the_tabs_are_the_authors(talk):
    cover, second = page_of(talk, ""), page_of(talk, "s2/")
    assert (cover.title.text, second.title.text) == (TITLE, f"On a · {TITLE}")
    assert (cover.h1.text, cover.select_one(".author").text) == (TITLE, AUTHOR)
    assert (second.html["lang"], second.select_one(".rail")["lang"]) == ("cy", "en")
    assert json.loads(talk.files["oembed/a.json"])["author_name"] == AUTHOR
    assert second.select("link[rel=stylesheet]")[-1]["href"].startswith("../media/club.css?build=")


def test_the_accent_colours_pages_and_exports_but_no_data(talk):
    assert b"--blue:var(--if-light,#7a1f3d)" in talk.files[f"{talk.assets.web}embed.css"]
    svg = talk.files["charts/a.svg"].decode()
    assert (svg.count('fill="#7a1f3d"'), svg.count(f'fill="{BLUE}"')) == (2, 0)
    assert f">{BLUE}<" in svg
    assert b"#7a1f3d" in talk.files["charts/a.vl.json"]
    assert talk.talk.warnings == []


def test_a_pale_accent_gets_a_warning(tmp_path):
    site = build(tmp_path, 'pages = []\ntheme.accent = "#ffd700"', "---\ntitle: A\n---\nText")
    [warning] = site.talk.warnings
    assert "#ffd700 in tiletalk.toml has a contrast of 1.34" in warning
    assert not [name for name in site.files if "charts.js" in name]


def test_a_figure_brings_python_but_publishes_the_words_only_if_it_needs_them(tmp_path):
    for figure, has_words in [("trie", False), ("finder", True)]:
        site = build(tmp_path, "pages = []", f'---\ntitle: A\n---\n{{{{ figure("{figure}") }}}}')
        names = {posixpath.basename(name) for name in site.files}
        assert ("wasm.bin" in names, "gaddag.bin" in names) == (True, has_words)
        assert [*site.embeds] == [figure]


def test_text_and_an_authors_own_data_never_open_the_word_list(tmp_path):
    spec = {"data": {"values": [{"n": 1}]}, "mark": "tick", "encoding": {"x": {"field": "n"}}}
    (tmp_path / "c.vl.json").write_text(json.dumps(spec))
    (tmp_path / "1-a.md").write_text('# A\n{{ chart("c.vl.json", title="Mine") }}')
    files = build_site(lambda: pytest.fail("opened"), tmp_path).files
    assert "Words:" not in text_of(files["index.html"]) + text_of(files["embed/c/index.html"])


def test_a_long_talk_grows_in_step_with_its_slides_and_keeps_its_way_on(tmp_path):
    sites = {}
    for count in (20, 200):
        (tmp_path / "talk.md").write_text("\n\n---\n\n".join(f"# S{n}" for n in range(count)))
        sites[count] = build_site(PETS, tmp_path / "talk.md").files
    assert len(sites[200]["s10/index.html"]) < 1.1 * len(sites[20]["s10/index.html"])
    page = BeautifulSoup(sites[200]["s100/index.html"], "html.parser")
    labels = [int(link.text) for link in page.select(".rail ol a")]
    assert labels == [1, *range(91, 112), 200]
    assert page.select_one(".rail [rel=next]")["href"] == "../s101/"
