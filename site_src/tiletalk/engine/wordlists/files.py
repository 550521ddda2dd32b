"""Word lists and snapshots on disk."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot
from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.archives import HIDDEN, File
from tiletalk.engine.wordlists.options import AnyPath, Options
from tiletalk.engine.wordlists.reader import read_files
from tiletalk.engine.wordlists.word_list import WordList, opened
from tiletalk.errors import TiletalkError, wrong_type

_MARK_OF_A_BUILT_SITE = ".tiletalk-build.json"


def read_word_list(
    path: AnyPath,
    *,
    max_length: int = Options.max_length,
    categories: Sequence[str] = (),
    encoding: str | None = None,
    column: int | str | None = None,
    tiles: AnyPath | None = None,
    fold_accents: bool = False,
    no_names: bool = False,
    sheet: str | None = None,
) -> WordList:
    """Read a file, a folder or an archive, in any of the formats of `docs/word-lists.md`."""
    reading = Options(
        categories=categories, encoding=encoding, column=column, tiles=tiles, sheet=sheet
    )
    options = replace(reading, max_length=max_length, fold_accents=fold_accents, no_names=no_names)
    return opened(read_files(gather(as_path(path)), name_of(path), options))


def save_lexicon(lexicon: Lexicon, path: AnyPath) -> None:
    """Write a snapshot, which `load_lexicon` and `--words` read without building anything."""
    if not isinstance(lexicon, Lexicon):
        raise wrong_type("“lexicon”", "a Lexicon", lexicon)
    try:
        write_whole(as_path(path), dump_snapshot(lexicon))
    except OSError as error:
        raise TiletalkError(f"Cannot write {path}: {error.strerror}.") from error


def load_lexicon(path: AnyPath) -> Lexicon:
    """Read a snapshot that `save_lexicon` wrote."""
    return opened(parse_snapshot(limits.read_file(as_path(path))))


def as_path(path: object, name: str = "“path”") -> Path:
    """Refuse an argument that cannot name a file."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(name, "a file's name or a Path", path)
    if not os.fspath(path):
        raise TiletalkError("The path of the word list is empty.")
    return Path(path)


def name_of(path: AnyPath) -> str:
    """Return what to call a list in public: the last part of its path, and no more."""
    return _printable(Path(os.path.normpath(Path(path).absolute())).name)


def gather(root: Path) -> list[File]:
    """Return a file, or the files under a folder. Those that will not be needed come empty."""
    if not os.path.isdir(root):  # noqa: PTH112 (This one never fails.)
        return [File(name_of(root), limits.read_file(root))]
    names = sorted(_names_under(root))
    needed = {name for name in names if len(names) == 1 or File(name).kind != "other"}
    limits.BYTES.check(sum((root / name).stat().st_size for name in needed), name_of(root))
    data = {name: limits.read_file(root / name) for name in needed}
    return [File(_printable(name), data.get(name, b"")) for name in names]


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that neither a reader nor a crash sees half of it."""
    partial = path.parent / f".{os.urandom(8).hex()}.partial"
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _names_under(root: Path) -> Iterator[str]:
    def fail(error: OSError) -> None:
        raise TiletalkError(f"Cannot read {error.filename}: {error.strerror}.") from error

    count = 0
    for folder, subfolders, files in os.walk(root, onerror=fail):
        seen = (Path(folder, name) for name in subfolders if not HIDDEN.search(name))
        subfolders[:] = [one.name for one in seen if not (one / _MARK_OF_A_BUILT_SITE).exists()]
        paths = [Path(folder, name) for name in files if not HIDDEN.search(name)]
        limits.FILES.check(count := count + len(paths), name_of(root))
        yield from (path.relative_to(root).as_posix() for path in paths if path.is_file())


def _printable(name: str) -> str:
    """Replace the bytes of a file name that are not UTF-8, which no page could hold."""
    return os.fsencode(name).decode(errors="replace")
