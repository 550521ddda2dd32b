"""`tiletalk plays`: the legal plays of each position in a file."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tiletalk.cli import options
from tiletalk.cli.options import number_option
from tiletalk.cli.positions import read_positions
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source
from tiletalk.terminal import showing_progress

if TYPE_CHECKING:
    from tiletalk.engine.strategy.listing import ListedPlay

_FIGURES, _TEXTS = ["mean", "error", "equity"], ["at", "word", "tiles", "leave"]
_ORDERS = click.Choice(["score", "equity", "simulation"], case_sensitive=False)
_BY_HELP = "Equity adds the worth of the tiles kept. Simulation plays out the best 8 by equity."
_json = partial(json.dumps, ensure_ascii=False)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@click.option("--json", "as_json", is_flag=True, help="Answer each position with a line of JSON.")
@number_option("--top", type=click.IntRange(1), help="The best N. [default: all; in CLABBERS 100]")
@click.option("--by", type=_ORDERS, default="score", show_default=True, help=_BY_HELP)
@number_option("--iterations", help="Deals to simulate. [default: 200]")
@number_option("--seed", help="Fixes a simulation's deals. [default: 0]")
@options.with_leaves_option
@options.with_source
def plays(source: Source, file: str, as_json: bool, **how: Any) -> None:
    """List the legal plays of each position in FILE, or on standard input, best first.

    A position is JSON, such as {"game": "scrabble", "rack": "AEINRS?"}. Several may follow one
    another, or stand in an array. The game may be the path of a TOML file.
    """
    from tiletalk.engine.rules.position import load_json
    from tiletalk.engine.strategy.listing import find_plays
    from tiletalk.engine.strategy.simulation import ITERATIONS, check_iterations

    how = {name: value for name, value in how.items() if value is not None}
    if how.keys() & {"iterations", "seed"} and how["by"] != "simulation":
        raise click.UsageError("--iterations and --seed are for --by simulation.")
    check_iterations(how.get("iterations", ITERATIONS))
    if file == "-" and sys.stdin is None:
        raise TiletalkError("Standard input is closed. Name a file of positions.")
    stream: Any = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
    lexicon = options.load_and_report(options.in_this_folder(source))
    if how["by"] != "score":
        options.report_leaves(lexicon)
    number, failed = 0, False
    for done, (number, text) in enumerate(read_positions(stream)):
        try:
            with showing_progress(f"Searching the position on line {number}"):
                # The anagram index takes longer to build than one search saves.
                found = find_plays(lexicon, load_json(text), use_index=done > 0, **how)
                answer = _json({"plays": _fields(found)}) if as_json else _table(number, found)
        except TiletalkError as error:
            failed = True
            fault = f"Line {number}: {error}" + " Save the file as UTF-8." * ("\ufffd" in text)
            click.echo(_json({"error": fault}) if as_json else f"Error: {fault}", err=not as_json)
        else:
            click.echo(answer)
    if not number:
        click.echo(f"Note: {'The input' if file == '-' else file} holds no position.", err=True)
    if failed:
        sys.exit(click.UsageError.exit_code)


def _fields(found: list["ListedPlay"]) -> list[dict[str, Any]]:
    """Return each play's fields, with any that ranking by equity or simulation adds."""
    names = ("tiles", "word", "score", "exchange", "leave", "equity", "mean", "error")
    rows = ([(name, getattr(play, name, None)) for name in names] for play in found)
    return [{k: v for k, v in row if v is not None and (v or k != "exchange")} for row in rows]


def _table(number: int, found: list["ListedPlay"]) -> str:
    columns: dict[str, list[str]] = {}
    for play, fields in zip(found, _fields(found), strict=True):
        cells = {key: f"{fields[key]:.1f}" for key in _FIGURES if key in fields}
        cells |= {"score": str(play.score), "at": play.notation}
        cells["word"] = play.word or ("(exchange)" if "exchange" in fields else "(pass)")
        cells["tiles"] = fields.get("exchange") or " ".join(str(tile) for *_, tile in play.tiles)
        for key, cell in (
            cells | ({"leave": fields["leave"]} if "leave" in fields else {})
        ).items():
            columns.setdefault(key, [key.title()]).append(cell)
    for key, column in columns.items():
        width = max(map(len, column))
        column[:] = (cell.ljust(width) if key in _TEXTS else cell.rjust(width) for cell in column)
    rows = ("  ".join(row).rstrip() for row in zip(*columns.values(), strict=True))
    heading = f"Line {number}: {len(found) or 'no'} play{'' if len(found) == 1 else 's'}"
    return "\n".join([heading, *rows, ""])
