"""What a reader waits for, in Chromium."""

import json
import subprocess
from math import inf
from pathlib import Path

import jinja2
import markupsafe
from playwright.sync_api import Browser, Page, Worker

from bench.line import LineServer
from bench.timing import report, report_pair
from bench.workloads import Positions
from tiletalk import resources
from tiletalk.engine.lexicon import Lexicon, dump_snapshot
from tiletalk.site.server import SiteServer

ROOT = Path(__file__).parent.parent
ROUNDS = 7
WALKS = 10

NOTE_ANSWERS = """new MutationObserver(() => {
  if (document.querySelector("[role=status]")?.textContent.includes(" ms")) {
    window.started ??= performance.now();
  }
}).observe(document, {subtree: true, childList: true})"""

FIRST_PAINT = """new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) done(paint.startTime);
}).observe({type: "paint", buffered: true}))"""

_ASK_THE_FINDER = """(link) => {
  [link.search, window.pressed] = ["?q=retains", performance.now()];
  link.click();
}"""

# It returns no element, since Playwright would hold on to that, and so to its whole slide.
_IS_SETTLED = """(index) => document.querySelectorAll(".rail ol a")[index].ariaCurrent
  && !document.querySelector("[data-engine=busy], .stale")
  && ![...document.querySelectorAll("tt-chart:not([data-live])")].some((one) => one.clientWidth)"""


def stock_files() -> dict[str, bytes]:
    """Return a site that only starts Pyodide."""
    paths = [
        *(ROOT / "node_modules" / "pyodide").iterdir(),
        ROOT / "bench" / "stock" / "index.html",
    ]
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def cold_visits(browser: Browser, site: LineServer, stock: LineServer) -> None:
    """Each visit has a new profile. The first round, which warms the servers, is not counted."""

    def visit(server: LineServer, path: str, moment: str = "", megabits: float = inf) -> float:
        server.sent, server.megabits = 0, megabits
        with browser.new_context() as profile:
            page = profile.new_page()
            page.add_init_script(NOTE_ANSWERS)
            page.goto(server.url + path)
            if not moment:
                page.wait_for_function("() => window.started", polling=250)
            return float(page.evaluate(moment or "started")) / 1000

    def later_visit() -> float:
        """From the link to a query of the finder, with Python started five slides before."""
        with browser.new_context() as profile:
            page = profile.new_page()
            page.add_init_script(NOTE_ANSWERS)
            page.goto(site.url + "patterns/")
            page.locator("[data-engine=ready]").wait_for(state="attached")
            for name in ("trie", "dawg", "middle", "gaddag"):
                _turn_to(page, name)
            page.locator(".rail ol a[href$='/finder/']").evaluate(_ASK_THE_FINDER)
            page.wait_for_function("() => window.started", polling=250)
            return float(page.evaluate("started - pressed")) / 1000

    rounds = [
        (
            visit(site, "finder/?q=retains", megabits=20),
            visit(stock, "", megabits=20),
            visit(site, "small-plays/", FIRST_PAINT),
            later_visit(),
            visit(site, "finder/?q=retains"),
            visit(stock, ""),
        )
        for _ in range(ROUNDS + 1)
    ]
    slow_finder, slow_bare, paint, later, finder, bare = map(list, zip(*rounds[1:], strict=True))
    report_pair("The finder's first answer, against stock Pyodide", finder, bare)
    report_pair("  at 20 Mbit/s", slow_finder, slow_bare)
    report("  bytes sent", f"{site.sent:,} against {stock.sent:,}")
    report_pair("Its first answer later in a visit, against cold", later, finder)
    report_pair("A slide on screen, against stock Pyodide", paint, bare)


def walks(browser: Browser, site: SiteServer) -> None:
    """Go through the whole show again and again, waiting for each slide's figure."""
    with browser.new_context() as profile:
        page = profile.new_page()
        workers: list[Worker] = []
        page.on("worker", lambda worker: workers.append(worker))
        page.goto(site.url)
        memories = []
        for _ in range(WALKS):
            for index in range(page.locator(".rail ol a").count()):
                _press(page, "Shift+ArrowRight" if index else "Home", index)
            memories.append(_memory(browser, page))
    report(f"Python workers started in {WALKS} walks of the show", len(workers))
    for what, once in memories[0].items():
        last = memories[-1][what]
        figures = f"{last / 1e6:.1f} MB against {once / 1e6:.1f} MB: {last / once:.2f}×"
        report(f"{what} after {WALKS} walks, against one", figures)


def _turn_to(page: Page, name: str) -> None:
    """Go on to the next slide, which has this name."""
    link = page.locator(f".rail ol a[href$='/{name}/']")
    _press(page, "Shift+ArrowRight", int(link.inner_text()) - 1)


def _press(page: Page, key: str, index: int) -> None:
    page.keyboard.press(key)
    page.wait_for_function(_IS_SETTLED, arg=index)


def _memory(browser: Browser, page: Page) -> dict[str, int]:
    """Return bytes in use once garbage is collected. The tab's process also holds its Python."""
    tab = page.context.new_cdp_session(page)
    tab.send("HeapProfiler.collectGarbage")
    heap = tab.send("Runtime.getHeapUsage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(one["id"]) for one in processes if one["type"] == "renderer")
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()
    return {
        "The tab's memory": 1024 * max(map(int, kibibytes)),
        "The page's heap": heap["usedSize"] + heap["embedderHeapUsedSize"],
    }


def in_pyodide(page: Page, lexicon: Lexicon, positions: Positions) -> None:
    """Run the workloads in the browser's Python, and print what they print."""
    sources = [
        *resources.browser_files(),
        *resources.DATA.rglob("*.toml"),
        *resources.DATA.rglob("*.json"),
        *resources.figure_templates(),
        *ROOT.glob("bench/*.py"),
    ]
    texts = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sources}
    for library in (jinja2, markupsafe):
        for path in Path(library.__path__[0]).glob("*.py"):
            texts[f"{library.__name__}/{path.name}"] = path.read_text("utf-8")
    texts["positions.json"] = json.dumps(positions)
    files = stock_files() | {"snapshot": dump_snapshot(lexicon, packed=False)}
    page.on("console", lambda message: print(message.text, flush=True))
    with SiteServer(files) as server:
        page.goto(server.url)
        page.wait_for_function("() => window.started")
        page.evaluate(
            """async (texts) => {
              texts.snapshot = await (await fetch("snapshot")).bytes();
              for (const [name, content] of Object.entries(texts)) {
                pyodide.FS.mkdirTree(`/home/pyodide/${name}`.replace(/[^/]*$/, ""));
                pyodide.FS.writeFile(name, content);
              }
              pyodide.runPython("import sys; sys.path.append('site_src'); import bench.in_browser");
            }""",
            texts,
        )


def embed_weights(browser: Browser, site: SiteServer) -> None:
    """All that each embed fetches for a new reader who leaves it alone."""
    for embed in json.loads(site.files["embed/index.json"]):
        site.sent = 0
        with browser.new_context() as profile:
            profile.new_page().goto(f"{site.url}embed/{embed['id']}/", wait_until="networkidle")
        report(f"/embed/{embed['id']}/", f"{site.sent / 1000:,.0f} kB")
