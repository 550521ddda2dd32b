"""The Racks slide in a browser."""

import re

from playwright.sync_api import expect

from support.browser import axe_violations


def test_the_choice_of_chart_lives_in_the_url(site, page):
    odds, words, stems = (page.locator(f"[data-id=rack-{n}]") for n in ("odds", "words", "stems"))
    page.goto(f"{site}racks/?show=stems")
    expect(page.locator(".prose").first).to_contain_text("1.31%")
    expect(stems).to_have_attribute("data-live", "")
    expect(stems.locator("svg")).to_contain_text(re.compile(r"IOSTTU.*\+ E I R"))
    expect(stems).to_be_in_viewport(ratio=1)
    expect(odds).to_be_hidden()
    assert axe_violations(page) == []

    page.get_by_role("radio", name="Odds").check()
    expect(page).to_have_url(f"{site}racks/?show=odds")
    expect(odds.locator("svg")).to_contain_text("1.31%")
    expect(odds).to_be_visible()
    expect(words).to_be_hidden()
    expect(stems).to_be_hidden()

    page.goto(f"{site}racks/?show=nothing")
    expect(page.get_by_role("alert")).to_have_text(
        "“show” must be one of odds, words, stems, not “nothing”."
    )
