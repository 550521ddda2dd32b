"""Scripts, styles, the Python runtime and the lexicon, in folders named for their contents.

A changed file gets a new address, so hosts may cache these for ever, and a page can never meet a
snapshot from one deploy with code from another.
"""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

import deflate

from tiletalk import resources
from tiletalk.drawing.templates import compiled_templates
from tiletalk.site.decoder import with_chardet
from tiletalk.site.embeds import Embeds
from tiletalk.site.output import Files
from tiletalk.site.theme import palette_css
from tiletalk.sources.cache import remember
from tiletalk.talk.slides import Talk
from tiletalk.talk.word_data import WordData

_OF_PAGES = {"article": {"read", "handout"}, "speaker": {"speaker"}}
"""The bundles that only some pages use."""


@dataclass(frozen=True)
class Python:
    """Where the browser's Python and its words are. All is empty in a site that needs none."""

    runtime: str = ""
    downloads: dict[str, dict[str, object]] = field(default_factory=dict)
    """The path and size of each file that the worker fetches."""
    meanings: str = ""
    shelf_count: int = 0


@dataclass(frozen=True)
class Assets:
    """Where the assets are, from the root of the site. A folder's path ends with a slash."""

    web: str
    python: Python


def add_assets(files: Files, word_data: WordData, talk: Talk, embeds: Embeds) -> Assets:
    """Add the assets that the site's figures and pages use."""
    figures = [shown for slide in talk.slides for shown in slide.figures]
    figures += [embed.shown for embed in embeds.values()] + talk.page_figures
    scripts = {"credits", *(name for shown in figures for name in shown.scripts)}
    needs = {need for shown in figures if (need := shown.description["needs"])}

    def is_used(name: str) -> bool:
        if name.startswith("figures/"):
            return Path(name).stem in scripts
        return Path(name).stem not in _OF_PAGES or bool(_OF_PAGES[Path(name).stem] & {*talk.pages})

    web = {name: text for name, text in _read(resources.built("web")).items() if is_used(name)}
    for sheet in ("site.css", "embed.css"):
        web[sheet] = palette_css(word_data.style).encode() + web[sheet]
    python = _add_python(files, word_data, needs) if needs else Python()
    return Assets(add_folder(files, "web", web), python)


def _add_python(files: Files, word_data: WordData, needs: Collection[str]) -> Python:
    python = _read(resources.built("runtime"))
    python["decoder.bin"] = with_chardet(python["decoder.bin"])
    runtime = add_folder(files, "runtime", python)
    engine = add_folder(files, "engine", {"code.bin": remember(b"code for the browser", _code)})
    paths = {
        "wasm": f"{runtime}wasm.bin",
        "stdlib": f"{runtime}stdlib.bin",
        "code": f"{engine}code.bin",
    }
    for name, file in (("words", "gaddag.bin"), ("tiles", "tiles.bin")):
        if name in {*needs, "tiles"}:  # Python starts on the tiles, for a reader's own list.
            paths[name] = add_folder(files, "lexicon", {file: word_data.snapshot(name)}) + file
    shelves = {
        f"{number}.json": json.dumps(shelf, ensure_ascii=False).encode()
        for number, shelf in enumerate(word_data.shelves() if "words" in needs else ())
    }
    downloads = {name: {"path": path, "size": len(files[path])} for name, path in paths.items()}
    return Python(runtime, downloads, add_folder(files, "meanings", shelves), len(shelves))


def add_folder(files: Files, kind: str, contents: dict[str, bytes]) -> str:
    """Add some files in a folder that is named for their contents, and return its path."""
    digest = hashlib.sha256()
    for name, content in sorted(contents.items()):
        digest.update(f"{name}:{len(content)}:".encode() + content)
    folder = f"assets/{kind}/{digest.hexdigest()[:12]}/"
    for name, content in contents.items():
        files.add(folder + name, content)
    return folder


def _read(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _code() -> bytes:
    """Pack the very source that this build runs, laid out as in a wheel, and its templates."""
    texts = {
        path.relative_to(resources.PACKAGE).as_posix(): path.read_text("utf-8")
        for path in resources.browser_files()
    }
    for name, content in _read(resources.DATA).items():
        if name.endswith((".toml", ".json")):
            texts[f"_shipped/data/{name}"] = content.decode()
    texts |= compiled_templates("*")
    return bytes(deflate.gzip_compress(json.dumps(texts).encode(), 10))
