"""The Plays slide and the board that it draws, in Chromium with the real engine."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, scrolls_sideways
from support.command import tiletalk
from tiletalk.engine.rules import all_games


def inputs(page):
    return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}


def square(page, name):
    return page.get_by_role("gridcell", name=re.compile(f"^{name}(,|$)"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_for_plays(page):
    expect(page.locator("[data-search=done] .when-done")).to_contain_text(" ms")
    expect(page.locator(".chosen:not(.stale) h2")).to_be_visible()


def all_listed(page):
    """Scroll the list to its end, and return each play's score and word."""
    options = page.locator(".play-list > *")
    count = int(options.first.get_attribute("aria-setsize"))
    while (shown := options.count()) < count:
        page.locator(".play-list").evaluate("list => { list.scrollTop = list.scrollHeight }")
        expect(options).not_to_have_count(shown)
    return [text.split()[:2] for text in options.all_text_contents()]


def open_board_text(page):
    page.locator("details.more").evaluate("more => { more.open = true }")
    button(page, "Type or paste a board").click()


def caption(page):
    return page.locator(".narration > :not([inert])")


def copied_position(page):
    open_board_text(page)
    copy = page.locator(".board-text [data-copy]")
    copy.evaluate("button => button.replaceChildren('Copy')")  # It may still say so from before.
    copy.click()
    expect(copy).to_have_text("Copied")
    page.keyboard.press("Escape")
    return page.evaluate("navigator.clipboard.readText()")


def test_every_game_lists_the_plays_of_the_command_line(new_page, site, sample_list):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site}plays/")
    page.get_by_label("Every play").check()
    positions, listed = [], []
    for game in all_games():
        page.locator("[name=game]").select_option(game.name)
        expect(page.get_by_role("grid")).to_have_accessible_name(re.compile(re.escape(game.title)))
        wait_for_plays(page)
        listed.append(all_listed(page))
        positions.append(copied_position(page))
    lines = "\n".join(positions)
    result = tiletalk("plays", "--json", "--words", sample_list, stdin=lines)
    answers = [json.loads(line)["plays"] for line in result.stdout.splitlines()]
    assert listed == [[[str(p["score"]), p["word"]] for p in answer] for answer in answers]
    assert all(listed)


def test_editing_pasting_and_stepping_live_in_the_url(page, site):
    page.goto(f"{site}plays/?v=1&game=scrabble&board=&rack=cas")
    square(page, "H8").click()
    page.keyboard.type("rx")
    expect(square(page, "I8")).to_have_accessible_name("I8, X, 8 points")
    page.keyboard.press("Backspace")
    page.keyboard.press("Shift+E")
    expect(square(page, "I8")).to_have_accessible_name("I8, blank for E")
    assert inputs(page) == {
        "view": "all",
        "v": "1",
        "game": "scrabble",
        "board": "8H:Re",
        "rack": "cas",
    }
    assert page.locator(".board [tabindex='0']").count() == 1
    expect(page.get_by_role("option", name="CAReS 8F")).to_be_attached()
    square(page, "G8").hover()
    expect(page.locator("[data-square-note] > :visible")).to_contain_text("to complete _RE")

    page.get_by_role("option", name="CAReS 8F").click()
    expect(page.locator(".sum li")).to_have_text(["CAReS 3 + 1 + 1 + 0 + 1 6"])
    previewed = page.locator(".square > .over:visible")
    expect(previewed).to_have_text(["C", "A", "S"])
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Show the letters allowed").select_option("down")
    button(page, "Watch it grow").click()
    expect(caption(page)).to_contain_text("the search starts at one: G8")
    for _ in range(3):
        button(page, "Step forward").click()
    expect(page.locator(".laid:visible .tile")).to_have_text(["A"])
    page.reload()
    expect(caption(page)).to_contain_text("Put A on the anchor")
    page.go_back()
    expect(square(page, "J8")).to_have_accessible_name(re.compile("anchor. Playing down: "))
    assert axe_violations(page) == []

    open_board_text(page)
    text = page.locator("[name=text]")
    expect(text).to_have_value(re.compile(r"\.{7}Re\.{6}"))
    text.fill("\n".join(["." * 15] * 2 + ["..."] * 13))
    button(page, "Use this board").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 3: board, row 3: A row has 15 squares")
    text.fill("\n".join(["<b>" + "." * 12] * 15))
    button(page, "Use this board").click()
    expect(page.get_by_role("alert")).to_contain_text("“<” is not a tile")
    text.fill("\n".join(["ZZ" + "." * 13] + ["." * 15] * 14))
    button(page, "Use this board").click()
    expect(square(page, "B1")).to_have_accessible_name("B1, Z, 10 points")
    page.go_back()
    expect(square(page, "H8")).to_have_accessible_name("H8, R, 1 point")

    page.locator("[name=rack]").fill("abcdefgh")
    expect(page.get_by_role("alert")).to_contain_text("rack: A rack holds at most 7 tiles")


