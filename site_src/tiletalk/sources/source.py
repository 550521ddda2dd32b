"""From the flags that name a word list to its lexicon."""

import hashlib
from dataclasses import dataclass, replace

from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot
from tiletalk.engine.wordlists import Options, WordList, build_lexicon
from tiletalk.engine.wordlists.archives import File
from tiletalk.engine.wordlists.choice import find_tile_set
from tiletalk.engine.wordlists.files import as_path, gather, name_of
from tiletalk.engine.wordlists.reader import lexicon_from_files, read_files
from tiletalk.sources import bundled, cache, eowl
from tiletalk.terminal import showing_progress

_BUILT_IN = {None: bundled, "eowl": eowl}


@dataclass(unsafe_hash=True)
class Source(Options):
    """Which word list to use, and how to read it."""

    words: str | None = None
    """A path, `eowl`, or nothing for the bundled list."""
    leaves: str | None = None
    """The path of a file of leave values."""
    words_name: str = ""
    """What pages call the list, in place of its file's name."""

    @property
    def is_built_in(self) -> bool:
        """Whether this is the bundled list or the EOWL, and not the user's own."""
        return self.words in _BUILT_IN


def load_word_list(source: Source) -> WordList:
    """Return just the words of a source, which is much quicker than to build their graph."""
    if not source.is_built_in:
        return read_files(_files(source), name_of(str(source.words)), source)
    words, about = _BUILT_IN[source.words].unpack(_files(source))
    found = read_files([File(about.name, words)], about.name, replace(source, encoding="utf-8"))
    notes, left_out = found.provenance.notes, about.left_out + found.provenance.left_out
    return replace(found, provenance=replace(about, notes=notes, left_out=left_out))


def load_lexicon(source: Source) -> Lexicon:
    """Return a source's lexicon: from the cache if the same bytes were read in the same way."""
    if source.words_name:
        lexicon = load_lexicon(replace(source, words_name=""))
        return replace(lexicon, provenance=replace(lexicon.provenance, name=source.words_name))
    if source.leaves is not None:
        from tiletalk.engine.strategy.learned import with_leaves

        return with_leaves(load_lexicon(replace(source, leaves=None)), source.leaves)
    files, name = _files(source), "" if source.is_built_in else name_of(str(source.words))

    def snapshot() -> bytes:
        with showing_progress("Building the GADDAG") as advance:
            if source.is_built_in:
                return dump_snapshot(build_lexicon(load_word_list(source), advance), packed=False)
            return dump_snapshot(lexicon_from_files(files, name, source, advance), packed=False)

    sums = [(file.name, hashlib.sha256(file.data).digest()) for file in files]
    key = ascii((name, sums, source.given(), source.tiles and find_tile_set(source.tiles)))
    return parse_snapshot(cache.remember(key.encode(), snapshot), is_ours=True)


def _files(source: Source) -> list[File]:
    return _BUILT_IN[source.words].fetch() if source.is_built_in else gather(as_path(source.words))
