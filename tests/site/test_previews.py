"""Cards, oEmbed, canonical links and the sitemap; and the handout's ids."""

import json
import re
import struct
from collections import Counter
from html import unescape
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

from support.sites import BASE_URL, HOSTILE, page_paths
from support.talks import write_settings
from tiletalk.site import cards
from tiletalk.site.build import build_site
from tiletalk.sources import Source, load_lexicon
from tiletalk.talk.settings import Settings


def head_value(files, path, mark):
    """The address or text of the one tag that holds `mark`, in the part that WordPress reads."""
    top = files[f"{path}index.html"][:150_000].decode(errors="ignore")
    found = re.search(rf'<\w+ [^>]*"{re.escape(mark)}" (?:href|content)="([^"]*)"', top)
    return found and unescape(found[1])


def file_at(files, url):
    assert url.startswith(BASE_URL)
    return files[urlsplit(url)._replace(query="").geturl().removeprefix(BASE_URL)]


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack_from(">II", png, 16)


def repeated_ids(html):
    ids = Counter(re.findall(r'<[a-z][^<>]*\sid="([^"]+)"', html.decode()))
    return [id_ for id_, count in ids.items() if count > 1]


@pytest.fixture
def build(tiny_list, tmp_path):
    def with_slides(slides, base_url=None):
        write_settings(tmp_path, pages=["handout"])
        for number, (title, body) in enumerate(slides):
            text = f"---\ntitle: {json.dumps(title)}\n---\n{body}"
            (tmp_path / f"{number}-s{number}.md").write_text(text, "utf-8")
        return build_site(
            load_lexicon(Source(str(tiny_list))), tmp_path, Settings(base_url=base_url or "")
        ).files

    return with_slides


def test_every_page_is_canonical_and_each_slide_has_its_own_card(site_files):
    for path in page_paths(site_files):
        assert head_value(site_files, path, "canonical") == BASE_URL + path
        assert file_at(site_files, head_value(site_files, path, "og:image"))
    is_slide = re.compile(rb'<body class="slide (?!speaker)').search
    slides = [path for path in page_paths(site_files) if is_slide(site_files[f"{path}index.html"])]
    pictures = {file_at(site_files, head_value(site_files, path, "og:image")) for path in slides}
    assert len(pictures) == len(slides) > 6
    assert set(map(size_of, pictures)) == {(1200, 630)}


def test_oembed_is_found_from_each_embed_and_from_slides_with_a_chart(site_files):
    ids = [chart["id"] for chart in json.loads(site_files["charts/index.json"])]
    pages = {f"embed/{id_}/": id_ for id_ in ids}
    pages |= {"sparseness/": "word-lengths", "patterns/": "pattern-odds-ing"}
    for path, id_ in pages.items():
        link = head_value(site_files, path, "application/json+oembed")
        reply = json.loads(file_at(site_files, link))
        assert (reply["version"], reply["type"]) == ("1.0", "rich")
        assert f'src="{BASE_URL}embed/{id_}/"' in reply["html"]
        assert f'width="{reply["width"]:d}" height="{reply["height"]:d}"' in reply["html"]
        thumbnail = size_of(file_at(site_files, reply["thumbnail_url"]))
        assert thumbnail == (reply["thumbnail_width"], reply["thumbnail_height"])
    assert head_value(site_files, "about/", "application/json+oembed") is None


def test_the_sitemap_lists_the_pages_for_readers(site_files):
    listed = [url[0].text for url in ElementTree.fromstring(site_files["sitemap.xml"])]
    assert {BASE_URL + path for path in ("", "finder/", "charts/")} < set(listed)
    assert all(file_at(site_files, f"{url}index.html") for url in listed)
    assert not re.search("embed|speaker|handout", "".join(listed))


def test_without_a_base_url_nothing_claims_an_address(build):
    files = build([("Lengths", '{{ chart("word-lengths") }}')])
    assert not [name for name in files if re.match("oembed|sitemap|robots", name)]
    assert not re.search(b"canonical|oembed|og:", files["index.html"])


def test_any_title_gets_a_card_and_stays_text(build):
    titles = [HOSTILE.replace("{{ 7*7 }}", '"&'), "<Q&A>", "بازی کلمات", "a\x07b", "long " * 60]
    files = build([(title, "Text") for title in titles], BASE_URL)
    assert {size_of(files[f"cards/s{number}.png"]) for number in range(5)} == {(1200, 630)}
    assert head_value(files, "", "og:title") == titles[0]


def test_editing_a_slide_draws_only_its_own_card_again(build, monkeypatch):
    assert not [name for name in build([("One", "Text")]) if name.startswith("cards/")]
    build([("One", "Text"), ("Two", "Text"), ("Three", "Text")], BASE_URL)
    drawn = []
    monkeypatch.setattr(cards, "to_png", lambda svg: drawn.append(svg) or b"")
    build([("One", "Other text"), ("Two again", "Text"), ("Three", "Text")], BASE_URL)
    assert ["".join(re.findall(r">([A-Z])</text>", svg)) for svg in drawn] == ["TWOAGAIN"]


def test_ids_on_the_handout_are_unique_even_if_slides_repeat_a_figure(build, site_files):
    assert repeated_ids(site_files["handout/index.html"]) == []
    body = '<p id="s1"><a href="#s1">Here</a></p>\n\n{{ figure("finder") }}'
    handout = build([("One", body), ("Two", body)])["handout/index.html"]
    assert repeated_ids(handout) == []
    assert re.search(rb'aria-describedby="s1-\d-finder-1-q"', handout)
    assert re.search(rb'<p id="(s0-\d-s1)"><a href="#\1">', handout)
