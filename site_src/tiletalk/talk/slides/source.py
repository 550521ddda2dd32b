"""The text of one slide, every line of which knows its number in its file."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tiletalk.errors import TiletalkError


class Line(NamedTuple):
    """Some text, and the line of the file that it came from."""

    number: int
    text: str


def numbered(text: str) -> list[Line]:
    """Split the text of a file into its lines."""
    return [Line(*line) for line in enumerate(text.split("\n"), start=1)]


def text_of(lines: Iterable[Line]) -> str:
    """Join lines, and end the last one too."""
    return "".join(f"{line.text}\n" for line in lines)


class Mistake(TiletalkError):  # noqa: N818
    """An error that names its file and line."""


@dataclass(frozen=True)
class SourceFile:
    """A file of Markdown, as its errors and warnings name it."""

    path: Path
    warnings: list[str]
    """Those of the whole show."""

    def error(self, message: str, line: int) -> Mistake:
        """Return the error for a line."""
        return Mistake(f"{self.path}, line {line}: {message}")

    def warn(self, message: str, line: int) -> None:
        """Tell the author of something on a line."""
        self.warnings.append(str(self.error(message, line)))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Blame a line for any bad input that is met in a `with` block."""
        try:
            yield
        except Mistake:
            raise
        except TiletalkError as error:
            raise self.error(str(error), line) from error


@dataclass(frozen=True)
class SlideSource:
    """A slide that is not yet rendered: a whole file, or a part of a deck."""

    file: SourceFile
    body: list[Line]
    """It has at least one line."""
    front: dict[str, Line]
    controls: list[Line]
    format: int
    name: str = ""
    """A deck's slides have none, and are named after their titles."""
    names_format: bool = True
    """False if it is of format 1 only because nothing says otherwise."""
    is_marp: bool = False
    is_below: bool = False
    """Whether reveal.js has it under the slide before, and not beside it."""

    @property
    def is_in_deck(self) -> bool:
        """Whether it shares its file with other slides."""
        return not self.name

    @property
    def first_line(self) -> int:
        """The one to blame for a fault of the whole slide."""
        return next((line for line in self.body if line.text.strip()), self.body[0]).number

    def says(self, key: str) -> bool:
        """Whether the front matter has this as true."""
        return key in self.front and self.front[key].text.lower() == "true"

    @cached_property
    def seal(self) -> str:
        """Digits that the slide cannot hold, to tell our marks in its text from the author's."""
        return str(int.from_bytes(hashlib.sha256(text_of(self.body).encode()).digest()[:6]))
