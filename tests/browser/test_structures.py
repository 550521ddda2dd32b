"""The Structures slide, with all four structures measured under Pyodide."""

import re

from playwright.sync_api import expect

from tiletalk.figures.structures.numbers import facts


def test_the_browser_searches_all_four_as_the_build_does(site, page, sample):
    page.goto(f"{site}structures/")
    chart, field = page.locator("tt-chart").last, page.get_by_label("Find the words through")
    expect(chart).to_have_attribute("data-live", "")
    expect(chart).to_be_in_viewport(ratio=1)
    points = chart.locator(
        "svg text:visible", has_text=re.compile("^(Plain list|Trie|DAWG|GADDAG.*)$")
    )
    gains = chart.locator("svg text:visible", has_text=re.compile("^through "))
    others = len(sample.derived(facts).others)
    for names, boards in [(2, 0), (3, 0), *((4, 1 + more) for more in range(others + 1))]:
        expect(points).to_have_count(names)
        expect(gains).to_have_count(boards)
        page.keyboard.press("PageDown")
    expect(field).to_be_visible()
    letter, built = field.input_value(), chart.locator("td").all_text_contents()

    field.fill("ana")
    expect(chart.locator("figcaption")).to_contain_text("with ANA on the board", timeout=60_000)
    expect(page).to_have_url(f"{site}structures/?through=ana")
    expect(chart).to_have_attribute("data-id", "")

    field.fill("a1")
    expect(page.get_by_role("alert")).to_have_text("“1” is not a tile in this word list.")

    field.fill(letter)
    expect(chart.locator("td")).to_have_text(built)
    expect(chart).to_have_attribute("data-id", "structure-trade")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.get_by_text("More", exact=True).click()
    page.get_by_label("Use only the tiles of a rack").uncheck()
    expect(chart).to_contain_text(f"to find {len(sample.find('contains', letter)):,} words")
