"""The list that comes with tiletalk: npm's `word-list`."""

from dataclasses import replace

from tiletalk import resources
from tiletalk.engine.lexicon import Provenance
from tiletalk.engine.wordlists.archives import File

_PROVENANCE = Provenance(
    name="word-list",
    author="Sindre Sorhus, from the words of the game Letterpress",
    url="https://github.com/sindresorhus/word-list",
    licence="MIT",
    copyright="Copyright (c) Sindre Sorhus",
    caveat="It is not an official Scrabble list, and it leaves out many offensive words.",
)


def fetch() -> list[File]:
    """Return the list's two files."""
    folder = resources.built("word-list")
    return [File(name, (folder / name).read_bytes()) for name in ("words.txt", "license")]


def unpack(files: list[File]) -> tuple[bytes, Provenance]:
    """Return the words, and their credits."""
    return files[0].data, replace(_PROVENANCE, notice=files[1].data.decode())
