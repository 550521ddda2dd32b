"""The four structures as the rows of charts."""

from typing import Any

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.masking import masked_capitals
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import counted, in_capitals
from tiletalk.engine.random_racks import RACKS
from tiletalk.figures.structures.numbers import Contest, other_boards
from tiletalk.figures.structures.stores import NAMES, size_of

SIZE_COLUMNS = (
    Column("structure", "Structure"),
    Column("nodes", "Nodes", ","),
    Column("arcs", "Arcs", ","),
    Column("bytes", "Bytes", ","),
)
STEP_COLUMNS = (
    Column("structure", "Structure"),
    Column("steps", "Steps", ","),
    Column("words", "Words found", ","),
)
TRADE_COLUMNS = (*SIZE_COLUMNS, STEP_COLUMNS[1])

say = Sentences("figures/structures")


def trade_plot(lexicon: Lexicon, contest: Contest) -> Plot:
    """Set the room that each takes against its steps, and say what the GADDAG trades."""
    steps = contest.steps
    rows: list[dict[str, Any]] = [
        row
        | {"key": key, "steps": steps[key], "shown_steps": counted(steps[key], "step")}
        | {"share": steps[key] / max(steps["dawg"], 1)}
        for key, row in zip(NAMES, size_plot(lexicon).table.rows, strict=True)
    ]
    *_, dawg, gaddag = rows
    trade = [say.memory(gaddag["bytes"] / dawg["bytes"]), say.work(dawg["steps"], gaddag["steps"])]
    gains = [
        gaddag
        | {"key": key, "steps": one.steps["gaddag"], "share": one.share, "start": dawg}
        | {"board": in_capitals(lexicon.alphabet, one.tiles)}
        | {"gain": say.work(one.steps["dawg"], one.steps["gaddag"])}
        for key, one in ({"gaddag": contest} | other_boards(lexicon, contest)).items()
    ]
    rack = " ".join(in_capitals(lexicon.alphabet, [tile]) for tile in contest.rack)
    title = say.trade_title(in_capitals(lexicon.alphabet, contest.tiles), rack)
    summary = say.trade_summary(trade, len(contest.words), rack, RACKS)
    table = DataTable(title, summary, TRADE_COLUMNS, rows)
    return Plot("structure-trade", table, {"gains": gains})


def size_plot(lexicon: Lexicon) -> Plot:
    """Return the room that each structure takes."""
    rows: list[Row] = []
    for key, name in NAMES.items():
        size = lexicon.derived(size_of, key)
        words = {"shown": _in_bytes(size.bytes), "note": say.size_note(size, len(lexicon))}
        rows.append({"structure": name, **size._asdict(), **words})
    table = DataTable("Room taken in memory", say.size_summary(rows), SIZE_COLUMNS, rows)
    return Plot("structure-sizes", table)


def step_plot(lexicon: Lexicon, contest: Contest) -> Plot:
    """Return the steps that each structure took."""
    tiles, words, steps, _ = contest
    found = {"words": len(words), "note": say.finds(len(words))}
    rows = [
        {"structure": name, "steps": steps[key], "shown": counted(steps[key], "step"), **found}
        for key, name in NAMES.items()
    ]
    alphabet, ends = lexicon.alphabet, [masked_capitals(lexicon, w) for w in words[:1] + words[-1:]]
    title, summary = say.step_title(in_capitals(alphabet, tiles)), say.step_summary(contest, ends)
    return Plot("structure-steps", DataTable(title, summary, STEP_COLUMNS, rows))


def _in_bytes(count: int) -> str:
    """Round a size.

    >>> _in_bytes(52), _in_bytes(51_900), _in_bytes(1_234_567)
    ('52 bytes', '52 kB', '1.23 MB')
    """
    if count < 10_000:
        return counted(count, "byte")
    return f"{count / 1e3:.0f} kB" if count < 100_000 else f"{count / 1e6:.2f} MB"
