"""Times rivals side by side, and prints what it finds. Runs in CPython and in Pyodide."""

import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median, quantiles
from typing import TypeVar

T = TypeVar("T")
Seconds = list[float]


def timed(work: Callable[[], object]) -> float:
    """Return the seconds that a call takes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def interleave(
    cases: Iterable[T], *rivals: Callable[[T], object], repeat: int = 1
) -> list[Seconds]:
    """Give each case to each rival in turn, so that a busy moment slows them alike.

    `repeat` averages so many calls, for work that is quicker than a browser's clock.
    """
    times: list[Seconds] = [[] for _ in rivals]
    for case in cases:
        for rival, own in zip(rivals, times, strict=True):
            start = time.perf_counter()
            for _ in range(repeat):
                rival(case)
            own.append((time.perf_counter() - start) / repeat)
    return times


def spread(seconds: Sequence[float]) -> str:
    """Write a median with its quartiles."""
    low, middle, high = (
        quantiles(seconds, method="inclusive") if len(seconds) > 1 else [*seconds] * 3
    )
    scale, unit = (1, "s") if middle >= 1 else (1000, "ms")
    return f"{middle * scale:.3g} {unit} ({low * scale:.3g}–{high * scale:.3g})"


def percentile_95(seconds: Sequence[float]) -> str:
    """Write the time that 19 in 20 stay under, and the worst."""
    high = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"95th percentile {1000 * high:.0f} ms, worst {1000 * max(seconds):.0f} ms"


def report(what: str, *figures: object) -> None:
    """Print one row."""
    print(f"{what:<50}", ", ".join(map(str, figures)), flush=True)


def report_pair(what: str, ours: Seconds, theirs: Seconds, *, as_speedup: bool = False) -> None:
    """Print two medians and their ratio."""
    ratio = median(ours) / median(theirs)
    verdict = f"{1 / ratio:.1f}× faster" if as_speedup else f"{ratio:.2f}×"
    report(what, f"{spread(ours)} against {spread(theirs)}: {verdict}")
