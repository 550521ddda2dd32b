"""The cover in a browser."""

from playwright.sync_api import expect

SPELLING = """tiles => tiles
  .map(tile => [tile.getBoundingClientRect().x, tile.textContent])
  .sort((a, b) => a[0] - b[0]).map(([, face]) => face).join("")"""


def test_the_jumble_becomes_a_word_and_any_letters_can_be_dealt(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.goto(site)
    ways, played = page.get_by_role("navigation", name="Ways to begin"), page.locator(".played")
    expect(page.locator(".description")).to_contain_text("GADDAG")
    expect(ways.get_by_role("link")).to_have_text(
        ["See the talk", "Read the article", "Find words"]
    )
    assert played.evaluate_all(SPELLING) == "ABBCERS"
    for scene in (2, 3):
        ways.get_by_role("link", name="See the talk").click()
        expect(page).to_have_url(f"{site}?scene={scene}")
    expect(page.locator(".view").get_by_role("status")).to_contain_text("These 8 tiles hide")
    assert played.evaluate_all(SPELLING) == "SCRABBE"

    page.keyboard.press("PageDown")
    page.get_by_role("textbox", name="Letters").fill("Quiz?")
    page.get_by_role("button", name="Update").click()
    expect(page.locator(".gone, .kept")).to_have_text(list("QUIZ?"))
    assert page.url == site + "?letters=Quiz%3F"
    page.get_by_role("textbox", name="Letters").fill("r2d2")
    page.get_by_role("textbox", name="Letters").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“2” is not a tile")
