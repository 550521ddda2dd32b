"""How soon a scene begins, and how much a reader downloads."""

from playwright.sync_api import Browser

from bench.timing import percentile_95, report, spread
from tiletalk.site.server import SiteServer

_NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} }"
_PRESS = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => done((document.body.offsetHeight, performance.now() - start)));
  }).observe(document.querySelector("main"), {subtree: true, attributeFilter: ["data-when"]});
  dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
})"""
_SLIDES = "(links) => links.map((link) => [link.href, +(link.dataset.count ?? 1)])"


def presses(browser: Browser, site: SiteServer) -> None:
    """From each press of Page Down within a slide, until the next scene is laid out."""
    page, seconds, weights = browser.new_page(), [], {}
    page.goto(site.url)
    for url, count in page.locator(".rail ol a").evaluate_all(_SLIDES):
        with browser.new_context(viewport={"width": 1280, "height": 720}) as profile:
            site.sent, page = 0, profile.new_page()
            page.add_init_script("navigator.connection.__defineGetter__('saveData', () => true)")
            page.add_init_script(_NO_PYTHON)
            page.goto(url, wait_until="networkidle")
            for _ in range(count - 1):
                seconds.append(page.evaluate(_PRESS) / 1000)
                page.wait_for_timeout(1000)
            weights[url.removeprefix(site.url)] = site.sent
    report("A press, until the next scene moves", spread(seconds), percentile_95(seconds))
    heaviest = max(weights, key=weights.__getitem__)
    report(f"The heaviest slide, /{heaviest}", f"{weights[heaviest] / 1000:,.0f} kB")


def article(browser: Browser, site: SiteServer) -> None:
    """The bytes of /read/ as it opens, and once it has been scrolled to its end."""
    with browser.new_context() as profile:
        site.sent, page = 0, profile.new_page()
        page.add_init_script(_NO_PYTHON)
        page.goto(site.url + "read/", wait_until="networkidle")
        report("/read/, as it opens", f"{site.sent / 1000:,.0f} kB")
        for chapter in page.locator(".chapter[data-slide]").all():
            chapter.evaluate("(chapter) => chapter.scrollIntoView()")
            chapter.locator("p.view").wait_for(state="detached")
        page.wait_for_load_state("networkidle")
        report("/read/, with every figure and no Python", f"{site.sent / 1000:,.0f} kB")
