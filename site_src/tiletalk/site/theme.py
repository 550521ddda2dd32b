"""A talk's colours and font as a style sheet."""

from tiletalk.drawing.charts.house import MEANINGS, READABLE, HouseStyle
from tiletalk.drawing.charts.theme import contrast
from tiletalk.talk.settings import FILE


def palette_css(style: HouseStyle) -> str:
    """Define a CSS variable for each colour, and have drawings use it in place of the light one."""
    variables = ["--accent:var(--blue)"] if style.colours else []
    variables += [f"--house-font:{style.font.family}"] if style.font else []
    rules = [style.font.rule] if style.font else []
    for name, (light, dark) in reversed(style.palette.items()):  # Of two rules, the later wins.
        variables.append(f"--{name}:var(--if-light,{light}) var(--if-dark,{dark})")
        rules += (f'tt-chart [{x}="{light}"]{{{x}:var(--{name})}}' for x in ("fill", "stroke"))
    for name in ("blue", *MEANINGS):  # An embed's accent may change these.
        rules.append(f"[data-paper]{{--{name}:var(--{name}-on-paper,{style.palette[name].light})}}")
    return f":root,[data-paper]{{{';'.join(variables)}}}{''.join(rules)}\n"


def contrast_warnings(style: HouseStyle) -> list[str]:
    """Say if links and labels in the accent would be hard to read."""
    ratio = contrast(accent := style.palette["blue"].light, style.palette["paper"].light)
    warning = (
        f"The accent {accent} in {FILE} has a contrast of {ratio:.2f} with the light page, "
        f"and text needs {READABLE}. A darker one would be easier to read."
    )
    return [warning] if ratio < READABLE else []
