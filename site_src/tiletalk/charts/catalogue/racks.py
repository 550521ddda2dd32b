"""The odds of an opening rack, its likeliest words, and the stems that lead to one."""

from collections.abc import Iterator

from tiletalk.charts import Chart, charts, theme
from tiletalk.charts.ranking import labelled_bars
from tiletalk.stats.facts import Facts
from tiletalk.stats.racks import ODDS_COLUMNS, STEM_COLUMNS, WORD_COLUMNS


@charts
def rack_charts(facts: Facts) -> Iterator[Chart]:
    """Three rankings, where the bag can spell a seven-letter word at all."""
    if not (racks := facts.racks):
        return
    odds = labelled_bars(
        ODDS_COLUMNS,
        name="datum.rack",
        amount="chance",
        colour=f"datum.place == 1 ? '{theme.PURPLE}' : '{theme.MUTED}'",
        notes=len(racks.odds.rows) <= 6,
        most=1,
    )
    yield Chart("rack-odds", odds, racks.odds)
    words = labelled_bars(WORD_COLUMNS, name="datum.words", amount="draws", shown="datum.odds")
    yield Chart("rack-words", words, racks.words)
    if racks.stems.rows:
        stems = labelled_bars(
            STEM_COLUMNS,
            name="datum.stem + ' + ' + datum.letters",
            amount="chance",
            shown="format(datum.chance, '.1%')",
            colour=repr(theme.GREEN),
            most=1,
        )
        yield Chart("rack-stems", stems, racks.stems)
