"""Numbers and words as they stand in an English sentence."""

from collections.abc import Iterable

from tiletalk.tiles import Alphabet, Word

_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def counted(count: int, noun: str, plural: str = "") -> str:
    """Put a count before its noun.

    >>> counted(1, "word"), counted(1922, "word")
    ('1 word', '1,922 words')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(items: Iterable[object]) -> str:
    """Join items with commas and a final "and".

    >>> listing("ING")
    'I, N and G'
    """
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def roughly(number: float) -> str:
    """Round a number to what a reader can take in.

    >>> roughly(6.38), roughly(351_234), roughly(7_965_634), roughly(1.7e21)
    ('6', '350,000', '8 million', '1.7×10²¹')
    """
    rounded = float(f"{number:.2g}")
    if rounded >= 10**15:
        digits, _, power = f"{rounded:.1e}".partition("e+")
        return f"{digits}×10{power.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
    for scale, name in _SCALES:
        if rounded >= scale:
            return f"{rounded / scale:g} {name}"
    return f"{rounded:,.0f}"


def in_capitals(alphabet: Alphabet, tiles: Word, form: str = "{}") -> str:
    """Write tiles as their faces show them, inside a `form` such as "-{}".

    Right-to-left text is isolated, so that it does not reorder the English around it.
    """
    text = form.format("".join(alphabet.faces_of(tiles)))
    return f"\u2067{text}\u2069" if alphabet.right_to_left else text
