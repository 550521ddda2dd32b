"""The files of a site: gathered in memory, then put in place of those of an earlier build."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from tiletalk.errors import TiletalkError

MANIFEST = ".tiletalk-build.json"
"""Lists what builds wrote. It only ever vouches for files that a walk of the folder finds."""
_SCRATCH = ".tiletalk-scratch-"
_KEPT = {"CNAME", "lost+found", "System Volume Information", "$RECYCLE.BIN"}
"""With hidden names such as `.git`: what a host or a disk may keep at the top of the folder."""
_EMBED = re.compile(r"(embed/[\w-]+/)index\.html")
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class Files(dict[str, bytes]):
    """Contents by path, from the root of the site."""

    def add(self, path: str, content: bytes | str) -> None:
        """Add a file. Two files cannot have one path."""
        if path in self:
            raise TiletalkError(f"Two parts of the site would both be written to {path}.")
        self[path] = content.encode() if isinstance(content, str) else content


def check_replaceable(out: Path, inputs: Iterable[Path] = ()) -> Path:
    """Return the folder that `out` stands for, unless it holds what is not a build's to replace."""
    folder = Path(os.path.realpath(out))
    try:
        folder.stat()
    except FileNotFoundError:
        return folder
    if not folder.is_dir():
        raise TiletalkError(f"{out} is a file. --out needs a folder.")

    def refusal(problem: str, advice: str = "Choose") -> TiletalkError:
        return TiletalkError(f"{folder} {problem}. {advice} another folder with --out.")

    if _holds(folder, Path.cwd()):
        raise refusal("is or holds the working directory")
    if held := next((path for path in inputs if _holds(folder, path)), None):
        raise refusal(f"holds {held}, which this build reads")
    ours = _listed(folder)
    for name, path in _walk(folder):
        if _is_link(path) or not (path.is_dir() or name in ours):
            raise refusal(f"holds {name}, which no build of tiletalk wrote", "Move it, or choose")
    return folder


def dropped_embeds(files: Files, out: Path) -> list[str]:
    """Return the address of each embed that the build in `out` has, and these files lack."""
    pages = sorted(_listed(out) - files.keys())
    return [f"/{found[1]}" for page in pages if (found := _EMBED.fullmatch(page))]


def publish(files: Files, out: Path, inputs: Iterable[Path] = ()) -> None:
    """Write all the files to a scratch folder, and only then move them over the earlier build's.

    While they move, the manifest lists both builds, so the next one can finish if this is killed.
    """
    folder = check_replaceable(out, inputs)
    for abandoned in folder.glob(f"{_SCRATCH}*"):
        shutil.rmtree(abandoned)
    scratch = folder / f"{_SCRATCH}{os.urandom(4).hex()}"  # Inside, as `folder` may be a mount.
    scratch.mkdir(parents=True)
    try:
        earlier = _listed(folder)
        fresh = [
            (name, content)
            for name, content in files.items()
            if not (_is_kept(name) and os.path.lexists(folder / name))
        ]
        moves = [_manifest(earlier | files.keys()), *fresh, _manifest(files)]
        for number, (_, content) in enumerate(moves):
            (scratch / str(number)).write_bytes(content)
        _remove(folder, earlier - files.keys())
        for number, (name, _) in enumerate(moves):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / str(number)).replace(folder / name)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _manifest(names: Iterable[str]) -> tuple[str, bytes]:
    return MANIFEST, json.dumps({"version": 1, "files": sorted(names)}, indent=0).encode()


def _listed(folder: Path) -> set[str]:
    try:
        return set(map(str, json.loads((folder / MANIFEST).read_bytes())["files"]))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return set()


def _remove(folder: Path, names: set[str]) -> None:
    """Remove these files, and the folders that they leave empty."""
    parents = {str(parent) for name in names for parent in PurePosixPath(name).parents}
    for name, path in reversed(list(_walk(folder))):
        if name in names and path.is_file():
            path.unlink()
        elif name in parents:
            with suppress(OSError):
                path.rmdir()


def _walk(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Yield all that is not to be left alone, each folder before its contents. Follow no link."""
    for path in sorted(folder.iterdir()):
        name = prefix + path.name
        if not _is_kept(name) and path.name not in _DESKTOP_LITTER:
            yield name, path
            if path.is_dir() and not _is_link(path):
                yield from _walk(path, f"{name}/")


def _is_kept(name: str) -> bool:
    return name.startswith(".") or name in _KEPT


def _is_link(path: Path) -> bool:
    """Whether a path in a resolved folder leads elsewhere, as a junction on Windows does too."""
    return path.is_symlink() or path.resolve() != path


def _holds(folder: Path, path: Path) -> bool:
    path = Path(os.path.realpath(path))
    return path.exists() and any(map(folder.samefile, (path, *path.parents)))
