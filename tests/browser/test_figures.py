"""The contract of figures, on a page that has two of a kind."""

import pytest
from playwright.sync_api import expect

from support.talks import build_slide
from tiletalk.site.server import SiteServer
from tiletalk.sources import Source, load_lexicon

SLIDE = """
{{ figure("finder", q="se") }}
{{ figure("finder", mode="prefix", q="o") }}
{{ chart("word-lengths") }}
{{ chart("word-lengths", share=true) }}
"""


@pytest.fixture
def twins(tmp_path, tiny_list):
    with SiteServer(build_slide(tmp_path, load_lexicon(Source(str(tiny_list))), SLIDE)) as server:
        yield server.url


def test_two_of_a_kind_share_a_page_and_a_python_but_no_input(page, twins):
    page.goto(twins)
    first, second = page.locator("[data-figure=finder]").all()
    box = second.get_by_label("Tiles", exact=True)
    box.press("Home")
    box.press_sequentially("d")
    expect(second.locator(".results .word")).to_have_text(["dog"])
    expect(box).to_be_focused()
    assert box.evaluate("box => box.selectionStart") == 1
    first.get_by_text("More", exact=True).click()
    first.get_by_label("Ends with").check()
    expect(second.get_by_label("Starts with")).to_be_checked()
    page.get_by_label("Show as a share").last.uncheck()
    expect(page).to_have_url(f"{twins}?2.q=do&mode=suffix&2.share=false")
    assert len(page.workers) == 1

    page.reload()
    expect(first.locator(".results .word")).to_have_text(["horse"])
    expect(second.locator(".results .word")).to_have_text(["dog"])
    expect(page.locator("tt-chart svg").last).to_contain_text("Number of words")
