"""The ids that an author gives: to charts of their own, and to figures that a slide has set."""

import re
from dataclasses import replace

from tiletalk.drawing.charts.render import Rendering
from tiletalk.errors import TiletalkError
from tiletalk.talk.drawer import DrawnFigure
from tiletalk.talk.slides.model import LISTS, Talk

_LONGEST = 60


def is_id(text: str) -> bool:
    """Whether some text can name a folder under /embed/ and files under /charts/."""
    return bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text)) and text != "index"


def add_own_chart(chart: Rendering, file: str, talk: Talk) -> None:
    """Add a chart from the author's folder. Several slides may show it."""
    if not is_id(chart.id):
        raise TiletalkError(f"name {file} with a to z, digits and hyphens, and not “index”.")
    if talk.chart_files.get(chart.id) != file and _is_taken(chart.id, talk):
        raise TiletalkError(f"another chart or figure has the id “{chart.id}”. Rename {file}.")
    talk.charts.setdefault(chart.id, chart)
    talk.chart_files[chart.id] = file


def embed_as(id_: object, shown: DrawnFigure, talk: Talk) -> DrawnFigure:
    """Give a figure, as a slide has set it, an embed of its own, and export its charts."""
    if shown.name in LISTS or shown.is_page:
        raise TiletalkError(f"“{shown.name}” cannot be embedded, so it takes no id.")
    if not (isinstance(id_, str) and is_id(id_) and len(id_) <= _LONGEST):
        raise TiletalkError(
            f"“{id_}” cannot be an id. Give up to {_LONGEST} of a to z, digits and hyphens, "
            'in quotes, as in id="my-figure", and not “index”.'
        )
    ids = [id_, *(f"{id_}-{number}" for number in range(2, len(shown.drawings) + 1))]
    for one in ids:
        if _is_taken(one, talk):
            purpose = "" if one == id_ else ", which one of this figure's charts would get"
            raise TiletalkError(f"another chart or figure has the id “{one}”{purpose}.")
    charts = dict(zip(ids, shown.drawings, strict=False))
    for one, drawn in charts.items():
        talk.charts[one] = replace(drawn, chart=replace(drawn.chart, id=one))
    talk.named_figures[id_] = replace(shown, embed_id=id_, charts=[*charts])
    return talk.named_figures[id_]


def _is_taken(id_: str, talk: Talk) -> bool:
    """An id belongs to the first that shows it. A built-in chart that is not shown gives way."""
    return id_ in talk.named_figures or id_ in talk.charts
