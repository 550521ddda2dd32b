"""A first look at a file of Markdown, before Jinja fills it in: where its code and comments are."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from markdown_it.token import Token

from tiletalk.talk import limits
from tiletalk.talk.lines import Line, SourceFile, text_of
from tiletalk.talk.slides.front_matter import FrontMatter
from tiletalk.talk.slides.markdown import parser

EMPTY_COMMENT = "<!---->"
"""A line that shows nothing, and ends the list or paragraph above it."""

_VERBATIM = re.compile(r"\s*<(pre|script|style|textarea)\b", re.I)
# This reads a copy of the text that has \1 for each character of a block of code, and \0 for the
# line end before any block. Escapes and Jinja's tags are matched only so as to pass over them.
_SPANS = re.compile(
    r"""\\[^\1]
    | (?P<comment> <!--(?:>|->|.*?(?:-->|\Z)) )
    | (?P<literal> \1+ | \{\#[^\s\#{}][^\n\0\#{}]*\}
        | (?<!`)(?P<ticks>`++) [^\0]*? (?<!`)(?P=ticks)(?!`)
        | \$\$ [^\0]*? \$\$
        | (?<![A-Za-z0-9])\$ (?:`[^`\0]++`|(?!\s)(?:[^$`\\\0]|\\.)++) (?<!\s)\$(?![A-Za-z0-9]|\{\{)
    )
    | \{%[-+\s]*raw[-\s]*%\} .*? (?:endraw[-+\s]*%\}|\Z)
    | \{\{.*?(?:\}\}|\Z) | \{%.*?(?:%\}|\Z) | \{\#.*?(?:\#\}|\Z)""".replace(r"\1", "\1"),
    re.S | re.X,
)


class Outline:
    """All its numbers are those of lines in the file."""

    def __init__(self, file: SourceFile, lines: list[Line]) -> None:
        check_size(file, lines)
        self.file, self._offset = file, lines[0].number
        self._blocks = _blocks_of(text_of(lines))
        self.code = {number for one in self._blocks if _is_code(one) for number in self.span(one)}
        """The lines that are in blocks of code."""
        self._last_code = [*self.outermost("fence", "html_block").values()][-1:]
        self.comments: list[Line] = []
        """What each HTML comment says."""
        self.lines = self._for_jinja(lines)
        """The text with no comments, and with Jinja told to leave code and formulas alone."""
        self._warn_of_unused_definitions()

    def span(self, block: Token) -> range:
        """Return the lines of a block."""
        return range(*(self._offset + index for index in block.map or (0, 0)))

    def outermost(self, *kinds: str) -> dict[int, Token]:
        """Return the blocks of these kinds that are not inside another, by their first line."""
        blocks = (one for one in self._blocks if one.type in kinds and not one.level)
        return {self.span(one)[0]: one for one in blocks}

    @cached_property
    def definitions(self) -> dict[int, tuple[str, range]]:
        """The label and lines of each link's or footnote's definition, by its first line."""
        return {
            number: ("^" * (one.type != "definition") + one.meta["label"], self.span(one))
            for number, one in self.outermost("definition", "footnote_reference_open").items()
            if one.meta.get("url") not in ("", "#")  # As in [//]: # (a remark)
        }

    def refuse_open_code(self, marker: re.Pattern[str], swallowed: str) -> None:
        """Refuse a block of code that lacks its closing line, if a later line is like `marker`."""
        for block in self._last_code:
            number, rows = self.span(block)[0], block.content.split("\n")
            if tag := block.type == "html_block" and _VERBATIM.match(block.content):
                is_open = f"</{tag[1]}>".lower() not in block.content.lower()
            else:
                is_open = block.type == "fence" and len(self.span(block)) <= len(rows)
            if is_open and any(map(marker.fullmatch, rows)):
                problem = f"this block of code is never closed, so it would show {swallowed}."
                raise self.file.error(problem, number)

    def _for_jinja(self, lines: list[Line]) -> list[Line]:
        text, starts = text_of(lines), {self.span(block)[0] for block in self._blocks}
        tables = {number for one in self._blocks if one.tag == "tr" for number in self.span(one)}
        masked = "".join(
            ("\1" * len(row) if number in self.code else row)
            + ("\0" if number + 1 in starts else "\n")
            for number, row in lines
        )
        pieces, joined, position, number = [], set[int](), 0, self._offset
        for span in _SPANS.finditer(masked):
            start, end = span.span()
            before, piece = text[position:start], text[start:end]
            number += before.count("\n")
            last = number + piece.count("\n")
            if span["literal"]:
                piece = re.sub(r"\{(?=[{%#])", "{%+ raw %}{{%+ endraw %}", piece)
                piece = re.sub(r"(?<!\\)\|", r"\\|", piece) if number in tables else piece
            elif span["comment"]:
                if not piece.endswith("-->"):
                    problem = "this comment has no -->, and so would hide the rest of the slide."
                    raise self.file.error(problem, number)
                self.comments.append(Line(number, piece[4:-3]))
                joined.update(range(number + 1, last + 1))
                first, final = lines[number - self._offset].text, lines[last - self._offset].text
                is_alone = f"{first}\n{final}".strip() == "\n".join(
                    [piece.partition("\n")[0], piece.rpartition("\n")[2]]
                )
                piece = EMPTY_COMMENT if is_alone else ""
            pieces += [before, piece]
            position, number = end, last
        numbers = (line.number for line in lines if line.number not in joined)
        return [*map(Line, numbers, "".join([*pieces, text[position:]]).split("\n"))]

    def _warn_of_unused_definitions(self) -> None:
        used = labels_used(self.lines)
        for number, (label, _) in self.definitions.items():
            if plain_label(label) not in used:
                problem = f"“[{label:.40}]:” is not shown, as nothing refers to it."
                self.file.warn(f"{problem} To show it, write \\[ for [.", number)


@dataclass(frozen=True)
class SlideSource:
    """A slide that is not yet rendered: a whole file, or a part of a deck."""

    outline: Outline
    """Of its whole file."""
    body: list[Line]
    """Its part of the outline's lines: at least one."""
    front: FrontMatter
    front_lines: dict[str, int]
    """The line of each key in the front matter."""
    name: str = ""
    """A deck's slides have none, and are named after their titles."""
    tool: str = ""
    """What its deck was written for: "marp" or "reveal"."""
    is_below: bool = False
    """Whether reveal.js has it under the slide before, and not beside it."""


def check_size(file: SourceFile, lines: list[Line]) -> None:
    """Refuse, without parsing it, a text that would take long."""
    text = text_of(lines)
    with file.at(lines[0].number):
        limits.TEXT_BYTES.check(len(text) - 1, "the text from here")
        limits.MARKS.check(sum(map(text.count, "\n*_~`$[]<>|&\\{@")), "the text from here")


def labels_used(lines: list[Line]) -> set[str]:
    """Return all that stands in square brackets, and so may refer to a definition."""
    return {*map(plain_label, re.findall(r"\[([^][]+)\](?!:)", text_of(lines)))}


def plain_label(label: str) -> str:
    """Return a label without the differences of case and spacing that Markdown ignores."""
    return " ".join(label.casefold().split())


@lru_cache(maxsize=100)  # For `serve`, where most files have not changed.
def _blocks_of(text: str) -> list[Token]:
    return [token for token in parser().block.parse(text, parser(), {}, []) or [] if token.map]


def _is_code(block: Token) -> bool:
    is_verbatim = block.type == "html_block" and _VERBATIM.match(block.content)
    return bool(is_verbatim) or block.type in ("fence", "code_block", "math_block")
