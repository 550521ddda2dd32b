"""How scenes play, in a small talk of an author's."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.lexicons import lexicon_of
from tiletalk.site.build import build_site
from tiletalk.site.server import SiteServer

LAYERS = {
    "data": {"values": [{"n": 1}]},
    "encoding": {"x": {"field": "n", "type": "quantitative"}},
    "layer": [{"mark": "bar"}, {"name": "dot", "mark": "point"}],
}
TALK = {
    "tiletalk.toml": "notes = true",
    "c.vl.json": json.dumps(LAYERS),
    "1-text.md": "# Text\nFirst\n. . .\nSecond\n## Notes\nSay one\n. . .\nSay two",
    "2-fold.md": """# Fold
Twins
{{ figure("dawg", words="cat cats bat bats") }}
{{ scene(step=2, run=true) }}
Merged
{{ scene(words="dog log", step=0) }}
Others
. . .
Your turn
## Explorations
- [Try](?words=ab+cb)
""",
    "3-chart.md": """# Chart
{{ chart("c.vl.json") }}
{{ scene(parts="") }}
Bar
{{ scene(parts="dot") }}
Dot
. . .
All
""",
}


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    for name, text in TALK.items():
        (folder / name).write_text(text)
    with SiteServer(build_site(lexicon_of(["cat", "dog"]), folder).files) as server:
        yield server.url


def words(page):
    return page.locator("main .prose:visible")


def step(page):
    return page.get_by_role("slider", include_hidden=True)


def test_a_clicker_plays_every_scene_with_python_blocked_and_goes_back_the_same_way(new_page, talk):
    page = new_page(errors_expected=True)
    page.route("**/*.bin", lambda route: route.abort())
    page.goto(talk)
    way = [
        ["First"],
        ["First", "Second"],
        ["Twins"],
        ["Merged"],
        ["Others"],
        ["Your turn"],
        ["Bar"],
    ]
    for said in way[1:]:
        page.keyboard.press("PageDown")
        expect(words(page)).to_have_text(said)
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(page.locator("[data-announcement]")).to_contain_text(said[-1])
        expect(page.locator(".explorations:visible")).to_have_count(int(said == ["Your turn"]))
        if said == ["Merged"]:
            expect(step(page)).to_have_value("2")
        if said == ["Others"]:
            expect(page.locator(".view")).to_contain_text("LOG")
            expect(page).to_have_url(f"{talk}fold/?scene=3")
    expect(page.locator(".dot_marks").first).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".dot_marks").first).to_be_visible()
    for said in reversed(way):
        page.keyboard.press("PageUp")
        expect(words(page)).to_have_text(said)
    page.keyboard.press("Shift+ArrowRight")
    expect(words(page)).to_have_text(["Twins"])


def test_an_address_opens_its_scene_and_one_with_inputs_the_readers_turn(page, talk):
    page.goto(f"{talk}fold/?scene=2&utm_source=x")
    expect(words(page)).to_have_text(["Merged"])
    page.goto(f"{talk}fold/?step=1")
    expect(words(page)).to_have_text(["Your turn"])
    expect(page.locator(".view")).to_contain_text("BATS")
    step(page).fill("2")
    expect(page).to_have_url(re.compile(r"\?step=2$"))
    page.keyboard.press("PageUp")
    expect(page.locator(".view")).to_contain_text("LOG")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile(r"\?step=2$"))
    expect(page.locator(".view")).to_contain_text("BATS")


def test_with_no_scripts_every_scene_can_be_read(new_page, talk):
    page = new_page(java_script_enabled=False)
    page.goto(f"{talk}fold/")
    expect(words(page)).to_have_text(["Twins", "Merged", "Others", "Your turn"])


def test_the_speaker_window_has_the_next_scene_and_its_notes(page, talk):
    page.goto(talk)
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    speaker = opened.value
    following = speaker.locator("[data-preview=next] iframe").last.content_frame
    expect(following.locator("main .prose:visible")).to_have_text(["First", "Second"])
    expect(speaker.locator("p.other-scene")).to_have_text("Say two")
    speaker.keyboard.press("PageDown")
    expect(words(page)).to_have_text(["First", "Second"])
    expect(speaker.locator("p.other-scene")).to_have_text("Say one")
    expect(following.locator("main .prose:visible")).to_have_text(["Twins"])


def test_in_the_article_a_figure_stays_in_view_and_follows_the_words(page, talk):
    page.goto(f"{talk}read/")
    view = page.locator("#fold .view")
    for said, shown in [("Twins", "BATS"), ("Others", "LOG"), ("Merged", "BATS")]:
        page.locator("#fold [data-from]").get_by_text(said).evaluate("p => p.scrollIntoView()")
        expect(view).to_contain_text(shown)
        expect(view).to_be_in_viewport(ratio=0.9)
    page.locator("#fold summary", has_text="Explorations").click()
    page.get_by_role("link", name="Try").click()
    expect(view).to_contain_text("CB")
    assert (page.url, len(page.workers)) == (f"{talk}read/", 1)


def test_with_no_scripts_the_article_is_the_handout_with_a_picture_for_each_change(new_page, talk):
    page = new_page(java_script_enabled=False)
    page.goto(f"{talk}read/")
    scenes = page.locator("#fold .scene")
    expect(scenes.locator(".prose")).to_have_text(["Twins", "Merged", "OthersYour turn"])
    expect(scenes.last).to_contain_text("LOG")
    expect(page.locator("#fold :is(button, input):visible")).to_have_count(0)
