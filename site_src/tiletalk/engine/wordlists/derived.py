"""Makes up a tile set for a list that has none: an order, and counts and values by frequency."""

import unicodedata
from collections.abc import Collection, Sequence

from tiletalk.engine.tiles import Alphabet, TileSet, Word

_LETTERS_IN_A_BAG, _HIGHEST_VALUE = 98, 10

# Where Unicode's order will not do. In each run, the other letters follow the first.
_RUNS = "aæ dðđ hħı lł nŋ oøœ sß гґ дђѓ еёє зѕ иіїйј лљ нњ тћќ уў чџ بپ جچ زژ قکگ"
_RUNS_IF_PRESENT = {"åä": "zåäö", "åø": "zæøå", "åæ": "zæøå", "ی": "نو", "ک": "نو"}


def order_faces(faces: Collection[str]) -> Alphabet:
    """Put each accented letter after its plain one, and digraphs after those.

    >>> order_faces({"D", "CH", "Č", "C", "Á", "B", "A"}).faces
    ('A', 'Á', 'B', 'C', 'Č', 'CH', 'D')
    """
    unordered = Alphabet(tuple(faces))
    spellings = dict(zip(unordered.faces, unordered.spellings, strict=True))
    present = set(spellings.values())
    runs = _RUNS.split() + [run for sign, run in _RUNS_IF_PRESENT.items() if present >= set(sign)]
    places = {letter: (run[0], place) for run in runs for place, letter in enumerate(run)}

    def key(face: str) -> tuple[object, ...]:
        first = spellings[face][0]
        plain = "آ" if first == "آ" else unicodedata.normalize("NFD", first)[0]
        return (*places.get(first, places.get(plain, (plain, 0))), len(face), spellings[face], face)

    return Alphabet(tuple(sorted(faces, key=key)))


def derive_tile_set(alphabet: Alphabet, words: Sequence[Word]) -> TileSet:
    """Fill a bag of about 100 as the words use their tiles, and make rare tiles worth more.

    On English words, this curve gives values close to Scrabble's own.
    """
    text = b"".join(words)
    uses = [max(1, text.count(tile)) for tile in range(len(alphabet))]
    counts = tuple(max(1, round(_LETTERS_IN_A_BAG * use / len(text))) for use in uses)
    values = tuple(min(_HIGHEST_VALUE, round((max(uses) / use) ** 0.55)) for use in uses)
    return TileSet(alphabet, values, counts, origin="derived")
