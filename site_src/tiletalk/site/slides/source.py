"""One slide's file, split into front matter and body, and able to name the line of a mistake."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tiletalk.errors import TiletalkError

FORMAT = 1

_FILE_NAME = re.compile(r"(?:(\d+)-)?([a-z0-9]+(?:-[a-z0-9]+)*)")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$\n?", re.S | re.M)
_KEYS = ("title", "description", "controls", "when", "appendix", "format")


@dataclass(frozen=True)
class SlideFile:
    """The text of a slide, not yet rendered."""

    path: Path
    text: str
    name: str = ""
    number: float = 0
    body: str = ""
    """Padded with line ends in place of the front matter, so that line numbers stay true."""

    def error(self, message: str, at: str | int = 1) -> TiletalkError:
        """Return an error for a line, given by its number or by some text on it."""
        line = (
            at if isinstance(at, int) else 1 + self.text.count("\n", 0, max(0, self.text.find(at)))
        )
        return TiletalkError(f"{self.path}, line {line}: {message}")


def read_slide_file(path: Path) -> tuple[SlideFile, dict[str, Any]]:
    """Return a slide's file and its checked front matter."""
    file = SlideFile(path, read_text(path))
    if not (named := _FILE_NAME.fullmatch(path.stem.lower())):
        raise TiletalkError(
            f"{path}: a slide's file name becomes its address, so it may hold only the letters "
            "a to z, digits and hyphens, as in 25-my-slide.md."
        )
    if not (fenced := _FRONT_MATTER.match(file.text)):
        raise file.error("a slide starts with front matter between two lines of ---.")
    body = "\n" * fenced[0].count("\n") + file.text[fenced.end() :]
    front = _parse(file, "\n" * file.text.count("\n", 0, fenced.start(1)) + fenced[1])
    return SlideFile(path, file.text, named[2], float(named[1] or "inf"), body), front


def read_text(path: Path) -> str:
    """Return a file's text, saved as UTF-8 or UTF-16 with any line ends."""
    data = path.read_bytes()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = 1 + data.count(b"\n", 0, error.start)
        raise SlideFile(path, "").error("this is not UTF-8. Save it as UTF-8.", line) from error
    return re.sub(r"\r\n?", "\n", text)


def _parse(file: SlideFile, source: str) -> dict[str, Any]:
    try:
        # Every value is read as text, so that a title such as No or 1.10 stays as it is written.
        front = yaml.load(source, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "this is not YAML"
        hint = "Put quotes around a value that holds a colon or starts with a brace."
        raise file.error(f"{problem}. {hint}", mark.line + 1 if mark else 1) from error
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
    if front.get("appendix", "false").lower() not in ("true", "false"):
        raise file.error("appendix must be true or false.", "appendix:")
    if not front.get("title"):
        raise file.error("the front matter has no title.")
    return front
