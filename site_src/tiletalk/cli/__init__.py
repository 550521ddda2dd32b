"""The `tiletalk` command. Each subcommand is thin, and imports its heavy parts only when run."""

import io
import sys
from collections.abc import Sequence

import click

from tiletalk.cli.init import init
from tiletalk.cli.learn import learn
from tiletalk.cli.pipes import Pipe
from tiletalk.cli.plays import plays
from tiletalk.cli.site import build, serve
from tiletalk.cli.words import find, words
from tiletalk.errors import TiletalkError

BAD_INPUT = 2


@click.group()
@click.version_option(package_name="tiletalk")
def tiletalk() -> None:
    """Turn a word list into a slide show about finding words, or query the list here."""


tiletalk.add_command(build)
tiletalk.add_command(serve)
tiletalk.add_command(init)
tiletalk.add_command(words)
tiletalk.add_command(find)
tiletalk.add_command(plays)
tiletalk.add_command(learn)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and turn bad input into a message and an exit status."""
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            setattr(sys, name, Pipe(stream, carries_results=name == "stdout"))
    try:
        tiletalk(arguments, prog_name="tiletalk")
    except TiletalkError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(BAD_INPUT)
    except OSError as error:
        cause = error.strerror or str(error)
        click.echo(
            f"Error: {error.filename}: {cause}" if error.filename else f"Error: {cause}", err=True
        )
        sys.exit(BAD_INPUT)
