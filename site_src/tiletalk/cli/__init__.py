"""The `tiletalk` command. Each subcommand is thin, and imports its heavy parts only when run."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

import click

from tiletalk.cli.init import init
from tiletalk.cli.learn import learn
from tiletalk.cli.pipes import Pipe
from tiletalk.cli.plays import plays
from tiletalk.cli.site import build, export, serve
from tiletalk.cli.words import find, words
from tiletalk.errors import TiletalkError

BAD_INPUT = 2


@click.group(commands=[build, serve, export, init, words, find, plays, learn])
@click.version_option(package_name="tiletalk")
def tiletalk() -> None:
    """Turn a word list into a slide show about finding words, or query the list here."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and turn bad input into a message and an exit status."""
    gc.set_threshold(100_000)  # A command makes many objects, and few of them in cycles.
    atexit.register(gc.freeze)  # Or Python would search them all once more as it exits.
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            setattr(sys, name, Pipe(stream, carries_results=name == "stdout"))
    try:
        tiletalk(arguments, prog_name="tiletalk")
    except (TiletalkError, OSError) as error:
        parts = [error.filename, error.strerror] if isinstance(error, OSError) else []
        click.echo(f"Error: {': '.join(map(str, filter(None, parts))) or error}", err=True)
        sys.exit(BAD_INPUT)
