"""`tiletalk words` and `tiletalk find`: the list, and the words in it that match a query."""

import sys
from collections.abc import Iterable
from functools import partial

import click

from tiletalk.cli.options import in_this_folder, load_and_report, report, with_source
from tiletalk.engine.lexicon import MODES, SORTS, Query
from tiletalk.engine.work import finish
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source, load_word_list
from tiletalk.terminal import showing_progress

NOT_A_WORD = 1


@click.command()
@with_source
def words(source: Source) -> None:
    """Print the list as it was read, one word a line."""
    source = in_this_folder(source)
    with showing_progress("Reading the list"):
        text = _as_lines(word_list := load_word_list(source))
    report(word_list)
    click.echo(text, nl=False)


def _join_repeats(_context: click.Context, flag: click.Parameter, values: tuple[str, ...]) -> str:
    """Join a repeated --with or --without. Refuse other repeats, which click would just drop."""
    if len(values) > 1 and flag.name not in ("with_", "without"):
        raise TiletalkError(f"{flag.opts[0]} can be given only once.")
    return " ".join(values)


_condition = partial(click.option, metavar="TILES", multiple=True, callback=_join_repeats)


# An unknown option is taken as TEXT, since a minus sign can be a tile.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("mode", type=click.Choice(list(MODES), case_sensitive=False), metavar="MODE")
@click.argument("text")
@_condition("--through", help="With a rack: tiles on the board, to be held in a row.")
@_condition("--fits", metavar="PATTERN", help="Only words that match this pattern of ? and *.")
@_condition("--with", "with_", help="Only words with all these tiles. Repeats count.")
@_condition("--without", help="Only words with none of these tiles.")
@_condition("--length", metavar="N|N-M", help="Only words of so many tiles.")
@click.option("--sort", metavar="ORDER", help=f"One of {', '.join(SORTS)}. [default: {SORTS[0]}]")
@click.option("--top", metavar="N", help="Print only the first N.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with scores, hooks and more.")
@with_source
def find(mode: str, text: str, as_csv: bool, source: Source, **conditions: str | None) -> None:
    """Print the words that match TEXT, one a line.

    MODE is check, prefix, suffix, contains, hand (words from some of the tiles), anagram (from
    all of them) or pattern. In a hand or an anagram, ? is a blank. In a pattern, ? is any tile
    and * any run of tiles. `check` exits with 1 if TEXT is not a word.

    \b
    tiletalk find hand aeilrst --through g
    tiletalk find contains q --without u
    tiletalk find pattern '*' --length 7 --sort probability --top 100 --csv
    """  # noqa: D301
    lexicon = load_and_report(in_this_folder(source))
    given = {key: value or "" for key, value in conditions.items()}
    query = Query.parse(lexicon.alphabet, mode, text, name="--{}".format, **given)
    with showing_progress("Finding the words"):
        matches = lexicon.search(query).words
        if as_csv:
            from tiletalk.drawing.word_csv import word_csv

            # The next program in a pipe expects neither a byte order mark nor carriage returns.
            text = finish(word_csv(lexicon, query, matches))
            text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        else:
            text = _as_lines(map(lexicon.alphabet.spell, matches))
    click.echo(text, nl=False)
    if mode == "check" and not matches:
        sys.exit(NOT_A_WORD)


def _as_lines(words: Iterable[str]) -> str:
    return "".join([f"{word}\n" for word in words])
