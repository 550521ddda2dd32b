"""The board slide in a browser."""

from playwright.sync_api import expect


def test_the_word_joins_at_each_letter_and_then_slides_without_python(new_page, site):
    page = new_page(reduced_motion="reduce", errors_expected=True)
    page.context.route("**/assets/runtime/**", lambda route: route.abort())
    page.goto(f"{site}board/")
    verdict, word = page.locator(".verdicts > :visible"), page.locator(".mover")
    for said in ("letter 3 of 4", "letter 4 of 4", "letter 1 of 4", None, "not a word"):
        page.keyboard.press("PageDown")
        expect(verdict).to_contain_text([said]) if said else expect(verdict).to_be_hidden()

    page.goto(f"{site}board/?at=E2-down")
    box = word.bounding_box()
    side = box["width"]
    page.mouse.move(box["x"] + side / 2, box["y"] + side / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + 1.5 * side, box["y"] + side / 2)
    expect(verdict).to_contain_text("Its L lands on the board’s O")
    page.mouse.up()
    expect(page).to_have_url(f"{site}board/?at=F2-down")

    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site}board/?at=D4-across")
    for _ in range(5):
        page.keyboard.press("ArrowDown")
    expect(page).to_have_url(f"{site}board/?at=D7-across")
    page.reload()
    expect(verdict).to_contain_text("It does not join")
    page.get_by_role("button", name="Next fit").click()
    expect(verdict).to_contain_text("It fits")


def test_a_bad_place_is_refused_and_another_word_starts_afresh(page, site):
    page.goto(f"{site}board/?at=J7-down")
    expect(page.get_by_role("alert")).to_contain_text("cannot lie at “J7-down”")
    page.get_by_role("textbox", name="New word").fill("falls")
    page.keyboard.press("Enter")
    expect(page.locator(".verdicts > :visible")).to_contain_text("letter 3 of 5")
    expect(page).to_have_url(f"{site}board/?word=falls")
