"""Keeps slow results between builds, keyed by their inputs and by the code that made them."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from tiletalk import resources
from tiletalk.sources import cache_folder
from tiletalk.wordlists.files import write_whole

T = TypeVar("T")

_MOST_BYTES = 300_000_000
_LIBRARIES = ("altair", "pygments", "vega-datasets", "vl-convert-python")


def remember(inputs: bytes, compute: Callable[[], T]) -> T:
    """Return `compute()`, or what it gave before for these inputs. The cache may fail freely."""
    path = cache_folder() / "builds" / hashlib.sha256(_code_digest() + inputs).hexdigest()
    with suppress(OSError, pickle.UnpicklingError):
        stored = path.read_bytes()
        checksum, pickled = stored[:32], stored[32:]
        if hashlib.sha256(pickled).digest() == checksum:
            path.touch()
            known: T = pickle.loads(pickled)
            return known
    result = compute()
    with suppress(OSError):
        _store(path, pickle.dumps(result))
    return result


def _store(path: Path, pickled: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, hashlib.sha256(pickled).digest() + pickled)

    total = 0
    for entry in sorted(path.parent.iterdir(), key=lambda entry: -entry.stat().st_mtime):
        total += entry.stat().st_size
        if total > _MOST_BYTES:
            entry.unlink()


@cache
def _code_digest() -> bytes:
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for path in sorted([*resources.PACKAGE.rglob("*.py"), *resources.DATA.rglob("*.toml")]):
        digest.update(path.read_bytes())
    return digest.digest()
