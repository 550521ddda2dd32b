"""Counts the letters of a list that names no tiles, to tell which of them it commonly uses.

An English list with a few words like CAFÉ has no É tile, but a Czech list keeps even its rarest
letter. So a letter beyond A–Z that is common shows the language to be another, and then every
letter of the list's main script is a tile. Letters of other scripts must be common themselves.
"""

import re
from collections import Counter
from string import ascii_uppercase
from unicodedata import category, name

from tiletalk.engine.tiles import MAX_TILES, editions, load_tile_set
from tiletalk.engine.tiles.accents import without_accents
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.errors import TiletalkError

_IPA = re.compile("[\u0250-\u02af\u02c8\u02d0]")


class Letters:
    """The faces of the tiles that would spell some entries, which are on lines of their own."""

    def __init__(self, text: str, listing: Listing) -> None:
        self._name, self._entries = listing.name, len(listing.entries)
        # ASCII has so few characters that a pass for each is quicker than one pass for all.
        chars = Counter({char: text.count(char) for char in set(text)} if text.isascii() else text)
        faces = {char: _capital(char) for char in chars if category(char)[0] in "LM"}
        digits = sum(chars[digit] for digit in "0123456789" if digit not in listing.codes)
        if listing.dictionary and digits >= self._entries:  # Its entries are equations.
            signs = (char for char in chars if category(char)[0] in "NPS" and char not in "[]")
            faces |= {sign: sign for sign in signs}
        self._certain = {face for code, face in listing.codes.items() if code in text}
        """The faces that are tiles however rare they are."""
        if self._is_common(chars["İ"] + chars["ı"]):
            self._certain |= {"I", "İ"}  # An alphabet needs both to know that i is not a small I.
            faces |= {"I": "I", "ı": "I", "İ": "İ", "i": "İ"}
        elif text.islower() and self._is_common(len(_IPA.findall(text))):
            faces = {char: char for char in faces}
        if self._is_common(text.count("l·l") + text.count("L·L")):
            faces["·"] = "L·L"
        self._counts: Counter[str] = Counter()
        for char, face in (faces | listing.codes).items():
            self._counts[face] += chars[char]
        self._common = {face for face, count in self._counts.items() if self._is_common(count)}

    def edition(self) -> str | None:
        """Name the only edition whose tiles beyond A–Z are those that the list commonly uses.

        A quarter of those may be rare, as Ź is in Polish. And it must suit the list's other
        letters: Basque has Ñ, but the Spanish tiles have no K.
        """
        used: Counter[str] = Counter()
        for face, count in self._counts.items():  # No edition has ß, or Greek or Hebrew accents.
            is_latin = _script(face) == "LATIN" and face != "ß"
            used[face if is_latin else without_accents(face)] += count
        common = {face for face in used if self._is_common(used[face]) and not face.isascii()}

        def fits(edition: str) -> bool:
            tiles = load_tile_set(edition)
            bag = dict(zip(tiles.alphabet.faces, tiles.counts, strict=True))
            own = {face for face in bag if bag[face] and not face.isascii()}
            lacking = sum(used[face] for face in ascii_uppercase if face not in bag)
            suits = all(used[face] for face in own) and lacking <= self._entries / 10
            return suits and common <= own and len(common) >= 0.75 * len(own)

        fitting = [*filter(fits, editions())] if common else []
        return fitting[0] if len(fitting) == 1 else None

    def faces(self) -> set[str]:
        """Return the tiles of a derived set, or none if the list is within A–Z but for a few."""
        counts = self._counts
        foreign = {face for face in counts if not re.fullmatch("[A-Za-z]", face)}
        is_frequent = sum(counts[face] for face in foreign) > self._entries / 10
        if not (foreign & (self._common | self._certain) or is_frequent):
            return set()
        main = _script(max(sorted(counts), key=counts.__getitem__))
        kept = {face for face in +counts if _script(face) == main or not face.isalpha()}
        tiles = kept | self._common | self._certain
        ranked = sorted(tiles, key=lambda face: (-counts[face], face))
        if sum(counts[face] for face in ranked[MAX_TILES:]) > self._entries / 20:
            problem = f"{self._name} is written in {len(ranked):,} different tiles"
            raise TiletalkError(f"{problem}, and a list can have at most {MAX_TILES}.")
        return set(ranked[:MAX_TILES])

    def _is_common(self, count: int) -> bool:
        """Ñ is in one Spanish word in 50, and É in one English word in 500. Few prove nothing."""
        return count >= min(self._entries / 20, max(3, self._entries / 200))


def _capital(char: str) -> str:
    """Return a letter's capital, if it has one of its own: not SS for ß, nor Georgian's titling."""
    small = char.lower() if len(char.lower()) == 1 else char
    is_its_own = small.upper().lower() == small or small == "ς"
    return small.upper() if is_its_own and _script(small) != "GEORGIAN" else small


def _script(face: str) -> str:
    return name(face[0], "").partition(" ")[0]
