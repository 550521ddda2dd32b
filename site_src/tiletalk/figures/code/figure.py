"""A build runs each program once. In the browser, `run` is asked of a Python of its own."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.figures.code.programs import PROGRAMS
from tiletalk.figures.code.running import execute


class Result(TypedDict):
    """What a run shows, and the line at fault, if any."""

    html: str
    line: int | None


def run(
    lexicon: Lexicon, source: str, element_id: str, *, progress: Callable[[str], None]
) -> Result:
    """Run some code. `progress` gets its output as it comes, and first "" to start the clock."""
    progress("")
    done = execute(source, lexicon, progress)
    html = render("figures/code/result.html", run=done, id=element_id)
    return Result(html=html, line=done.lines[0][0] if done.lines else None)


def _records(lexicon: Lexicon, program: str) -> dict[str, object]:
    """All are drawn, whichever is chosen: the handout shows each, and choosing needs no Python."""
    from tiletalk.drawing.highlight import highlighted  # Only a build has it.

    run_quietly = partial(run, lexicon, progress=lambda _: None)
    return {"programs": PROGRAMS, "highlighted": highlighted, "run": run_quietly}


FIGURE = Figure(
    "figures/code",
    [Choice("program", "Program", "trie", options=[(one.name, one.label) for one in PROGRAMS])],
    _records,
    title="Run a trie, a DAWG or a GADDAG",
    requests=[run],
)
