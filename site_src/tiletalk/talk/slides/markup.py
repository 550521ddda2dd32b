"""Format 1: Python-Markdown, told before each of its stages whether that would take long.

Length alone is cheap. What is slow is a mark that makes Markdown read a long stretch again, so a
mark costs a share of that stretch. The shares are measured, against a step of `limits.py`.
"""

import re
import textwrap
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from tiletalk.errors import TiletalkError
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.source import Line, text_of

_EXTENSIONS = ["attr_list", "fenced_code", "sane_lists", "smarty", "tables"]
_START, _ITEM = 5_000, 100
"""The steps to set Markdown up, and to make one element or replace one mark."""

_REST_OF_TAG = r"""(?:=\s*+"[^<"]*+"|=\s*+'[^<']*+'|[^<>])*+>"""
_TAG = re.compile(rf"<[a-zA-Z/]{_REST_OF_TAG}")
_READS_TO_THE_END = re.compile(rf"^```|^~~~|<[a-zA-Z/!?](?!{_REST_OF_TAG})", re.M)
_LONG_RUN = re.compile(" {100,}|#{100,}")
_MAKE_ELEMENTS = ("*", "_", "`", "  \n")
_ARE_REPLACED = (*"<&\\\"'", "--", "...")
_LIST_ITEM = re.compile(r"^(?:[-*+]|\d+\.)[ \t]+", re.M)
_ANSWER = re.compile(r"^[ \t]*> ?", re.M)


class Converter:
    """Turns the parts of one slide into HTML, within one allowance of steps."""

    def __init__(self) -> None:
        self._steps = 0

    def html(self, lines: list[Line]) -> str:
        """Return the HTML for some Markdown."""
        return self._convert(text_of(lines))

    def explorations(self, lines: list[Line]) -> str:
        """Return the HTML for a list whose items may end in a quotation, however it is indented."""
        items = []
        for item in filter(str.strip, _LIST_ITEM.split(text_of(lines))):
            prompt, *answer = _ANSWER.split(textwrap.dedent("  " + item))
            asked, answered = self._convert(prompt.strip()), self._convert("".join(answer))
            items.append(f"<li>{asked}<blockquote>{answered}</blockquote></li>")
        return f"<ul>{''.join(items)}</ul>"

    def _convert(self, source: str) -> str:
        self.spend(_START + 5 * len(source) + _ITEM * source.count("<"), "text")
        marks = len(_READS_TO_THE_END.findall(source))
        self.spend(marks * len(source) // 5, "code fences or unclosed tags")
        runs = _LONG_RUN.findall(source)  # In a heading, one is read again from each character.
        self.spend(sum(len(run) ** 2 for run in runs) // 20, "long runs of spaces or #")
        markdown = Markdown(extensions=_EXTENSIONS)
        markdown.parser.blockprocessors.register(_BlockMeter(markdown, self), "meter", 1_000)
        markdown.treeprocessors.register(_InlineMeter(markdown, self), "meter", 1_000)
        return markdown.convert(source)

    def spend(self, steps: int, cause: str) -> None:
        """Refuse the slide, and name the `cause`, if these steps take it past the limit."""
        self._steps += steps
        if self._steps > limits.MARKDOWN_STEPS:
            raise TiletalkError(
                f"the slide would take too long to read, because of its {cause}. "
                "Break it up with blank lines, or into several slides."
            )


class _BlockMeter(BlockProcessor):
    """Is asked about each block, and again about what is left of it after each heading or rule."""

    def __init__(self, markdown: Markdown, converter: Converter) -> None:
        super().__init__(markdown.parser)
        self._spend = converter.spend

    def test(self, parent: Element, block: str) -> bool:
        cells = block.partition("\n")[0].count("|") * block.count("\n")  # Short rows are filled.
        self._spend(_ITEM * (1 + cells) + len(block), "many headings, paragraphs or cells")
        return False


class _InlineMeter(Treeprocessor):
    """Sees each paragraph, list item and cell. Code and blocks of HTML have been set aside."""

    def __init__(self, markdown: Markdown, converter: Converter) -> None:
        super().__init__(markdown)
        self._spend = converter.spend

    def run(self, root: Element) -> None:
        link = "]" if self.md.references else "]("
        for element in root.iter():
            self._spend(_ITEM + len(element) ** 2 // 25, "many paragraphs, items or rows")
            for text in (element.text, element.tail):
                if text and not isinstance(text, AtomicString):
                    self._spend(_inline_steps(text, link), "links or other marks in one paragraph")


def _inline_steps(text: str, link: str) -> int:
    prose = _TAG.sub("<", text)
    elements = sum(map(text.count, _MAKE_ELEMENTS))
    marks = elements + sum(map(prose.count, _ARE_REPLACED))
    readings = text.count(link) + text.count("{") / 50 + marks / 1_000
    return int(readings * len(text)) + _ITEM * marks + elements**2 // 100
