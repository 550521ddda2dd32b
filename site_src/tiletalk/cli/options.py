"""The flags that choose a word list, and how they combine with a talk's settings."""

import os
import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce, wraps
from os.path import realpath
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from tiletalk.engine.lexicon import MAX_WORD_LENGTH, Lexicon
from tiletalk.engine.phrases import listing
from tiletalk.engine.wordlists import WordList
from tiletalk.sources import Source, load_lexicon

_FOR_ANY_LIST = ("words", "max_length", "no_names")
"""The other settings depend on a list's file or language, and would misread another list."""
_WORDS_HELP = "A file, folder, zip, snapshot or `eowl`. [default: the talk's, or the bundled list]"
_LENGTH = click.IntRange(2, MAX_WORD_LENGTH)

number_option = partial(click.option, metavar="N", type=int, show_default=True)
_flag = partial(click.option, metavar="NAME")
_FLAGS = [
    _flag("--words", metavar="SOURCE", help=_WORDS_HELP),
    _flag("--tiles", metavar="NAME|FILE", help="An edition's tiles, such as french, or your own."),
    number_option("--max-length", type=_LENGTH, default=Source.max_length, help="In tiles."),
    _flag("--category", "categories", multiple=True, help="Only these of a Scrabble3D dictionary."),
    _flag("--encoding", help="The list's encoding, such as cp1250."),
    _flag("--sheet", help="The workbook's sheet that holds the words."),
    _flag("--column", metavar="N|NAME|all", help="The column of words: its number or heading."),
    click.option("--fold-accents", is_flag=True, help="Read É as E and ß as SS, unless a tile."),
    click.option("--no-names", is_flag=True, help="Leave out a lower-case list's Names."),
]
with_leaves_option = _flag("--leaves", metavar="FILE", help="Leave values from `tiletalk learn`.")
"""Adds `--leaves` to a command that has `with_source`. The file arrives as `source.leaves`."""


def with_source(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, and pass them to it as one `source: Source`."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in vars(Source()).keys() & arguments.keys()}
        command(source=Source(**given), **arguments)

    return reduce(lambda function, flag: flag(function), reversed(_FLAGS), run)


def overriding(flags: Source, settings: Source) -> Source:
    """Return a talk's settings, with each flag that was typed in place of its own key.

    If `--words` names a list other than the talk's, the keys that describe the talk's are dropped.
    """
    how_given = click.get_current_context().get_parameter_source
    names = (name for name in vars(flags) if how_given(name) is ParameterSource.COMMANDLINE)
    typed = {name: getattr(flags, name) for name in names}
    if flags.words and settings.words and realpath(flags.words) != realpath(settings.words):
        kept = {*_FOR_ANY_LIST, *typed}
        if unset := [key for key, value in vars(settings).items() if value and key not in kept]:
            note = f"{flags.words} is not the talk's list, so it is read without the talk's"
            click.echo(f"Note: {note} {listing(unset)}.", err=True)
        settings = replace(settings, **{key: getattr(Source, key) for key in unset})
    return replace(settings, **typed)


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


def report_leaves(lexicon: Lexicon) -> None:
    """Say on standard error if the list has no leave values, or those of another list."""
    from tiletalk.engine.strategy.learned import learned_for

    if not (learned := learned_for(lexicon)):
        note = "These tiles have no leave values, so nothing that needs them is shown."
    elif learned.is_borrowed:
        note = f"The leave values are borrowed from “{learned.file.words.name}”."
    else:
        return
    click.echo(f"Note: {note} `tiletalk learn` makes this list's own, for --leaves.", err=True)


def report(words: Lexicon | WordList) -> None:
    """Say on standard error what reading the list assumed, and what it left out."""
    about = words.provenance
    for line in [*(f"Note: {note}" for note in about.notes), *about.left_out]:
        click.echo(line, err=True)
