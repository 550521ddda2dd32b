"""Where a word list came from, on what terms, and what reading it left out."""

from dataclasses import dataclass, replace

from tiletalk.engine.phrases import counted

DERIVED_TILES = (
    "The list gives no tile set, so counts and values were derived from letter frequency."
)


@dataclass(frozen=True)
class LeftOut:
    """The entries that were not taken as words, for one reason."""

    reason: str
    """Follows a count and "entries": "with a hyphen"."""
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        examples = ", ".join(self.examples) + (", …" if self.count > len(self.examples) else "")
        summary = f"Left out {counted(self.count, 'entry', 'entries')} {self.reason}"
        return f"{summary}: {examples}" if self.examples else summary


@dataclass(frozen=True)
class Provenance:
    """A list's credits and how it was read. Show each as plain text. Empty means unknown."""

    name: str = "Word list"
    author: str = ""
    url: str = ""
    licence: str = ""
    """The licence's name."""
    copyright: str = ""
    """A line that must be displayed wherever the list is used."""
    notice: str = ""
    """A licence text or comment, to be reproduced in full."""
    caveat: str = ""
    """A sentence on how the list differs from the official ones."""
    notes: tuple[str, ...] = ()
    """What the reader had to assume, such as an encoding or tile values."""
    left_out: tuple[LeftOut, ...] = ()

    def for_publishing(self) -> "Provenance":
        """Return what a site may hold: the credits, and only the counts of entries left out.

        Examples and notes quote the author's files, so they are for the terminal. The one note
        that is kept quotes nothing, and tells readers where the tiles' values come from.
        """
        return replace(
            self,
            notes=tuple(note for note in self.notes if note == DERIVED_TILES),
            left_out=tuple(replace(group, examples=()) for group in self.left_out),
        )
