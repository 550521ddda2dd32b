"""Says where a spec is wrong when only Vega could tell that it is, and in plainer words."""

import re
from collections.abc import Iterator

from tiletalk.drawing.charts.render import to_svg
from tiletalk.drawing.charts.specs import Place, Spec, objects
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts.schema import mistake

_EXPRESSIONS = ("calculate", "expr", "filter", "labelExpr", "test")
_UNKNOWN = {
    r'Unrecognized signal name: "(\w+)"': "no entry of `params` is called “{0}”. "
    "For a field, write datum.{0}.",
    r"Unrecognized function: (\w+)": "Vega has no function “{0}”.",
    r'Cannot find a selection named "(\w+)".*': "no entry of `params` is called “{0}”.",
}
_FILLED_MARK = re.compile(r'class="mark-\w+ role-mark[^>]*(?<!/)><(?!/)')
_MOST_TRIALS = 50


def trial_drawing(spec: Spec) -> str:
    """Draw a spec. Vega only logs a fault that it meets among the rows, and then draws nothing."""
    svg = to_svg(spec)
    if svg.count('class="mark-') < 2:
        raise ValueError("Vega stopped at an expression or a transform, as it says above.")
    return svg


def emptiness(svg: str, name: str) -> list[str]:
    """Return a warning if a drawing has none of its data. A control may yet bring some in."""
    warning = (
        f"{name} draws no marks at first. If it has a filter, check that the field and the value "
        "are spelt as in the data, capitals and accents too."
    )
    return [] if _FILLED_MARK.search(svg) else [warning]


def explained(error: ValueError, spec: Spec, name: str) -> TiletalkError:
    """Return the error to raise for the converter's."""
    said = _said(error)
    for pattern, words in _UNKNOWN.items():
        if found := re.fullmatch(pattern, said):
            unknown = re.compile(rf"(?<![\w.]){found[1]}\b")
            for place, text in _texts(spec, *_EXPRESSIONS, "param"):
                if unknown.search(text):
                    return mistake(name, place, words.format(found[1]))
    for place, text in [*_texts(spec, *_EXPRESSIONS)][:_MOST_TRIALS]:
        try:
            to_svg({"data": {"values": []}, "mark": "point", "transform": [{"filter": text}]})
        except ValueError as alone:
            if _said(alone) == said:
                return mistake(name, place, f"“{text:.80}” is not an expression of Vega: {said}.")
    return TiletalkError(f"{name} cannot be drawn: {said}")


def _texts(spec: Spec, *keys: str) -> Iterator[tuple[Place, str]]:
    for place, part in objects(spec):
        yield from (((*place, key), part[key]) for key in keys if isinstance(part.get(key), str))


def _said(error: ValueError) -> str:
    return str(error).splitlines()[:2][-1].removeprefix("Error: ")[:200]
