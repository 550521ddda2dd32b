"""Shares games out among processes, each of which has the lexicon."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Any

from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot

Map = Callable[[Callable[[Lexicon, int], Any], Iterable[int]], Iterator[Any]]

_lexicon: Lexicon
"""Set only in a process of the pool."""


def core_count() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_cores(lexicon: Lexicon, jobs: int) -> Iterator[Map]:
    """Give a `map` that calls `play(lexicon, number)` in `jobs` processes: with 1, in this one."""
    if jobs == 1:
        yield lambda play, numbers: map(partial(play, lexicon), numbers)
        return
    snapshot = dump_snapshot(lexicon, packed=False)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_process, (snapshot,))
    try:
        yield lambda play, numbers: pool.map(partial(_run, play), numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_process(snapshot: bytes) -> None:
    global _lexicon
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl+C too, and ends the pool.
    _lexicon = parse_snapshot(snapshot, is_ours=True)


def _run(play: Callable[[Lexicon, int], object], number: int) -> object:
    return play(_lexicon, number)
