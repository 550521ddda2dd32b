"""Full screen, the overview, the keys, the speaker window and the handout."""

import re

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, expect_slide, scrolls_sideways
from support.show import open_panels, slider_of

FULL = "() => document.fullscreenElement !== null"
BLACK = re.compile("black")


def test_full_screen_lasts_from_slide_to_slide_with_the_address_kept_right(page, talk):
    page.goto(talk)
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function(FULL)
    for path, title in [("small-plays/", "Small plays"), ("sparseness/", "Sparseness")]:
        page.keyboard.press("ArrowRight")
        expect_slide(page, talk + path, title)

    open_panels(page)
    page.get_by_role("link", name="Lower the exponent").click()
    expect(slider_of(page)).to_have_value("0.1")
    slider_of(page).fill("0.5")
    expect(page).to_have_url(re.compile(r"/sparseness/\?.*0\.5"))
    page.go_back(wait_until="commit")
    expect(slider_of(page)).to_have_value("1")
    page.go_back(wait_until="commit")
    expect_slide(page, talk + "small-plays/", "Small plays")
    page.keyboard.press("o")
    page.get_by_role("dialog").get_by_role("link", name="Conclusion").click()
    expect_slide(page, talk + "conclusion/", "Conclusion")
    assert page.evaluate(FULL)

    page.keyboard.press("f")
    page.wait_for_function("() => !document.fullscreenElement")
    page.keyboard.press("End")
    expect_slide(page, talk + "about/", "About")
    page.go_back(wait_until="commit")
    expect_slide(page, talk + "conclusion/", "Conclusion")
    page.go_back(wait_until="commit")
    expect_slide(page, talk + "small-plays/", "Small plays")


def test_the_overview_the_list_of_keys_and_the_black_screen(page, talk):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(talk + "conclusion/")
    assert not [url for url in asked if url.endswith(".svg")]
    assert page.locator(".colophon").bounding_box()["height"] < 40

    page.keyboard.press("b")
    expect(page.locator("html")).to_have_class(BLACK)
    page.mouse.click(5, 5)
    expect(page.locator("html")).not_to_have_class(BLACK)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Speaker window")
    assert axe_violations(page) == []
    page.keyboard.press("o")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Overview")
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
    page.set_viewport_size(NARROW)
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
    for key in ("Home", "ArrowDown", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect_slide(page, talk + "small-plays/", "Small plays")


def test_space_pages_and_typed_letters_are_not_commands(page, talk):
    page.goto(talk + "small-plays/")
    page.get_by_role("checkbox").press("Space")
    expect(page.get_by_role("checkbox")).to_be_checked()
    page.get_by_role("heading", level=1).click()
    page.keyboard.press("Shift+Space")
    expect_slide(page, talk, "A game of anagrams")
    page.get_by_label("Letters").clear()
    page.keyboard.type("fobs ?.")
    expect(page.get_by_label("Letters")).to_have_value("fobs ?.")


def test_a_clicker_changes_the_slide_whatever_has_the_focus_and_escape_frees_the_arrows(page, talk):
    page.set_viewport_size(NARROW)
    page.goto(talk + "sparseness/")
    slider_of(page).press("PageUp")
    expect_slide(page, talk + "small-plays/", "Small plays")
    page.keyboard.press("PageDown")
    expect_slide(page, talk + "sparseness/", "Sparseness")
    slider_of(page).press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"/sparseness/\?exponent="))
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowLeft")
    expect_slide(page, talk + "small-plays/", "Small plays")


def open_speaker(page):
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Speaker window").click()
    return opened.value


def test_the_speaker_window_and_its_own_slides_stay_in_step(page, talk):
    bystander = page.context.new_page()
    bystander.goto(talk + "conclusion/")
    page.goto(talk + "small-plays/")
    speaker = open_speaker(page)
    notes = speaker.locator(".script:visible")
    expect(notes).to_contain_text("A and O, with 16 words")
    upcoming = speaker.frame_locator("[data-preview=next] iframe:only-child")
    expect(upcoming.locator(".drawing")).to_contain_text("5,469")
    assert axe_violations(speaker) == []

    notes.get_by_role("link", name="Collapse the grid").click()
    expect(page.get_by_role("checkbox")).to_be_checked()
    speaker.keyboard.press("b")
    expect(page.locator("html")).to_have_class(BLACK)
    page.keyboard.press("ArrowRight")
    expect(notes.locator("h2")).to_have_text("Sparseness")
    expect(speaker.get_by_role("button", name="Black")).to_have_attribute("aria-pressed", "false")

    # Faster than the slides can load, and then again in full screen.
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowLeft"):
        speaker.keyboard.press(key)
    expect_slide(page, talk + "small-plays/?bars=true", "Small plays")
    page.bring_to_front()
    page.keyboard.press("f")
    page.wait_for_function(FULL)
    speaker.keyboard.press("End")
    expect_slide(page, talk + "about/", "About")
    expect(speaker.locator("[data-preview=next]")).to_contain_text("The end")
    page.keyboard.press("Home")
    expect(notes.locator("h2")).to_have_text("A game of anagrams")
    assert bystander.url == talk + "conclusion/"


def test_a_speaker_window_alone_starts_no_python_keeps_time_and_finds_the_slides(page, talk):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    page.goto(talk + "speaker/")
    page.get_by_role("link", name="Word finder").click()
    expect(
        page.frame_locator("[data-preview=now] iframe:only-child").locator(".results")
    ).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("No window is showing the slides")

    timer = page.get_by_role("timer")
    page.clock.fast_forward("10:00")
    page.get_by_role("button", name="Pause").click()
    page.clock.fast_forward("10:00")
    page.reload()
    expect(timer).to_have_text(re.compile(r"^10:\d\d$"))
    page.keyboard.press("r")
    expect(timer).to_have_text("0:00")

    page.context.new_page().goto(talk + "conclusion/")
    expect(page.locator(".script:visible h2")).to_have_text("Conclusion")
    expect(page.get_by_role("status")).to_be_hidden()
    assert not [url for url in asked if url.endswith(("worker.js", ".bin"))]


def test_the_handout_shows_answers_runs_no_figure_and_prints_no_control(page, site):
    page.goto(site + "handout/")
    expect(page.locator(".answered blockquote").first).to_be_visible()
    expect(page.locator("script[src*=assets]")).to_have_attribute("src", re.compile("/page.js$"))
    expect(page.locator(".chapter :is(input, button, select):enabled")).to_have_count(0)
    expect(page.locator(".chapter :is(input, select):visible")).to_have_count(0)

    notes = page.locator(".notes.prose").first
    expect(notes).to_be_hidden()
    page.get_by_label("speaker's notes").check()
    expect(notes).to_be_visible()
