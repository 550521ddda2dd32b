"""Word lists and snapshots on disk."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tiletalk.engine.lexicon import SIGNATURE, Lexicon, dump_snapshot, parse_snapshot
from tiletalk.engine.reading import limits
from tiletalk.engine.wordlists.archives import File, is_hidden, is_needed
from tiletalk.engine.wordlists.options import DEFAULT_MAX_LENGTH, Options, names_in
from tiletalk.engine.wordlists.reader import read_files
from tiletalk.engine.wordlists.word_list import WordList
from tiletalk.errors import TiletalkError, wrong_type

AnyPath = str | os.PathLike[str]
_MARK_OF_A_BUILT_SITE = ".tiletalk-build.json"


def read_word_list(
    path: AnyPath,
    *,
    max_length: int = DEFAULT_MAX_LENGTH,
    categories: Sequence[str] = (),
    encoding: str | None = None,
    column: int | str | None = None,
    fold_accents: bool = False,
    no_names: bool = False,
) -> WordList:
    """Read a file, a folder or an archive, in any of the formats of `docs/word-lists.md`."""
    check_path(path)
    options = Options(max_length, names_in(categories), encoding, column, fold_accents, no_names)
    return read_files(gather(path), name_of(path), options)


def save_lexicon(lexicon: Lexicon, path: AnyPath) -> None:
    """Write a snapshot, which `load_lexicon` and `--words` read without building anything."""
    if not isinstance(lexicon, Lexicon):
        raise wrong_type("“lexicon”", "a Lexicon", lexicon)
    check_path(path)
    with _explaining("write", path):
        write_whole(Path(path), dump_snapshot(lexicon))


def load_lexicon(path: AnyPath) -> Lexicon:
    """Read a snapshot that `save_lexicon` wrote."""
    check_path(path)
    with _explaining("read", path):
        return parse_snapshot(_read_file(Path(path)))


def check_path(path: object, name: str = "“path”") -> None:
    """Refuse an argument that cannot name a file."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(name, "a file's name or a Path", path)


def name_of(path: AnyPath) -> str:
    """Return what to call a list in public: the last part of its path, and no more."""
    return _printable(Path(os.path.normpath(Path(path).absolute())).name)


def gather(path: AnyPath) -> list[File]:
    """Return a file, or the files under a folder. Those that will not be needed come empty."""
    if not os.fspath(path):
        raise TiletalkError("The path of the word list is empty.")
    with _explaining("read", path):
        root = Path(path)
        if not root.is_dir():
            return [File(name_of(root), _read_file(root))]
        names = sorted(_names_under(root))
        needed = {name for name in names if len(names) == 1 or is_needed(name)}
        limits.BYTES.check(sum((root / name).stat().st_size for name in needed), name_of(root))
        return [
            File(_printable(name), _read_file(root / name) if name in needed else b"")
            for name in names
        ]


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that neither a reader nor a crash sees half of it."""
    partial = path.parent / f".{os.urandom(8).hex()}.partial"
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _names_under(root: Path) -> list[str]:
    def fail(error: OSError) -> None:
        raise error

    names: list[str] = []
    for folder, subfolders, files in os.walk(root, onerror=fail):
        subfolders[:] = [
            name
            for name in subfolders
            if not is_hidden(name) and not Path(folder, name, _MARK_OF_A_BUILT_SITE).exists()
        ]
        paths = (Path(folder, name) for name in files if not is_hidden(name))
        names += (path.relative_to(root).as_posix() for path in paths if path.is_file())
        limits.FILES.check(len(names), name_of(root))
    return names


def _read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        if stream.peek().startswith(SIGNATURE):  # A graph can be larger than its list.
            data = stream.read(limits.SNAPSHOT_BYTES.most + 1)
            limits.SNAPSHOT_BYTES.check(len(data), name_of(path))
            return data
        limits.BYTES.check(path.stat().st_size, name_of(path))
        return limits.read_within_limit(stream, name_of(path))


def _printable(name: str) -> str:
    """Replace the bytes of a file name that are not UTF-8, which no page could hold."""
    return os.fsencode(name).decode(errors="replace")


@contextmanager
def _explaining(action: str, path: AnyPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        culprit = error.filename if action == "read" and error.filename else os.fspath(path)
        raise TiletalkError(f"Cannot {action} {culprit}: {error.strerror or error}.") from error
