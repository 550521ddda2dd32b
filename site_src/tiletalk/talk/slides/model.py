"""A show as the pages see it: its facts filled in and its Markdown turned into HTML."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, groupby
from typing import Literal, NamedTuple

from markupsafe import Markup

from tiletalk.drawing.charts.render import Rendering
from tiletalk.talk.drawer import DrawnFigure
from tiletalk.talk.folder import Folder
from tiletalk.talk.settings import PAGES, Settings

PARTS = ("assets", "embed", "media", "oembed")
"""The addresses of what every site has, besides slides."""
RESERVED = {*PARTS, *PAGES} - {"read"}
"""The names that no slide can have. A slide called “read” takes the article's place."""
_MOST_IN_THE_BAR = 21
_MOST_BESIDE_A_PICTURE = 700
"""Characters of prose that fill the column beside a picture."""
LISTS = ("outline", "credits")
"""The figures that are text, and no picture."""
_NEEDS_WIDTH = re.compile(r"<(img|table|pre|h[1-6]|iframe|video|svg)\b")
_RIGHT_TO_LEFT = re.compile(r"(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b(?!-latn)|\w+-(arab|hebr)\b", re.I)

Block = str | DrawnFigure | list[str | DrawnFigure]
"""A stretch of prose as HTML, a figure, or prose that has figures inside its elements."""


class Scene(NamedTuple):
    """A few words, and the slide's figure as it stands while they are shown."""

    blocks: list[Block]
    figure: DrawnFigure | None = None
    """With this scene's inputs. None unless the slide has scenes, and exactly one figure."""
    parts: list[str] | None = None
    """The parts of it that are on stage. None for all."""
    run: str = ""
    """The input that counts up to its value as the scene begins, if any."""
    runs_again: bool = False
    """Whether it counts from 0, and not from where the last scene left it."""

    @property
    def prose(self) -> list[str]:
        """Its words."""
        return [block for block in self.blocks if isinstance(block, str)]


class Exploration(NamedTuple):
    """Something to try, or a question with its answer. Both are HTML."""

    prompt: str
    answer: str


@dataclass(frozen=True)
class Slide:
    """One page of the show. Its HTML has to go through `links.relink`."""

    name: str
    path: str
    """From the root of the site: empty for the first slide, else like "finder/"."""
    title: str
    description: str
    controls: list[str]
    """An outline of what the reader can do here."""
    act: str
    """The name of the part of the show that it belongs to, if any."""
    appendix: bool
    cover: bool
    scenes: list[Scene] = field(default_factory=list)
    """At least one. The last is the reader's turn."""
    explorations: list[Exploration] = field(default_factory=list)
    notes: str = ""
    """Empty unless the talk's settings publish them."""

    @property
    def blocks(self) -> list[Block]:
        """Its whole body."""
        return [block for scene in self.scenes for block in scene.blocks]

    @property
    def parts(self) -> list[str]:
        """The names of all the parts that its scenes may leave off the stage."""
        drawn = (part for scene in self.scenes if scene.figure for part in scene.figure.parts)
        named = (part for scene in self.scenes for part in scene.parts or ())
        return sorted({*drawn, *named})

    @property
    def for_scripts(self) -> dict[str, object]:
        """Its scenes, as `web/mounting/scenes.js` takes them. They share answers if they can."""
        answers: dict[tuple[str, ...], str] = {}
        scenes = []
        for _, figure, parts, run, again in self.scenes:
            inputs, answer = {}, None
            if figure:
                fields = figure.description["fields"]
                pairs = zip(fields, self.figures[0].description["fields"], strict=True)
                inputs = {one["name"]: one["first"] for one, base in pairs if one != base}
                inputs |= {one["name"]: one["first"] for one in fields if one["name"] == run}
            if figure and figure.answer:
                key = tuple(one["first"] for one in fields if not one["local"])
                answers.setdefault(key, figure.answer)
                answer = [*answers].index(key)
            told = {"parts": parts, "run": run, "again": again}
            scenes.append({"inputs": inputs, "answer": answer, **told})
        return {"scenes": scenes, "answers": [*answers.values()]}

    @property
    def figures(self) -> list[DrawnFigure]:
        """Its figures and charts."""
        runs = (block if isinstance(block, list) else [block] for block in self.blocks)
        return [part for run in runs for part in run if isinstance(part, DrawnFigure)]

    @property
    def prose(self) -> list[str]:
        """Its body without the figures."""
        return [block for block in self.blocks if isinstance(block, str)]

    @property
    def layout(self) -> Literal["title", "cover", "staged", "article"]:
        """A few words and one picture fill a screen. Any other slide reads from top to bottom."""
        if self.cover and not self.figures:
            return "title"
        html = "".join(self.prose)
        lengths = (len(Markup("".join(scene.prose)).striptags()) for scene in self.scenes)
        is_brief = max(lengths, default=0) <= _MOST_BESIDE_A_PICTURE
        has_one_picture = len(self.figures) == 1 and self.figures[0].name not in LISTS
        is_nested = any(isinstance(block, list) for block in self.blocks)
        if has_one_picture and is_brief and not is_nested and not _NEEDS_WIDTH.search(html):
            return "cover" if self.cover else "staged"
        return "article"

    @property
    def is_staged(self) -> bool:
        """Whether its words stand beside one picture."""
        return self.layout in ("cover", "staged")

    @property
    def pictures(self) -> list[tuple[Scene, str]]:
        """For print: each scene that changes the picture, with its words and those that follow."""
        found = [(self.scenes[0], "")]
        for scene in self.scenes:
            before, words = found[-1]
            # The last scene has every part, but what it adds is for a reader who can use it.
            has_same_parts = before.parts == scene.parts or scene is self.scenes[-1]
            if before.figure == scene.figure and has_same_parts:
                found[-1] = (before, words + "".join(scene.prose))
            else:
                found.append((scene, "".join(scene.prose)))
        return found

    @property
    def charts(self) -> list[str]:
        """The ids of the exported charts that it shows, those in its figures included."""
        return [id_ for figure in self.figures for id_ in figure.charts]


