"""A returning reader, on a host like GitHub Pages, which ignores our headers and caches it all."""

import gzip

import pytest
from playwright.sync_api import expect

from tiletalk.site.server import SiteServer

ALL_WORDS = "?mode=pattern&q=*"


def cacheable(files):
    return files | {"_headers": b"/*\n  Cache-Control: max-age=600\n"}


def harmed(files, ending, harm):
    """Without the file of this ending, or with it changed."""
    [name] = [name for name in files if name.endswith(ending)]
    others = {other: files[other] for other in files if other != name}
    return cacheable(others | ({name: harm(files[name])} if harm else {}))


def cut_short(content):
    return content[: len(content) // 2]


def loads_of(page):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    return loads


@pytest.fixture
def page(new_page):
    return new_page(errors_expected=True)


def test_a_cached_page_gives_way_to_the_new_build_with_its_overview(page, deploys):
    pets, birds = map(cacheable, deploys)
    with SiteServer(pets) as host:
        page.goto(host.url + "handout/")
        page.goto(host.url)
        host.files = birds
        for path in ("handout/", ""):
            page.goto(host.url + path, wait_until="commit")
            expect(page.get_by_role("heading", level=1)).to_have_text("Birds")
        assert "Birds" in page.locator(".overview").text_content()


def test_an_open_page_whose_words_are_gone_reloads_once_and_answers(page, deploys):
    pets, birds = map(cacheable, deploys)
    [old_words] = [name for name in pets if name.endswith("gaddag.bin")]
    with SiteServer(pets) as host:

        def deploy(route):
            host.files = birds
            route.continue_()

        page.context.route(host.url + old_words, deploy)
        loads = loads_of(page)
        page.goto(host.url + ALL_WORDS)
        expect(page.locator(".results .word")).to_have_text(["robin", "wren", "hen", "owl"])
        assert len(loads) == 2


@pytest.mark.parametrize("harm", [None, cut_short])
def test_a_page_whose_script_is_broken_reloads_only_once(page, deploys, harm):
    with SiteServer(harmed(deploys[0], "/page.js", harm)) as host:
        loads = loads_of(page)
        page.goto(host.url + "handout/", wait_until="commit")
        page.wait_for_function(
            "() => performance.getEntriesByType('navigation')[0]?.type === 'reload'"
        )
        page.wait_for_load_state("networkidle")
        assert len(loads) == 2

        host.files = cacheable(deploys[0])
        page.goto(host.url + "charts/", wait_until="commit")
        expect(page.get_by_role("button", name="Save for offline")).to_be_visible()


def test_try_again_gets_past_the_cache_and_answers_the_query_on_screen(page, deploys):
    """Each try meets another fault. One that is served from the cache fails the last try too."""
    first, *later = (
        harmed(deploys[0], file, harm)
        for file, harm in [
            ("/wasm.bin", None),
            ("/stdlib.bin", cut_short),
            ("/worker.js", None),
            ("/loader.js", None),
            ("/python.js", cut_short),
            ("/gaddag.bin", lambda data: data[:-9]),
            ("/gaddag.bin", lambda data: gzip.compress(gzip.decompress(data)[:-9])),
        ]
    )
    with SiteServer(first) as host:
        page.goto(host.url + ALL_WORDS)
        page.get_by_label("Tiles", exact=True).fill("*o*")
        for files in [*later, cacheable(deploys[0])]:
            expect(page.get_by_role("alert")).to_contain_text("could not start")
            host.files = files
            page.get_by_role("button", name="Try again").click()
        expect(page.locator(".results .word")).to_have_text(["horse", "dog"])
