"""One slide's file, split into front matter and body, and able to name the line of a mistake."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tiletalk.errors import TiletalkError
from tiletalk.site.slides import limits
from tiletalk.site.slides.folder import Folder

FORMAT = 1

_FILE_NAME = re.compile(r"(?:(\d+)-)?([a-z0-9]+(?:-[a-z0-9]+)*)")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$\n?", re.S | re.M)
_KEYS = ("title", "description", "controls", "when", "appendix", "format", "act", "cover")


@dataclass(frozen=True)
class SlideFile:
    """The text of a slide, not yet rendered."""

    path: Path
    text: str
    name: str = ""
    number: float = 0
    body: str = ""
    """Padded with line ends in place of the front matter, so that line numbers stay true."""

    @cached_property
    def seal(self) -> str:
        """Digits that the file cannot hold, to tell our marks in its text from the author's own."""
        return str(int.from_bytes(hashlib.sha256(self.text.encode()).digest()[:6]))

    def error(self, message: str, at: str | int = 1) -> TiletalkError:
        """Return an error for a line, given by its number or by some text on it."""
        line = (
            at if isinstance(at, int) else 1 + self.text.count("\n", 0, max(0, self.text.find(at)))
        )
        return TiletalkError(f"{self.path}, line {line}: {message}")


def read_slide_file(folder: Folder, name: str) -> tuple[SlideFile, dict[str, Any]]:
    """Return a slide's file and its checked front matter."""
    path = folder.path / name
    file = SlideFile(path, folder.read_text(name))
    if not (named := _FILE_NAME.fullmatch(path.stem.lower())):
        raise TiletalkError(
            f"{path}: a slide's file name becomes its address, so it may hold only the letters "
            "a to z, digits and hyphens, as in 25-my-slide.md."
        )
    if not (fenced := _FRONT_MATTER.match(file.text)):
        raise file.error("a slide starts with front matter between two lines of ---.")
    limits.HEADING.check(len(fenced[0]), f"{path}, line 1: the front matter")
    body = "\n" * fenced[0].count("\n") + file.text[fenced.end() :]
    front = _parse(file, "\n" * file.text.count("\n", 0, fenced.start(1)) + fenced[1])
    return SlideFile(path, file.text, named[2], float(named[1] or "inf"), body), front


def _parse(file: SlideFile, source: str) -> dict[str, Any]:
    try:
        # Every value is read as text, so that a title such as No or 1.10 stays as it is written.
        front = yaml.load(source, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "this is not YAML"
        hint = "Put quotes around a value that holds a colon or starts with a brace."
        raise file.error(f"{problem}. {hint}", mark.line + 1 if mark else 1) from error
    except (ValueError, OverflowError) as error:
        raise file.error("an escape with \\U stands for no character.", "\\U") from error
    except RecursionError as error:
        raise file.error("the front matter has too many lists, one inside another.", 2) from error
    if not isinstance(front, dict):
        raise file.error("the front matter needs lines such as `title: My slide`.", 2)
    if front.get("format", str(FORMAT)) != str(FORMAT):
        raise file.error(f"this tiletalk reads slides of format {FORMAT} only.", "format:")
    for key, value in front.items():
        if key not in _KEYS:
            raise file.error(f"“{key}” is not one of {', '.join(_KEYS)}.", f"{key}:")
        values = value if key == "controls" and isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in values):
            raise file.error(f"{key} must be text. Put quotes around it.", f"{key}:")
    for key in ("appendix", "cover"):
        if front.get(key, "false").lower() not in ("true", "false"):
            raise file.error(f"{key} must be true or false.", f"{key}:")
    if not front.get("title") and front.get("cover", "").lower() != "true":
        raise file.error("the front matter has no title.")
    return front
