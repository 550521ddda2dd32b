"""Reads every slide of a folder or a deck, and checks it, before anything is written."""

import re
from functools import partial
from pathlib import Path

from tiletalk.errors import TiletalkError
from tiletalk.talk.folder import Folder
from tiletalk.talk.placing import Placer
from tiletalk.talk.settings import Settings
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.deck import Deck, name_from
from tiletalk.talk.slides.draft import Draft
from tiletalk.talk.slides.front_matter import read_front_matter, split_front_matter
from tiletalk.talk.slides.links import Linker
from tiletalk.talk.slides.media import MARKDOWN, take_theme
from tiletalk.talk.slides.model import RESERVED, Show
from tiletalk.talk.slides.source import SlideSource, SourceFile, numbered

_FILE_NAME = re.compile(r"(?:(\d+)-)?([a-z0-9]+(?:-[a-z0-9]+)*)")


def load_show(slides: Path, placer: Placer, settings: Settings) -> Show:
    """Read the slides in order, leaving out those that do not fit the list."""
    deck = None
    if slides.is_dir():
        show = Show(Folder(slides), settings)
        sources = _read_folder(show)
    elif slides.is_file() and slides.suffix.lower() in MARKDOWN:
        deck = Deck(folder := Folder(slides.parent), slides.name, settings)
        show, sources = Show(folder, deck.settings), deck.sources
    else:
        raise TiletalkError(
            f"{slides} is not a folder of slides or a deck such as talk.md. "
            "`tiletalk init` makes a folder."
        )
    drafts = _read_drafts(sources, show, placer)
    if not drafts:
        hint = "" if deck else " A slide is a file like 10-hello.md."
        raise TiletalkError(f"{slides} has no slide to show.{hint}")
    if deck:
        for part in (part for draft in drafts for part in draft.parts):
            deck.directives.apply(part)
        deck.directives.warn()
    linker = Linker(show, drafts, {source.file.path.name: source.name for source in sources})
    for draft in drafts:
        linker.link(draft)
    show.slides = [draft.finish() for draft in drafts]
    take_theme(show)
    return show


def _read_drafts(sources: list[SlideSource], show: Show, placer: Placer) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    for source in sources:
        if (draft := Draft(source, show, placer)).is_shown():
            number = len(drafts) + 1
            draft.read(number, partial(name_from, number=number, taken={*RESERVED, *drafts}))
            drafts[draft.slide.name] = draft
    return [*drafts.values()]


def _read_folder(show: Show) -> list[SlideSource]:
    paths = [path for path in sorted(show.folder.path.iterdir()) if _is_slide(path)]
    limits.SLIDES.check(len(paths), str(show.folder.path))
    sources: dict[str, SlideSource] = {}
    for path in sorted(paths, key=lambda path: float(_named(path)[1] or "inf")):
        if (name := _named(path)[2]) in RESERVED or name in sources:
            owner = sources[name].file.path if name in sources else "another part of the site"
            raise TiletalkError(f"{path}: /{name}/ is taken by {owner}. Rename the file.")
        file = SourceFile(path, show.warnings)
        head, body = split_front_matter(numbered(show.folder.read_text(path.name)))
        first = next((line for line in body if line.text.strip()), body[0])
        if head is None and first.text.strip() == "---":
            raise file.error("the front matter has no --- to end it.", first.number)
        front = read_front_matter(file, head or [])
        version = front.values["format"].text if "format" in front.values else show.settings.format
        sources[name] = SlideSource(file, body, *front, int(version or 1), name, bool(version))
    return [*sources.values()]


def _is_slide(path: Path) -> bool:
    name = path.name.lower()
    return name.endswith(".md") and not name.startswith((".", "_", "readme."))


def _named(path: Path) -> re.Match[str]:
    """Split a file's name into its number and its slide's name."""
    if not (named := _FILE_NAME.fullmatch(path.stem.lower())):
        raise TiletalkError(
            f"{path}: a slide's file name becomes its address, so it may hold only the letters "
            "a to z, digits and hyphens, as in 25-my-slide.md."
        )
    return named
