"""The flags that name a word list, which follow every command that uses one."""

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
from tiletalk.engine.wordlists import WordList
from tiletalk.sources import Source

with_leaves_option = click.option(
    "--leaves",
    metavar="FILE",
    help="Leave values from `tiletalk learn`. [default: built-in ones, for the English tiles]",
)
"""For a command that is also `with_source`, whose `Source` then names the file."""


def with_source(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, and pass them to it as one `source: Source`."""

    @click.option(
        "--words",
        metavar="SOURCE",
        help="A word list's file, folder or zip; a snapshot; or `eowl`. [default: bundled list]",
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
    """Put the flags that were typed over a talk's settings. Another list has none of those."""
    how_given = click.get_current_context().get_parameter_source
    typed = [
        one.name for one in fields(Source) if how_given(one.name) is ParameterSource.COMMANDLINE
    ]
    if "words" in typed:
        return flags
    return replace(settings, **{name: getattr(flags, name) for name in typed})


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
