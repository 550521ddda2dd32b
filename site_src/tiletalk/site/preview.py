"""Keeps a served site up to date with its slides, and its open pages up to date with the site."""

import json
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

from tiletalk import resources
from tiletalk.site.output import Files
from tiletalk.site.server import SiteServer

_STATE = "_preview/state.json"
_SCRIPT = "_preview/reload.js"


def show_build(server: SiteServer, files: Files) -> None:
    """Serve a new build. Its pages watch the state, and reload when there is a newer one."""
    build = str(time.time_ns())
    script = f'<script defer src="/{_SCRIPT}" data-build="{build}"></script></head>'.encode()
    server.files = {
        name: content.replace(b"</head>", script, 1) if _reloads(name) else content
        for name, content in files.items()
    } | {
        _SCRIPT: resources.built("web/reload.js").read_bytes(),
        _STATE: json.dumps({"build": build}).encode(),
        # An embed in a sandboxed frame has no origin, and asks for the state too.
        "_headers": files["_headers"] + f"\n/{_STATE}\n  Access-Control-Allow-Origin: *\n".encode(),
    }


def show_mistake(server: SiteServer, message: str) -> None:
    """Leave the last good build up, and have its pages show what is wrong with the next."""
    state = json.loads(server.files[_STATE]) | {"mistake": message}
    server.files = {**server.files, _STATE: json.dumps(state).encode()}


def watch_inputs(paths: list[Path]) -> Iterator[bool]:
    """Yield, many times a second, whether any of these files or folders has been saved.

    A file is looked up by name each time, since many editors save by renaming a new file over it,
    and the system's own watch would stay with the old one. More files may be added to `paths`.
    """
    folders = [path for path in paths if path.is_dir()]

    def stamps() -> dict[Path, tuple[int, ...]]:
        return {path: stamp_of(path) for path in paths if not {*folders} & {path, *path.parents}}

    before, contents = stamps(), dict[str, int]()
    for changes in watch(
        *folders, step=10, rust_timeout=50, yield_on_timeout=True, raise_interrupt=False
    ):
        # A chart's code may write the same file at every build, which must not cause another.
        now, saved = stamps(), {path: _checksum(Path(path)) for _, path in changes}
        yield not (saved.items() <= contents.items() and before.items() <= now.items())
        contents |= saved
        before = stamps() | now


def stamp_of(file: Path) -> tuple[int, ...]:
    """Return something that changes whenever a file is saved."""
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _checksum(file: Path) -> int:
    try:
        return zlib.crc32(file.read_bytes())
    except OSError:
        return time.time_ns()  # It has gone, or is a folder.


def _reloads(name: str) -> bool:
    return name.endswith(".html") and not name.startswith("media/")
