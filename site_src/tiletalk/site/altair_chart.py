"""One of the show's charts as an Altair object, with no more counted than that chart needs."""

import altair as alt

from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.render import standalone_spec
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.talk.word_data import charts_of, folder_of, no_such_chart

AltairChart = alt.TopLevelMixin


def altair_chart(chart_id: str, lexicon: Lexicon) -> AltairChart:
    """Return the chart that a site would export as `charts/ID.vl.json`."""
    for chart in charts_of(folder_of(chart_id), lexicon):
        if chart.id == chart_id:
            spec = standalone_spec(chart, lexicon.provenance, HouseStyle())
            drawn: AltairChart = alt.Chart.from_dict(spec)
            return drawn
    raise TiletalkError(f"T{no_such_chart(chart_id, lexicon)[1:]}")
