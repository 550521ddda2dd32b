"""`tiletalk plays`: the legal plays of each position in a file."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, BinaryIO

import click

from tiletalk.cli.options import report, with_source
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source, load_lexicon

if TYPE_CHECKING:
    from tiletalk.games.listing import ListedPlay


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--json", "as_json", is_flag=True, help="Answer each position with a line of JSON.")
@click.option(
    "--top",
    metavar="N",
    type=click.IntRange(min=1),
    help="List only the best N plays. [default: all, or 100 in CLABBERS]",
)
@with_source
def plays(source: Source, file: BinaryIO, as_json: bool, top: int | None) -> None:
    """List the legal plays of each position in FILE, or on standard input, best first.

    A position is one line of JSON, such as {"game": "scrabble", "rack": "AEINRS?"}.
    """
    from tiletalk.games.listing import find_plays
    from tiletalk.games.position import load_json

    lexicon = load_lexicon(source)
    if not source.is_built_in:
        report(lexicon)
    failed = False
    for number, text in _positions(file):
        try:
            found = find_plays(lexicon, load_json(text), top=top)
        except TiletalkError as error:
            failed = True
            message = f"Line {number}: {error}"
            click.echo(_json(error=message) if as_json else f"Error: {message}", err=not as_json)
        else:
            click.echo(_as_json(found) if as_json else "\n".join(_as_table(number, found)))
    if failed:
        raise click.exceptions.Exit(click.UsageError.exit_code)


def _positions(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each position with the number of its line, or of its first if it is pretty-printed."""
    first, opened = 0, b""
    for number, line in enumerate(file, start=1):
        if opened:
            if line[:1].isspace():
                opened += line
                continue
            if line.startswith(b"}"):
                yield first, opened + line
                opened = b""
                continue
            yield first, opened
        first, opened = number, line if line.removeprefix(BOM_UTF8).rstrip() == b"{" else b""
        if line.strip() and not opened:
            yield number, line
    if opened:
        yield first, opened


def _json(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)


def _as_json(found: Sequence["ListedPlay"]) -> str:
    return _json(plays=[{"tiles": p.tiles, "word": p.word, "score": p.score} for p in found])


def _as_table(number: int, found: Sequence["ListedPlay"]) -> Iterator[str]:
    yield f"Line {number}: {len(found) or 'no'} play{'' if len(found) == 1 else 's'}"
    if found:
        rows = [("Score", "At", "Word", "Tiles")]
        rows += [(str(p.score), p.notation, p.word, _tiles_played(p)) for p in found]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for score, place, word, tiles in rows:
            yield f"{score:>{widths[0]}}  {place:{widths[1]}}  {word:{widths[2]}}  {tiles}"
    yield ""


def _tiles_played(play: "ListedPlay") -> str:
    return " ".join(str(tile) for *_, tile in play.tiles)
