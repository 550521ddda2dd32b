"""Tells, in a slide of format 1, the Markdown that only one of the two formats can read."""

import re
from itertools import pairwise

from markdown_it.token import Token

from tiletalk.talk.slides.source import Line, SourceFile, text_of
from tiletalk.talk.slides.structure import Outline

_LISTS = ("bullet_list_open", "ordered_list_open")
_ATTRIBUTES = re.compile(r"(^|[])*`]|^#.* )\{(:| *[.#]\w| *[\w-]+=)", re.M)
_HEADING_ID = re.compile(r"^#.* \{#[\w-]+\}$", re.M)
_CODE = re.compile("`[^`]*`")
_STRUCK = re.compile(r"~~[^\s~][^~]*~~")


def has_attribute_list(lines: list[Line]) -> bool:
    """Whether there is something like `{: .wide }`, which format 2 would show as typed."""
    return bool(_ATTRIBUTES.search(_HEADING_ID.sub("", text_of(lines))))


def first_garbled(file: SourceFile, lines: list[Line]) -> tuple[str, int] | None:
    """Name the first of GitHub's forms that format 1 would garble, and give its line."""
    in_explorations = False  # Their list has a reader of its own.
    for before, token in pairwise([Token("", "", 0), *Outline(file, lines).tokens]):
        if before.type == "heading_open" and before.tag == "h2":
            in_explorations = token.content.lower().startswith("explorations")
        if token.map and not in_explorations and (form := _form(before, token, lines)):
            return form, lines[token.map[0]].number
    return None


def _form(before: Token, token: Token, lines: list[Line]) -> str:
    index = token.map[0] if token.map else 0
    if token.type in _LISTS and before.type == "paragraph_close":
        if token.level == 0 and lines[index - 1].text.strip():
            return "a list straight after a paragraph"
        if token.level == 2 and re.match(r" {2,3}[-+*\d]", lines[index].text):
            return "a list nested by fewer than four spaces"
    if token.type == "fence" and token.level:
        return "a block of code in a list or quotation"
    if token.type == "footnote_reference_open":
        return "a footnote"
    is_struck = token.type == "inline" and _STRUCK.search(_CODE.sub("", token.content))
    return "strike-through" if is_struck else ""
