"""An author's accent in the place of our blue: in the palette, its style sheet and the exports."""

from dataclasses import replace
from typing import Any

from tiletalk.drawing.charts.render import Rendering, to_svg
from tiletalk.drawing.charts.theme import BLUE, PALETTE, Colour, contrast
from tiletalk.sources.cache import remember
from tiletalk.talk.settings import FILE, Theme

_READABLE = 4.5
"""The contrast that WCAG asks of text."""


def palette(theme: Theme) -> dict[str, Colour]:
    """Return each colour by its name. A deep accent is made paler for a dark page."""
    if not (accent := theme.accent):
        return PALETTE
    parts = bytes.fromhex(accent[1:])
    paler = "#" + bytes(round(0.45 * part + 0.55 * 255) for part in parts).hex()
    is_readable = contrast(accent, PALETTE["card"].dark) >= _READABLE
    return PALETTE | {"blue": Colour(accent, accent if is_readable else paler)}


def palette_css(theme: Theme) -> str:
    """Define a CSS variable for each colour, and have drawings use it in place of the light one."""
    variables = (  # See web/styles/scheme.css.
        f"--{name}:var(--if-light,{light}) var(--if-dark,{dark})"
        for name, (light, dark) in palette(theme).items()
    )
    swaps = (
        f'tt-chart [{paint}="{colour.light}"]{{{paint}:var(--{name})}}'
        for name, colour in dict.fromkeys([*PALETTE.items(), *palette(theme).items()])
        for paint in ("fill", "stroke")
    )
    accent = "--accent:var(--blue);" if theme.accent else ""
    on_paper = f"[data-paper]{{--blue:var(--blue-on-paper,{palette(theme)['blue'].light})}}"
    return f":root,[data-paper]{{{accent}{';'.join(variables)}}}{on_paper}{''.join(swaps)}\n"


def in_accent(drawn: Rendering, theme: Theme) -> Rendering:
    """Recolour a chart's exports. On a page, the style sheet does it."""
    if not theme.accent:
        return drawn

    def swap(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: item if key == "datasets" else swap(item) for key, item in part.items()}
        if isinstance(part, list):
            return [*map(swap, part)]
        return part.replace(BLUE, theme.accent) if isinstance(part, str) else part

    spec = swap(drawn.standalone)
    svg = remember(repr(spec).encode(), lambda: to_svg(spec))
    inline = drawn.inline_svg.replace(f'="{BLUE}"', f'="{theme.accent}"')
    return replace(drawn, standalone=spec, svg=svg, inline_svg=inline)


def contrast_warnings(theme: Theme) -> list[str]:
    """Say if links and labels in the accent would be hard to read."""
    ratio = contrast(palette(theme)["blue"].light, PALETTE["paper"].light)
    warning = (
        f"The accent {theme.accent} in {FILE} has a contrast of {ratio:.2f} with the light page, "
        f"and text needs {_READABLE}. A darker one would be easier to read."
    )
    return [warning] if ratio < _READABLE else []
