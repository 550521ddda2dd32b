"""`tiletalk plays`: the legal plays of each position in a file."""

import json
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from tiletalk.cli.options import (
    in_this_folder,
    load_and_report,
    report_borrowing,
    with_leaves_option,
    with_source,
)
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source

if TYPE_CHECKING:
    from tiletalk.engine.strategy.listing import ListedPlay

_LEFT_ALIGNED = ("At", "Word", "Tiles", "Leave")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@click.option("--json", "as_json", is_flag=True, help="Answer each position with a line of JSON.")
@click.option(
    "--top",
    metavar="N",
    type=click.IntRange(min=1),
    help="List only the best N plays. [default: all, or 100 in CLABBERS]",
)
@click.option(
    "--by",
    type=click.Choice(["score", "equity", "simulation"], case_sensitive=False),
    default="score",
    show_default=True,
    help="Equity adds the worth of the tiles kept. Simulation plays out the best 8 by equity.",
)
@click.option("--iterations", metavar="N", type=int, help="Deals to simulate. [default: 200]")
@click.option("--seed", metavar="N", type=int, help="Fixes a simulation's deals. [default: 0]")
@with_leaves_option
@with_source
def plays(
    source: Source,
    file: str,
    as_json: bool,
    top: int | None,
    by: str,
    iterations: int | None,
    seed: int | None,
) -> None:
    """List the legal plays of each position in FILE, or on standard input, best first.

    A position is JSON, such as {"game": "scrabble", "rack": "AEINRS?"}. Several may follow one
    another, or stand in an array.
    """
    from tiletalk.cli.positions import read_positions
    from tiletalk.engine.rules.position import load_json
    from tiletalk.engine.strategy.listing import find_plays
    from tiletalk.engine.strategy.simulation import ITERATIONS, check_iterations

    if by != "simulation" and (iterations, seed) != (None, None):
        raise click.UsageError("--iterations and --seed are for --by simulation.")
    iterations = ITERATIONS if iterations is None else iterations
    check_iterations(iterations)
    if file == "-" and sys.stdin is None:
        raise TiletalkError("Standard input is closed. Name a file of positions.")
    stream = cast("BufferedReader", sys.stdin.buffer) if file == "-" else Path(file).open("rb")  # noqa: SIM115
    lexicon = load_and_report(in_this_folder(source))
    if by != "score":
        report_borrowing(lexicon)
    find = partial(find_plays, lexicon, top=top, by=by, iterations=iterations, seed=seed or 0)
    name, number, failed = "The input" if file == "-" else file, 0, False
    for done, (number, text) in enumerate(read_positions(stream)):
        try:
            # The anagram index takes longer to build than one search saves.
            found = find(load_json(text), use_index=done > 0)
        except TiletalkError as error:
            failed = True
            advice = " Save the file as UTF-8." if "\ufffd" in text else ""
            message = f"Line {number}: {error}{advice}"
            click.echo(_json(error=message) if as_json else f"Error: {message}", err=not as_json)
        else:
            click.echo(_as_json(found) if as_json else "\n".join(_as_table(number, found)))
    if not number:
        click.echo(f"Note: {name} holds no position.", err=True)
    if failed:
        raise click.exceptions.Exit(click.UsageError.exit_code)


def _json(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)


def _as_json(found: Sequence["ListedPlay"]) -> str:
    return _json(
        plays=[{"tiles": p.tiles, "word": p.word, "score": p.score, **_valuation(p)} for p in found]
    )


def _valuation(play: "ListedPlay") -> dict[str, object]:
    """Return the fields that ranking by equity or simulation adds to a play."""
    fields = {name: getattr(play, name, None) for name in ("leave", "equity", "mean", "error")}
    fields = {"exchange": getattr(play, "exchange", "") or None, **fields}
    return {name: value for name, value in fields.items() if value is not None}


def _as_table(number: int, found: Sequence["ListedPlay"]) -> Iterator[str]:
    yield f"Line {number}: {len(found) or 'no'} play{'' if len(found) == 1 else 's'}"
    if found:
        rows = [_cells(play) for play in found]
        rows.insert(0, {heading: heading for heading in rows[0]})
        widths = {heading: max(len(row[heading]) for row in rows) for heading in rows[0]}
        for row in rows:
            cells = (
                cell.ljust(widths[heading])
                if heading in _LEFT_ALIGNED
                else cell.rjust(widths[heading])
                for heading, cell in row.items()
            )
            yield "  ".join(cells).rstrip()
    yield ""


def _cells(play: "ListedPlay") -> dict[str, str]:
    """Return a play's row of the table, by the headings of its columns."""
    valued = _valuation(play)
    figures = [name for name in ("mean", "error", "equity") if name in valued]
    laid = " ".join(str(tile) for *_, tile in play.tiles)
    return {
        **{name.title(): f"{valued[name]:.1f}" for name in figures},
        "Score": str(play.score),
        "At": play.notation,
        "Word": play.word or ("(exchange)" if "exchange" in valued else "(pass)"),
        "Tiles": str(valued.get("exchange", laid)),
        **({"Leave": str(valued["leave"])} if valued else {}),
    }
