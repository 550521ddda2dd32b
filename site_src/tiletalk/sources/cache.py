"""Slow results, kept between runs. The cache only saves time, so no fault in it is an error."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from tiletalk import resources
from tiletalk.engine.wordlists.files import write_whole

T = TypeVar("T")

_MOST_BYTES = 600_000_000


def cache_folder() -> Path:
    """Return `$TILETALK_CACHE`, or else the place where this system keeps a user's caches."""
    if chosen := os.environ.get("TILETALK_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("tiletalk", appauthor=False)


def remember(inputs: bytes, compute: Callable[[], T]) -> T:
    """Return `compute()`, or what it gave before for these inputs, with this very code.

    If another process is computing the same thing, this waits for its result.
    """
    path = cache_folder() / "results" / hashlib.sha256(_code_digest() + inputs).hexdigest()
    if found := _load(path):
        return cast(T, found[0])
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(OSError):
            _make_room(path.parent)
            held.enter_context(FileLock(path.with_suffix(".lock")))
        if found := _load(path):
            return cast(T, found[0])
        result = compute()
        with suppress(OSError):
            pickled = pickle.dumps(result)
            write_whole(path, zlib.crc32(pickled).to_bytes(4) + pickled)
            path.with_suffix(".lock").unlink()
        return result


def _load(path: Path) -> list[Any]:
    """Return the result that is stored at a path, in a list that is empty if there is none."""
    with suppress(OSError, pickle.UnpicklingError, EOFError):
        stored = memoryview(path.read_bytes())
        if stored[:4] == zlib.crc32(stored[4:]).to_bytes(4):
            with suppress(OSError):
                path.touch()
            return [pickle.loads(stored[4:])]
    return []


@cache
def _make_room(folder: Path) -> None:
    """Drop the entries that have gone longest unused, once in a run."""
    folder.mkdir(parents=True, exist_ok=True)
    total = 0
    for entry in sorted(folder.iterdir(), key=lambda entry: -entry.stat().st_mtime):
        total += entry.stat().st_size
        if total > _MOST_BYTES:
            entry.unlink()


@cache
def _code_digest() -> bytes:
    """Sum up our source, templates and data, and the version of every installed library."""
    libraries = (path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    digest = hashlib.sha256(" ".join(sorted(set(libraries))).encode())
    for top in (resources.PACKAGE, resources.DATA):
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(name for name in folders if not name.startswith("_"))
            for name in sorted(names):
                if name.endswith((".py", ".html", ".txt", ".toml", ".json")):
                    digest.update(Path(folder, name).read_bytes())
    return digest.digest()
