"""Building talks: beside Marp, beside an earlier tiletalk, and while an author types."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import Page

from bench.browser import FIRST_PAINT
from bench.timing import interleave, report, report_pair, spread
from tiletalk import resources

ROUNDS = 7
MARP = "@marp-team/marp-cli@4.5.1"
EARLIER = "344364b"
_SLIDE = """# Slide {0}

Some words about **topic {0}**, with a [link](https://example.org/{0}) and `code`.

- A first point
- A second point, *longer* than the first
"""


def _run(folder: Path, *command: str | Path) -> None:
    """Run a command with an empty cache, and no earlier build to replace."""
    shutil.rmtree(folder / "dist", ignore_errors=True)
    environment = os.environ | {"TILETALK_CACHE": mkdtemp(dir=folder.parent)}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def text_decks(scratch: Path) -> None:
    """Cold builds of decks that hold only text, against Marp's command on the same file."""
    folder = Path(mkdtemp(dir=scratch))
    _run(folder, "npm", "install", "--prefix", folder, MARP)
    marp = (folder / "node_modules" / ".bin" / "marp", "--no-stdin", "talk.md")
    ours = (sys.executable, "-m", "tiletalk", "build", "--slides", "talk.md")
    sizes = {}
    for count, settings in [(20, ""), (20, "pages = []"), (200, "pages = []")]:
        (folder / "talk.md").write_text("\n---\n\n".join(map(_SLIDE.format, range(count))))
        if settings:
            (folder / "tiletalk.toml").write_text(settings)
        theirs, own = interleave(
            range(ROUNDS), lambda _: _run(folder, *marp), lambda _: _run(folder, *ours)
        )
        sizes[count] = _size(folder / "dist")
        report_pair(
            f"{count} slides of text, {settings or 'no settings'}, against Marp", own, theirs
        )
        report("  the site", f"{sizes[count] / 1e6:.2f} MB", f"{sizes[count] / sizes[20]:.1f}×")


def against_earlier(scratch: Path) -> None:
    """A cold build of the EOWL's show, against that of an earlier commit."""
    folder = Path(mkdtemp(dir=scratch))
    _run(folder, "git", "clone", "--no-checkout", resources.ROOT, ".")
    _run(folder, "git", "checkout", EARLIER)
    _run(folder, "make", "setup", f"PYTHON={Path(sys.executable).resolve()}")
    build = ("-m", "tiletalk", "build", "--words", "eowl")
    times = interleave(
        range(3),
        lambda _: _run(folder, sys.executable, *build),
        lambda _: _run(folder, folder / ".venv" / "bin" / "python", *build),
    )
    report_pair(f"A cold build of the show, against {EARLIER}", *times)


def serving(page: Page, scratch: Path) -> None:
    """From saving one slide of the whole show, until the browser paints the change."""
    slides = shutil.copytree(resources.SLIDES, scratch / "served")
    slide = next(slides.glob("*-dawg.md"))
    command = [sys.executable, "-m", "tiletalk", "serve", "--port", "0", "--words", "eowl"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--slides", slides], text=True, **pipes) as server:  # type: ignore[call-overload]
        page.goto(server.stdout.readline().split()[1] + "dawg/?scene=2")
        reloads, paints = [], []
        for _ in range(ROUNDS):
            page.wait_for_timeout(1000)  # The scene comes to rest while an author types.
            edited = slide.read_text("utf-8").replace("title: ", "title: A", 1)
            with page.expect_event("load"):
                saved = time.time()
                slide.write_text(edited, "utf-8")
            reloads.append(page.evaluate("performance.timeOrigin") / 1000 - saved)
            paints.append(reloads[-1] + page.evaluate(FIRST_PAINT) / 1000)
        server.terminate()
    report("From saving a slide until `serve` shows it", spread(paints))
    report("  until its page begins to reload", spread(reloads))
