"""The slides that draw a graph: their scenes, and then the reader's turn with real Python."""

import re

from playwright.sync_api import expect

from support.browser import NARROW, scrolls_sideways
from support.show import LAST, open_panels


def button(page, name):
    return page.locator("main").get_by_role("button", name=name, exact=True)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def marks(page, selector):
    return page.locator(f".sheet:not([hidden]) {selector}")


def caption(page):
    return page.locator(".narration > :not([inert])")


def laid(page):
    return page.locator(".hand:visible p").last.locator(".tile")


def go_to_the_end(page):
    page.get_by_role("slider", name="Step").press("End")


def test_a_clicker_sees_the_paths_merge_and_a_search_from_the_board(new_page, site):
    page = new_page(errors_expected=True)
    page.route("**/*.bin", lambda route: route.abort())
    page.goto(f"{site}gaddag/?scene=2")
    expect(marks(page, ".arc.on-board")).to_have_text(["C", "A", "L", "L"])
    browser = page.context.new_cdp_session(page)
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.keyboard.press("PageDown")
    expect(marks(page, ".node")).to_have_count(14)
    ends = marks(page, ".word-end .ring")
    expect(ends).to_have_count(4)  # Three of them are gliding into the fourth.
    assert ends.first.bounding_box() != ends.last.bounding_box()
    browser.send("Animation.setPlaybackRate", {"playbackRate": 10})
    expect(ends).to_have_count(1)

    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("PageDown")
    expect(marks(page, ".arc.on-board")).to_have_count(4)
    expect(marks(page, ".node")).to_have_count(14)  # FALL needs no node that CALL had not.
    page.keyboard.press("PageDown")
    expect(laid(page)).to_have_text([*"CALL"])
    expect(marks(page, ".arc.on-board:not([data-state=pruned])")).to_have_text(["L"])
    page.keyboard.press("PageDown")
    expect(caption(page)).to_contain_text("Found CALL and FALL")


def test_the_reader_walks_the_trie_and_folds_the_dawg_on_one_python(page, site):
    workers, verdict = [], page.locator(".foot [role=status]")
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{site}trie/?words=car+cat+bar+bat&rack=cartz")
    for tile in "CAZ":
        button(page, f"Lay {tile}").click()
    expect(verdict).to_contain_text("None of these words begins with CAZ")
    button(page, "Lay T").press("Enter")
    expect(verdict).to_contain_text("CAT is a word")
    expect(button(page, "Lay T")).to_be_focused()
    page.get_by_role("radio", name="Search").check()
    expect(caption(page)).to_contain_text("The rack spells CAR and CAT in 4 steps")
    box(page, "Rack").fill("cb")
    expect(marks(page, ".reason:visible")).to_have_text(["no A left"] * 2)
    page.get_by_role("slider", name="Step").press("Home")
    expect(marks(page, ".reason:visible")).to_have_count(0)

    page.keyboard.press("PageDown")
    expect(page.get_by_role("heading", level=1)).to_have_text("Share endings too")
    for _ in range(page.locator(".pips i").count() - 1):
        page.keyboard.press("PageDown")
    box(page, "Words").fill("car cat bar bat")
    expect(page.locator("[data-caption]")).to_contain_text("9 nodes, and folds into a DAWG of 4")
    page.get_by_role("slider", name="Step").press("Home")
    expect(marks(page, ".node")).to_have_count(9)
    go_to_the_end(page)
    expect(marks(page, ".node")).to_have_count(4)
    assert len(workers) == 1


def test_the_readers_own_words_go_through_every_view_on_a_phone(new_page, site):
    page = new_page(viewport=NARROW, reduced_motion="reduce")
    page.goto(f"{site}gaddag/{LAST}")
    summary, problem = page.locator("[data-caption]"), page.locator("[data-problem]")
    box(page, "Words").fill("dog cart")
    expect(summary).to_contain_text("DOG and CART has 7 paths")
    expect(page.locator(".frame")).to_be_in_viewport(ratio=0.5)
    box(page, "Tiles to search for").fill("do.")
    expect(problem).to_contain_text("“.” is not a tile")
    expect(problem).to_be_in_viewport(ratio=1)

    button(page, "Paths").click()
    page.locator(".spellings [data-ways]").nth(1).hover()
    assert sorted(marks(page, ".arc:not(.unlit)").all_text_contents()) == sorted("AC>RT")
    button(page, "Merge").click()
    expect(caption(page)).to_contain_text("A path of DOG")
    button(page, "Search").click()
    expect(caption(page)).to_contain_text("Start at O on the board")
    button(page, "Step forward").click()
    expect(page).to_have_url(re.compile(r"[?&]step=1(&|$)"))
    go_to_the_end(page)
    expect(caption(page)).to_contain_text("Found DOG")
    button(page, "Spell").click()
    for name in ("Lay A", "Turn >", "Lay C", "Turn >", "Lay T"):
        button(page, name).click()
    expect(page.locator(".foot")).to_contain_text("Yes")
    expect(laid(page)).to_have_text([*"CART"])
    page.go_back()
    expect(caption(page)).to_contain_text("Found DOG")

    open_panels(page)
    page.get_by_label("Stored as").select_option("tree")
    box(page, "Words").fill("incomprehensible"[1:])
    expect(summary).to_contain_text("15 paths")
    assert not scrolls_sideways(page)
