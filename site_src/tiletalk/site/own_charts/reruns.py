"""Keeps what an author's code gave, until the code or a file that it read has changed."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from tiletalk import resources
from tiletalk.sources.cache import cache_folder, remember

_Stamps = dict[Path, tuple[int, ...]]

_READS = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
"""The audit events whose first argument is a path."""
_QUOTED = re.compile(r"""["']([^"'\n\0]{1,200}\.\w+)["']""")
_read: ContextVar[set[Path]] = ContextVar("read")


def run_once(inputs: bytes, file: Path, source: str, run: Callable[[], str]) -> tuple[str, _Stamps]:
    """Return `run()`, or what it gave before, with the files that it depends on.

    Those are the files that Python saw it open, and those that its `source` names: a library such
    as Polars reads them unseen.
    """
    key = inputs + ascii((file.resolve(), source)).encode()
    has_run = False

    def watched() -> tuple[str, _Stamps]:
        nonlocal has_run
        has_run = True
        _listen()
        paths = {(file.parent / name).absolute() for name in _QUOTED.findall(source)}
        token = _read.set(paths)
        try:
            result = run()
        finally:
            _read.reset(token)
        return result, _stamps(filter(_is_input, paths))

    while True:
        result, then = remember(key, watched)
        if has_run or (now := _stamps(then)) == then:
            return result, then
        key += ascii(now).encode()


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
        except OSError:
            return ()
        return status.st_size, status.st_mtime_ns

    return {path: stamp(path) for path in sorted(paths)}
