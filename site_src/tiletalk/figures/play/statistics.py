"""Requests about the games that were finished on this device."""

from collections.abc import Sequence

from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import results as files
from tiletalk.engine.match.results import distinct, parse_results, ratings, rivals
from tiletalk.engine.phrases import counted
from tiletalk.figures.play.plots import rating_plot


def summary_of(stored: Sequence[str], reader: str = "") -> dict[str, object]:
    """Sum up the games of the person called `reader`, or else the first, beside the computer's."""
    readable = parse_results(stored)
    results = distinct(readable)
    players = [player for result in results for player in result.players]
    people = list(dict.fromkeys(one.name for one in players if not one.computer))
    reader = reader if reader in people else next(iter(people), "")
    return {
        "games": len(results),
        "unreadable": len(stored) - len(readable),
        "people": people,
        "reader": reader,
        "own": [one for one in players if one.name == reader and not one.computer],
        "computers": [one for one in players if one.computer],
        "beaten": rivals(results, reader, beaten=True),
        "lost_to": rivals(results, reader, beaten=False),
        "ratings": rating_plot(ratings(results), reader),
    }


def report(_: Lexicon, stored: Sequence[str], element_id: str, reader: str = "") -> str:
    """Draw the statistics."""
    summary = summary_of(stored, reader)
    return render("figures/play/panels/statistics.html", summary=summary, id=element_id, live=True)


def export(_: Lexicon, stored: Sequence[str]) -> str:
    """Return a file with every result, and the ratings that follow from them."""
    return files.dump_statistics(distinct(parse_results(stored)))


def merge(_: Lexicon, stored: Sequence[str], *, data: bytes) -> tuple[list[str], str]:
    """Return the results of an exported file that are new to this device, and a remark."""
    here = {(result.game, result.players) for result in parse_results(stored)}
    offered = distinct(files.parse_statistics(data))
    new = [files.dump_result(one) for one in offered if (one.game, one.players) not in here]
    repeats = f" Already here: {len(offered) - len(new):,}." if len(new) < len(offered) else ""
    return new, f"Imported {counted(len(new), 'game')}.{repeats}"


REQUESTS = (report, export, merge)
