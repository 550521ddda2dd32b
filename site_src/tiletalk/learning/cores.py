"""Shares games out among processes, each of which has the lexicon."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Self, TypeVar

from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot

T = TypeVar("T")

_lexicon: Lexicon
"""Set only in a process of the pool."""


def core_count() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Cores:
    """A pool of `jobs` processes, for a `with` block. With one job, games run in this process."""

    def __init__(self, lexicon: Lexicon, jobs: int) -> None:
        self._lexicon, self._pool = lexicon, None
        if jobs > 1:
            snapshot = dump_snapshot(lexicon, packed=False)
            self._pool = ProcessPoolExecutor(
                jobs, get_context("spawn"), _start_process, (snapshot,)
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, play: Callable[[Lexicon, int], T], numbers: Iterable[int]) -> Iterator[T]:
        """Yield `play(lexicon, number)` for each number, in order."""
        if self._pool:
            return self._pool.map(partial(_run, play), numbers)
        return map(partial(play, self._lexicon), numbers)


def _start_process(snapshot: bytes) -> None:
    global _lexicon
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl+C too, and ends the pool.
    _lexicon = parse_snapshot(snapshot, is_ours=True)


def _run(play: Callable[[Lexicon, int], T], number: int) -> T:
    return play(_lexicon, number)
