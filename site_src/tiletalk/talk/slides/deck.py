"""Reads a whole talk from one file, as Marp and reveal.js write it."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from tiletalk.talk.folder import Folder
from tiletalk.talk.settings import Settings
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.directives import Directives
from tiletalk.talk.slides.front_matter import (
    KEYS,
    FrontMatter,
    is_fence,
    read_front_matter,
    split_front_matter,
)
from tiletalk.talk.slides.source import Line, SlideSource, SourceFile, numbered
from tiletalk.talk.slides.structure import SEPARATOR, Outline, check_size, take_comments

_OF_THE_TALK = ("title", "author", "lang")
_DECK_KEYS = (*_OF_THE_TALK, "description", "subtitle", "format", "cover", "marp", "headingDivider")
_OF_OTHER_TOOLS = ("layout", "class", "transition", "background")
_KEY = re.compile(r"([\w$.-]+)\s*:")
_LONGEST_NAME = 40


class Deck:
    """The slides of a file, and what its front matter says of the talk."""

    def __init__(self, folder: Folder, name: str, settings: Settings) -> None:
        file = self._file = SourceFile(folder.path / name, folder.warnings)
        self.directives = Directives(file)
        lines = numbered(folder.read_text(name))
        check_size(file, lines)
        head, body = split_front_matter(lines)
        if head is None or not _is_yaml(head):
            head, body = [], lines
        front = self._front_matter(head, _DECK_KEYS).values
        said = {key: value.text for key, value in front.items()}
        self._format = int(said.get("format") or settings.format or 2)
        self.settings = replace(
            settings,
            title=settings.title or said.get("title", ""),
            author=settings.author or said.get("author", ""),
            lang=said.get("lang") or "en" if settings.lang == "en" else settings.lang,
        )
        body, comments = take_comments(file, body)
        remarks = [comment for comment in comments if self.directives.is_remark(comment)]
        self._is_marp = said.get("marp", "").lower() == "true" or self.directives.are_marps
        levels = self.directives.heading_levels(said.get("headingDivider", ""), head)
        self._columns = {line.number for line in body if line.text.strip() in ("--", "----")}
        """The lines at which reveal.js would go down, and not across."""
        if remarks and self._is_marp:
            problem = "Marp shows comments to the speaker, but here no comment is published."
            file.warn(f"{problem} Put notes under ## Notes.", remarks[0].number)
        self.sources = self._sources(self._split(body, levels))
        if self.sources:
            first = {"description": front.get("subtitle") or front.get("description")}
            first["cover"] = front.get("cover")
            for key, value in first.items():
                if value:
                    self.sources[0].front.setdefault(key, value)

    def _front_matter(self, lines: list[Line], keys: Collection[str]) -> FrontMatter:
        """Read the keys that mean something here. The rest need not even be good YAML."""
        ours, is_ours = [], False
        for index, line in enumerate(lines):
            if key := _KEY.match(line.text):
                value = line.text[key.end() :].strip().strip("\"'")
                is_text = value or not any(_is_item(one) for one in lines[index + 1 : index + 2])
                is_ours = key[1] in keys and (bool(is_text) or key[1] == "controls")
                if key[1] == "format":  # Quarto's names its output.
                    is_ours = is_ours and value.isdigit()
                if not is_ours:
                    self.directives.ignore(key[1], line.number)
            if is_ours:
                is_list = key and key[1] == "headingDivider"
                ours.append(Line(line.number, re.sub(r"[][]", "'", line.text)) if is_list else line)
        return read_front_matter(self._file, ours, keys)

    def _split(self, lines: list[Line], levels: Collection[str]) -> list[list[Line]]:
        outline = Outline(self._file, lines)
        rules, headings = outline.starts("hr"), outline.starts("heading_open")
        underlines = {one.map[1] - 1: start for start, one in headings.items() if one.map}
        chunks: list[list[Line]] = [[]]
        start = 0  # The index of the chunk's first line that has any text.
        for index, line in enumerate(lines):
            if index in outline.unclosed and is_fence(line):
                problem = "this block of code is never closed, so it would hold the next slides."
                raise self._file.error(problem, lines[outline.unclosed[0]].number)
            if is_fence(line):  # To Marp, it may underline a slide's first words.
                is_break = not (self._is_marp and underlines.get(index) == start)
            elif index in rules:
                is_break = self._is_marp or rules[index].markup[0] == "-"
            else:  # As reveal.js often parts the slides of a column.
                around = "".join(one.text for one in lines[max(index - 1, 0) : index + 2])
                is_break = line.text.rstrip() == around.strip() == "--" and not self._is_marp
            if is_break and index not in outline.code:
                chunks.append([Line(line.number, "")])
                start = index + 1
                continue
            if index in headings and headings[index].tag in levels and start < index:
                chunks.append([])
                start = index
            start += start == index and not _has_text([line])
            chunks[-1].append(line)
        return [chunk for chunk in chunks if chunk]

    def _sources(self, chunks: list[list[Line]]) -> list[SlideSource]:
        sources: list[SlideSource] = []
        front = FrontMatter({}, [])
        for chunk in chunks:
            if chunk is not chunks[-1] and _is_a_slides_front_matter(chunk):
                front = self._front_matter(chunk, KEYS)
            elif _has_text(chunk) or front.values:
                version = int(front.values["format"].text) if "format" in front.values else 0
                source = SlideSource(self._file, chunk, *front, version or self._format)
                is_below = bool(sources) and chunk[0].number in self._columns
                sources.append(replace(source, is_marp=self._is_marp, is_below=is_below))
                front = FrontMatter({}, [])
                with self._file.at(source.first_line):
                    limits.SLIDES.check(len(sources), "the deck")
        return sources


def name_from(title: str, number: int, taken: Collection[str]) -> str:
    """Return the address of a deck's slide.

    >>> name_from("Où ça?", 2, ["ou-ca"]), name_from("日本", 3, [])
    ('ou-ca-2', 'slide-3')
    """
    plain = "".join(
        sign
        for sign in unicodedata.normalize("NFKD", title.casefold())
        if not unicodedata.combining(sign) and sign not in "'’"
    )
    words = "-".join(re.findall("[a-z0-9]+", plain))
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME + 1].rpartition("-")[0]
    name = words or f"slide-{number}"
    names = (name if repeat == 1 else f"{name}-{repeat}" for repeat in count(1))
    return next(name for name in names if name not in taken)


def _has_text(lines: list[Line]) -> bool:
    return any(line.text.strip() not in ("", SEPARATOR) for line in lines)


def _is_item(line: Line) -> bool:
    return bool(re.match(r"\s*-\s|\s+[\w-]+:", line.text))


def _is_yaml(lines: list[Line]) -> bool:
    """Whether some lines are settings, and not a slide that stands between two `---`."""
    outer = [line.text for line in lines if line.text[:1].strip() and line.text[0] not in "#-]}"]
    is_lower = any(text[0].islower() for text in outer)
    return is_lower and all(map(_KEY.match, outer))


def _is_a_slides_front_matter(chunk: list[Line]) -> bool:
    keys = {key[1] for line in chunk if (key := _KEY.match(line.text))}
    is_tight = len(chunk) > 1 and bool(_KEY.match(chunk[1].text))
    return is_tight and _is_yaml(chunk) and not keys.isdisjoint([*KEYS, *_OF_OTHER_TOOLS])
