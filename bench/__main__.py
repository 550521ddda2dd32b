"""`python -m bench [PART ...]` prints the figures of `docs/performance.md`."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from tools.chromium import launch_chromium

from bench import browser, builds, choosing, duels, finder, scenes, sweep, talks, workloads
from bench.line import LineServer
from tiletalk import resources
from tiletalk.site.build import build_site
from tiletalk.sources import Source, load_lexicon

PARTS = ("engine", "pages", "pyodide", "builds", "talks", "large", "sweep", "duels")


def main(parts: list[str]) -> None:
    """Run some parts of the benchmark."""
    reference = Path(os.environ.get("TILETALK_REFERENCE_DATA", "../shared/data")).resolve()
    if not reference.is_dir():
        sys.exit("The benchmark needs the reference data: set TILETALK_REFERENCE_DATA.")
    if set(parts) - set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    os.environ["TILETALK_EOWL"] = str(reference / "eowl")
    lexicon = load_lexicon(Source("eowl"))
    lines = (reference / "positions" / "scrabble.jsonl").read_text().splitlines()
    positions = [json.loads(line) for line in lines]

    print("Medians, with the quartiles in brackets.")
    for part in parts:
        print(f"\n{part}", flush=True)
        if part == "engine":
            builds.graph(lexicon)
            workloads.plays(lexicon, positions)
            choosing.equity(lexicon, positions)
            choosing.simulation(lexicon, positions)
        elif part == "duels":
            duels.duel(lexicon, "equity", games=2_000, minutes=30)
            duels.after_learning(load_lexicon(Source(str(reference / "dic" / "turkish.dic.zip"))))
        elif part == "pyodide":
            with sync_playwright() as playwright:
                browser.in_pyodide(launch_chromium(playwright).new_page(), lexicon, positions)
        elif part == "pages":
            site = LineServer(build_site(lexicon, resources.SLIDES).files)
            with site, LineServer(browser.stock_files()) as stock, sync_playwright() as playwright:
                chromium = launch_chromium(playwright)
                browser.cold_visits(chromium, site, stock)
                browser.embed_weights(chromium, site)
                scenes.presses(chromium, site)
                scenes.article(chromium, site)
                browser.walks(chromium, site)
                finder.typing(chromium.new_page(), site, lexicon)
                finder.own_list(chromium, site, lexicon)
        else:
            with TemporaryDirectory() as scratch:
                builder = builds.Builder(Path(scratch))
                if part == "builds":
                    builds.rebuilds(builder)
                    builds.python_chart(builder)
                    builds.exports(builder)
                elif part == "talks":
                    talks.text_decks(Path(scratch))
                    talks.against_earlier(Path(scratch))
                    with sync_playwright() as playwright:
                        talks.serving(launch_chromium(playwright).new_page(), Path(scratch))
                elif part == "sweep":
                    _sweep(builder, reference)
                else:
                    builds.large_lists(builder, lexicon, reference / "dic" / "catalan.dic.zip")


def _sweep(builder: builds.Builder, reference: Path) -> None:
    """The Catalan list is the largest to hand, and has tiles of several letters."""
    (few := builder.scratch / "few.txt").write_text("call\ncalls\nball\nfall\nerase\nstation")
    catalan = reference / "dic" / "catalan.dic.zip"
    for words in (few, catalan):
        sweep.commands(builder, words)
    sweep.plays(builder, reference / "positions" / "super-scrabble.jsonl")
    sweep.api(catalan, builder.scratch)
    for source in (Source("eowl"), Source(str(catalan))):
        lexicon = load_lexicon(source)
        site = LineServer(build_site(lexicon, resources.SLIDES).files)
        with site, sync_playwright() as playwright:
            sweep.pages(launch_chromium(playwright).new_page(), site, lexicon.provenance.name)


if __name__ == "__main__":
    main(sys.argv[1:] or [part for part in PARTS if part != "duels"])
