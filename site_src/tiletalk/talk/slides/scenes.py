"""A slide's scenes. `{{ scene(...) }}` and `. . .` each begin one: see `docs/slide-format.md`."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.drawer import DrawnFigure
from tiletalk.talk.lines import Line, SourceFile
from tiletalk.talk.slides.html_tree import elements
from tiletalk.talk.slides.model import Block, Scene
from tiletalk.talk.slides.template import MARK, Template
from tiletalk.talk.spelling import nearest

_CALL = re.compile(rf"{MARK}scene(\d+)x")
_FIRST_VALUE = re.compile(rf" {{0,3}}{MARK}value\d+x")
_PAUSE = re.compile(r" {0,3}\. \. \.\s*")


class _Start(NamedTuple):
    """The line that begins a scene, and the arguments of its call."""

    line: int
    arguments: dict[str, Any]


class SceneCalls:
    """The places at which one slide's scenes begin."""

    def __init__(self, file: SourceFile, template: Template) -> None:
        self._file, self._template = file, template
        self._starts: list[_Start] = []
        template.names["scene"] = self._note

    def with_rules(self, lines: list[Line], code: set[int]) -> Iterator[Line]:
        """Put an `<hr data-scene>` in the place of each call or pause that begins a line."""
        for line in lines:
            number, text = line
            value = _FIRST_VALUE.match(text)
            call = value and _CALL.fullmatch(self._template.restore(value[0]).strip())
            if value and call:
                index, text = int(call[1]), text[value.end() :].lstrip()
            elif _PAUSE.fullmatch(text) and number not in code:
                index, text = len(self._starts), ""
                self._starts.append(_Start(number, {}))
            else:
                yield line
                continue
            yield from (Line(number, row) for row in ("", f'<hr data-scene="{index}">', "", text))

    def split(
        self,
        body: BeautifulSoup,
        blocks_of: Callable[[list[PageElement]], list[Block]],
        figures: list[DrawnFigure],
        draw: Callable[[dict[str, Any]], DrawnFigure] | None,
    ) -> list[Scene]:
        """Return the scenes of a slide's body. `draw` draws its one figure with other inputs."""
        groups: list[tuple[_Start, list[PageElement]]] = [(_Start(1, {}), [])]
        for node in body.contents:
            if isinstance(node, Tag) and node.name == "hr" and node.has_attr("data-scene"):
                groups.append((self._starts[int(str(node["data-scene"]))], []))
            else:
                groups[-1][1].append(node)
        written = [(start, blocks_of(nodes)) for start, nodes in groups]
        if written[1:] and all(isinstance(block, DrawnFigure) for block in written[0][1]):
            (_, lead), (start, blocks), *rest = written  # No words come before the first call.
            written = [(start, [*lead, *blocks]), *rest]

        scenes, inputs, parts = list[Scene](), dict[str, Any](), None
        for start, blocks in written:
            with self._file.at(start.line):
                limits.SCENES.check(len(scenes) + 1, "the slide")
                own = dict(start.arguments)
                if own and len(figures) != 1:
                    problem = "a scene can set inputs only on a slide with one chart or figure"
                    raise TiletalkError(f"{problem}, and this has {len(figures)}.")
                parts, runs = own.pop("parts", parts), own.pop("run", False)
                inputs |= own
                is_drawn = len(figures) == 1 and (written[1:] or own)
                figure = draw(inputs) if draw and is_drawn else None
                on_stage = None if parts is None else str(parts).split()
                run = _running(figure, own) if runs else ""
                scenes.append(Scene(blocks, figure, on_stage, run, runs == "again"))
        self._check_parts(scenes, [start.line for start, _ in written])
        return [*scenes[:-1], scenes[-1]._replace(parts=None)]

    def refuse_strays(self, sections: tuple[BeautifulSoup, ...]) -> None:
        """Refuse a scene that begins anywhere but between two blocks of the body or the notes."""
        if not self._starts:
            return
        body, explorations, _ = sections
        strays = [index for part in sections for index in _CALL.findall(part.decode())]
        rules = [rule for part in (body, explorations) for rule in elements(part, "hr")]
        nested = (rule for rule in rules if rule.parent is not body and rule.has_attr("data-scene"))
        strays += [str(rule["data-scene"]) for rule in nested]
        for index in strays:
            problem = "a scene must begin its line, in the slide's text and not inside an element."
            raise self._file.error(problem, self._starts[int(index)].line)

    def _note(self, *unnamed: object, **arguments: Any) -> str:
        if unnamed:
            raise TiletalkError(f"give “{unnamed[0]}” by name, as in scene(step=1).")
        for value in arguments.values():
            str(value)  # An undefined name fails here.
        self._starts.append(_Start(self._template.line, arguments))
        return f"{MARK}scene{len(self._starts) - 1}x"

    def _check_parts(self, scenes: list[Scene], lines: list[int]) -> None:
        figures = [scene.figure for scene in scenes if scene.figure]
        if any(figure.html is None for figure in figures):
            return  # Only its page can draw it.
        known = sorted({name for figure in figures for name in figure.parts | figure.layers})
        for scene, line in zip(scenes, lines, strict=True):
            for part in sorted({*(scene.parts or ())} - {*known}):
                advice = nearest(part, known) if known else "It has none."
                raise self._file.error(f"the figure has no part “{part:.60}”. {advice}", line)


def _running(figure: DrawnFigure | None, inputs: dict[str, Any]) -> str:
    """Return the name of the input that a scene with `run=true` counts up to."""
    for field in figure.description["fields"] if figure else ():
        needs_no_python = field["local"] or not (figure and figure.description["needs"])
        if needs_no_python and type(inputs.get(field["name"])) is int:
            return field["name"]
    raise TiletalkError("run=true needs a step to count up to, as in scene(step=9, run=true).")
