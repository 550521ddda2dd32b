"""What an author's Markdown makes, in a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, scrolls_sideways
from support.lexicons import lexicon_of
from tiletalk.site.build import build_site
from tiletalk.site.server import SiteServer

SLIDES = Path(__file__).parents[1] / "released" / "2" / "slides"


@pytest.fixture(scope="module")
def url():
    with SiteServer(build_site(lexicon_of(["cat", "dog", "horse"]), SLIDES).files) as server:
        yield server.url


def test_every_form_fits_a_phone_and_a_chart_opens_with_its_details(page, url):
    page.set_viewport_size(NARROW)
    page.goto(url + "marks/")
    table = page.get_by_role("group", name="Table", exact=True)
    assert table.evaluate("box => box.scrollWidth > box.clientWidth")
    expect(page.get_by_text("Who came").first).to_be_hidden()
    page.get_by_text("Our nights").click()
    expect(page.get_by_text("Who came").first).to_be_visible()
    assert (scrolls_sideways(page), axe_violations(page)) == (False, [])


def test_a_slide_can_do_without_controls_and_a_description(page, url):
    page.goto(url + "lengths/")
    expect(page.locator("[name=share]")).to_be_checked()
    expect(page.locator("[name=share]")).to_be_hidden()
    number, button = page.locator(".heading .kicker").bounding_box(), page.locator(".take")
    assert button.bounding_box()["y"] >= number["y"] + number["height"]
