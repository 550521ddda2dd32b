"""Each feature once through each way in, with the largest inputs that it takes. Slowest first."""

import json
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

import tiletalk
from bench.builds import Builder
from bench.timing import report, timed
from tiletalk.site.server import SiteServer

_COMMANDS = [
    "words",
    "find pattern *",
    "find pattern * --csv",
    "find pattern * --sort probability",
    "find hand aeinrst????",
    "find hand ??????? --through e",
    "find contains e",
]
_PLAYS = ["--top 10", "--by score", "--by equity", "--by equity --top 10", "--by simulation"]
_CHARTS = ["word-lengths", "play-scores", "rack-odds", "structure-trade", "letter-positions"]
_WORDS = "abandon+absence+account+accused+achieve+acquire+address+advance+adverse+against"
_ADDRESSES = [
    "?letters=aeinrstlocdmpue",
    "patterns/?pattern=e",
    "patterns/?pattern=tion",
    f"dawg/?words={_WORDS}",
    "middle/?board=e&rack=aeinrst&words=all",
    f"gaddag/?words={_WORDS}&mode=contains&q=a",
    "finder/?q=aeinrst????&sort=score",
    "finder/?mode=pattern&q=*&sort=probability",
    "structures/?through=e&rack=false",
    "structures/?through=es",
]
_FOLLOW_LINK = """async (href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector("[data-waiting]")) await frame();
  while (document.querySelector("[data-waiting]")) await frame();
}"""


def commands(builder: Builder, words: Path) -> None:
    """The command, with the list's lexicon in the cache."""
    builder.run("find", words, "prefix", "ca")
    runs = {
        line: partial(builder.run, line.split()[0], words, *line.split()[1:]) for line in _COMMANDS
    }
    _slowest_first(f"The command, with {words.name}", runs)


def plays(builder: Builder, positions: Path) -> None:
    """The command, on the middle position of a file, with two blanks on the rack."""
    lines = positions.read_text().splitlines()
    position = json.loads(lines[len(lines) // 2]) | {"rack": "AEINR??"}
    (file := builder.scratch / "position.json").write_text(json.dumps(position))
    builder.run("find", "eowl", "prefix", "ca")
    runs = {flags: partial(builder.run, "plays", "eowl", file, *flags.split()) for flags in _PLAYS}
    _slowest_first(f"`plays` in {position['game']}", runs)


def api(words: Path, scratch: Path) -> None:
    """The functions of the API."""
    with warnings.catch_warnings(action="ignore"):
        lexicon, saved = tiletalk.open_lexicon(words), scratch / "saved.gaddag"
        texts = [*lexicon]
        calls: dict[str, Callable[[], object]] = {
            "read_word_list": partial(tiletalk.read_word_list, words),
            "build_lexicon": partial(tiletalk.build_lexicon, texts),
            "save_lexicon": partial(tiletalk.save_lexicon, lexicon, saved),
            "load_lexicon": partial(tiletalk.load_lexicon, saved),
            "describe, 1,000 times": lambda: [*map(lexicon.describe, texts[:1000])],
        }
        calls |= {f"chart {id_}": partial(tiletalk.chart, id_, lexicon) for id_ in _CHARTS}
        _slowest_first(f"The API, with {words.name}", calls)


def pages(page: Page, site: SiteServer, name: str) -> None:
    """From a link until its figure has the answer, with Python running."""
    page.goto(site.url + "finder/?q=cat")
    page.get_by_role("status").get_by_text(" ms").wait_for()
    visits = {at: partial(page.evaluate, _FOLLOW_LINK, site.url + at) for at in _ADDRESSES}
    _slowest_first(f"The pages, with {name}", visits)


def _slowest_first(title: str, cases: Mapping[str, Callable[[], object]]) -> None:
    seconds = {name: timed(case) for name, case in cases.items()}
    print(title)
    for name in sorted(seconds, key=seconds.__getitem__, reverse=True):
        report(f"  {name:.46}", f"{seconds[name]:.2f} s")
