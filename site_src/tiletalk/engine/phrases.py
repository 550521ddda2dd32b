"""Numbers and words as they stand in an English sentence."""

from collections.abc import Callable, Iterable

from tiletalk.engine.tiles import Alphabet

_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def counted(count: int, noun: str, plural: str = "") -> str:
    """Put a count before its noun.

    >>> counted(1, "word"), counted(1922, "word")
    ('1 word', '1,922 words')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], most: int | None = None) -> str:
    """Join items with commas and a final "and". Of more than `most`, the last are only counted.

    >>> listing("ING"), listing("TION", most=3)
    ('I, N and G', 'T, I and 2 more')
    """
    names = [str(item) for item in items]
    if most and len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    *others, last = names or [""]
    return f"{', '.join(others)} and {last}" if others else last


def roughly(number: float) -> str:
    """Round a number to what a reader can take in.

    >>> roughly(676 / 124), roughly(351_234), roughly(7_965_634), roughly(1.7e21)
    ('5', '350,000', '8 million', '1.7×10²¹')
    """
    rounded = round(number) if number < 10 else float(f"{number:.2g}")
    if rounded >= 10**15:
        digits, _, power = f"{rounded:.1e}".partition("e+")
        return f"{digits}×10{power.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
    for scale, name in _SCALES:
        if rounded >= scale:
            return f"{rounded / scale:g} {name}"
    return f"{rounded:,.0f}"


def in_capitals(alphabet: Alphabet, tiles: Iterable[int], form: str = "{}") -> str:
    """Write tiles as their faces show them, inside a `form` such as "-{}".

    Right-to-left text is isolated, so that it does not reorder the English around it.
    """
    text = form.format("".join(alphabet.faces_of(tiles)))
    return f"\u2067{text}\u2069" if alphabet.right_to_left else text


def one_in(chance: float) -> str:
    """Write a chance as odds.

    >>> one_in(0.157), one_in(1.6e-10), one_in(0)
    ('1 in 6', '1 in 6.2 billion', 'none')
    """
    return f"1 in {roughly(1 / chance)}" if chance else "none"


FILTERS: dict[str, Callable[..., str]] = {
    "number": "{:,}".format,
    "percent": lambda share, digits=1: f"{share:.{digits}%}",
    "counted": counted,
    "listing": listing,
    "roughly": roughly,
    "one_in": one_in,
}
"""For every template, a slide included."""
