"""Reads a list of A–Z words, one a line."""

import re
from collections.abc import Sequence

from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Progress, Provenance
from tiletalk.tiles import load_tile_set
from tiletalk.wordlists.word_list import WordList


def read_bytes(
    data: bytes,
    name: str,
    *,
    max_length: int = 15,
    categories: Sequence[str] = (),
    encoding: str | None = None,
    progress: Progress | None = None,
) -> WordList:
    """Read the contents of a file called `name`."""
    lines = data.decode(encoding or "utf-8-sig", "replace").lower().split()
    playable = re.compile(f"[a-z]{{2,{max_length}}}").fullmatch
    numbers = bytes.maketrans(b"abcdefghijklmnopqrstuvwxyz", bytes(range(26)))
    words = sorted({line.encode().translate(numbers) for line in filter(playable, lines)})
    if not words:
        raise TiletalkError(f"{name} has no playable words.")
    return WordList(load_tile_set("english"), words, Provenance(name))
