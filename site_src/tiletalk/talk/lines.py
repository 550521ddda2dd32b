"""An author's text as numbered lines, and the errors and warnings that name one of them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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


class LineError(TiletalkError):
    """An error that names its file and line."""


@dataclass(frozen=True)
class SourceFile:
    """A file, as its errors and warnings name it."""

    path: Path
    warnings: list[str]
    """The list that gathers the warnings of the whole talk."""

    def error(self, message: str, line: int) -> LineError:
        """Return the error for a line."""
        return LineError(f"{self.path}, line {line}: {message}")

    def warn(self, message: str, line: int) -> None:
        """Tell the author of something on a line."""
        self.warnings.append(str(self.error(message, line)))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Blame a line for any bad input that is met in a `with` block."""
        try:
            yield
        except LineError:
            raise
        except TiletalkError as error:
            raise self.error(str(error), line) from error
