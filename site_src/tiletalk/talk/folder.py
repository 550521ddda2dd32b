"""The folder of slides: the one door through which any of its files is read."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from tiletalk.engine.reading.decoding import decode
from tiletalk.engine.reading.limits import Limit
from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.spelling import suggestion


@dataclass
class Folder:
    """Gives out no file from outside itself, whether `..`, a full path or a link leads there."""

    path: Path
    files_read: set[Path] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    def read_bytes(self, name: str, limit: Limit = limits.MEDIA_BYTES) -> bytes:
        """Return the contents of the file at a path from this folder."""
        path = self.path / name
        if "\0" in name:
            raise TiletalkError(f"{name!r} is not the name of a file.")
        if not Path(os.path.realpath(path)).is_relative_to(self.path.resolve()):
            raise TiletalkError(
                f"{name} leads outside the folder of slides. Put a copy of it in {self.path}."
            )
        if not os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` fails on too long a name)
            raise TiletalkError(self._missing(name))
        limit.check(path.stat().st_size, str(path))
        self.files_read.add(path)
        return path.read_bytes()

    def read_text(self, name: str, limit: Limit = limits.TEXT_BYTES) -> str:
        """Return a file's text, and warn if its encoding had to be assumed."""
        path = self.path / name
        text, is_legacy = decode(self.read_bytes(name, limit), str(path))
        warning = f"{path} was read as Windows-1252. If its letters look wrong, save it as UTF-8."
        if is_legacy and warning not in self.warnings:
            self.warnings.append(warning)
        return text

    def _missing(self, name: str) -> str:
        path = self.path / name
        others = os.listdir(path.parent) if os.path.isdir(path.parent) else []  # noqa: PTH112, PTH208
        return f"there is no file {name} in {self.path.resolve()}.{suggestion(path.name, others)}"


def whole_characters(text: str) -> str:
    r"""Join the pairs of escapes in which YAML, JSON and Jinja may spell one character.

    >>> whole_characters("\ud83d\ude00")
    '😀'
    """
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError as error:
        raise TiletalkError(
            r"an escape from \ud800 to \udfff is half of a character. Type the character itself."
        ) from error
