"""Reads every slide of a folder or a deck, and checks it, before anything is written."""

import re
from pathlib import Path

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits
from tiletalk.talk.declared import FIRST_FORMAT_WARNING
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.folder import Folder
from tiletalk.talk.lines import Line, SourceFile, numbered
from tiletalk.talk.settings import FILE, Settings, built_in_slides
from tiletalk.talk.slides.deck import Deck
from tiletalk.talk.slides.draft import Draft
from tiletalk.talk.slides.front_matter import entries, read_front_matter, split_front_matter
from tiletalk.talk.slides.links import Linker
from tiletalk.talk.slides.media import MARKDOWN, take_theme
from tiletalk.talk.slides.model import RESERVED, Talk
from tiletalk.talk.slides.outline import Outline, SlideSource
from tiletalk.talk.slides.template import Template
from tiletalk.terminal import with_progress
from tiletalk.worker import figure_named, figure_names

_FILE_NAME = re.compile(r"(?:(\d+)-)?([a-z0-9]+(?:-[a-z0-9]+)*)\.md")


def load_talk(slides: Path, drawer: Drawer, settings: Settings) -> Talk:
    """Read the slides in order, leaving out those that do not fit the list."""
    deck = None
    if slides.is_dir():
        talk = Talk(Folder(slides), settings)
        sources = _read_folder(talk.folder, settings.slides)
    elif slides.is_file() and slides.suffix.lower() in MARKDOWN:
        deck = Deck(folder := Folder(slides.parent), slides.name, settings)
        talk, sources = Talk(folder, deck.settings), deck.sources
    else:
        problem = "is not a folder of slides or a deck such as talk.md"
        raise TiletalkError(f"{slides} {problem}. `tiletalk init` makes a folder.")
    if settings.format == 1:
        talk.warnings.append(f"{talk.folder.path / FILE}: {FIRST_FORMAT_WARNING}")
    drafts = _read_drafts(sources, talk, drawer)
    if not drafts:
        hint = "" if deck else " A slide is a file like 10-hello.md."
        raise TiletalkError(f"{slides} has no slide to show.{hint}")
    if deck:
        for part in (part for draft in drafts for part in draft.sections):
            deck.adapt(part)
        deck.warn_of_directives()
    pages = _default_pages(drafts) if settings.pages is None else settings.pages
    talk.pages = [page for page in pages if all(page != draft.slide.name for draft in drafts)]
    for name in sorted({*talk.pages} & {*figure_names()}):
        talk.page_figures.append(drawer.figure(figure_named(name), {}, f"{name}-1"))
    linker = Linker(talk, drafts, {one.outline.file.path.name: one.name for one in sources})
    for draft in drafts:
        linker.link(draft)
    talk.slides = [draft.finish() for draft in drafts]
    take_theme(talk)
    return talk


def _read_drafts(sources: list[SlideSource], talk: Talk, drawer: Drawer) -> list[Draft]:
    settings, kept = talk.settings, []
    about: dict[str, object] = {
        name: getattr(settings, name) for name in ("title", "author", "repository")
    }
    for source in with_progress(sources, "Choosing the slides"):
        template = Template(source.outline.file, drawer.word_data.facts)
        template.names["talk"] = about
        if not source.front.when or template.holds(
            Line(source.front_lines["when"], source.front.when)
        ):
            kept.append((source, template))
    about["slides"] = [source.name for source, _ in kept if source.name]
    drafts: dict[str, Draft] = {}
    for source, template in with_progress(kept, "Drawing the slides"):
        draft = Draft(source, template, talk, drawer, drafts)
        drafts[draft.slide.name] = draft
    return [*drafts.values()]


def _default_pages(drafts: list[Draft]) -> list[str]:
    """Choose only pages that bring no Python, and no word list, that the slides do not bring."""
    needs = {shown.description["needs"] for draft in drafts for shown in draft.figures} - {None}
    return [
        "read",
        "handout",
        "speaker",
        "charts",
        *["source"] * bool(needs),
        *["play"] * ("words" in needs),
    ]


def _read_folder(folder: Folder, listed: list[str] | None) -> list[SlideSource]:
    """Read the slides that the settings list, or else the files whose names begin with a number."""
    files = [path for path in sorted(folder.path.iterdir()) if path.suffix.lower() == ".md"]
    files = [path for path in files if not path.name.lower().startswith((".", "_", "readme."))]
    if listed is None:
        paths = [path for path in files if path.name[0].isdigit()]
        paths.sort(key=lambda path: int(_split_name(path)[1] or 0))
    else:
        paths = [built_in_slides().get(entry, folder.path / entry) for entry in listed]
    for path in sorted({*files} - {*paths}):
        how = "Begin its name with a number" if listed is None else f"Add it to slides in {FILE}"
        advice = f"{how} to show it, or begin its name with _ to hear no more of it."
        folder.warnings.append(f"{path} is not a slide, and is not published. {advice}")
    limits.SLIDES.check(len(paths), str(folder.path))
    sources: dict[str, SlideSource] = {}
    for path in paths:
        if (name := _split_name(path)[2]) in RESERVED or name in sources:
            owner = sources[name].outline.file.path if name in sources else "a page of the site"
            raise TiletalkError(f"{path}: /{name}/ is taken by {owner}. Rename the file.")
        # An author cannot mend a built-in slide, which may link to another that the talk lacks.
        home = folder if path.parent == folder.path else Folder(path.parent)
        sources[name] = _read_file(home, path, name)
    return [*sources.values()]


def _split_name(path: Path) -> re.Match[str]:
    """Split a file's name into any number, and its slide's name."""
    if not (named := _FILE_NAME.fullmatch(path.name.lower())):
        rule = "only a to z, digits and hyphens, as in 25-my-slide.md"
        raise TiletalkError(f"{path}: a slide's file name gives its address, so may hold {rule}.")
    return named


def _read_file(folder: Folder, path: Path, name: str) -> SlideSource:
    file = SourceFile(path, folder.warnings)
    head, body = split_front_matter(numbered(folder.read_text(path.name)))
    first = next((line for line in body if line.text.strip()), body[0])
    if head is None and first.text.strip() == "---":
        raise file.error("the front matter has no --- to end it.", first.number)
    front = read_front_matter(file, [*entries(file, head or [])])
    outline = Outline(file, body)
    return SlideSource(outline, outline.lines, *front, name)
