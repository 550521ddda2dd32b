"""Format 2: Markdown as GitHub reads it, through markdown-it-py."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.gfm import gfm_plugin

from tiletalk.talk.slides import limits
from tiletalk.talk.slides.source import Line, SourceFile, text_of
from tiletalk.talk.slides.typesetting import code_html, maths_html

HEADING_ID = re.compile(r"\{#([\w:.-]+)((?: +\.[\w-]+)*) *\}")
_WRAPPERS = re.compile(
    r"(?:\s*+(?:</?(?:div|details|center|aside)\b[^<>]*+>|<summary\b.*?</summary>))++\s*+", re.I
)
_FORMULA = re.compile(
    r"\$\$|(?<![A-Za-z0-9])\$(?:`[^`]++`|(?:[^$`\\]|\\.)++)\$(?![A-Za-z0-9])", re.S
)


@cache
def parser() -> MarkdownIt:
    """Return the one parser, which keeps nothing from one text to the next."""
    # It drops what is nested deeper than this, so `structure.py` refuses that.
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
    # An address may hold the token of a value, and `links.py` sees to it once that is filled in.
    vars(markdown).update(normalizeLink=str, validateLink=bool)
    return markdown


class Converter:
    """Turns the parts of one slide into HTML."""

    def __init__(self, file: SourceFile, key: str, *, keeps_line_ends: bool) -> None:
        self._file, self._key, self._keeps_line_ends = file, key, keeps_line_ends
        self._parts = self._highlighted = 0
        self.footnotes: set[str] = set()
        """The labels that its parts have referred to."""

    def html(self, lines: list[Line]) -> str:
        """Return the HTML for some Markdown. Its footnotes have ids that no other part has."""
        return self._render(lines, loose=False)

    def explorations(self, lines: list[Line]) -> str:
        """Return the HTML for a list, with the text of each item in paragraphs."""
        return self._render(lines, loose=True)

    def _render(self, lines: list[Line], *, loose: bool) -> str:
        self._parts += 1
        env: dict[str, Any] = {"docId": f"{self._key}-{self._parts}"}
        tokens = parser().parse(text_of(lines), env)
        self.footnotes |= {
            one["label"] for one in env.get("footnotes", {}).get("list", {}).values()
        }
        for token, index in _with_lines(tokens):
            if loose and token.level == 2:
                token.hidden = False
            if token.type == "softbreak" and self._keeps_line_ends:
                token.type = "hardbreak"
            if token.type.startswith(("math_", "fence")):
                with self._file.at(lines[index].number):
                    token.content, token.type = self._typeset(token), "html_inline"
        html: str = parser().renderer.render(tokens, parser().options, env)
        return html

    def _typeset(self, token: Token) -> str:
        language = re.split(r"[^\w+#-]", token.info.strip().lstrip("{."))[0]
        if token.type != "fence" or language == "math":
            return maths_html(token.content, is_inline=token.type == "math_inline")
        self._highlighted += len(token.content)
        return code_html(token.content, language if self._highlighted <= limits.HIGHLIGHTED else "")


def _with_lines(tokens: list[Token]) -> Iterator[tuple[Token, int]]:
    """Yield every token, those within a paragraph too, with the index of its line."""
    index = 0
    for token in tokens:
        index = token.map[0] if token.map else index
        yield token, index
        for child in token.children or ():
            breaks = child.content.count("\n") + child.type.endswith("break")
            yield child, index
            index += breaks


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
        if start >= 0 and (found := HEADING_ID.fullmatch(words.content, start)):
            words.content = words.content[:start].rstrip()
            heading.attrSet("id", found[1])
            if found[2]:
                heading.attrSet("class", found[2].replace(".", "").strip())
