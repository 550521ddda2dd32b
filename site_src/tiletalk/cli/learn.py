"""`tiletalk learn`: leave values for a word list, from games that it plays against itself."""

import shlex
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

import click

from tiletalk.cli.options import in_this_folder, load_and_report, number_option, with_source
from tiletalk.engine.phrases import counted
from tiletalk.engine.reading.limits import read_file
from tiletalk.engine.wordlists.files import name_of, write_whole
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source

_SECONDS_BETWEEN_LINES = 10


@click.command()
@number_option("--games", type=click.IntRange(1, 1_000_000), default=2_000, help="Games to play.")
@click.option("--out", metavar="FILE", type=Path, required=True, help="Where to write the values.")
@number_option("--seed", default=0, help="Fixes the deals.")
@number_option("--jobs", type=click.IntRange(1, 60), help="Games at once. [default: one a core]")
@with_source
def learn(source: Source, games: int, out: Path, seed: int, jobs: int | None) -> None:
    """Learn what each tile is worth keeping, by self-play. --leaves FILE uses the result."""
    from tiletalk.engine.strategy.leaves_file import dump_leaves
    from tiletalk.learning import self_play
    from tiletalk.learning.cores import core_count

    _check_writable(out)
    source = replace(in_this_folder(source), leaves=None)
    lexicon = load_and_report(source)
    text, next_line_at = "", 0.0
    for step in self_play.learn(lexicon, games, str(seed), jobs or core_count()):
        if not isinstance(step, float):
            text = dump_leaves(lexicon, step, games, str(seed), _command(source, games, seed))
        elif step == 1 or time.monotonic() > next_line_at:
            click.echo(f"Played {round(step * games):,} of {counted(games, 'game')}.", err=True)
            next_line_at = time.monotonic() + _SECONDS_BETWEEN_LINES
    write_whole(out, text.encode())
    click.echo(f"Wrote {out}, from {counted(games, 'game')}. To use it, give --leaves.")


def _check_writable(out: Path) -> None:
    """Refuse a file that cannot be written, or that holds anything but earlier leave values."""
    from tiletalk.engine.strategy.leaves_file import parse_leaves

    try:
        TemporaryFile(dir=out.parent).close()
        if out.exists() and (not out.is_file() or out.stat().st_size):
            parse_leaves(read_file(out) if out.is_file() else b"")
    except OSError as error:
        raise TiletalkError(f"Cannot write {out}: {error.strerror}.") from error
    except TiletalkError as error:
        problem = f"{out} is there already, and is not leave values"
        raise TiletalkError(f"{problem}. Choose another --out.") from error


def _command(source: Source, games: int, seed: int) -> str:
    """Say how to make the file again. A site publishes this, so it names no folder."""
    words = ["--words", name_of(source.words)] if source.words else []
    words += [word for category in source.categories for word in ("--category", category)]
    public = replace(source, categories=(), tiles=source.tiles and name_of(source.tiles))
    for name, value in public.given().items():
        words += [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")]
    return shlex.join(["tiletalk", "learn", *words, "--games", str(games), "--seed", str(seed)])
