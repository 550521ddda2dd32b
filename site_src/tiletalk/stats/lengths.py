"""How many words there are of each length, and how rare they are among all strings."""

from collections import Counter
from dataclasses import dataclass

from tiletalk.lexicon import Lexicon
from tiletalk.phrases import counted, roughly
from tiletalk.stats.table import Column, Table

COLUMNS = (
    Column("length", "Letters", "d"),
    Column("words", "Words", ","),
    Column("strings", "Possible strings"),
    Column("share", "Share of strings", ".3g"),
    Column("odds", "Odds"),
)


@dataclass(frozen=True)
class Lengths:
    """Words by length, from the shortest to the longest."""

    words: dict[int, int]
    odds: dict[int, str]
    """The chance that a random string is a word, as "1 in 6"."""
    shortest: int
    peak: int
    longest: int
    table: Table

    @property
    def thins_out(self) -> bool:
        """Whether the longest words are far rarer among strings than the shortest."""
        return bool(self.table.rows[-1]["share"] < self.table.rows[0]["share"] / 500)


def lengths(lexicon: Lexicon) -> Lengths:
    """Count the words of each length."""
    counts = Counter(map(len, lexicon.words))
    shortest, longest = min(counts), max(counts)
    words = {length: counts[length] for length in range(shortest, longest + 1)}
    strings = {length: len(lexicon.alphabet) ** length for length in words}
    odds = {n: f"1 in {roughly(strings[n] / words[n])}" if words[n] else "none" for n in words}
    rows = [
        {
            "length": length,
            "words": count,
            "strings": f"{strings[length]:,}",
            "share": count / strings[length],
            "odds": odds[length],
        }
        for length, count in words.items()
    ]
    peak = max(words, key=words.__getitem__)
    summary = (
        f"The commonest length is {peak} letters, with {counted(words[peak], 'word')}. "
        f"Among all strings of that length, {odds[peak]} is a word."
    )
    table = Table("Words by length", summary, COLUMNS, rows)
    return Lengths(words, odds, shortest, peak, longest, table)
