"""How much a word list may hold. The largest known has 1.3 million words in 33 MB."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tiletalk.engine.lexicon import SIGNATURE
from tiletalk.engine.lexicon.soundness import MOST_PATHS
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Limit:
    """The most that is allowed of something."""

    most: int
    unit: str

    def check(self, amount: int, subject: str) -> None:
        """Refuse `subject` if its `amount` is past the limit."""
        if amount > self.most:
            raise TiletalkError(f"{subject} is past the limit of {self.most:,} {self.unit}.")


BYTES = Limit(100_000_000, "bytes, packed or unpacked")
SNAPSHOT_BYTES = Limit(300_000_000, "bytes for a snapshot")
FILES = Limit(2_000, "files")
MEMBERS = Limit(50_000, "items in archives, with folders and hidden files")
NESTING = Limit(3, "archives, one inside another")
ENTRIES = Limit(3_000_000, "lines or entries")
VALUES = Limit(4_500_000, "JSON values")
CELLS = Limit(6_000_000, "cells")
MARKS = Limit(100, "accents on one letter")
TOML_BYTES = Limit(100_000, "bytes for a tile set or a game")
REPLACEMENTS = Limit(255, "lines under [Replace]")
LINE_LENGTH = Limit(50_000, "characters a line")
# A word of n tiles adds at most n × (n + 4) cells to the graph, and n is at most 64. So this keeps
# every position in a snapshot below 2 ** 31.
TILES = Limit(MOST_PATHS, "tiles in all its words")

_MANY_SIGNS = re.compile(r"[^\w\0-\x7f](?<![^\w\0-\x7f].)[^\w\0-\x7f]{100,}")


def read_file(path: Path, limit: Limit = BYTES) -> bytes:
    """Return what a file or a pipe holds, or say why it cannot be had."""
    try:
        with path.open("rb") as stream:
            if stream.peek().startswith(SIGNATURE):  # A graph can be larger than its list.
                limit = SNAPSHOT_BYTES
            limit.check(path.stat().st_size, path.name)
            data = stream.read(-1 if path.is_file() else limit.most + 1)
    except OSError as error:
        raise TiletalkError(f"Cannot read {path}: {error.strerror}.") from error
    limit.check(len(data), path.name)
    return data


def split_lines(text: str, name: str) -> list[str]:
    """Split on line ends alone: `str.splitlines` would also cut meanings at other characters."""
    ENTRIES.check(text.count("\n"), name)
    lines = text.split("\n")
    longest = max(lines, key=len)
    LINE_LENGTH.check(len(longest), f"Line {lines.index(longest) + 1:,} of {name}")
    return lines


def composed(text: str, name: str) -> str:
    """Return text with composed accents. Python sorts a letter's accents in quadratic time."""
    if unicodedata.is_normalized("NFC", text):
        return text
    for signs in _MANY_SIGNS.finditer(text):
        MARKS.check(sum(unicodedata.category(sign)[0] == "M" for sign in signs[0]), name)
    return unicodedata.normalize("NFC", text)
