"""Four ways to keep the same words, built, measured and searched."""

from dataclasses import dataclass
from typing import NamedTuple

from tiletalk.lexicon import Lexicon, Progress, build_dawg
from tiletalk.phrases import counted, in_capitals
from tiletalk.stats.structures.stores import ForwardGraph, PlainList, Size, TwoWayGraph
from tiletalk.stats.table import Column, Row, Table
from tiletalk.tiles import Word

SIZE_COLUMNS = (
    Column("structure", "Structure"),
    Column("nodes", "Nodes", ","),
    Column("arcs", "Arcs", ","),
    Column("bytes", "Bytes", ","),
)
STEP_COLUMNS = (
    Column("structure", "Structure"),
    Column("steps", "Steps", ","),
    Column("words", "Words found", ","),
)

_NAMES = {"list": "Plain list", "trie": "Trie", "dawg": "DAWG", "gaddag": "GADDAG"}


class Contest(NamedTuple):
    """How the four structures did in one search."""

    steps: dict[str, int]
    table: Table


class Contestants:
    """One lexicon in all four structures, by key: list, trie, dawg and gaddag."""

    def __init__(self, lexicon: Lexicon, progress: Progress | None = None) -> None:
        self._alphabet = lexicon.alphabet
        self._report = progress or (lambda _: None)
        self._report(0)
        self.plain = PlainList(lexicon.words)
        self.all: dict[str, PlainList | ForwardGraph] = {"list": self.plain}
        for key, merge in (("trie", False), ("dawg", True)):
            self._report(len(self.all) / len(_NAMES))
            self.all[key] = ForwardGraph(
                build_dawg(lexicon.words, len(self._alphabet), merge=merge)
            )
        self.all["gaddag"] = TwoWayGraph(lexicon.gaddag)

    def search(self, tiles: Word) -> Contest:
        """Have each find the words that hold some tiles in a row, and check that they agree."""
        words = self.plain.containing(tiles).words
        steps: dict[str, int] = {}
        rows: list[Row] = []
        for key, structure in self.all.items():
            self._report(len(steps) / len(self.all))
            answer = structure.containing(tiles)
            if answer.words != words:
                raise AssertionError(f"The {key} and the list found different words.")
            steps[key] = answer.visited
            rows.append(
                {
                    "structure": _NAMES[key],
                    "steps": answer.visited,
                    "words": len(answer.words),
                    "shown": counted(answer.visited, "step"),
                    "note": f"finds {counted(len(answer.words), 'word')}",
                }
            )
        name = in_capitals(self._alphabet, tiles)
        summary = f"{self._agreement(words)} The GADDAG takes {rows[-1]['shown']}, the trie "
        summary += f"{steps['trie']:,}."
        return Contest(
            steps, Table(f"Steps to find words with {name}", summary, STEP_COLUMNS, rows)
        )

    def _agreement(self, words: list[Word]) -> str:
        if not words:
            return "All four agree that there is no such word."
        first, last = (in_capitals(self._alphabet, words[index]) for index in (0, -1))
        if len(words) == 1:
            return f"All four find the same word, {first}."
        return f"All four find the same {len(words):,} words, from {first} to {last}."


@dataclass(frozen=True)
class Structures:
    """The measurements, by key: list, trie, dawg and gaddag."""

    sizes: dict[str, Size]
    through: str
    """The letter that is searched for until the reader gives another: a fairly rare one."""
    steps: dict[str, int]
    """Taken to find the words with that letter."""
    commonest: str
    rarest: str
    """Of the letters that the words use."""
    size_table: Table
    step_table: Table


def structures(lexicon: Lexicon) -> Structures:
    """Build and measure the four structures."""
    contestants = Contestants(lexicon)
    uses = {tile: contestants.plain.uses(tile) for tile in range(len(lexicon.alphabet))}
    letters = [bytes([tile]) for tile in sorted(uses, key=uses.__getitem__) if uses[tile]]
    through = letters[len(letters) // 4]
    sizes = {key: structure.size() for key, structure in contestants.all.items()}
    contest, spell = contestants.search(through), lexicon.alphabet.spell
    return Structures(
        sizes,
        through=spell(through),
        steps=contest.steps,
        commonest=spell(letters[-1]),
        rarest=spell(letters[0]),
        size_table=_size_table(sizes, len(lexicon)),
        step_table=contest.table,
    )


def _size_table(sizes: dict[str, Size], word_count: int) -> Table:
    rows: list[Row] = [
        {
            "structure": _NAMES[key],
            **size._asdict(),
            "shown": _in_bytes(size.bytes),
            "note": f"{counted(size.nodes, 'node')}, {counted(size.arcs, 'arc')}"
            if size.nodes and size.arcs
            else f"{counted(word_count, 'word')}, end to end",
        }
        for key, size in sizes.items()
    ]
    least, *_, most = sorted(rows, key=lambda row: row["bytes"])
    summary = (
        f"The same words take from {least['shown']} ({least['structure']}) to {most['shown']} "
        f"({most['structure']}), with nothing compressed."
    )
    return Table("Room taken in memory", summary, SIZE_COLUMNS, rows)


def _in_bytes(count: int) -> str:
    """Round a size.

    >>> _in_bytes(52), _in_bytes(51_900), _in_bytes(1_234_567)
    ('52 bytes', '52 kB', '1.23 MB')
    """
    if count < 10_000:
        return counted(count, "byte")
    return f"{count / 1e3:.0f} kB" if count < 100_000 else f"{count / 1e6:.2f} MB"