def test_a_phone_cancels_a_long_search_and_turns_the_cube(new_page, site):
    page = new_page(viewport=NARROW, color_scheme="dark")
    page.goto(f"{site}plays/?game=super-scrabble")
    expect(page.get_by_role("grid")).to_have_accessible_name("Super Scrabble board")
    assert not scrolls_sideways(page)
    page.locator("[name=game]").select_option("scrabble-3d")
    page.locator("[name=rack]").fill("AEIN???")  # A long search.
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile("^3D"))
    expect(page.get_by_text(re.compile("[1-9].* so far"))).to_be_visible()
    [worker] = page.workers
    button(page, "Cancel").click()
    expect(page.get_by_text("The search was cancelled.")).to_be_visible()
    page.get_by_role("listbox").get_by_role("option").nth(1).click()
    expect(page.locator(".chosen:not(.stale) h2")).to_be_visible()

    page.locator("[name=rack]").fill("AT")
    wait_for_plays(page)
    assert page.workers == [worker]
    grid = page.get_by_role("grid")
    page.get_by_label("Plane", exact=True).select_option("From the front")
    page.get_by_role("columnheader", name="C", exact=True).click()
    expect(grid).to_have_accessible_name(re.compile("Column C$"))
    page.get_by_role("columnheader", name="II", exact=True).click()
    expect(grid).to_have_accessible_name(re.compile("Layer II$"))
    square(page, "II A1").click()
    for key in ("ArrowRight", "Shift+PageDown", "q"):
        page.keyboard.press(key)
    expect(square(page, "III B1")).to_have_accessible_name("III B1, Q, 10 points")
    page.get_by_role("columnheader", name="Next plane").click()
    expect(grid).to_have_accessible_name(re.compile("Row 8$"))
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []


def test_a_link_to_a_step_says_why_it_has_no_picture(page, site):
    page.goto(f"{site}plays/?game=scrabble&board=&rack=vv&step=4")
    expect(page.get_by_text("There is no play to watch.")).to_be_in_viewport(ratio=1)
    page.goto(f"{site}plays/?game=scrabble-3d&rack=AEIN???&step=4")  # A long search.
    expect(page.get_by_text("Finding the play to watch")).to_be_in_viewport(ratio=1)


def test_the_board_and_the_graph_step_together_with_no_python(page, site):
    page.route("**/wasm.bin", lambda route: None)
    page.goto(f"{site}plays/")
    expect(caption(page)).to_contain_text("dots are anchors")
    laid, lit = (
        page.locator(".laid:visible .tile"),
        page.locator(".arc[data-state~=current]:not(.turn)"),
    )
    expect(laid).to_have_count(0)
    while "is a play" not in caption(page).inner_text():
        button(page, "Step forward").click()
        assert set(laid.all_text_contents()) <= set(lit.all_text_contents())
    assert 0 < laid.count() == page.locator(".rack-left i:visible").count()
    page.get_by_label("Every play").check()
    word = page.locator(".chosen h2 bdi").inner_text()
    expect(page.locator(".play-list bdi").first).to_have_text(word)
    expect(page.locator(".spread tt-chart[data-id=play-scores][data-live]")).to_be_visible()


def test_a_copied_link_opens_the_anchor_that_was_clicked(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site}plays/")
    anchor = page.locator(".walk .anchor:not(.chosen-anchor)").first
    name = anchor.get_attribute("aria-label").split(",")[0]
    anchor.click()
    expect(page.get_by_text(f"Anchor {name}, playing down")).to_be_visible()
    button(page, "Copy link").click()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page.get_by_text(f"Anchor {name}, playing down")).to_be_visible()
    assert axe_violations(page) == []
