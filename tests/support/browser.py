"""Real Chromium, watched for what no page may do."""

import re
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WIDE = {"width": 1440, "height": 900}
NARROW = {"width": 360, "height": 740}


def watch(context):
    """Return a list that gathers console errors, uncaught errors and requests to other hosts."""
    faults = []

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname != "127.0.0.1":
            faults.append(f"left the site: {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"console: {message.text} at {message.location['url']}")

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(f"uncaught: {error.error}"))
    return faults


def expect_slide(page, url, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page).to_have_title(re.compile(f"^{re.escape(title)}( · |$)"))
    expect(page).to_have_url(url)
    page.wait_for_load_state()


def wait_for_python(page):
    page.locator("[data-engine=ready]").first.wait_for(state="attached")


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    options = {"iframes": False, "resultTypes": ["violations"]}  # To describe a pass takes time.
    violations = page.evaluate("how => axe.run(how).then(result => result.violations)", options)
    return [(found["id"], [node["html"] for node in found["nodes"][:3]]) for found in violations]


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def settle(page):
    """Wait until Python is idle, the charts in view are live, and nothing is still moving."""
    page.wait_for_load_state()
    expect(page.locator("[data-engine=busy], .stale")).to_have_count(0, timeout=90_000)
    for chart in page.locator("tt-chart:visible").all()[:1]:
        if page.evaluate("Boolean(customElements.get('tt-chart'))"):
            expect(chart).to_have_attribute("data-live", "")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_finger(page, start, end):
    """Drag a real finger. It rests before it lifts, since a fling would swallow the next tap."""
    browser, began = page.context.new_cdp_session(page), time.time() - 1
    touches = [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]
    for step, (kind, places) in enumerate(touches):
        points = [{"x": x, "y": y} for x, y in places]
        event = {"type": kind, "touchPoints": points, "timestamp": began + step / 5}
        browser.send("Input.dispatchTouchEvent", event)


def swipe(page, locator, distance):
    """Drag a finger across the middle of an element."""
    locator.scroll_into_view_if_needed()
    x, y = middle_of(locator)
    drag_finger(page, (x - distance / 2, y), (x + distance / 2, y))
