"""What a reader waits for, in Chromium, over the loopback."""

import json
from pathlib import Path

from playwright.sync_api import Browser, Page

from bench.timing import report, report_pair, spread
from bench.workloads import Positions, racks
from tiletalk import resources
from tiletalk.lexicon import Lexicon, dump_snapshot
from tiletalk.site.server import SiteServer

ROOT = Path(__file__).parent.parent
ROUNDS = 11

_NOTE_ANSWERS = """new MutationObserver(() => {
  if (document.querySelector("[role=status]")?.textContent.includes(" ms")) {
    window.started ??= performance.now();
  }
}).observe(document, {subtree: true, childList: true})"""

_PAINT = """new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) done(paint.startTime);
}).observe({type: "paint", buffered: true}))"""

_TYPE = """(text) => new Promise((done) => {
  const [box, start] = [document.querySelector("[name=q]"), performance.now()];
  const laidOut = () => done((document.body.offsetHeight, performance.now() - start));
  new MutationObserver(laidOut).observe(document.querySelector(".results"), {childList: true});
  box.value = text;
  box.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def stock_files() -> dict[str, bytes]:
    """Return a site that only starts Pyodide."""
    paths = [
        *(ROOT / "node_modules" / "pyodide").iterdir(),
        ROOT / "bench" / "stock" / "index.html",
    ]
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def cold_visits(browser: Browser, site: SiteServer, stock: SiteServer) -> None:
    """Each visit has a new profile. The first round, which warms the servers, is not counted."""

    def visit(server: SiteServer, path: str, moment: str = "") -> float:
        server.sent = 0
        with browser.new_context() as profile:
            page = profile.new_page()
            page.add_init_script(_NOTE_ANSWERS)
            page.goto(server.url + path)
            if not moment:
                page.wait_for_function("() => window.started", polling=250)
            return float(page.evaluate(moment or "started")) / 1000

    rounds = [
        (visit(site, "small-plays/", _PAINT), visit(site, "finder/"), visit(stock, ""))
        for _ in range(ROUNDS + 1)
    ]
    paint, finder, bare = map(list, zip(*rounds[1:], strict=True))
    report_pair("The finder's first answer, against stock Pyodide", finder, bare)
    report("  bytes sent", f"{site.sent:,} against {stock.sent:,}")
    report_pair("A slide on screen, against stock Pyodide", paint, bare)


def typing(page: Page, site: SiteServer, lexicon: Lexicon) -> None:
    """From a keystroke to the words laid out."""
    page.add_init_script(_NOTE_ANSWERS)
    page.goto(site.url + "finder/")
    page.wait_for_function("() => window.started")
    for blanks in (0, 2):
        texts = ["".join(lexicon.alphabet.faces_of(rack)) for rack in racks(lexicon, blanks, 31)]
        seconds = [page.evaluate(_TYPE, text) / 1000 for text in texts]
        report(f"A typed hand with {blanks} blanks, on the page", spread(seconds))


def in_pyodide(page: Page, lexicon: Lexicon, positions: Positions) -> None:
    """Run the workloads in the browser's Python, and print what they print."""
    sources = [*resources.engine_files(), *resources.DATA.rglob("*.toml"), *ROOT.glob("bench/*.py")]
    texts = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sources}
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
