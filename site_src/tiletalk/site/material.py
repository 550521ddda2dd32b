"""All that a site needs from its word list. It is the slow part of a build, and so is cached."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from tiletalk.charts import all_charts
from tiletalk.charts.render import Rendering, render
from tiletalk.lexicon import Lexicon, dump_snapshot
from tiletalk.site.memo import remember
from tiletalk.sources.airports import read_airports
from tiletalk.stats.facts import Facts, gather_facts
from tiletalk.stats.meanings import fill_shelves


@dataclass(frozen=True)
class Material:
    """What slides are made from, whichever slides they are."""

    facts: Facts
    charts: dict[str, Rendering]
    snapshot: bytes
    """Without meanings: those are on the `shelves`."""
    shelves: list[dict[str, str]]


def prepare(lexicon: Lexicon) -> Material:
    """Compute the facts, draw the built-in charts and pack the snapshot."""

    def compute() -> Material:
        with ThreadPoolExecutor(1) as packer:  # xz needs no interpreter, so a second core helps.
            snapshot = packer.submit(dump_snapshot, replace(lexicon, meanings={}))
            facts = gather_facts(lexicon, read_airports())
            charts = {chart.id: render(chart, lexicon.provenance) for chart in all_charts(facts)}
            return Material(facts, charts, snapshot.result(), fill_shelves(lexicon))

    return remember(dump_snapshot(lexicon, packed=False), compute)
