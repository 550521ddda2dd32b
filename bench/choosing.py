"""How quickly the best play is chosen. The same code is timed in the browser."""

import time

from bench.timing import interleave, report, report_pair, spread
from bench.workloads import Positions
from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot
from tiletalk.engine.movegen import list_plays
from tiletalk.engine.rules import Position, parse_position
from tiletalk.engine.strategy.candidates import best_move
from tiletalk.engine.strategy.learned import leaves_for
from tiletalk.engine.strategy.simulation import contenders, simulate
from tiletalk.engine.strategy.valuation import bag_size
from tiletalk.engine.work import finish

_DEALS = 10


def equity(lexicon: Lexicon, positions: Positions) -> None:
    """The best move by equity, against a list of all plays."""
    cases = [parse_position(lexicon, fields) for fields in positions]
    leaves = leaves_for(cases[0].rules)
    cases[0].rules.vocabulary.build_index()
    best, every = interleave(
        cases,
        lambda case: best_move(case, leaves),
        lambda case: list_plays(case.rules, case.board, case.rack),
    )
    report_pair("The best play by equity, against all", best, every, as_speedup=True)


def simulation(lexicon: Lexicon, positions: Positions) -> None:
    """The wait for the first estimates, with no index built, and then the pace of playouts."""
    parsed = [(fields, parse_position(lexicon, fields)) for fields in positions]
    cases = [(fields, case) for fields, case in parsed if bag_size(case) > 14][::8]
    snapshot = dump_snapshot(lexicon, packed=False)
    waits = [
        _first_figures(parse_position(parse_snapshot(snapshot, is_ours=True), fields))
        for fields, _ in cases[:5]
    ]
    report("A simulation's first figures, from cold", spread(waits))

    leaves, playouts, seconds = leaves_for(cases[0][1].rules), 0, 0.0
    for _, case in cases:
        moves, start = contenders(case, leaves), time.perf_counter()
        playouts += sum(one.deals for one in finish(simulate(case, leaves, moves, _DEALS)))
        seconds += time.perf_counter() - start
    report("Two-turn playouts a second", f"{playouts / seconds:.0f}", f"over {playouts:,}")


def _first_figures(position: Position) -> float:
    start = time.perf_counter()
    leaves = leaves_for(position.rules)
    steps = simulate(position, leaves, contenders(position, leaves))
    next(step for step in steps if isinstance(step, list))
    return time.perf_counter() - start
