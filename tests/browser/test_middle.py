"""The race, as a clicker shows it and as a reader runs it."""

from playwright.sync_api import expect

from tiletalk.figures.middle.numbers import facts
from tiletalk.figures.middle.race import race


def steps(page):
    return page.locator(".lane header b:visible")


def totals(result):
    return [f"{len(result.forwards):,}", f"{len(result.backwards):,}"]


def test_the_scenes_show_each_search_the_race_and_the_turn_without_python(new_page, site, sample):
    middle, page = sample.derived(facts), new_page(reduced_motion="reduce")
    page.add_init_script("navigator.connection.__defineGetter__('saveData', () => true)")
    page.goto(site + "middle/")
    trail = page.locator(".trail > :visible")
    expect(trail).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(trail).to_have_count(middle.opening.guesses)
    page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    expect(steps(page)).to_have_text(totals(middle.opening))
    page.keyboard.press("PageDown")
    turn = middle.turning.index(middle.board) + len(middle.board)
    expect(trail).to_have_text([*f"{middle.turning[:turn][::-1]}>{middle.turning[turn:]}".upper()])
    page.keyboard.press("PageDown")
    expect(page.locator(".bars")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator(".bars")).to_be_hidden()
    assert page.workers == []


def test_the_race_is_stepped_played_and_run_on_other_tiles(page, site, sample):
    middle = sample.derived(facts)
    page.goto(site + "embed/middle/?step=1")
    expect(steps(page)).to_have_text(["1", "1"])
    page.get_by_role("button", name="Step forward").click()
    expect(steps(page)).to_have_text(["2", "2"])

    page.get_by_role("slider").fill(str(len(middle.opening.forwards) - 1))
    page.get_by_role("button", name="Race").click()
    expect(steps(page)).to_have_text(totals(middle.opening))

    page.locator(f"[data-board={middle.commonest}]").click()
    expect(steps(page)).to_have_text(totals(middle.tie))
    page.get_by_label("On the board", exact=True).fill("ing")
    parse = sample.alphabet.parse
    expect(steps(page)).to_have_text(totals(race(sample, parse(middle.rack), parse("ing"))))
    page.get_by_label("Rack", exact=True).fill("")
    expect(page.locator(".controls").get_by_role("alert")).to_contain_text("“Rack” is empty")
