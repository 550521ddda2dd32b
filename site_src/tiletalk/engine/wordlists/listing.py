"""What every format is read into: entries as text, before they are spelled in tiles."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from tiletalk.engine.lexicon import LeftOut, Provenance
from tiletalk.engine.tiles import TileSet

Offer = Callable[[list[str]], None] | None
"""Told a label for each column of a table, before one of them is chosen."""

_EXAMPLES, _EXAMPLE_LENGTH = 3, 40


class Listing:
    """The entries of one or more files, and what the files say about them."""

    def __init__(self, name: str, offer: Offer = None) -> None:
        self.name, self.credits, self.offer = name, Provenance(name), offer
        self.entries: list[str] = []
        self.meanings: list[str] = []
        """One for each entry, and empty where it has none."""
        self.dictionary = ""
        """The file's name, if it is a Scrabble3D dictionary. Only that has the next two."""
        self.tile_set: TileSet | None = None
        self.codes: dict[str, str] = {}
        """Characters that stand for a tile in the entries, with the face of each."""
        self.left_out: dict[str, dict[str, str]] = defaultdict(dict)
        self._notes: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, entry: str, meaning: str = "") -> None:
        """Add an entry, which may yet turn out not to be playable."""
        self.entries.append(entry)
        self.meanings.append(meaning)

    def note(self, name: str, text: str) -> None:
        """Say what was assumed about the file called `name`: once, however many files share it."""
        self._notes[text][name] = None

    def leave_out(self, entry: str, reason: str) -> None:
        """Count an entry as left out: once, however often it is repeated."""
        self.left_out[reason].setdefault(entry.lower(), entry)

    def provenance(self, *last_notes: str) -> Provenance:
        """Return the credits, the notes, and the entries left out, the commonest reason first."""
        notes = [f"In {some_of(list(names))}, {text}" for text, names in self._notes.items()]
        faces = {ord(code): face for code, face in self.codes.items() if len(code) == 1}
        groups = []
        for reason, entries in sorted(self.left_out.items(), key=lambda pair: -len(pair[1])):
            first = (entry.translate(faces) for entry in islice(entries.values(), _EXAMPLES))
            groups.append(LeftOut(reason, len(entries), tuple(map(excerpt, first))))
        return replace(self.credits, notes=(*notes, *last_notes), left_out=tuple(groups))


def some_of(texts: Sequence[str], shown: int = _EXAMPLES) -> str:
    """Quote the first few of some names or entries, and count the rest."""
    more = f" and {len(texts) - shown:,} more" if len(texts) > shown else ""
    return ", ".join(map(excerpt, texts[:shown])) + more


def excerpt(text: str) -> str:
    """Make a user's text fit to quote in a message: short, and with nothing invisible."""
    shown = (char if char.isprintable() else ascii(char)[1:-1] for char in text[:_EXAMPLE_LENGTH])
    return "".join(shown) + ("…" if len(text) > _EXAMPLE_LENGTH else "")
