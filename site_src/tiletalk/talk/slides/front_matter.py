"""Reads the `key: value` lines at the top of a slide or a deck."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.declared import FIRST_FORMAT_WARNING, Format, Switch, checked
from tiletalk.talk.folder import whole_characters
from tiletalk.talk.lines import Line, SourceFile, text_of

KEY = re.compile(r"([\w$.-]+)[ \t]*:")
_PROSE = ("title", "description", "subtitle", "act", "author", "controls")
_Text = Annotated[str, Meta(description="text")]


class FrontMatter(Struct):
    """Every key that a slide may have. `docs/slide-format.md` says what each does."""

    title: _Text = ""
    description: _Text = ""
    controls: Annotated[list[str], Meta(description="a list of lines that begin with -")] = []
    when: _Text = ""
    act: _Text = ""
    appendix: Switch = False
    cover: Annotated[bool | None, Meta(description="true or false")] = None
    format: Format = 2


class Entry(NamedTuple):
    """A key, the line that it is on, and all the text up to the next key."""

    key: str
    line: int
    text: str

    def value(self) -> Any:
        """Return its text or list of texts. Prose with no quotes is as typed, with any : or #."""
        if self.key != "controls":
            return _read(self.text, is_prose=self.key in _PROSE)
        if self.text.lstrip().startswith("["):
            return _read(self.text, is_prose=False)
        items = re.split(r"(?m)^\s*- ", self.text)
        return [_read(item, is_prose=True) for item in items if item.strip()]


def is_fence(line: Line) -> bool:
    """Whether a line is `---`."""
    return line.text.rstrip() == "---"


def split_front_matter(lines: list[Line]) -> tuple[list[Line] | None, list[Line]]:
    """Return the lines between the `---` that a file begins with and the next, and all the rest."""
    start = next((index for index, line in enumerate(lines) if line.text.strip()), 0)
    if lines[start].text.strip() == "---":
        for end in range(start + 1, len(lines)):
            if is_fence(lines[end]):
                return lines[start + 1 : end], lines[end + 1 :] or [Line(lines[end].number, "")]
    return None, lines


def entries(file: SourceFile, lines: list[Line]) -> Iterator[Entry]:
    """Yield each key of some front matter. Lines that are comments are passed over."""
    lines = [line for line in lines if line.text.strip() and not line.text.startswith("#")]
    starts = [index for index, line in enumerate(lines) if KEY.match(line.text)]
    if lines and starts[:1] != [0]:
        raise file.error("the front matter needs lines such as `title: My slide`.", lines[0].number)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        key, _, text = text_of(lines[start:end]).partition(":")
        yield Entry(key.strip(), lines[start].number, text)


def read_front_matter(file: SourceFile, found: list[Entry]) -> tuple[FrontMatter, dict[str, int]]:
    """Return the values of some entries, and the line of each key."""
    front, lines = FrontMatter(), dict[str, int]()
    for entry in found:
        with file.at(entry.line):
            limits.HEADING.check(len(entry.text), "the front matter")
            if lines.setdefault(entry.key, entry.line) != entry.line:
                raise TiletalkError(f"{entry.key} is given twice.")
            setattr(front, entry.key, checked(FrontMatter, entry.key, entry.value(), strict=False))
    if front.format == 1:
        file.warn(FIRST_FORMAT_WARNING, lines["format"])
    return front, lines


def _read(text: str, *, is_prose: bool) -> Any:
    if is_prose and not text.lstrip().startswith(("'", '"', "|", ">")):
        return " ".join(text.split())
    import yaml  # Slow to import, and most decks have no front matter.

    try:
        value = yaml.load(text, yaml.BaseLoader) or ""  # Every value stays text: No, 1.10.
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
        advice = 'Put quotes around the whole of it, as in title: "\'Tis so".'
        raise TiletalkError(f"this value is not YAML. {advice}") from error
    return whole_characters(value) if isinstance(value, str) else value
