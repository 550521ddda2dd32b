"""The files of a site: gathered in memory, then put in place of those of an earlier build."""

import hashlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from tiletalk.errors import TiletalkError

MANIFEST = ".tiletalk-build.json"
"""Lists the files that a build wrote, with their checksums. Its names are never used as paths."""
_SCRATCH = ".tiletalk-scratch-"
_KEPT = {"CNAME", "lost+found", "System Volume Information", "$RECYCLE.BIN"}
"""What a host or a disk may keep at the top of the folder, besides hidden names such as `.git`."""
_EMBED = re.compile(r"(embed/[\w-]+/)index\.html")
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class Files(dict[str, bytes]):
    """Contents by path, from the root of the site."""

    def add(self, path: str, content: bytes | str) -> None:
        """Add a file. Two files cannot have one path."""
        if path in self:
            raise TiletalkError(f"Two parts of the site would both be written to {path}.")
        self[path] = content.encode() if isinstance(content, str) else content


def check_replaceable(out: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a folder in which a build would destroy anything but an earlier build's own work."""
    with _locked(out) as folder:
        _check(folder, inputs)


def dropped_embeds(files: Files, out: Path) -> list[str]:
    """Return the address of each embed that the build in `out` has, and these files lack."""
    pages = sorted(_read_manifest(out).keys() - files.keys())
    return [f"/{found[1]}" for page in pages if (found := _EMBED.fullmatch(page))]


def publish(files: Files, out: Path, inputs: Iterable[Path] = ()) -> None:
    """Put a site's files in a folder, in place of an earlier build's."""
    with _locked(out) as folder:
        _check(folder, inputs)
        _check_unsummed_headers(folder, files)
        for abandoned in folder.glob(f"{_SCRATCH}*"):
            shutil.rmtree(abandoned)
        scratch = folder / f"{_SCRATCH}{os.urandom(4).hex()}"  # Inside, as it may be a mount.
        scratch.mkdir(parents=True)
        try:
            _replace(files, folder, scratch)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _locked(out: Path) -> Iterator[Path]:
    """Wait for any other build that is using a folder, and yield the folder's real path.

    The lock is this user's own file, and lies elsewhere so that it is never published.
    """
    folder = Path(os.path.realpath(out))
    name = _checksum(os.fsencode(folder) + os.fsencode(os.path.expanduser("~")))  # noqa: PTH111
    with FileLock(Path(tempfile.gettempdir(), f"tiletalk-{name}.lock")):
        yield folder


def _check(folder: Path, inputs: Iterable[Path]) -> None:
    try:
        folder.stat()
    except FileNotFoundError:
        return

    def refusal(problem: str, advice: str = "Choose") -> TiletalkError:
        return TiletalkError(f"{folder} {problem}. {advice} another folder with --out.")

    if not folder.is_dir():
        raise TiletalkError(f"{folder} is a file. --out needs a folder.")
    if _holds(folder, Path.cwd()):
        raise refusal("is or holds the working directory")
    if held := next((path for path in inputs if _holds(folder, path)), None):
        raise refusal(f"holds {held}, which this build reads")
    built = _read_manifest(folder)
    for name, path in _walk(folder):
        if _is_link(path) or not (path.is_dir() or (name in built and path.is_file())):
            raise refusal(f"holds {name}, which no build of tiletalk wrote", "Move it, or choose")
        if path.is_file() and built[name] and _checksum(path.read_bytes()) not in built[name]:
            raise _edited(path)


def _check_unsummed_headers(folder: Path, files: Files) -> None:
    """Find an edit to `_headers` where the manifest has no checksums: a header that would go."""
    path = folder / "_headers"
    if path.is_file() and not _read_manifest(folder).get(path.name):
        headers = {line.strip() for line in path.read_bytes().splitlines() if b":" in line}
        if headers - {line.strip() for line in files.get(path.name, b"").splitlines()}:
            raise _edited(path)


def _edited(path: Path) -> TiletalkError:
    advice = " Headers of your own go in a file `_headers` beside your slides."
    return TiletalkError(
        f"{path} was changed after it was built, and a new build would undo that. "
        f"Move or delete the file, and build again.{advice if path.name == '_headers' else ''}"
    )


def _replace(files: Files, folder: Path, scratch: Path) -> None:
    """Write all the files to a scratch folder, and only then move them over the earlier build's.

    While they move, the manifest lists both builds, so the next one can finish if this is killed.
    """
    old, new = _read_manifest(folder), {name: [_checksum(data)] for name, data in files.items()}
    both = new | {name: sums and sums + new.get(name, []) for name, sums in old.items()}
    fresh = [
        (name, content)
        for name, content in files.items()
        if not (_is_kept(name) and os.path.lexists(folder / name))
    ]
    moves = [(MANIFEST, _dump_manifest(both)), *fresh, (MANIFEST, _dump_manifest(new))]
    for number, (_, content) in enumerate(moves):
        (scratch / str(number)).write_bytes(content)
    _remove(folder, old.keys() - files.keys())
    for number, (name, _) in enumerate(moves):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / str(number)).replace(folder / name)


def _checksum(content: bytes) -> str:
    """Ignore line endings, which Git may change in a folder that is a checkout."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _dump_manifest(checksums: Mapping[str, list[str]]) -> bytes:
    return json.dumps({"version": 2, "files": checksums}, sort_keys=True).encode()


def _read_manifest(folder: Path) -> dict[str, list[str]]:
    """Return the checksums that each built file may have. Version 1 gives only the names."""
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {str(name): [*files[name]] if isinstance(files, dict) else [] for name in files}
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return {}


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
