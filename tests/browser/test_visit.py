"""Moving between pages in place, with one Python for the whole visit."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, expect_slide, settle, wait_for_python
from support.show import slider_of, walk
from support.sites import MOUNT
from tiletalk.site.server import SiteServer

SAVE_DATA = "navigator.connection.__defineGetter__('saveData', () => true)"
IDLE = "new Promise((done) => requestIdleCallback(() => requestIdleCallback(done)))"
SHEETS = """[...document.styleSheets].filter((sheet) => !sheet.media.length)
  .map((sheet) => sheet.href).sort()"""


def gather(page, event):
    heard = []
    page.on(event, lambda subject: heard.append(subject))
    return heard


def test_a_walk_loads_one_page_starts_one_python_and_leaves_nothing_behind(page, site):
    loads, workers = gather(page, "load"), gather(page, "worker")
    browser = page.context.new_cdp_session(page)
    page.goto(site)

    def count_nodes():
        browser.send("HeapProfiler.collectGarbage")
        return browser.send("Memory.getDOMCounters")["nodes"]

    before = count_nodes()
    first, *_ = walk(page)
    page.keyboard.press("Home")
    expect_slide(page, *first)
    assert (len(loads), len(workers)) == (1, 1)
    # The count swings by a slide or two. To keep the slides of a walk would add some 15,000.
    assert count_nodes() - before < 10_000


def test_a_page_reached_in_place_is_as_if_it_had_been_loaded(page, talk):
    def state():
        links = "[...document.links].map((link) => link.href)"
        about = "document.querySelector('[rel=canonical]').href"
        return page.evaluate(
            f"[document.title, document.body.className, {about}, {links}, {SHEETS}]"
        )

    page.add_init_script(SAVE_DATA)
    page.goto(talk + "source/games/")
    loads = gather(page, "load")
    for name, path in [("Charts", "charts/"), ("Slides", ""), ("Next", "small-plays/")]:
        page.get_by_role("link", name=name, exact=True).click()
        expect(page).to_have_url(talk + path)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.locator("[aria-live][data-announcement]")).to_have_text(
        "Small plays · A game of anagrams"
    )
    page.get_by_role("link", name="Next", exact=True).press("Enter")
    expect_slide(page, talk + "sparseness/", "Sparseness")
    expect(page.get_by_role("link", name="Next", exact=True)).to_be_focused()
    assert axe_violations(page) == []

    page.get_by_role("button", name="Embed").click()
    expect(page.get_by_role("dialog").get_by_label("Plain iframe", exact=True)).to_have_value(
        re.compile("/embed/word-lengths/")
    )
    expect(page.frame_locator("dialog iframe").locator("tt-chart[data-live]")).to_be_visible()
    page.keyboard.press("PageUp")
    expect_slide(page, talk + "small-plays/", "Small plays")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not loads
    moved = state()
    page.reload()
    assert state() == moved


def test_edits_and_scrolling_survive_a_trip_to_another_slide(new_page, talk):
    page = new_page(viewport=NARROW)
    page.add_init_script(SAVE_DATA)
    page.goto(talk + "sparseness/")
    slider_of(page).fill("0.5")
    page.evaluate("scrollTo(0, 40)")
    settle(page)
    for leave, come_back, top in [
        ("End", page.go_back, 40),
        ("PageDown", page.get_by_role("link", name="Back", exact=True).click, 0),
        ("Home", page.get_by_role("link", name="3: Sparseness").click, 0),
    ]:
        slider_of(page).blur()
        page.keyboard.press(leave)
        expect(page).not_to_have_title(re.compile("Sparseness"))
        assert page.evaluate("scrollY") == 0
        come_back()
        expect_slide(page, talk + "sparseness/?exponent=0.5", "Sparseness")
        expect(slider_of(page)).to_have_value("0.5")
        settle(page)
        assert page.evaluate("scrollY") == top
    page.go_back()
    expect_slide(page, talk, "A game of anagrams")
    page.go_forward()
    expect(slider_of(page)).to_have_value("0.5")
    page.get_by_role("link", name="3: Sparseness").evaluate("a => { a.href += '?'; a.click() }")
    expect(page).to_have_url(talk + "sparseness/")
    expect(slider_of(page)).to_have_value("1")


def test_in_full_screen_the_clicker_leads_back_from_a_page_that_is_no_slide(page, talk):
    page.goto(talk + "conclusion/")
    page.get_by_role("link", name="Licences").click()
    expect(page).to_have_url(talk + "source/licences/")
    page.keyboard.press("PageDown")
    page.wait_for_function("() => scrollY > 0")
    page.go_back()
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    page.get_by_role("link", name="Licences").click()
    expect(page).to_have_url(talk + "source/licences/")
    page.keyboard.press("PageDown")
    expect_slide(page, talk + "conclusion/", "Conclusion")


def test_presses_quicker_than_the_network_all_count_and_a_late_page_is_dropped(page, talk):
    held = []
    page.add_init_script(SAVE_DATA)
    page.route(re.compile("/(small-plays|racks)/$"), lambda route: held.append(route))
    page.goto(talk)
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="Next", exact=True).click()
    expect_slide(page, talk + "sparseness/", "Sparseness")
    for key in ("ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    expect_slide(page, talk, "A game of anagrams")
    assert len(held) == 3
    for route in held:
        with page.expect_request_finished():
            route.continue_()
    page.evaluate(IDLE)
    expect_slide(page, talk, "A game of anagrams")
    page.go_back()
    expect_slide(page, talk + "sparseness/", "Sparseness")


@pytest.mark.parametrize("fault", ["lost page", "lost script", "newer build", "author's script"])
def test_a_page_that_cannot_be_shown_in_place_is_loaded(new_page, talk_files, fault):
    page, name = new_page(errors_expected=True), "small-plays/index.html"
    page.add_init_script(SAVE_DATA)
    with SiteServer(talk_files, mount=MOUNT) as server:
        if fault.startswith("lost"):
            lost = "**/small-plays/" if fault == "lost page" else "**/charts.js"
            # A route that is added or removed while a page is open can miss its next request.
            ways = iter(["abort"])
            page.route(lost, lambda route: getattr(route, next(ways, "continue_"))())
        else:
            old, new = {
                "newer build": (b'data-build="', b'data-build="newer'),
                "author's script": (b"</main>", b'<script src="own.js"></script></main>'),
            }[fault]
            server.files = talk_files | {name: talk_files[name].replace(old, new)}
        page.goto(server.url)
        with page.expect_event("load"):
            page.keyboard.press("ArrowRight")
        expect_slide(page, server.url + "small-plays/", "Small plays")
        expect(page.locator("tt-chart[data-live]")).to_be_visible()
        page.go_back()
        expect_slide(page, server.url, "A game of anagrams")


def test_python_starts_on_the_slide_before_a_live_one_unless_data_is_to_be_saved(new_page, talk):
    frugal, page = new_page(), new_page()
    frugal.add_init_script(SAVE_DATA)
    asked = gather(frugal, "request")
    frugal.goto(talk + "racks/")
    with page.expect_worker():
        page.goto(talk + "racks/")
    frugal.evaluate(IDLE)
    assert not [one for one in asked if one.url.endswith(("/patterns/", "worker.js"))]


def test_a_worker_that_dies_in_silence_is_replaced_and_the_query_answered(page, site):
    page.goto(site + "finder/?q=retains")
    wait_for_python(page)
    settle(page)
    page.workers[0].evaluate("setTimeout(close)")
    with page.expect_worker():
        page.get_by_label("Tiles", exact=True).fill("?all")
    expect(page.get_by_role("status")).to_contain_text("83 words")


def test_a_figure_that_needs_only_tiles_follows_one_that_needs_words(page, talk):
    page.goto(talk + "finder/")
    wait_for_python(page)
    page.keyboard.press("PageUp")
    expect_slide(page, talk + "gaddag/", "The GADDAG")
    page.get_by_role("button", name="Merge", exact=True).click()
    expect(page.locator(".player")).to_be_visible()
    expect(page.locator("[data-engine]").first).to_have_attribute("data-engine", "ready")


def test_a_stalled_download_is_told_in_view_on_a_phone_and_can_be_tried_again(new_page, talk):
    page, held = new_page(viewport=NARROW), []
    page.context.route("**/gaddag.bin", lambda route: held.append(route), times=1)
    page.goto(talk + "finder/?q=?all")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection", timeout=45_000)
    for part in (page.get_by_role("alert"), page.get_by_role("button", name="Try again")):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("status")).to_contain_text("83 words")
