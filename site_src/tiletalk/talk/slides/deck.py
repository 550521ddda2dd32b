"""Reads a whole talk from one file, as Marp and reveal.js write it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bs4 import BeautifulSoup
from msgspec.structs import replace

from tiletalk.talk import limits
from tiletalk.talk.declared import checked
from tiletalk.talk.folder import Folder
from tiletalk.talk.lines import Line, SourceFile, numbered
from tiletalk.talk.settings import Settings
from tiletalk.talk.slides import front_matter
from tiletalk.talk.slides.front_matter import KEY, Entry, entries, is_fence, read_front_matter
from tiletalk.talk.slides.html_tree import elements, line_of
from tiletalk.talk.slides.media import REMOTE
from tiletalk.talk.slides.outline import (
    EMPTY_COMMENT,
    Outline,
    SlideSource,
    labels_used,
    plain_label,
)

_OF_OTHER_TOOLS = re.compile(r"(?i).*separator.*|slide-level|hide|hidden|disabled|src|format")
"""Keys with which reveal-md, Quarto or Slidev would part the slides elsewhere, or hide some."""
_DIRECTIVES = (
    "author|background(?:Color|Image|Position|Repeat|Size)|class|color|description|footer|header"
    "|headingDivider|image|keywords|lang|marp|math|paginate|size|style|theme|title|transition|url"
)
_DIRECTIVE = re.compile(rf"^[ \t]*([_$]?(?:{_DIRECTIVES})|\.slide|\.element)[ \t]*:(.*)", re.M)
_ONLY_MARPS = re.compile(r"_\w+|paginate|background(Color|Image)")
_PICTURE_SIZE = re.compile(r"(w|width|h|height):(\d+(?:\.\d+)?)(px|%|r?em|cm|mm|in|pt)?")


class Deck:
    """The slides of a file, and what its front matter says of the talk."""

    def __init__(self, folder: Folder, name: str, settings: Settings) -> None:
        file = self._file = SourceFile(folder.path / name, folder.warnings)
        self.settings = settings
        self._directives: dict[str, Entry] = {}
        lines = numbered(folder.read_text(name))
        head, body = front_matter.split_front_matter(lines)
        if not (head and _is_settings(head)):
            head, body = [], lines
        for_cover = [*self._read_head(head)]
        self._outline = Outline(file, body)
        remarks = [comment for comment in self._outline.comments if not self._is_directive(comment)]
        named = self._directives.pop("marp", None)
        self._is_marp = any(map(_ONLY_MARPS.fullmatch, self._directives)) or bool(
            named and "true" in named.text.lower()
        )
        if remarks and self._is_marp:
            problem = "Marp shows comments to the speaker, but here no comment is published."
            file.warn(f"{problem} Put notes under ## Notes.", remarks[0].number)
        self.sources = self._sources(for_cover)

    def adapt(self, part: BeautifulSoup) -> None:
        """Size the pictures in a part of a slide, and take out what only the other tool shows."""
        for tag in elements(part, "style", "script", "link"):
            if not tag.find_parent("svg"):
                self._note(Entry(f"<{tag.extract().name}>", line_of(tag), ""))
        for tag in elements(part, "img", "iframe", "video", "audio"):
            source = tag.select_one('source[src*="://"]') or tag
            address = str(tag.attrs.pop("data-src", None) or source.get("src", ""))
            words = str(tag.get("alt", "")).split()
            sizes = [*filter(None, map(_PICTURE_SIZE.fullmatch, words))]
            label = " ".join(word for word in words if not _PICTURE_SIZE.fullmatch(word))
            tag.attrs |= {"src": address} if address else {}
            if "bg" in words:
                self._note(Entry("![bg]", line_of(tag), ""))
                tag["alt"], tag["class"] = "", "backdrop"
                if REMOTE.match(address) or re.match(r"#|rgba?\(", address):
                    tag.extract()
            elif REMOTE.match(address):
                problem = f"pages load nothing from other sites, so {address:.200} is a link."
                self._file.warn(f"{problem} Put a copy beside the deck to show it.", line_of(tag))
                link = part.new_tag("a", href=address, string=label or address)
                tag.replace_with(link.text if tag.find_parent("a") else link)
            elif sizes:
                tag["alt"], tag["style"] = label, ";".join(
                    f"{'width' if size[1][0] == 'w' else 'max-height'}:{size[2]}{size[3] or 'px'}"
                    for size in sizes
                )  # fmt: skip

    def warn_of_directives(self) -> None:
        """Name, in one warning, all that the deck says to the other tool and means nothing here."""
        if ignored := sorted(self._directives.values(), key=lambda entry: entry.line):
            names = ", ".join(entry.key for entry in ignored)
            advice = "For the look of a talk, see [theme] in tiletalk.toml."
            self._file.warn(f"these mean nothing here: {names:.300}. {advice}", ignored[0].line)

    def _note(self, directive: Entry) -> None:
        self._directives.setdefault(directive.key, directive)

    def _read_head(self, head: list[Line]) -> Iterator[Entry]:
        """Take the talk's name from the deck's front matter, and yield what is its cover's."""
        for entry in entries(self._file, head):
            key = "description" if entry.key == "subtitle" else entry.key
            if key in ("description", "cover") or (
                key == "format" and entry.text.strip().isdigit()
            ):
                yield entry._replace(key=key)
            elif _OF_OTHER_TOOLS.fullmatch(key):
                raise self._refusal(key, entry.line)
            elif key not in ("title", "author", "lang") or re.match(r"\s*\n\s*-", entry.text):
                self._note(entry)
            elif getattr(self.settings, key) == getattr(Settings(), key):
                with self._file.at(entry.line):
                    value = checked(Settings, key, entry.value().strip(), strict=True)
                self.settings = replace(self.settings, **{key: value})

    def _is_directive(self, comment: Line) -> bool:
        """Whether a comment speaks to a program, and not to the speaker. It is noted if so."""
        if re.search(r"data-visibility\W+hidden", comment.text):
            raise self._refusal("data-visibility", comment.number)
        is_directive = _DIRECTIVE.match(comment.text.strip())
        for key, text in _DIRECTIVE.findall(comment.text) if is_directive else ():
            self._note(Entry(key, comment.number, text))
        return bool(is_directive or re.match(r"\s*(fit\s*$|prettier-|markdownlint-)", comment.text))

    def _refusal(self, key: str, line: int) -> Exception:
        problem = f"“{key}” would part or hide slides in a way that tiletalk does not read."
        return self._file.error(f"{problem} Take it out, and put --- between slides.", line)

    def _pieces(self) -> list[list[Line]]:
        """Cut the text where slides end. The line that parts two is the first of the later."""
        outline, divider = self._outline, self._directives.pop("headingDivider", None)
        outline.refuse_open_code(re.compile(r"---\s*"), "the next slides")
        levels = re.findall("[1-6]", divider.text if divider else "")
        levels = [*"123456"[: int(levels[0])]] if len(levels) == 1 else levels
        rules, headings = outline.outermost("hr"), outline.outermost("heading_open")
        underlined = {outline.span(heading)[-1]: start for start, heading in headings.items()}
        texts = dict(outline.lines)
        pieces, first = [[Line(outline.lines[0].number, "")]], 0
        for line in outline.lines:
            number, text = line
            if is_fence(line):  # To Marp, it may underline a slide's first words.
                parts = not (self._is_marp and underlined.get(number) == first)
            elif text.rstrip() == "--":  # As reveal.js often parts the slides of a column.
                parts = not (self._is_marp or texts.get(number - 1) or texts.get(number + 1))
            else:
                parts = number in rules and (self._is_marp or text.lstrip()[:1] == "-")
            if parts and number not in outline.code:
                pieces.append([line])
                first = 0
                continue
            if first and number in headings and headings[number].tag[1] in levels:
                pieces.append([Line(number, "")])
            pieces[-1].append(line)
            first = first or number * (text.strip() not in ("", EMPTY_COMMENT))
        return pieces

    def _sources(self, for_cover: list[Entry]) -> list[SlideSource]:
        sources, found, pieces = list[SlideSource](), list[Entry](), self._pieces()
        tool = "marp" if self._is_marp else "reveal"
        for piece in pieces:
            parting, *body = piece
            if body and KEY.match(body[0].text) and _is_settings(body) and piece is not pieces[-1]:
                found = [*entries(self._file, body)]
            elif found or any(line.text.strip() not in ("", EMPTY_COMMENT) for line in body):
                merged = {entry.key: entry for entry in [*for_cover, *found]}
                front = read_front_matter(self._file, [*merged.values()])
                body = [*self._borrowed_definitions(body), *body] or [parting._replace(text="")]
                is_below = bool(sources) and parting.text.strip() in ("--", "----")
                sources.append(SlideSource(self._outline, body, *front, "", tool, is_below))
                found = for_cover = []
                with self._file.at(parting.number + 1):
                    limits.SLIDES.check(len(sources), "the deck")
        return sources

    def _borrowed_definitions(self, body: list[Line]) -> Iterator[Line]:
        """Yield the links and footnotes that a slide refers to and another slide defines."""
        defined = self._outline.definitions
        own = {plain_label(defined[number][0]) for number, _ in body if number in defined}
        wanted = labels_used(body) - own
        for label, span in defined.values():
            if plain_label(label) in wanted:
                wanted.remove(plain_label(label))
                lines = (line for line in self._outline.lines if line.number in span)
                yield from takewhile(lambda line: not is_fence(line), lines)
                yield from (Line(span[0], ""), Line(span[0], EMPTY_COMMENT))


def _is_settings(lines: list[Line]) -> bool:
    """Whether some lines are settings, and not a slide that stands between two `---`."""
    outer = [line.text for line in lines if line.text[:1].strip() and line.text[0] not in "#-]}"]
    return any(text[0].islower() for text in outer) and all(map(KEY.match, outer))
