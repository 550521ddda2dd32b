"""The ids that an author gives: to charts of their own, and to figures baked with some inputs."""

import re
from dataclasses import replace

from tiletalk.drawing.charts.render import Rendering
from tiletalk.errors import TiletalkError
from tiletalk.talk.material import Material
from tiletalk.talk.placing import Placed
from tiletalk.talk.slides.model import NOT_EMBEDDED, Show

_LONGEST = 60
_NEVER_AN_AUTHORS = re.compile(
    "airport-towns|gaddag-diagram|pattern-(affixes|odds)-.+|play-scores|rack-(odds|stems|words)"
    "|structure-(sizes|steps)|two-letter-words|word-lengths"
)
"""The first release's charts. A later id gives way, as a folder may have had it first."""


def is_id(text: str) -> bool:
    """Whether some text can name a folder under /embed/ and files under /charts/."""
    return bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text)) and text != "index"


def add_own_chart(chart: Rendering, file: str, show: Show, material: Material) -> None:
    """Add a chart from the author's folder. Several slides may show it."""
    if not is_id(chart.id):
        raise TiletalkError(f"name {file} with a to z, digits and hyphens, and not “index”.")
    if show.chart_files.get(chart.id) != file and (owner := _owner(chart.id, show, material)):
        raise TiletalkError(f"{owner} has the id “{chart.id}”. Rename {file}.")
    show.charts[chart.id], show.chart_files[chart.id] = chart, file


def bake(placed: Placed, id_: object, show: Show, material: Material) -> Placed:
    """Give a figure, as a slide has set it, an embed of its own, and export its charts."""
    if placed.name in NOT_EMBEDDED:
        raise TiletalkError(f"“{placed.name}” cannot be embedded, so it takes no id.")
    if not (isinstance(id_, str) and is_id(id_) and len(id_) <= _LONGEST):
        raise TiletalkError(
            f"“{id_}” cannot be an id. Give up to {_LONGEST} of a to z, digits and hyphens, "
            'in quotes, as in id="my-figure", and not “index”.'
        )
    ids = [id_, *(f"{id_}-{number}" for number in range(2, len(placed.drawings) + 1))]
    for one in ids:
        if owner := _owner(one, show, material):
            purpose = "" if one == id_ else ", which one of this figure's charts would get"
            raise TiletalkError(f"{owner} has the id “{one}”{purpose}. Choose another id.")
    show.charts.pop(id_, None)
    charts = dict(zip(ids, placed.drawings, strict=False))
    for one, drawn in charts.items():
        show.charts[one] = replace(drawn, chart=replace(drawn.chart, id=one))
    show.baked[id_] = replace(placed, baked_as=id_, charts=[*charts])
    return show.baked[id_]


def _owner(id_: str, show: Show, material: Material) -> str | None:
    """Say what has an id and will not give it up."""
    if id_ in show.baked:
        return "another figure"
    is_exported = any(id_ in placed.charts for placed in show.baked.values())
    is_ours = _NEVER_AN_AUTHORS.fullmatch(id_) and material.chart(id_)
    return "another chart" if id_ in show.chart_files or is_exported or is_ours else None
