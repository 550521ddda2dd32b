"""The flags that choose a word list, and how they combine with a talk's settings."""

import os
import shlex
from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from tiletalk.engine.lexicon import MAX_WORD_LENGTH, Lexicon
from tiletalk.engine.phrases import listing
from tiletalk.engine.wordlists import WordList
from tiletalk.sources import Source, load_lexicon

_ABOUT_ONE_LIST = (
    "column",
    "encoding",
    "categories",
    "tiles",
    "fold_accents",
    "leaves",
    "words_name",
)
"""The settings that depend on a list's file or language, and would misread another list."""

with_leaves_option = click.option(
    "--leaves",
    metavar="FILE",
    help="Leave values from `tiletalk learn`. [default: built-in ones, for the English tiles]",
)
"""Adds `--leaves` to a command that has `with_source`. The file arrives as `source.leaves`."""


def with_source(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, and pass them to it as one `source: Source`."""

    @click.option(
        "--words",
        metavar="SOURCE",
        help="A word list's file, folder or zip; a snapshot; or `eowl`. "
        "[default: the list in tiletalk.toml, else the bundled list]",
    )
    @click.option(
        "--max-length",
        metavar="N",
        type=click.IntRange(2, MAX_WORD_LENGTH),
        default=Source.max_length,
        show_default=True,
        help="The most tiles in a playable word.",
    )
    @click.option(
        "--category",
        "categories",
        metavar="NAME",
        multiple=True,
        help="Take only this category of a Scrabble3D dictionary. May be repeated.",
    )
    @click.option("--encoding", metavar="NAME", help="The list's encoding, such as cp1250.")
    @click.option(
        "--column",
        metavar="N|NAME|all",
        help="The column that holds the words: its number or heading, or all of them.",
    )
    @click.option("--fold-accents", is_flag=True, help="Read É as E, Œ as OE and ß as SS.")
    @click.option(
        "--no-names", is_flag=True, help="Leave out a lower-case list's entries with capitals."
    )
    @wraps(command)
    def run(**arguments: Any) -> None:
        given = [field.name for field in fields(Source) if field.name in arguments]
        source = Source(**{name: arguments.pop(name) for name in given})
        command(source=source, **arguments)

    return run


def overriding(flags: Source, settings: Source) -> Source:
    """Return a talk's settings, with each flag that was typed in place of its own key.

    If `--words` names a list other than the talk's, the keys that describe the talk's are dropped.
    """
    how_given = click.get_current_context().get_parameter_source
    typed = {
        name: value
        for name, value in vars(flags).items()
        if how_given(name) is ParameterSource.COMMANDLINE
    }
    if flags.words and settings.words and not _is_same_list(flags.words, settings.words):
        unset = {
            name: default
            for name, default in vars(Source()).items()
            if name in _ABOUT_ONE_LIST and name not in typed and getattr(settings, name) != default
        }
        if unset:
            note = f"{flags.words} is not the talk's list, so it is read without the talk's"
            click.echo(f"Note: {note} {listing(unset)}.", err=True)
        settings = replace(settings, **unset)
    return replace(settings, **typed)


def _is_same_list(first: str, second: str) -> bool:
    try:
        return Path(first).samefile(second)
    except OSError:
        return first == second


def in_this_folder(flags: Source) -> Source:
    """Return the list that `build` would use here, and say so if a talk's settings chose it."""
    if not Path("tiletalk.toml").exists():
        return flags
    from tiletalk.talk.settings import read_settings

    source = overriding(flags, read_settings(Path()).word_list)
    if source != flags:
        name = source.words or "the bundled list"
        click.echo(f"Using {name}, with the settings in tiletalk.toml.", err=True)
    return source


def load_and_report(source: Source) -> Lexicon:
    """Return a list's lexicon, and `report` on the list if it is the user's own."""
    lexicon = load_lexicon(source)
    if not source.is_built_in:
        report(lexicon)
    return lexicon


def quoted(path: Path) -> str:
    """Write a path as this system's shell would take it."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def report_borrowing(lexicon: Lexicon) -> None:
    """Say on standard error if the list's leave values were learned on another."""
    from tiletalk.engine.strategy.learned import learned_for

    if (learned := learned_for(lexicon)) and learned.is_borrowed:
        click.echo(
            f"Note: The leave values are borrowed from “{learned.file.words.name}”, which has the "
            "same tiles. `tiletalk learn` makes this list's own.",
            err=True,
        )


def report(words: Lexicon | WordList) -> None:
    """Say on standard error what reading the list assumed, and what it left out."""
    for note in words.provenance.notes:
        click.echo(f"Note: {note}", err=True)
    for group in words.provenance.left_out:
        click.echo(group, err=True)
