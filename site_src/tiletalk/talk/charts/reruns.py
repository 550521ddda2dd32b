"""Keeps an author's chart, until its own file or a file that it read has changed."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from tiletalk import resources
from tiletalk.sources.cache import cache_folder, remember

T = TypeVar("T")
_Stamps = dict[Path, tuple[int, ...]]

_READS = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
"""The audit events whose first argument is a path."""
_QUOTED = re.compile(r"""["']([^"'\n\0]{1,200}\.\w+)["']""")
_read: ContextVar[set[Path]] = ContextVar("read")


def remember_with_files(
    key: bytes, compute: Callable[[], tuple[T, Iterable[Path]]]
) -> tuple[T, list[Path]]:
    """Return what `compute` gives, a result and the files that it depends on, or gave before."""
    is_fresh = False

    def stamped() -> tuple[T, _Stamps]:
        nonlocal is_fresh
        is_fresh = True
        result, paths = compute()
        return result, _stamps(paths)

    while True:
        result, then = remember(key, stamped)
        if is_fresh or (now := _stamps(then)) == then:
            return result, [path for path, stamp in then.items() if stamp and path.is_file()]
        key += ascii(now).encode()


def watched(run: Callable[[], T], file: Path, source: str) -> tuple[T, list[Path]]:
    """Run a file's code, and return its result with the files that it may have read.

    Those are the files that Python saw it open, and those that its `source` names: a library such
    as Polars reads them unseen.
    """
    _listen()
    paths = {(file.parent / name).absolute() for name in _QUOTED.findall(source)}
    token = _read.set(paths)
    try:
        return run(), [*filter(_is_input, [*paths])]
    finally:
        _read.reset(token)


@cache
def _listen() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _READS and (paths := _read.get(None)) is not None:
            path = arguments[0] or "."
            # To import a module, Python lists each folder of its path.
            if not isinstance(path, int) and path not in sys.path:
                paths.add(Path(os.fsdecode(path)).absolute())

    sys.addaudithook(note)


def _is_input(path: Path) -> bool:
    installed = (Path(os.__file__).parent, resources.PACKAGE, resources.DATA, cache_folder())
    is_library = "site-packages" in path.parts or any(map(path.is_relative_to, installed))
    return not is_library and path.parts[1:2] not in (("proc",), ("sys",), ("dev",))


def _stamps(paths: Iterable[Path]) -> _Stamps:
    def stamp(path: Path) -> tuple[int, ...]:
        try:
            status = path.stat()
        except (OSError, ValueError):
            return ()
        return status.st_size, status.st_mtime_ns

    return {path: stamp(path) for path in sorted(paths)}
