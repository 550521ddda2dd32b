"""The one door to the browser's Python: a request in, its replies out. Nothing is kept here.

A request is `draw`, or one of a figure's `requests`, as "finder.more". `tools/request_types.py`
turns their annotations into the types that the scripts are checked against.
"""

import inspect
import json
import time
from collections.abc import Callable, Generator, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from tiletalk import resources
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.masking import lexicon_for
from tiletalk.engine.lexicon import Lexicon, Progress
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError

SLICE_SECONDS = 0.05
"""How long work may go on before the worker looks for other requests, and for a cancellation."""


@cache
def figure_names() -> list[str]:
    """Return the name of every folder that has a figure."""
    return sorted(path.parent.name for path in resources.FIGURES.glob("*/figure.py"))


def figure_named(name: str) -> Figure:
    """Import a figure only now, so that the browser compiles no more than a page uses."""
    figure: Figure = import_module(f"tiletalk.figures.{name}.figure").FIGURE
    return figure


def draw(lexicon: Lexicon, figure: str, inputs: dict[str, str], element_id: str) -> Work[str]:
    """Return a figure's HTML for new inputs."""
    return figure_named(figure).draw(lexicon, inputs, element_id)


def handle(
    lexicon: Lexicon, name: str, arguments: str, data: Any = None, progress: Progress | None = None
) -> Iterator[str | bytes]:
    """Yield any `{"share"}` and `{"interim"}`, then `{"answer"}`, or `{"error"}` for bad input.

    `arguments` and the replies are JSON, but an answer that is bytes is given as it is. A request
    gets the page's `data` as bytes, and `progress`, by having keyword-only arguments so named.
    """
    request = _request(name)
    extras = {"data": None if data is None else data.to_bytes(), "progress": progress}
    wanted = {key: extras[key] for key in inspect.getfullargspec(request).kwonlyargs}
    try:
        given = json.loads(arguments)
        if request is not draw:  # A drawing's template needs to know that there are hidden words.
            lexicon = lexicon_for(lexicon, given.get("inputs", {}))
        answer = request(lexicon, **given, **wanted)
        if isinstance(answer, Generator):
            answer = yield from _in_slices(answer)
        yield answer if isinstance(answer, bytes) else json.dumps({"answer": answer})
    except TiletalkError as error:
        yield json.dumps({"error": str(error)})


def _request(name: str) -> Callable[..., Any]:
    figure, _, function = name.rpartition(".")
    offered = figure_named(figure).requests if figure else [draw]
    return {request.__name__: request for request in offered}[function]


def _in_slices(work: Work[object]) -> Generator[str, None, object]:
    began = time.perf_counter()
    while True:
        try:
            so_far = next(work)
        except StopIteration as end:
            return end.value
        is_share = isinstance(so_far, float | int)
        if not is_share or time.perf_counter() - began >= SLICE_SECONDS:
            yield json.dumps({"share" if is_share else "interim": so_far})
            began = time.perf_counter()
