"""The cover in a browser."""

from playwright.sync_api import expect

SPELLING = """tiles => tiles
  .map(tile => [tile.getBoundingClientRect().x, tile.textContent])
  .sort((a, b) => a[0] - b[0]).map(([, face]) => face).join("")"""
FINISH = "document.getAnimations().forEach(animation => animation.finish())"


def test_tiles_fly_from_the_rack_and_any_letters_can_be_dealt(page, site):
    page.goto(site + "?letters=tac")
    expect(page.locator(".caption")).to_contain_text("These 3 tiles hide")
    page.evaluate(FINISH)
    played = page.locator(".played")
    word = played.evaluate_all(SPELLING)
    assert word in ("ACT", "CAT")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.get_by_role("button", name="Play the tiles again").click()
    assert played.evaluate_all(SPELLING) == "TAC"

    page.get_by_role("textbox", name="Letters").fill("Quiz?")
    page.get_by_role("button", name="Update").click()
    expect(page.locator(".deal .rack .tile")).to_have_text(list("QUIZ?"))
    assert page.url == site + "?letters=Quiz%3F"
    page.get_by_role("textbox", name="Letters").fill("r2d2")
    page.get_by_role("textbox", name="Letters").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“2” is not a tile")
