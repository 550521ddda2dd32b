"""The slides about choosing a play, in Chromium with the real engine."""

import re

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations
from support.game_table import FIRST_DEAL, GameTable
from support.layout import WALLS, phone_faults, resize, wall_faults
from tiletalk.drawing.board.links import from_link
from tiletalk.engine.work import finish
from tiletalk.figures.leaves import numbers as leaves
from tiletalk.figures.lookahead import numbers as lookahead
from tiletalk.figures.lookahead.trial import trial


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_reader_picks_the_top_score_and_watches_it_fall_behind(page, site, sample):
    (top, best), (second, _), *_ = sample.derived(leaves.facts).dilemmas
    page.goto(site + "leaves/")
    verdict, totals = page.locator(".quiz-verdict:visible"), page.locator(".total:visible")
    button(page, f"{top.word} for {top.score}").click()
    expect(verdict).to_contain_text("what stays on the rack")
    expect(totals).to_have_count(0)

    button(page, "Play on").click()
    expect(page.locator(".deal:visible")).to_have_count(2)
    expect(button(page, "Skip")).to_be_visible()
    page.keyboard.press("a")
    expect(verdict).to_contain_text("Not this time.")
    expect(totals).to_have_text([str(one.score + one.next_turn) for one in (top, best)])
    page.reload()
    expect(verdict).to_contain_text("Not this time.")

    button(page, "Why?").click()
    expect(verdict).to_contain_text(f"equity, and {best.word} has more")
    button(page, "Another turn").click()
    expect(verdict).to_contain_text(f"No play scores more than {second.word}")
    page.go_back()
    expect(verdict).to_contain_text(f"{best.word} has more")
    page.get_by_label("Every tile").check()
    expect(page.locator("tt-chart[data-id=leave-values][data-live]")).to_be_visible()


def test_the_last_step_fits_a_wall_and_a_phone(page, eowl_site):
    page.goto(eowl_site + "leaves/?example=3&guess=best&step=3")
    for screen, least_text in WALLS:
        resize(page, screen)
        assert wall_faults(page, least_text) == []
    resize(page, NARROW)
    assert phone_faults(page) + axe_violations(page) == []


def test_a_simulation_streams_is_stopped_and_ends_as_it_does_in_cpython(page, site, sample):
    example = sample.derived(lookahead.facts)
    page.goto(site + "embed/lookahead/?deals=1000")
    dealt, finding = page.locator(".dealing .title"), page.locator(".finding > :visible")
    expect(finding).to_contain_text("More deals make the lines shorter", timeout=90_000)
    expect(dealt).not_to_have_text(dealt.text_content())

    second = page.locator(".estimate").nth(1)
    second.click()
    expect(page.locator(".replies .title:visible")).to_contain_text(example.trial.rows[1].word)
    button(page, "Stop").click()
    expect(finding).to_contain_text(re.compile(r"Stopped after \d{1,3} deals"))

    page.get_by_label("10 deals").check()
    position = from_link(sample, {"game": "scrabble", "board": example.board, "rack": example.rack})
    means = [round(row.mean) for row in finish(trial(position, 10, seed=1)).rows]
    expect(page.locator(".track b")).to_have_text(
        [f"{mean:+}".replace("-", "−") if mean else "0" for mean in means]
    )
    expect(button(page, "Deal again")).to_be_visible()
    expect(second).to_have_attribute("aria-pressed", "true")


def test_the_plays_are_put_in_order_of_equity_and_back(page, site):
    page.goto(site + "plays/?by=equity")
    first = page.get_by_role("listbox").get_by_role("option").first
    expect(first).to_contain_text("keeps", timeout=90_000)
    expect(page.locator(".chosen h2")).to_have_attribute(
        "data-name", first.get_attribute("data-name")
    )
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
