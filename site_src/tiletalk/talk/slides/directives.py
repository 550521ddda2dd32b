"""What a deck says to Marp or reveal.js. A little has a meaning here, and the rest one warning."""

import re

from bs4 import Tag

from tiletalk.talk.slides.fragment import Fragment
from tiletalk.talk.slides.media import REMOTE
from tiletalk.talk.slides.source import Line, SourceFile, text_of

_MARPS = (
    "author|background(?:Color|Image|Position|Repeat|Size)|class|color|description|footer|header"
    "|headingDivider|image|keywords|lang|marp|math|paginate|size|style|theme|title|transition|url"
)
_DIRECTIVE = re.compile(rf"^[ \t]*([_$]?(?:{_MARPS})|\.slide|\.element)[ \t]*:(.*)", re.M)
_ONLY_MARPS = re.compile(r"_\w+|paginate|background(Color|Image)")
_PROSE = re.compile(r"^(?![\w$.-]+[ \t]*:)[^\s#-]", re.M)
"""A line that cannot be part of a directive."""
_FOR_A_TOOL = re.compile(r"\s*(fit\s*$|prettier-ignore|markdownlint-)|.*?\{[{%]", re.S)
_SIZE = re.compile(r"(w|width|h|height):(\d+(?:\.\d+)?)(px|%|r?em|cm|mm|in|pt)?")
_MOST_NAMED = 12


class Directives:
    """Gathers those of one deck."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._ignored: dict[str, int] = {}
        self._divider = ""

    def ignore(self, name: str, line: int) -> None:
        """Note a directive for the warning."""
        self._ignored.setdefault(name, line)

    @property
    def are_marps(self) -> bool:
        """Whether one so far is Marp's alone. Its command line needs no `marp: true`."""
        return any(map(_ONLY_MARPS.fullmatch, self._ignored))

    def is_remark(self, comment: Line) -> bool:
        """Whether a comment is the author's own words, and neither a directive nor a chart."""
        text = comment.text.strip()
        if not _DIRECTIVE.match(text) or (text[0] != "." and _PROSE.search(text)):
            return not _FOR_A_TOOL.match(comment.text)
        for name, value in _DIRECTIVE.findall(comment.text):
            if name == "headingDivider":
                self._divider = value
            else:
                self.ignore(name, comment.number)
        return False

    def heading_levels(self, divider: str, head: list[Line]) -> list[str]:
        """Return the headings that begin a slide. `2` is h1 and h2, and `2, 3` just those."""
        is_quarto = re.search(r"^format:\s*revealjs", text_of(head), re.M)
        levels = re.findall("[1-6]", self._divider or divider or ("2" if is_quarto else ""))
        if len(levels) == 1:
            levels = [*range(1, int(levels[0]) + 1)]
        return [f"h{level}" for level in levels]

    def apply(self, part: Fragment) -> None:
        """Size the pictures of a slide, and take out what only the other tool could show."""
        for tag in part.soup.find_all(["style", "script", "link"]):
            if not tag.find_parent("svg"):
                self.ignore(f"<{tag.name}>", part.line_of(tag))
                tag.extract()
        for tag in part.soup.find_all(["img", "iframe", "video", "audio"]):
            words = str(tag.get("alt", "")).split()
            if lazy := tag.attrs.pop("data-src", None):  # As reveal.js has it.
                tag["src"] = lazy
            if remote := tag.select_one('source[src^="http"][src*="://"]'):
                tag["src"] = remote["src"]
            is_remote = REMOTE.match(str(tag.get("src", "")))
            if "bg" in words:
                self.ignore("![bg]", part.line_of(tag))
                tag["alt"], tag["class"] = "", "backdrop"
                if is_remote or re.match(r"#|rgba?\(", str(tag.get("src"))):
                    tag.extract()
            elif is_remote:
                self._link_to(tag, part)
            elif sizes := [*filter(None, map(_SIZE.fullmatch, words))]:
                tag["alt"] = " ".join(word for word in words if not _SIZE.fullmatch(word))
                tag["style"] = ";".join(
                    f"{'width' if size[1][0] == 'w' else 'max-height'}:{size[2]}{size[3] or 'px'}"
                    for size in sizes
                )

    def warn(self) -> None:
        """Give the one warning, if there is cause."""
        if names := sorted(self._ignored, key=self._ignored.__getitem__):
            more = len(names) - _MOST_NAMED
            listed = ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
            self._file.warn(
                f"these directives mean nothing here: {listed}. "
                "For the look of a talk, see [theme] in tiletalk.toml.",
                self._ignored[names[0]],
            )

    def _link_to(self, tag: Tag, part: Fragment) -> None:
        address = str(tag["src"])
        problem = f"pages load nothing from other sites, so {address:.200} is shown as a link."
        self._file.warn(f"{problem} Put a copy beside the deck to show it.", part.line_of(tag))
        words = [word for word in str(tag.get("alt", "")).split() if not _SIZE.fullmatch(word)]
        tag.string = " ".join(words) or address
        tag.name, tag.attrs = ("span", {}) if tag.find_parent("a") else ("a", {"href": address})
        tag.can_be_empty_element = False
