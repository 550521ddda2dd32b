"""What each structure costs in room, and in steps."""

from collections.abc import Iterator
from functools import partial

from tiletalk.charts import Chart, charts, theme
from tiletalk.charts.ranking import labelled_bars
from tiletalk.stats.facts import Facts
from tiletalk.stats.structures import SIZE_COLUMNS, STEP_COLUMNS


@charts
def structure_charts(facts: Facts) -> Iterator[Chart]:
    """Two charts with the same four rows, to be read side by side."""
    bars = partial(
        labelled_bars,
        name="datum.structure",
        colour=f"datum.structure == 'GADDAG' ? '{theme.ORANGE}' : '{theme.BLUE}'",
        notes=True,
    )
    yield Chart("structure-sizes", bars(SIZE_COLUMNS, amount="bytes"), facts.structures.size_table)
    yield Chart("structure-steps", bars(STEP_COLUMNS, amount="steps"), facts.structures.step_table)
