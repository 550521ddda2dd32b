"""The files of a site: gathered in memory, then swapped into place whole."""

import json
import shutil
from pathlib import Path
from tempfile import mkdtemp

from tiletalk.errors import TiletalkError

MANIFEST = ".tiletalk-build.json"
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class Files(dict[str, bytes]):
    """Contents by path, from the root of the site."""

    def add(self, path: str, content: bytes | str) -> None:
        """Add a file. Two files cannot have one path."""
        if path in self:
            raise TiletalkError(f"Two parts of the site would both be written to {path}.")
        self[path] = content.encode() if isinstance(content, str) else content


def check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but what an earlier build wrote."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise TiletalkError(f"{folder} is a file. --out needs a folder.")
    try:
        ours = {MANIFEST, *json.loads((folder / MANIFEST).read_bytes())["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        ours = set()
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if name in ours or path.name in _DESKTOP_LITTER:
            continue
        if not (path.is_dir() and any(own.startswith(f"{name}/") for own in ours)):
            raise TiletalkError(
                f"{folder} holds {name}, which no build of tiletalk wrote, and a build replaces "
                "the whole folder. Move that away, or choose another folder with --out."
            )


def publish(files: Files, folder: Path) -> None:
    """Write the files beside `folder`, and only then put them in its place."""
    check_replaceable(folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(mkdtemp(prefix=f".{folder.name}.", dir=folder.parent))
    fresh, previous = scratch / "fresh", scratch / "previous"
    manifest = json.dumps({"version": 1, "files": sorted(files)}, indent=0).encode()
    try:
        for name, content in (files | {MANIFEST: manifest}).items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(content)
        if folder.exists():
            folder.rename(previous)
        fresh.rename(folder)
    finally:
        if previous.exists() and not folder.exists():
            previous.rename(folder)
        shutil.rmtree(scratch)
