"""Describes a figure's inputs to its script, as JSON."""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Number


class Field(TypedDict):
    """One input."""

    name: str
    control: str
    default: str
    first: str
    """What the HTML was drawn for: the default, unless a slide sets another."""
    clears: list[str]
    local: bool
    options: dict[str, Any] | None
    range: list[float | None] | None


class Description(TypedDict):
    """The JSON in the `data-description` of a figure's element."""

    fields: list[Field]
    needs: Literal["words", "tiles"] | None
    eager: bool


def describe(figure: Figure, defaults: Mapping[str, str], first: Mapping[str, str]) -> Description:
    """Describe a figure. Its inputs' limits are given only if it has no Python to check them."""
    checks = not figure.needs
    fields = [
        Field(
            name=one.name,
            control=one.control,
            default=defaults[one.name],
            first=first[one.name],
            clears=[*one.clears],
            local=one.local,
            options={str(v): v for v, _ in one.options} if checks and type(one) is Choice else None,
            range=one.limits if checks and isinstance(one, Number) else None,
        )
        for one in figure.inputs
    ]
    return Description(fields=fields, needs=figure.needs, eager=figure.eager)
