"""The slides about choosing a play, in Chromium with the real engine."""

import re

import pytest
from playwright.sync_api import expect

from support.game_table import FIRST_DEAL, GameTable
from support.show import LAST
from tiletalk.drawing.board.links import from_link
from tiletalk.engine.work import finish
from tiletalk.figures.leaves import numbers as leaves
from tiletalk.figures.lookahead import numbers as lookahead
from tiletalk.figures.lookahead.trial import trial
from tiletalk.sources.hiding import hide_words


@pytest.fixture(scope="module")
def lexicon(sample):
    """The site's words, whose self-play makes no hidden word."""
    return hide_words(sample)[0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_clicker_shows_the_lower_score_get_ahead_with_no_python(new_page, site, lexicon):
    (top, best), (second, _), *_ = lexicon.derived(leaves.facts).dilemmas
    page = new_page(reduced_motion="reduce")
    page.route("**/wasm.bin", lambda route: None)
    page.goto(site + "leaves/")
    pick, sums = button(page, f"{top.word} for {top.score}"), page.locator(".sum:visible")
    pick.click()
    page.keyboard.press("PageDown")
    expect(page.locator(".held:visible")).to_have_text([top.leave, best.leave])
    page.keyboard.press("PageDown")
    expect(sums).to_contain_text([f"= {one.score + one.deals[0].score}" for one in (top, best)])
    page.keyboard.press("PageDown")
    expect(sums).to_contain_text([f"= {one.score + one.next_turn}" for one in (top, best)])
    expect(sums.last).to_contain_text("✓")
    expect(pick).to_have_attribute("aria-pressed", "true")

    page.goto(site + "leaves/" + LAST)
    for option, bar in zip((top, best), page.locator(".bar:visible").all(), strict=True):
        start, zero = bar.evaluate("""bar => [getComputedStyle(bar, "::before"),
            getComputedStyle(bar.firstChild)].map(style => parseFloat(style.left))""")
        assert (start < zero - 1) == (option.score + option.worth < 0)
    said = page.locator(".narration:visible > :not([inert])")
    expect(said).to_contain_text(f"{best.word} has more")
    page.get_by_role("combobox", name="Turn").select_option("2")
    expect(said).to_contain_text(f"No play scores more than {second.word}")
    page.get_by_label("Every tile").check()
    expect(page.locator("tt-chart[data-id=leave-values][data-live]")).to_be_visible()


def test_a_run_that_is_stopped_before_its_first_deal_says_so(page, site):
    page.route("**/wasm.bin", lambda route: None)
    page.goto(site + "lookahead/" + LAST)
    button(page, "Deal again").click()
    button(page, "Stop").click()
    expect(page.get_by_text("Stopped before the first deal")).to_be_visible()
    expect(page.locator(".stale:visible")).to_have_count(0)


def test_a_simulation_streams_is_stopped_and_ends_as_it_does_in_cpython(page, site, lexicon):
    example = lexicon.derived(lookahead.facts)
    page.goto(site + "embed/lookahead/?deals=1000")
    dealt, finding = page.get_by_text("Your average gain in"), page.locator(".finding > :visible")
    expect(finding).to_contain_text("More deals make the bands narrower", timeout=90_000)
    expect(dealt).not_to_have_text(dealt.text_content())

    second = page.locator(".average").nth(1)
    second.click()
    expect(page.locator("p[data-of]:visible")).to_contain_text(example.trial.rows[1].word)
    button(page, "Stop").click()
    expect(finding).to_contain_text(re.compile(r"Stopped after \d{1,3} deals"))

    page.get_by_label("10", exact=True).check()
    position = from_link(
        lexicon, {"game": "scrabble", "board": example.board, "rack": example.rack}
    )
    means = [round(row.mean) for row in finish(trial(position, 10, seed=1)).rows]
    expect(page.locator(".track b")).to_have_text(
        [f"{mean:+}".replace("-", "−") if mean else "0" for mean in means]
    )
    expect(button(page, "Deal again")).to_be_visible()
    expect(second).to_have_attribute("aria-pressed", "true")

    page.get_by_text("More", exact=True).click()
    page.get_by_label("Your rack").fill(example.rack[:1])
    expect(page.locator(".average").first).not_to_contain_text(example.trial.rows[0].word)
    expect(page.locator("[data-state=idle] .simulation:not(.stale)")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_plays_are_put_in_order_of_equity_and_back(page, site):
    page.goto(site + "plays/?by=equity")
    first = page.get_by_role("form", name="Legal plays").locator("label").first
    expect(first).to_contain_text("keeps", timeout=90_000)
    expect(first).to_have_class(re.compile("current"))
    page.get_by_label("Order the plays by").select_option("score")
    expect(first).not_to_contain_text("keeps")
    assert "by=" not in page.url


def test_the_expert_is_chosen_at_the_table_and_takes_its_turn(page, table_site):
    table = GameTable(page, table_site + FIRST_DEAL)
    table.press("New game")
    table.dialog.get_by_role("checkbox", name="Expert").check()
    table.press("Deal")
    expect(page.get_by_text("Computer · Expert")).to_be_visible()
    table.press("Pass")
    expect(table.moves.nth(1)).to_contain_text("Computer")
