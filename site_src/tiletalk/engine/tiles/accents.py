"""Takes the accents off Latin, Greek and Hebrew letters, as their Scrabble sets do."""

import unicodedata
from functools import cache

_SPELLED_OUT = {"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE", "ß": "ss", "ẞ": "SS"}
_STROKES_AND_FINALS = dict(zip("łŁøØđĐךםןףץ", "lLoOdDכמנפצ", strict=True))
_BLOCKS = (range(0xC0, 0x400), range(0x591, 0x5C8), range(0x1E00, 0x2000))


def without_accents(text: str, keep: str = "") -> str:
    """Return composed text in plain letters, but for those to `keep` in either case.

    >>> without_accents("Été cœur Straße λόγος לחם"), without_accents("Äpfel crème", keep="ä")
    ('Ete coeur Strasse λογος לחמ', 'Äpfel creme')
    """
    return text if text.isascii() else text.translate(_table(keep))


@cache
def _table(keep: str) -> dict[int, str]:
    plain = _SPELLED_OUT | _STROKES_AND_FINALS
    for char in (chr(code) for block in _BLOCKS for code in block):
        if unicodedata.category(char) in ("Ll", "Lu", "Lt", "Mn"):
            base = unicodedata.normalize("NFD", char)[0]
            plain[char] = "" if unicodedata.combining(base) else plain.get(base, base)
    kept = set(map(str.lower, keep))
    return {ord(char): to for char, to in plain.items() if char.lower() not in kept}
