"""Shows on a terminal that slow work is going on. Quick work, and a pipe, get nothing."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BEFORE, _SECONDS_BETWEEN = 1, 0.2


@contextmanager
def showing_progress(label: str) -> Iterator[Callable[[float], None]]:
    """Once a `with` block has taken a second, show a clock until it ends.

    The block gets a function. If it calls that with the share that is done, a bar is shown too.
    """
    share, has_ended = 0.0, Event()

    def advance(done: float) -> None:
        nonlocal share
        share = done

    def show() -> None:
        if has_ended.wait(_SECONDS_BEFORE):
            return
        from tqdm import tqdm

        with tqdm(desc=label, total=1, leave=False, bar_format="{desc}…") as bar:
            while not has_ended.wait(_SECONDS_BETWEEN):
                bar.n, bar.bar_format = share, "{l_bar}{bar}|" if share else "{desc}… {elapsed}"
                bar.refresh()

    if not sys.stderr.isatty():
        yield advance
        return
    (painter := Thread(target=show, daemon=True)).start()
    try:
        yield advance
    finally:
        has_ended.set()
        painter.join()


def with_progress(items: Sequence[T], label: str) -> Iterator[T]:
    """Yield some items, and show how far a slow loop over them has come."""
    with showing_progress(label) as advance:
        for index, item in enumerate(items):
            advance(index / len(items))
            yield item
