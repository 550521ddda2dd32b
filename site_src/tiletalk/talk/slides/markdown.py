"""Markdown as GitHub reads it, through markdown-it-py."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import escape
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.gfm import gfm_plugin

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.lines import Line, SourceFile, text_of
from tiletalk.talk.slides.typesetting import code_html, maths_html

_HEADING_ID = re.compile(r"\{#([\w:.-]+)((?: +\.[\w-]+)*) *\}")
_WRAPPERS = re.compile(
    r"(?:\s*+(?:</?(?:div|details|center|aside)\b[^<>]*+>|<summary\b.*?</summary>))++\s*+", re.I
)
_FORMULA = re.compile(
    r"\$\$|(?<![A-Za-z0-9])\$(?:`[^`]++`|(?:[^$`\\]|\\.)++)\$(?![A-Za-z0-9])", re.S
)


@cache
def parser() -> MarkdownIt:
    """Return the one parser, which keeps nothing from one text to the next."""
    # It drops what is nested deeper than this, so `render` refuses that.
    options = {"maxNesting": 2 * limits.NESTING.most + 10, "inline_definitions": True}
    markdown = MarkdownIt("commonmark", options | {"xhtmlOut": False}).use(gfm_plugin)
    markdown.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        allow_blank_lines=False,
        double_inline=True,
    )
    markdown.inline.ruler.before("math_inline", "dollar_sign", _dollar_sign)
    markdown.block.ruler.before("html_block", "wrappers", _wrappers)
    markdown.core.ruler.before("inline", "heading_ids", _heading_ids)
    markdown.add_render_rule("definition", lambda *_: "")
    # An address may hold a value's placeholder, and `links.py` sees to it once that is filled in.
    vars(markdown).update(normalizeLink=str, validateLink=bool)
    return markdown


def render(
    file: SourceFile, parts: list[list[Line]], key: str, *, keeps_line_ends: bool
) -> list[list[Line]]:
    """Return the HTML of each part of a slide, and lastly that of all their footnotes.

    The parts share their definitions of links and footnotes. `key` goes into the footnotes' ids.
    Each line of HTML has the number of the line that it came from.
    """
    markdown = parser()
    state = StateCore("", markdown, {"docId": key})
    for lines in parts:
        blocks = markdown.block.parse(text_of(lines), markdown, state.env, []) or []
        _check_nothing_is_lost(file, lines, blocks)
        for block in blocks:
            block.map = block.map and [line.number for line in lines[slice(*block.map)]]
        state.tokens += [*blocks, Token("end_of_part", "", 0)]
    markdown.core.process(state)

    renderer: Any = markdown.renderer
    html: list[list[Line]] = [[]]
    row, number, numbers, coloured = "", 1, iter([1]), 0
    for index, token in enumerate(state.tokens):
        numbers = iter(token.map) if token.map else numbers
        number = next(numbers) if token.map else number
        if token.type == "end_of_part":
            html[-1].append(Line(number, row))
            html, row = [*html, []], ""
            continue
        breaks = 0
        for piece in token.children or [token]:
            breaks += piece.type.endswith("break")
            if piece.type == "softbreak" and keeps_line_ends:
                piece.type = "hardbreak"
            if piece.type.startswith(("math_", "fence")):
                coloured += len(piece.content)
                typeset = _typeset(file, number + breaks, piece, coloured <= limits.HIGHLIGHTED)
                piece.type, piece.content = "html_inline", typeset
        if token.type == "inline":
            row += renderer.renderInline(token.children or [], markdown.options, state.env)
        else:
            rule = renderer.rules.get(token.type, renderer.renderToken)
            row += rule(state.tokens, index, markdown.options, state.env)
        *rows, row = row.split("\n")
        for text in rows:
            html[-1].append(Line(number, text))
            number = next(numbers, number)
    return html


def _typeset(file: SourceFile, line: int, token: Token, may_colour: bool) -> str:
    """Return the HTML of a formula or a block of code. A faulty formula is shown as typed."""
    language = re.split(r"[^\w+#-]", token.info.strip().lstrip("{."))[0]
    if token.type == "fence" and language != "math":
        return code_html(token.content, language if may_colour else "")
    try:
        html = maths_html(token.content, is_inline=token.type == "math_inline")
    except TiletalkError as error:
        file.warn(str(error), line)
        html = str(escape(token.markup + token.content + token.markup))
    return html + "\n" * token.block


def _check_nothing_is_lost(file: SourceFile, lines: list[Line], blocks: list[Token]) -> None:
    """Refuse text that the parser drops: nested too deep, in a spare cell, or defined twice."""
    depth, columns, footnotes = 0, 0, set()
    for block in blocks:
        if block.tag in ("li", "blockquote") or block.type.startswith(("alert", "footnote")):
            depth += block.nesting
        columns = 0 if block.type == "table_open" else columns + (block.type == "th_open")
        if not block.map:
            continue
        number, row = lines[block.map[0]]
        with file.at(number):
            limits.NESTING.check(depth, "this")
        if block.type == "footnote_reference_open":
            if (label := block.meta["label"]) in footnotes:
                raise file.error(f"there is already a footnote [^{label:.40}].", number)
            footnotes.add(label)
        if block.type == "tr_open" and columns:
            cells = escapedSplit(row.lstrip("> \t").removeprefix("|"))
            if lost := "".join(cells[columns:]).strip():
                problem = f"“{lost:.40}” would not be shown, as its table has no column for it."
                raise file.error(f"{problem} Write \\| for a | in a cell.", number)


def _wrappers(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    """Read Markdown that follows `<div>` or `<details>` with no blank line between them."""

    def text(index: int) -> str:
        return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]]

    after = start
    while after < end and _WRAPPERS.fullmatch(text(after)):
        after += 1
    if after in (start, end) or text(after).startswith("<") or state.is_code_block(after):
        return False
    token = state.push("html_block", "", 0)
    token.map, token.content = [start, after], state.getLines(start, after, state.blkIndent, True)
    state.line = after
    return True


def _dollar_sign(state: StateInline, silent: bool) -> bool:
    """Keep as text a `$` whose formula would begin or end within a word, or take in some code."""
    if state.src[state.pos] != "$" or _FORMULA.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "$"
    state.pos += 1
    return True


def _heading_ids(state: StateCore) -> None:
    """Take `{#id .class}` from the end of a heading."""
    for heading, words in zip(state.tokens, state.tokens[1:], strict=False):
        start = words.content.rfind("{#") if heading.type == "heading_open" else -1
        if start >= 0 and (found := _HEADING_ID.fullmatch(words.content, start)):
            words.content = words.content[:start].rstrip()
            heading.attrSet("id", found[1])
            if found[2]:
                heading.attrSet("class", found[2].replace(".", "").strip())
