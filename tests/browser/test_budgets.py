"""Bytes on the wire, as Chromium asks for them and our server compresses them."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import settle
from support.sites import MOUNT
from tiletalk.site.server import SiteServer
from tiletalk.site.weights import page_weights

STOCK_PYODIDE_BYTES = 6_385_705
"""What the same server sends to start it, as `make bench` counts."""
LIGHT_SLIDES = [
    "",
    "small-plays/",
    "sparseness/",
    "racks/",
    "conclusion/",
    "values/",
    "towns/",
    "about/",
]


@pytest.fixture
def server(site_files):
    with SiteServer(site_files, mount=MOUNT) as server:
        yield server


def test_even_the_heaviest_embeds_and_slides_without_python_are_light(new_page, server, site_files):
    embeds = json.loads(site_files["embed/index.json"])
    live, still = (
        [f"embed/{e['id']}/" for e in embeds if e["live"] == is_] for is_ in (True, False)
    )
    paths = []
    for kind in (LIGHT_SLIDES, live, still):
        weights = page_weights(site_files, kind)
        paths += sorted(kind, key=weights.get)[-2:]
    for path in paths:
        page, server.sent = new_page(), 0
        # Leaves out the prefetch for the next slide, which waits until this one is interactive.
        page.add_init_script("navigator.connection.__defineGetter__('saveData', () => true)")
        page.goto(server.url + path)
        page.evaluate("document.fonts.ready")
        assert 20_000 < server.sent <= 300_000, path
        page.close()


def test_a_cold_visit_to_the_finder_costs_no_more_than_stock_pyodide(page, server, eowl_files):
    server.files = eowl_files
    page.goto(server.url + "finder/?q=retains")
    settle(page)
    expect(page.get_by_role("status")).to_contain_text(" ms")
    assert 4_000_000 < server.sent <= STOCK_PYODIDE_BYTES
