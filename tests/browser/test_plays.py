"""The Plays slide and the board that it draws, in Chromium with the real engine."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, scrolls_sideways
from support.command import tiletalk
from support.show import LAST, open_panels
from tiletalk.engine.rules import all_games

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def inputs(page):
    return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}


def square(page, name):
    return page.get_by_role("gridcell", name=re.compile(f"^{name}(,|$)"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def listed(page, game):
    """Wait for a game's plays, and return the score and word of those on the first page."""
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile(re.escape(game.title)))
    expect(page.locator("[data-waiting]")).to_have_count(0)
    return [text.split()[:2] for text in page.locator(".play-list label").all_text_contents()]


def caption(page):
    return page.locator(".narration > :not([inert])")


def copied_position(page):
    copy = page.locator("[data-copy]")
    copy.evaluate("button => button.replaceChildren('Copy')")  # It may still say so from before.
    copy.click()
    expect(copy).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_every_game_lists_the_plays_of_the_command_line(new_page, site, sample_list):
    page = new_page(permissions=CLIPBOARD)
    page.goto(f"{site}plays/?unmask=true")
    positions, lists = [], []
    for game in all_games():
        page.locator("[name=game]").select_option(game.name)
        lists.append(listed(page, game))
        positions.append(copied_position(page))
    lines = "\n".join(positions)
    result = tiletalk("plays", "--json", "--words", sample_list, stdin=lines)
    answers = [json.loads(line)["plays"][:100] for line in result.stdout.splitlines()]
    assert lists == [[[str(p["score"]), p["word"]] for p in answer] for answer in answers]
    assert all(lists)


def test_editing_pasting_and_stepping_live_in_the_url(new_page, site):
    page = new_page(permissions=CLIPBOARD)
    page.goto(f"{site}plays/?v=1&game=scrabble&board=&rack=cas")
    expect(page.locator(".position")).to_be_visible(timeout=90_000)
    square(page, "H8").click()
    expect(page.get_by_text("H8 is an anchor")).to_be_visible()
    page.keyboard.type("r?e\n")
    expect(square(page, "I8")).to_have_accessible_name("I8, blank for E")
    assert inputs(page)["board"] == "8H:Re"
    assert page.locator(".board [tabindex='0']").count() == 1
    square(page, "G8").click()
    expect(page.locator(".square-editor")).to_contain_text("to complete _RE")

    page.get_by_text("CAReS 8F").click()
    expect(page.locator(".chosen .line")).to_have_text(["CAReS 3 + 1 + 1 + 0 + 1 6"])
    expect(page.locator(".square > .over")).to_have_text(["C", "A", "S"])
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Show the letters allowed").select_option("down")
    button(page, "Watch it grow").click()
    expect(caption(page)).to_contain_text("the outlined anchor")
    for _ in range(3):
        button(page, "Step forward").click()
    expect(page.locator(".laid:visible .tile")).to_have_text(["A"])
    page.reload()
    expect(caption(page)).to_contain_text("Put A on the anchor")
    page.go_back()
    expect(square(page, "J8")).to_have_accessible_name(re.compile("anchor, allows "))
    assert axe_violations(page) == []

    open_panels(page)
    pasted = {"game": "scrabble", "board": ["ZZ" + "." * 13] + ["." * 15] * 14, "rack": "AT"}
    page.get_by_label("Paste a position").fill(json.dumps(pasted | {"board": ["<b>"] * 15}))
    expect(page.get_by_role("alert")).to_contain_text("board, row 1")
    page.get_by_label("Paste a position").fill(json.dumps(pasted))
    expect(square(page, "B1")).to_have_accessible_name("B1, Z, 10 points")
    assert json.loads(copied_position(page)) == pasted
    page.go_back()
    expect(square(page, "H8")).to_have_accessible_name("H8, R, 1 point")

    page.locator("[name=rack]").fill("abcdefgh")
    expect(page.get_by_role("alert")).to_contain_text("rack: A rack holds at most 7 tiles")


def test_a_phone_looks_into_a_long_search_and_turns_the_cube(new_page, site):
    page = new_page(viewport=NARROW, color_scheme="dark")
    page.goto(f"{site}plays/?game=scrabble-3d&rack=AEIN???")  # A long search.
    expect(page.get_by_text(re.compile("[1-9].* so far"))).to_be_visible(timeout=90_000)
    [worker] = page.workers
    page.locator("[name=rack]").fill("AT")
    expect(page.locator("[data-waiting]")).to_have_count(0)
    assert page.workers == [worker]

    grid = page.get_by_role("grid")
    page.get_by_role("columnheader", name="Next plane").click()
    page.get_by_label("Plane", exact=True).select_option("From the front")
    expect(grid).to_have_accessible_name(re.compile("Layer"))
    page.get_by_role("columnheader", name="C", exact=True).click()
    expect(grid).to_have_accessible_name(re.compile("Column C$"))
    page.get_by_role("columnheader", name="II", exact=True).click()
    expect(grid).to_have_accessible_name(re.compile("Layer II$"))
    square(page, "II A1").click()
    page.get_by_label("Tiles to put here").fill("qi")
    button(page, "Through").click()
    expect(square(page, "II A1")).to_have_accessible_name("II A1, Q, 10 points")
    square(page, "II A1").press("Shift+PageDown")
    expect(square(page, "III A1")).to_have_accessible_name("III A1, I, 1 point")
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []


def test_a_long_search_can_be_cancelled_and_its_link_copied(new_page, eowl_site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(eowl_site + "plays/?game=scrabble-3d&rack=AEINS??")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("status").filter(has_text="so far")).to_contain_text("Cancelled")
    open_panels(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "game=scrabble-3d" in page.evaluate("navigator.clipboard.readText()")


def test_the_scenes_show_a_search_with_no_python(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.route("**/wasm.bin", lambda route: None)
    page.goto(f"{site}plays/")
    dots, laid = page.locator(".anchor-dot:visible"), page.locator(".laid:visible .tile")
    expect(dots).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(dots.first).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator(".rack-left s:visible").first).to_be_visible()
    page.keyboard.press("PageDown")
    expect(laid.first).to_be_visible()
    assert laid.count() + page.locator(".rack-left .tile:visible").count() == 7
    score = page.locator(".score")
    while not score.is_visible() and page.locator(".telling").count():
        address = page.url
        page.keyboard.press("PageDown")
        expect(page).not_to_have_url(address)
    *parts, total = map(int, score.locator("> b").all_inner_texts())
    assert sum(parts) == total > 0
    page.goto(f"{site}plays/{LAST}")
    word = page.locator(".chosen strong bdi").inner_text()
    expect(page.locator(".play-list bdi").first).to_have_text(word)


def test_a_click_on_an_anchor_searches_from_it(page, site):
    page.goto(f"{site}plays/?view=anchor")
    anchor = page.locator(".corner .anchor:not(:has(.start))").first
    name = anchor.get_attribute("aria-label").split(",")[0]
    anchor.click()
    expect(square(page, name).locator(".start")).to_be_attached(timeout=90_000)
    assert inputs(page)["anchor"] == f"{name} down"
    assert axe_violations(page) == []
    page.goto(f"{site}plays/?game=scrabble&board=&rack=vv&step=4")
    expect(page.get_by_text("There is no play to watch.")).to_be_in_viewport(timeout=90_000)
