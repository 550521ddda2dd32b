"""What holds for all pages, and the navigation between slides."""

import pytest
from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, scrolls_sideways, settle, swipe
from support.show import slider_of, slides_of

GATHERINGS = ["charts/", "handout/"]
"""These hold the slides' figures, which are checked in both schemes where they belong."""
OTHERS = [*GATHERINGS, "source/", "embed/word-lengths/"]
SHORTEN_LISTINGS = """document.querySelectorAll("pre.python")
  .forEach((listing, index) => index && listing.replaceChildren("…"))"""
"""One listing has the colours of them all, and axe takes long over thousands of tokens."""


@pytest.mark.parametrize("path", OTHERS)
def test_a_page_that_is_no_slide_is_accessible_and_fits(page, site, path):
    page.goto(site + path)
    page.evaluate(SHORTEN_LISTINGS)
    settle(page)
    assert path in GATHERINGS or axe_violations(page) == []
    assert not scrolls_sideways(page)

    page.set_viewport_size(NARROW)
    page.emulate_media(color_scheme="dark")
    settle(page)
    assert path in GATHERINGS or axe_violations(page) == []
    assert not scrolls_sideways(page)


def test_the_slides_can_be_read_without_scripts(new_page, site):
    page = new_page(java_script_enabled=False, viewport=NARROW)
    page.goto(site)
    for slide in slides_of(page)[1:]:
        page.get_by_role("link", name="Next", exact=True).click()
        expect(page).to_have_url(slide.url)
        expect(page.locator(".prose").first).to_be_visible()
        for view in page.locator(".view").all():
            assert view.inner_text().strip(), slide.url
        assert not scrolls_sideways(page), slide.url


def test_keys_move_between_slides_but_not_while_typing(page, talk):
    page.goto(talk)
    page.get_by_label("Letters").press("End")
    page.get_by_label("Letters").press("ArrowRight")
    page.get_by_role("heading", level=1).click()
    keys = {"ArrowRight": "small-plays/", "PageDown": "sparseness/", "ArrowLeft": "small-plays/",
            "End": "about/", "PageUp": "towns/", "Home": ""}  # fmt: skip
    for key, path in keys.items():
        page.keyboard.press(key)
        page.wait_for_url(talk + path)


def test_a_swipe_moves_on_but_not_from_a_table_or_a_slider(new_page, talk):
    page = new_page(viewport=NARROW, has_touch=True)
    page.goto(talk + "sparseness/")
    page.get_by_text("Data table").click()
    swipe(page, page.locator(".scroller"), -150)
    swipe(page, slider_of(page), -150)
    swipe(page, page.get_by_role("heading", level=1), 150)
    page.wait_for_url(talk + "small-plays/")


def test_back_and_reload_restore_the_inputs(page, talk):
    page.goto(talk + "sparseness/")
    share, exponent = page.get_by_role("checkbox"), slider_of(page)
    page.get_by_role("link", name="Lower the exponent").click()
    expect(exponent).to_have_value("0.1")
    exponent.fill("0.5")
    page.reload()
    expect(exponent).to_have_value("0.5")
    expect(page.locator("tt-chart[data-live] svg")).to_contain_text("1 in 9 million")
    page.go_back()
    expect(share).not_to_be_checked()
    expect(page.locator("tt-chart[data-live] svg")).to_contain_text("5,469")


def test_explorations_reveal_answers_and_fold_away(page, talk):
    page.goto(talk + "small-plays/")
    title = page.get_by_role("heading", name="Explorations")
    answer = page.get_by_text("A and O, with 16 words")
    title.click()
    expect(answer).to_be_hidden()
    page.get_by_text("Answer").first.click()
    expect(answer).to_be_visible()
    title.click()
    expect(answer).to_be_hidden()


def test_a_phone_shows_what_an_exploration_changes_and_what_is_wrong(new_page, talk):
    page = new_page(viewport=NARROW)
    page.goto(talk + "sparseness/?exponent=7")
    expect(page.get_by_label("Exponent")).to_be_visible()  # The address has opened More.
    page.get_by_role("heading", name="Explorations").click()
    page.get_by_role("link", name="What are the odds").scroll_into_view_if_needed()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="What are the odds").click()
    expect(page.locator(".drawing")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".rail [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_from_a_folder_pages_are_readable_and_say_how_to_go_live(page, talk_folder):
    page.goto((talk_folder.resolve() / "index.html").as_uri())
    page.keyboard.press("ArrowRight")
    expect(page.locator("tt-chart[data-live]")).to_be_visible()
    page.get_by_role("link", name="Word finder").click()
    expect(page.get_by_role("status")).to_contain_text("350 words")
    page.get_by_label("Tiles", exact=True).fill("cat")
    expect(page.get_by_role("alert")).to_contain_text("python3 -m http.server")


def test_on_a_phone_the_articles_finder_takes_the_readers_tiles(new_page, site):
    page = new_page(viewport=NARROW, has_touch=True, reduced_motion="reduce")
    page.goto(site + "read/")
    chapter = page.locator("#finder")
    chapter.evaluate("(chapter) => chapter.scrollIntoView()")
    chapter.get_by_role("link", name="Type your own tiles").click()
    box = chapter.get_by_label("Tiles", exact=True)
    expect(box).to_be_focused()
    expect(box).to_be_in_viewport()
    page.keyboard.type("?all")
    expect(chapter.get_by_role("status").first).to_contain_text("83 words")
    expect(box).to_have_value("?all")
