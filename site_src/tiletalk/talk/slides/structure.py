"""Asks the parser where a slide's code, comments and blocks are, before any of it is rendered."""

import re
from collections.abc import Iterator

from markdown_it.token import Token

from tiletalk.talk.slides import limits
from tiletalk.talk.slides.github import parser
from tiletalk.talk.slides.source import Line, SourceFile, text_of

SEPARATOR = "<!---->"
"""A line that shows nothing, and ends the list or paragraph above it."""

_CODE = ("fence", "code_block", "code_inline", "math_")
_LABEL = re.compile("\ue002(\\d{1,9})\ue003")
_COMMENT = re.compile(r"(?<!\\)<!--")
_JINJA = re.compile(r"\{(?=[{%#])")
_VERBATIM = re.compile(r"\s*<(pre|script|style|textarea)\b", re.I)


def check_size(file: SourceFile, lines: list[Line]) -> None:
    """Refuse, without parsing it, a text that would take long."""
    text = text_of(lines)
    with file.at(lines[0].number):
        limits.TEXT_BYTES.check(len(text) - 1, "the text from here")
        limits.MARKS.check(sum(map(text.count, "\n*_~`$[]<>|&\\{@")), "the text from here")


class Outline:
    """The blocks of some lines. Their `map` counts from 0."""

    def __init__(self, file: SourceFile, lines: list[Line]) -> None:
        self.tokens = _blocks(text_of(lines))
        self.code: set[int] = set()
        """The indexes of the lines of code."""
        self.unclosed: range = range(0)
        """Those of a block of code that runs on to the end, for want of its closing line."""
        depth = 0
        for token in self.tokens:
            if token.tag in ("li", "blockquote") or token.type.startswith(("alert", "footnote")):
                depth += token.nesting
            if not token.map:
                continue
            if depth > limits.NESTING.most:
                with file.at(lines[token.map[0]].number):
                    limits.NESTING.check(depth, "this")
            span = range(*token.map)
            verbatim = token.type == "html_block" and _VERBATIM.match(token.content)
            if verbatim or token.type in _CODE:
                self.code.update(span)
            is_open = token.type == "fence" and len(span) < token.content.count("\n") + 2
            if not token.level and (
                is_open or (verbatim and f"</{verbatim[1]}>".lower() not in token.content.lower())
            ):
                self.unclosed = span

    def starts(self, kind: str) -> dict[int, Token]:
        """Return the outermost blocks of a kind, by the index of their first line."""
        found = (one for one in self.tokens if one.type == kind and not one.level)
        return {one.map[0]: one for one in found if one.map}


def jinja_as_text(text: str) -> set[int]:
    """Return the offset of each `{{`, `{%` and `{#` that is in code, a formula or a comment."""
    # The digit keeps ${{ a }}–${{ b }} from being a formula, as it does for $1–$2.
    in_code = _in_code(text, _JINJA, "0{label}{mark}")
    comments = (_JINJA.finditer(text, *span) for span in _comments(text) if span[1] > 0)
    return in_code | {mark.start() for marks in comments for mark in marks}


def take_comments(file: SourceFile, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the lines without their HTML comments, and what each comment said."""
    text, kept, said = text_of(lines), [], []
    joined: set[int] = set()
    index = position = 0
    for start, end in _comments(text):
        index += text.count("\n", position, start)
        if end < 0:
            problem = "this comment has no -->, and so would hide the rest of the slide."
            raise file.error(problem, lines[index].number)
        said.append(Line(lines[index].number, text[start + 4 : end - 3]))
        before = text[position:start]
        begins_line = not before.rpartition("\n")[2].strip() and ("\n" in before or not position)
        is_alone = begins_line and re.compile(r"[ \t]*\n").match(text, end)
        kept += [before, SEPARATOR if is_alone else ""]
        last = index + text.count("\n", start, end)
        joined.update(range(index + 1, last + 1))
        index, position = last, end
    numbers = (line.number for index, line in enumerate(lines) if index not in joined)
    return [*map(Line, numbers, "".join([*kept, text[position:]]).split("\n"))], said


def _comments(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each comment starts and ends. One that never does ends at -1."""
    in_code, end = _in_code(text, _COMMENT, "{mark}{label}"), 0
    for mark in _COMMENT.finditer(text):
        if mark.start() >= end and mark.start() not in in_code:
            if (close := text.find("-->", mark.start() + 2)) < 0:
                yield mark.start(), -1
                return
            yield mark.start(), (end := close + 3)


def _in_code(text: str, marks: re.Pattern[str], form: str) -> set[int]:
    """Return the offsets of the marks that are in code.

    The parser gives no offsets within a line. So each mark is labelled with its own, and the
    labels are looked for in what the parser takes for code.
    """
    labelled, count = marks.subn(
        lambda mark: form.format(mark=mark[0], label=f"\ue002{mark.start()}\ue003"), text
    )
    tokens = _blocks(labelled) if count else []
    for token in [*tokens]:
        if token.type == "inline" and "\ue002" in token.content and {*"`$"} & {*token.content}:
            tokens += parser().inline.parse(token.content, parser(), {}, [])
    code = "".join(token.info + token.content for token in tokens if token.type.startswith(_CODE))
    return {*map(int, _LABEL.findall(code))}


def _blocks(text: str) -> list[Token]:
    return parser().block.parse(text, parser(), {}, []) or []
