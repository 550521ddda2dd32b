"""An author's charts on a page, used as a reader would."""

import json
import re

import pytest
from playwright.sync_api import expect

from tiletalk import resources
from tiletalk.site.build import build_site
from tiletalk.site.server import SiteServer
from tiletalk.sources import Source, load_lexicon

ROWS = [{"on": f"2026-04-0{n}", "kind": f"kind {n}", "score": n} for n in range(1, 10)]
SCORE, KIND = {"field": "score", "type": "quantitative"}, {"field": "kind", "type": "nominal"}
MENU = {"input": "select", "options": ["kind 1", "kind 2"], "name": "Kind"}
SPECS = {
    "menu": {
        "params": [{"name": "pick", "select": {"type": "point", "fields": ["kind"]}, "bind": MENU}],
        "transform": [{"filter": {"param": "pick"}}],
        "mark": "bar",
        "encoding": {"x": SCORE, "y": {"field": "on", "timeUnit": "monthdate", "type": "ordinal"}},
        "usermeta": {"source": "The club's books"},
    },
    "black": {
        "params": [{"name": "more", "value": 1, "bind": {"input": "number"}}],
        "title": {"text": "Black", "subtitle": "Week 3"},
        "mark": "text",
        "encoding": {"x": SCORE, "color": SCORE, "text": {"value": {"expr": "more + 1"}}},
        "config": {"axis": {"labelColor": "black"}},
    },
    "brush": {
        "params": [{"name": "span", "select": {"type": "interval", "encodings": ["x"]}}],
        "mark": "point",
        "encoding": {"x": SCORE, "color": KIND},
        "height": "container",
    },
}
DRAWN = "[data-live] .drawing svg"


@pytest.fixture(scope="module")
def own(tmp_path_factory, tiny_list):
    folder = tmp_path_factory.mktemp("own")
    theme = 'accent = "#7a1f3d"\nfont = "club.woff"\ncss = "club.css"'
    (folder / "tiletalk.toml").write_text(f"pages = []\n[theme]\n{theme}")
    (folder / "club.woff").write_bytes(resources.built("dosis.woff").read_bytes())
    (folder / "club.css").write_text("h1 { color: teal }")
    for number, (name, spec) in enumerate(SPECS.items()):
        (folder / f"{name}.vl.json").write_text(json.dumps(spec | {"data": {"values": ROWS}}))
        slide = f'---\ntitle: On {name}\n---\n{{{{ chart("{name}.vl.json") }}}}'
        (folder / f"{number}-{name}.md").write_text(slide)
    with SiteServer(build_site(load_lexicon(Source(str(tiny_list))), folder).files) as server:
        yield server.url


def saved(page, label):
    if not page.get_by_role("dialog").is_visible():
        page.get_by_role("button", name="Embed").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name=label).click()
    return download.value.path().read_text("utf-8")


def test_a_selections_menu_is_a_setting_that_reaches_every_form(new_page, own, tmp_path):
    page = new_page(timezone_id="America/New_York", color_scheme="dark")
    page.goto(own)
    bars = page.locator(f"{DRAWN} .role-mark path")
    expect(bars).to_have_count(9)
    page.get_by_role("combobox", name="Kind").select_option("kind 2")
    expect(page).to_have_url(own + "?pick=kind+2")
    page.reload()
    expect(bars).to_have_count(1)
    expect(page.locator(DRAWN)).to_contain_text("Apr 02")

    pale_accent = "#c39aa8"
    svg = saved(page, "SVG")
    assert (svg.count(pale_accent), ">Kind: kind 2<" in svg) == (1, True)
    assert re.search(r'@font-face . font-family: (talk-\w+);.*font-family="\1', svg)
    assert saved(page, "CSV").splitlines() == ["on,kind,score", "2026-04-02,kind 2,2"]
    spec = json.loads(saved(page, "Vega-Lite"))
    assert spec["params"][0]["value"] == [{"kind": "kind 2"}]
    assert spec["config"]["mark"]["color"] == pale_accent
    (tmp_path / "saved.html").write_text(saved(page, "HTML"), "utf-8")
    page.goto((tmp_path / "saved.html").as_uri())
    expect(bars).to_have_count(1)
    expect(bars).to_have_css("fill", "rgb(195, 154, 168)")
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 128, 128)")
    expect(page.locator("h1")).to_have_css("font-family", re.compile("^talk-"))
    for notice in ("The club's books", "University of Washington", "SIL OPEN FONT LICENSE"):
        expect(page.locator("footer")).to_contain_text(notice)


def test_black_labels_have_paper_and_a_gradient_outlasts_a_change(new_page, own):
    page = new_page(color_scheme="dark")
    page.goto(own + "black/")
    expect(page.get_by_text("Week 3")).to_be_visible()
    expect(page.locator(DRAWN)).to_have_css("background-color", "rgb(252, 250, 245)")
    page.get_by_label("more").fill("3")
    expect(page.locator(f"{DRAWN} .role-mark text").first).to_have_text("4")
    gradient = page.locator(f"{DRAWN} .role-legend-gradient path")
    assert gradient.get_attribute("fill").startswith("url(#")


@pytest.mark.parametrize("size", [(360, 740), (1920, 1080)])
def test_a_legend_is_whole_and_a_brush_follows_the_pointer(new_page, own, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    page.goto(own + "brush/")
    room = page.locator("[data-live] .drawing").bounding_box()
    legend = page.locator(f"{DRAWN} .role-legend").bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert legend[start] + legend[length] <= room[start] + room[length] + 1

    points = page.locator(f"{DRAWN} .role-mark.mark-symbol path")
    start, end = (points.nth(n).bounding_box() for n in (2, 6))
    page.mouse.move(start["x"], start["y"])
    page.mouse.down()
    page.mouse.move(end["x"], end["y"], steps=3)
    page.mouse.up()
    brush = page.locator(f"{DRAWN} .span_brush_bg path").bounding_box()
    assert (brush["x"], brush["width"]) == pytest.approx((start["x"], end["x"] - start["x"]), abs=3)
