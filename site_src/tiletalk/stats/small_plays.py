"""Which strings of two tiles are words."""

from dataclasses import dataclass

from tiletalk.lexicon import Lexicon
from tiletalk.phrases import counted, in_capitals, listing
from tiletalk.stats.meanings import shelf_reference
from tiletalk.stats.table import Column, Table

COLUMNS = (
    Column("text", "String"),
    Column("validity", "Validity"),
    Column("first", "First letter"),
    Column("second", "Second letter"),
    Column("count", "Words with this first letter", ","),
    Column("share", "Share of its strings", ".1%"),
)


@dataclass(frozen=True)
class SmallPlays:
    """The two-letter words of a list."""

    strings: int
    words: int
    starts: dict[str, list[str]]
    """For each first letter, in alphabet order, the words that it begins."""
    most: list[str]
    """The letters that begin the most words."""
    table: Table

    @property
    def lone(self) -> dict[str, str]:
        """The letters that begin just one word, each with that word."""
        return {face: words[0] for face, words in self.starts.items() if len(words) == 1}

    @property
    def wordless(self) -> list[str]:
        """The letters that begin none."""
        return [face for face, words in self.starts.items() if not words]


def small_plays(lexicon: Lexicon) -> SmallPlays:
    """Try every string of two tiles."""
    alphabet = lexicon.alphabet
    size = len(alphabet)
    starts: dict[str, list[str]] = {}
    rows = []
    for first, face in enumerate(alphabet.faces):
        strings = [bytes((first, second)) for second in range(size)]
        words = [string for string in strings if lexicon.gaddag.holds(string)]
        starts[face] = [in_capitals(alphabet, word) for word in words]
        for string in strings:
            rows.append(
                {
                    "text": "".join(alphabet.faces_of(string)),
                    "validity": "word" if string in words else "phony",
                    "first": face,
                    "second": alphabet.faces[string[1]],
                    "column": first,
                    "line": string[1],
                    "rank": words.index(string) if string in words else None,
                    "count": len(words),
                    "share": round(len(words) / size, 4),
                    **(shelf_reference(lexicon, string) if string in lexicon.meanings else {}),
                }
            )

    total, highest = sum(map(len, starts.values())), max(map(len, starts.values()))
    most = [face for face, words in starts.items() if len(words) == highest]
    summary = f"Of the {size**2:,} strings of two letters, this list has {counted(total, 'word')}."
    if total:
        begin = "begins" if len(most) == 1 else "each begin"
        summary += f" {listing(most)} {begin} the most: {highest}."
    title = f"Two-letter words: {total:,} of {size**2:,} strings"
    return SmallPlays(size**2, total, starts, most, Table(title, summary, COLUMNS, rows))
