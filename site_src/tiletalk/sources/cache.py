"""Files kept between runs. The cache only saves time, so no fault in it is an error."""

import os
from contextlib import suppress
from pathlib import Path

from tiletalk.wordlists.files import write_whole

_FILES_KEPT = 40


def cache_folder() -> Path:
    """Return `$TILETALK_CACHE`, or else the place where this system keeps a user's caches."""
    if chosen := os.environ.get("TILETALK_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("tiletalk", appauthor=False)


def recall(name: str) -> bytes:
    """Return what is stored under `name`, or no bytes. The caller checks that it is sound."""
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return b""


def store(name: str, data: bytes) -> None:
    """Keep `data` under `name`, if the cache can be written, and drop its oldest neighbours."""
    path = cache_folder() / name
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
        for old in sorted(path.parent.glob(f"*{path.suffix}"), key=os.path.getmtime)[:-_FILES_KEPT]:
            old.unlink()
