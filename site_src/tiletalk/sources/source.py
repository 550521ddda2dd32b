"""From the flags that name a word list to its lexicon."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tiletalk import resources
from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Lexicon, Progress, dump_snapshot, parse_snapshot
from tiletalk.sources import bundled, cache, eowl
from tiletalk.wordlists import WordList, build_lexicon, read_bytes

_BUILT_IN = {None: bundled, "eowl": eowl}
_PACKAGES_THAT_MAKE_SNAPSHOTS = ("lexicon", "sources", "tiles", "wordlists")


@dataclass(frozen=True)
class Source:
    """Which word list to use, and how to read it."""

    words: str | None = None
    """A path, `eowl`, or nothing for the bundled list."""
    max_length: int = 15
    categories: tuple[str, ...] = ()
    encoding: str | None = None

    @property
    def is_built_in(self) -> bool:
        """Whether this is the bundled list or the EOWL, and not the user's own."""
        return self.words in _BUILT_IN


def load_lexicon(source: Source) -> Lexicon:
    """Return a source's lexicon: from the cache if the same bytes were read in the same way."""
    files = _fetch(source)
    entry = f"snapshots/{_digest(source, files)}.gaddag"
    with suppress(TiletalkError):
        return parse_snapshot(cache.recall(entry))
    word_list = _read(source, files)
    with _progress_bar("Building the GADDAG") as progress:
        lexicon = build_lexicon(word_list, progress)
    cache.store(entry, dump_snapshot(lexicon, packed=False))
    return lexicon


def _fetch(source: Source) -> dict[str, bytes]:
    if source.is_built_in:
        return dict(_BUILT_IN[source.words].fetch())
    path = Path(str(source.words))
    return {path.name: path.read_bytes()}


def _read(source: Source, files: dict[str, bytes]) -> WordList:
    if source.is_built_in:
        word_list: WordList = _BUILT_IN[source.words].read(files, source.max_length)
        return word_list
    [(name, data)] = files.items()
    return read_bytes(data, name, max_length=source.max_length, encoding=source.encoding)


def _digest(source: Source, files: dict[str, bytes]) -> str:
    """Sum up all that a snapshot depends on: the list, the options, and the code that reads it."""
    options = (source.is_built_in, source.max_length, source.categories, source.encoding)
    code = [resources.DATA / "tiles" / "english.toml"]
    for package in _PACKAGES_THAT_MAKE_SNAPSHOTS:
        code += sorted((resources.PACKAGE / package).glob("*.py"))
    parts = [ascii((options, list(files))).encode(), *files.values(), *map(Path.read_bytes, code)]
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


@contextmanager
def _progress_bar(label: str) -> Iterator[Progress | None]:
    """Draw a bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=label, total=1, bar_format="{l_bar}{bar}|", leave=False, delay=0.2) as bar:

        def advance(share: float) -> None:
            bar.update(share - bar.n)

        yield advance
