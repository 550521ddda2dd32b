"""Figures: the parts of a slide that are more than a chart.

A figure called NAME is up to four files:

    site/figures/NAME.py            its `FIGURE`, with what its template needs
    templates/figures/NAME.html     its HTML, complete enough to read without scripts
    web/figures/NAME/main.js        its behaviour, if it has any
    web/figures/NAME/style.css      its styles, if it has any
"""

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from tiletalk.bridge import Session
from tiletalk.site.material import Material


@dataclass(frozen=True)
class Figure:
    """What a page has to know to hold a figure."""

    context: Callable[[Session, Material], dict[str, object]]
    """Gives the template its `figure`. A first answer comes from the browser's own request."""
    starts_python: bool = False
    """Whether its script starts the engine at once, so that the slide before should fetch it."""
    charts: Callable[[Material], Sequence[str]] = lambda _: ()
    """The ids of the charts that it draws, or that stand for it in a picture of the slide."""
    draws_charts: bool = False
    """Whether it needs the script that makes charts live."""
    obstacle: Callable[[Material], str] = lambda _: ""
    """Why it cannot be shown for this word list, if it cannot."""


def figure_names() -> list[str]:
    """Return the name of every figure."""
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


def get_figure(name: str) -> Figure:
    """Return the figure of this name."""
    figure: Figure = import_module(f"{__name__}.{name}").FIGURE
    return figure
