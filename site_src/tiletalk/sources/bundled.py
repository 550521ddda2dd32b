"""The list that comes with tiletalk: npm's `word-list`."""

from dataclasses import replace

from tiletalk import resources
from tiletalk.lexicon import Provenance
from tiletalk.wordlists import WordList, read_bytes

_PROVENANCE = Provenance(
    name="word-list",
    author="Sindre Sorhus, from the words of the game Letterpress",
    url="https://github.com/sindresorhus/word-list",
    licence="MIT",
    copyright="Copyright (c) Sindre Sorhus",
    caveat="It is not an official Scrabble list, and it leaves out many offensive words.",
)


def fetch() -> dict[str, bytes]:
    """Return the list's two files."""
    folder = resources.built("word-list")
    return {name: (folder / name).read_bytes() for name in ("words.txt", "license")}


def read(files: dict[str, bytes], max_length: int) -> WordList:
    """Read the words, and credit them."""
    word_list = read_bytes(files["words.txt"], _PROVENANCE.name, max_length=max_length)
    provenance = replace(
        _PROVENANCE, notice=files["license"].decode(), left_out=word_list.provenance.left_out
    )
    return replace(word_list, provenance=provenance)