@dataclass
class Talk:
    """The slides in order, with what they bring along from their folder."""

    folder: Folder
    settings: Settings
    slides: list[Slide] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    """Those of `settings.PAGES` that its site has."""
    page_figures: list[DrawnFigure] = field(default_factory=list)
    """The figures that are among those pages, such as the game table."""
    withholds_notes: bool = False
    """Whether any slide has notes that its settings keep out of the site."""
    remarks: list[str] = field(default_factory=list)
    """What the author is told of the build, besides its warnings."""
    charts: dict[str, Rendering] = field(default_factory=dict)
    """Those to export: built-in ones, and those made from the folder's own files."""
    chart_files: dict[str, str] = field(default_factory=dict)
    """The path of each such spec in the folder, by its chart's id."""
    named_figures: dict[str, DrawnFigure] = field(default_factory=dict)
    """The figures that slides have given an id, by that id."""
    media: dict[str, bytes] = field(default_factory=dict)
    """Images and other linked files, by their path in the folder."""

    @property
    def title(self) -> str:
        """The name of the whole talk."""
        return self.settings.title or self.slides[0].title

    @property
    def is_english(self) -> bool:
        """Whether the author writes in the language of our figures and controls."""
        return self.settings.lang.lower().partition("-")[0] == "en"

    @property
    def direction(self) -> str:
        """The `dir` of the author's prose. English needs none."""
        if _RIGHT_TO_LEFT.match(self.settings.lang):
            return "rtl"
        return "" if self.is_english else "auto"

    @property
    def has_notes(self) -> bool:
        """Whether its site holds any of the speaker's notes."""
        shows_them = not {"speaker", "handout"}.isdisjoint(self.pages)
        return shows_them and any(slide.notes for slide in self.slides)

    @property
    def acts(self) -> list[tuple[str, list[Slide]]]:
        """Each run of slides that name the same act, with that name."""
        return [(act, list(run)) for act, run in groupby(self.slides, lambda slide: slide.act)]

    @cached_property
    def length(self) -> int:
        """The number of slides before the appendix."""
        return sum(not slide.appendix for slide in self.slides)

    def label(self, slide: Slide) -> str:
        """Return what a slide's tile shows: its number, or in the appendix its letter."""
        index = self._indexes[slide.name]
        return chr(ord("A") + index % 26) * (index // 26 + 1) if slide.appendix else str(index + 1)

    @cached_property
    def _indexes(self) -> dict[str, int]:
        counts = {False: count(), True: count()}
        return {slide.name: next(counts[slide.appendix]) for slide in self.slides}

    def slides_near(self, index: int) -> list[int]:
        """Return the indexes of the slides that one slide's navigation bar shows."""
        last = len(self.slides) - 1
        start = max(min(index - _MOST_IN_THE_BAR // 2, last + 1 - _MOST_IN_THE_BAR), 0)
        return sorted({0, *range(start, min(start + _MOST_IN_THE_BAR, last)), last})

    @property
    def warnings(self) -> list[str]:
        """What the author should hear, though it did not stop the build."""
        return self.folder.warnings
