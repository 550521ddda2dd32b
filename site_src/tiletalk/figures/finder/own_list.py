"""Requests that turn a reader's file into a snapshot, and say what was made of it.

Each imports what it needs, so that a reader who brings no list does not wait for that to compile.
"""

import sys
from collections.abc import Generator
from typing import TypedDict

from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon, Progress, dump_snapshot, parse_snapshot
from tiletalk.errors import TiletalkError


class ListSettings(TypedDict):
    """How the reader wants a file read."""

    column: str
    tiles: str
    fold_accents: bool
    no_names: bool


def add_decoder(_lexicon: Lexicon, *, data: bytes) -> None:
    """Add the modules in a zip to the standard library's own, since some belong in its packages."""
    from io import BytesIO
    from zipfile import ZipFile
    from zipimport import zipimporter

    path = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(BytesIO(data)) as extra, ZipFile(path, "a") as library:
        for name in extra.namelist():
            library.writestr(name, extra.read(name))
    zipimporter(path).invalidate_caches()


def read_file(
    _lexicon: Lexicon, name: str, settings: ListSettings, *, data: bytes, progress: Progress
) -> Generator[dict[str, object], None, bytes]:
    """Return a list's snapshot. First yield any `columns` to choose from, and a `hand` to try."""
    from tiletalk.engine.examples import examples
    from tiletalk.engine.wordlists import Options
    from tiletalk.engine.wordlists.archives import File
    from tiletalk.engine.wordlists.reader import lexicon_from_files
    from tiletalk.figures.finder.advice import FIRST_COLUMN, for_the_page

    options = Options(
        column=settings["column"] or None,
        tiles=settings.get("tiles") or None,  # A list that an older site kept names none.
        fold_accents=settings["fold_accents"],
        no_names=settings["no_names"],
    )
    labels: list[str] = []
    try:
        lexicon = lexicon_from_files([File(name, data)], name, options, progress, labels.extend)
    except TiletalkError as error:
        message = for_the_page(str(error))
        yield {"columns": [FIRST_COLUMN] if FIRST_COLUMN in message and not labels else labels}
        raise TiletalkError(message) from None
    yield {"columns": labels if len(labels) > 1 else [], "hand": examples(lexicon).hand}
    return dump_snapshot(lexicon, packed=False)


def report(_lexicon: Lexicon, name: str, *, data: bytes) -> str:
    """Say what a snapshot holds. One that a browser has kept may be refused as damaged."""
    from tiletalk.figures.finder.advice import for_the_page

    lexicon = parse_snapshot(data, is_ours=True)
    notes = map(for_the_page, lexicon.provenance.notes)
    return render("figures/finder/report.html", name=name, lexicon=lexicon, notes=notes)


REQUESTS = (add_decoder, read_file, report)
