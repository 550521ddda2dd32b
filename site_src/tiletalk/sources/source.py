"""From the flags that name a word list to its lexicon."""

import hashlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from tiletalk.engine.lexicon import Lexicon, Progress, dump_snapshot, parse_snapshot
from tiletalk.engine.wordlists import WordList, build_lexicon
from tiletalk.engine.wordlists.archives import File
from tiletalk.engine.wordlists.files import gather, name_of
from tiletalk.engine.wordlists.options import DEFAULT_MAX_LENGTH, Options
from tiletalk.engine.wordlists.reader import lexicon_from_files, read_files
from tiletalk.sources import bundled, cache, eowl


class _BuiltIn(NamedTuple):
    name: str
    fetch: Callable[[], list[File]]
    read: Callable[[list[File], Options], WordList]


_BUILT_IN = {
    None: _BuiltIn("built-in/bundled", bundled.fetch, bundled.read),
    "eowl": _BuiltIn("built-in/eowl", eowl.fetch, eowl.read),
}


@dataclass(frozen=True)
class Source:
    """Which word list to use, and how to read it."""

    words: str | None = None
    """A path, `eowl`, or nothing for the bundled list."""
    max_length: int = DEFAULT_MAX_LENGTH
    categories: tuple[str, ...] = ()
    encoding: str | None = None
    column: str | None = None
    fold_accents: bool = False
    no_names: bool = False
    leaves: str | None = None
    """The path of a file of leave values."""
    words_name: str = ""
    """What pages call the list, in place of its file's name."""

    @property
    def is_built_in(self) -> bool:
        """Whether this is the bundled list or the EOWL, and not the user's own."""
        return self.words in _BUILT_IN

    @property
    def options(self) -> Options:
        """How to read the list."""
        flags = (self.column, self.fold_accents, self.no_names)
        options = Options(self.max_length, self.categories, self.encoding, *flags)
        return replace(options, encoding="utf-8") if self.is_built_in else options


def load_word_list(source: Source) -> WordList:
    """Return just the words of a source, which is much quicker than to build their graph."""
    if built_in := _BUILT_IN.get(source.words):
        return built_in.read(built_in.fetch(), source.options)
    path = str(source.words)
    return read_files(gather(path), name_of(path), source.options)


def load_lexicon(source: Source) -> Lexicon:
    """Return a source's lexicon: from the cache if the same bytes were read in the same way."""
    if source.words_name:
        lexicon = load_lexicon(replace(source, words_name=""))
        return replace(lexicon, provenance=replace(lexicon.provenance, name=source.words_name))
    if source.leaves is not None:
        from tiletalk.engine.strategy.learned import with_leaves

        return with_leaves(load_lexicon(replace(source, leaves=None)), source.leaves)
    options = source.options
    if built_in := _BUILT_IN.get(source.words):
        files = built_in.fetch()
        return _cached(
            _digest(built_in.name, files, options),
            lambda progress: build_lexicon(built_in.read(files, options), progress),
        )
    path = str(source.words)
    name, files = name_of(path), gather(path)
    make = partial(lexicon_from_files, files, name, options)
    return _cached(_digest(name, files, options), make)


def _cached(digest: bytes, make: Callable[[Progress | None], Lexicon]) -> Lexicon:
    def snapshot() -> bytes:
        with _progress_bar("Building the GADDAG") as progress:
            return dump_snapshot(make(progress), packed=False)

    return parse_snapshot(cache.remember(digest, snapshot), is_ours=True)


def _digest(name: str, files: Sequence[File], options: Options) -> bytes:
    settings = ascii((name, [file.name for file in files], options)).encode()
    return b"".join(hashlib.sha256(part).digest() for part in [settings, *(f.data for f in files)])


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
