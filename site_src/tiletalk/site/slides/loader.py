"""Reads every slide of a folder, and checks it, before anything is written."""

import re
import textwrap
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from markupsafe import Markup

from tiletalk.errors import TiletalkError
from tiletalk.site.material import no_such_chart
from tiletalk.site.own_charts import SUFFIXES, load_own_chart
from tiletalk.site.placing import Placed, Placer
from tiletalk.site.slides.folder import Folder
from tiletalk.site.slides.ids import add_own_chart, bake
from tiletalk.site.slides.links import check_links
from tiletalk.site.slides.media import take_theme
from tiletalk.site.slides.model import RESERVED, Exploration, Show, Slide
from tiletalk.site.slides.prose import Prose
from tiletalk.site.slides.settings import Settings
from tiletalk.site.slides.source import SlideFile, read_slide_file
from tiletalk.worker import figure_named, figure_names

_SECTION = re.compile(r"^##[ \t]+(explorations|notes)[ \t]*$", re.M | re.I)
_ITEM = re.compile(r"^(?:[-*+]|\d+\.)[ \t]+", re.M)
_ANSWER = re.compile(r"^[ \t]*> ?", re.M)


def load_show(folder: Path, placer: Placer, settings: Settings) -> Show:
    """Read the slides in the order of their numbers, leaving out those that do not fit the list."""
    if not folder.is_dir():
        raise TiletalkError(f"{folder} is not a folder of slides. `tiletalk init` makes one.")
    show = Show(Folder(folder), settings)
    names = [path.name for path in sorted(folder.iterdir()) if _is_slide(path)]
    sources = [read_slide_file(show.folder, name) for name in names]
    files: dict[str, SlideFile] = {}
    for file, front in sorted(sources, key=lambda source: source[0].number):
        if file.name in RESERVED or file.name in files:
            owner = files[file.name].path if file.name in files else "another part of the site"
            raise TiletalkError(f"{file.path}: /{file.name}/ is taken by {owner}. Rename the file.")
        files[file.name] = file
        if slide := _load_slide(file, front, show, placer):
            show.slides.append(slide)
    if not show.slides:
        raise TiletalkError(f"{folder} has no slide to show. A slide is a file like 10-hello.md.")
    for slide in show.slides:
        check_links(slide, files[slide.name], show, known={*files, *show.other_parts})
    take_theme(show)
    return show


def _is_slide(path: Path) -> bool:
    name = path.name.lower()
    return name.endswith(".md") and not name.startswith((".", "_", "readme."))


def _load_slide(file: SlideFile, front: dict[str, Any], show: Show, placer: Placer) -> Slide | None:
    placed: dict[str, Placed] = {}

    def place(name: str, make: Callable[[str], Placed], embed_id: object) -> Markup:
        id_ = next(id_ for number in count(1) if (id_ := f"{name}-{number}") not in placed)
        placed[id_] = make(id_)
        if embed_id is not None:
            placed[id_] = bake(placed[id_], embed_id, show, placer.material)
        return Markup("<!--{} {}-->").format(file.seal, id_)

    def chart(name: str, /, *unnamed: object, **inputs: object) -> Markup:
        _refuse_unnamed(unnamed)
        if name.endswith(SUFFIXES):
            own = load_own_chart(show.folder, name, placer.lexicon)
            add_own_chart(own, name, show, placer.material)
            name = own.id
        elif name not in show.charts:
            if not (built_in := placer.material.chart(name)):
                raise TiletalkError(no_such_chart(name, placer.lexicon, (*show.charts,)))
            show.charts[name] = built_in
        is_input = any(one.name == "id" for one in show.charts[name].chart.figure.inputs)
        embed_id = None if is_input else inputs.pop("id", None)
        return place(name, partial(placer.chart, show.charts[name], inputs), embed_id)

    def figure(name: str, /, *unnamed: object, **inputs: object) -> Markup:
        _refuse_unnamed(unnamed)
        name = "play" if name == "table" else name  # Its first name.
        if name not in (names := figure_names()):
            raise TiletalkError(f"there is no figure “{name}”. There are: {', '.join(names)}.")
        embed_id = inputs.pop("id", None)
        return place(name, partial(placer.figure, figure_named(name), inputs), embed_id)

    talk = {"title": show.settings.title, "author": show.settings.author}
    prose = Prose(file, placer.material.facts, {"chart": chart, "figure": figure, "talk": talk})
    if "when" in front and not prose.holds(front["when"]):
        return None
    body, *rest = _SECTION.split(prose.body())
    sections = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    if 2 * len(sections) < len(rest):
        raise file.error("a slide has one section of explorations and one of notes.", "## ")
    if not (title := prose.text(front.get("title", ""), "title") or show.settings.title):
        raise file.error("give this cover a title, here or in tiletalk.toml.")
    controls = front.get("controls") or []
    appendix = front.get("appendix", "").lower() == "true"
    return Slide(
        name=file.name,
        path=f"{file.name}/" if show.slides else "",
        title=title,
        description=prose.text(front.get("description", ""), "description"),
        controls=[
            prose.text(line, "controls")
            for line in ([controls] if isinstance(controls, str) else controls)
        ],
        act=prose.text(front.get("act", "Appendix" if appendix else ""), "act"),
        appendix=appendix,
        cover=not show.slides and front.get("cover", "").lower() == "true",
        blocks=_blocks(prose.html(body), file.seal, placed),
        explorations=_explorations(sections.get("explorations", ""), prose),
        notes=prose.html(sections.get("notes", "")),
    )


def _refuse_unnamed(values: tuple[object, ...]) -> None:
    if values:
        raise TiletalkError(f'give “{values[0]}” by name, as in figure("finder", q="cat").')


def _blocks(html: str, seal: str, placed: dict[str, Placed]) -> list[str | Placed]:
    """Split the body at the comments that `chart()` and `figure()` left in it."""
    comment = rf"(?:<p>\s*)?<!--{seal} ([\w-]+)-->(?:\s*</p>)?"
    parts = enumerate(map(str.strip, re.split(comment, html)))
    return [placed[part] if index % 2 else part for index, part in parts if part]


def _explorations(source: str, prose: Prose) -> list[Exploration]:
    """Read a list whose items may end in a quotation, which is the answer to reveal."""
    explorations = []
    for item in filter(str.strip, _ITEM.split(source)):
        prompt, *answer = _ANSWER.split(textwrap.dedent("  " + item))
        explorations.append(Exploration(prose.html(prompt.strip()), prose.html("".join(answer))))
    return explorations
