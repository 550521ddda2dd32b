"""The API's short ways to a lexicon and to a chart, for someone in a notebook or a script.

Each function imports what it needs, so that `help(tiletalk)` is quick and works in the browser.
"""

import os
import warnings
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tiletalk.engine import wordlists
from tiletalk.engine.lexicon import Lexicon, Progress, Provenance
from tiletalk.engine.wordlists import Options, WordList
from tiletalk.engine.wordlists.files import as_path
from tiletalk.engine.wordlists.options import AnyPath
from tiletalk.engine.wordlists.strings import read_strings
from tiletalk.engine.wordlists.word_list import opened
from tiletalk.errors import TiletalkError, wrong_type

if TYPE_CHECKING:
    from tiletalk.site.altair_chart import AltairChart

_ARGUMENTS = {
    "--column N, NAME or all": 'column=N, "NAME" or "all"',
    "--column ": "column=",
    "--category 0 too": 'categories=["0", …]',
    "--tiles NAME": 'tiles="NAME"',
    "--sheet NAME": 'sheet="NAME"',
    "--encoding": 'encoding="NAME"',
    "--fold-accents": "fold_accents=True",
    "--no-names": "no_names=True",
}


def open_lexicon(
    words: AnyPath | None = None,
    *,
    max_length: int = Options.max_length,
    categories: Sequence[str] = (),
    encoding: str | None = None,
    column: int | str | None = None,
    tiles: AnyPath | None = None,
    fold_accents: bool = False,
    no_names: bool = False,
    sheet: str | None = None,
) -> Lexicon:
    """Return the lexicon of whatever `--words` takes. It is built once, and then cached.

    `words` is `"eowl"`, the path of a word list or a snapshot, or None for the bundled list. The
    options are those of `read_word_list`. A warning tells what your own list left out.
    """
    _require("sources", "open_lexicon")
    from tiletalk.sources import Source, load_lexicon

    if words is not None:
        as_path(words, "“words”")
    if words and words != "eowl":  # Do as a shell does with a tilde.
        words = os.fspath(Path(os.path.expanduser(words)).absolute())  # noqa: PTH111
    source = Source(
        None if words is None else str(words),
        max_length=max_length,
        categories=categories,
        encoding=encoding,
        column=column,
        tiles=tiles,
        fold_accents=fold_accents,
        no_names=no_names,
        sheet=sheet,
    )
    try:
        lexicon = load_lexicon(source)
    except TiletalkError as error:
        raise TiletalkError(_with_arguments(str(error))) from None
    if not source.is_built_in:
        _warn(lexicon.provenance)
    return opened(lexicon)


def build_lexicon(
    word_list: WordList | Iterable[str],
    progress: Progress | None = None,
    *,
    max_length: int = Options.max_length,
    tiles: AnyPath | None = None,
    fold_accents: bool = False,
    no_names: bool = False,
) -> Lexicon:
    """Build the GADDAG of a `WordList`, or of any iterable of strings, one for each word.

    `progress` is told what share is done, from 0 to 1. The other options say how to read strings,
    as for `read_word_list`. A warning tells which strings were left out.
    """
    if progress is not None and not callable(progress):
        raise wrong_type("“progress”", "a function", progress)
    options = Options(
        max_length=max_length, tiles=tiles, fold_accents=fold_accents, no_names=no_names
    )
    if not isinstance(word_list, WordList):
        word_list = read_strings(word_list, options)
        _warn(word_list.provenance)
    elif options.given():
        raise TiletalkError("A WordList is read already. Give these options to read_word_list.")
    return wordlists.build_lexicon(word_list, progress)


def chart(chart_id: str, lexicon: Lexicon) -> "AltairChart":
    """Return one of the show's charts for a lexicon, as an Altair chart that holds its data.

    The ids, such as "word-lengths" and "rack-odds", are those of `docs/embedding.md`.
    """
    _require("site", "chart")
    if not isinstance(chart_id, str):
        raise wrong_type("“chart_id”", "a string such as 'word-lengths'", chart_id)
    if not isinstance(lexicon, Lexicon):
        raise wrong_type("“lexicon”", "a Lexicon, from open_lexicon or build_lexicon", lexicon)
    from tiletalk.site.altair_chart import altair_chart
    from tiletalk.terminal import showing_progress

    with showing_progress("Working out the chart"):
        return altair_chart(chart_id, lexicon)


def _require(package: str, function: str) -> None:
    if not find_spec(f"tiletalk.{package}"):
        raise TiletalkError(f"{function} does not run in a browser. Install tiletalk to use it.")


def _warn(provenance: Provenance) -> None:
    """Tiles that were named, or are the usual English ones, are no cause for a warning."""
    notes = (note for note in provenance.notes if not note.startswith("The tiles are"))
    for line in [*notes, *map(str, provenance.left_out)]:
        warnings.warn(_with_arguments(line), stacklevel=3)


def _with_arguments(message: str) -> str:
    """The reader's advice names the command's flags."""
    for flag, argument in _ARGUMENTS.items():
        message = message.replace(f" {flag}", f" {argument}")
    return message
