"""An alphabet turns typed text into tile numbers and back."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tiletalk.engine.tiles.accents import without_accents
from tiletalk.errors import TiletalkError

Word = bytes
"""A sequence of tiles, one byte each. Words therefore sort in the order of their alphabet."""

ONE = [bytes([tile]) for tile in range(256)]
"""Each tile as a word of one tile, ready to be joined to another."""

MAX_TILES = 63

# Wildcards stand beside tiles in racks and patterns. No tile has so high a number.
BLANK = ANY_TILE = 0xFE
ANY_RUN = 0xFF

_TURKISH_LOWER = str.maketrans("Iİ", "ıi")
_SIGMA, _FINAL_SIGMA = "σς"


@dataclass(frozen=True)
class Alphabet:
    """The faces of a language's tiles, in order. A tile is its index among them.

    >>> spanish = Alphabet(("A", "C", "CH", "H", "O"))
    >>> list(spanish.parse("Ocho"))
    [4, 2, 4]
    >>> spanish.spell(spanish.parse("O[C][H]O"))
    'o[c]ho'
    """

    faces: tuple[str, ...]
    folds_accents: bool = False
    """Whether typed text loses any accent that no tile has, as the list's words did."""

    def __post_init__(self) -> None:
        if not 0 < len(self.faces) <= MAX_TILES:
            raise TiletalkError(f"An alphabet has 1 to {MAX_TILES} tiles, not {len(self.faces)}.")
        for face in self.faces:
            if not re.fullmatch(r"[^\[\]\s]+", face):
                raise TiletalkError(f"“{face}” is empty, or has a space or a bracket: no tile may.")
            if self.faces.count(face) > 1:
                raise TiletalkError(f"The alphabet has the tile {face} twice.")

    def __len__(self) -> int:
        return len(self.faces)

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Each tile as it is printed in running text: in lower case."""
        return tuple(self.fold(face) for face in self.faces)

    @cached_property
    def right_to_left(self) -> bool:
        """Whether most of the tiles belong to a script such as Hebrew or Persian."""
        count = sum(unicodedata.bidirectional(face[0]) in ("R", "AL") for face in self.faces)
        return 2 * count > len(self.faces)

    @property
    def direction(self) -> str:
        """The value of a page's `dir` attribute for these tiles."""
        return "rtl" if self.right_to_left else "ltr"

    def fold(self, text: str) -> str:
        """Return `text` with composed accents, and in this alphabet's own lower case."""
        text = unicodedata.normalize("NFC", text)
        text = text if self._case_matters else self._lower(text)
        return without_accents(text, "".join(self.faces)) if self.folds_accents else text

    def parse(self, text: str, wildcards: Mapping[str, int] | None = None) -> Word:
        """Read typed text, taking the longest tile each time unless brackets say otherwise.

        `wildcards` gives characters a special meaning. A tile with such a face needs brackets.
        """
        tiles = bytearray()
        for token in self._token.findall(self.fold(text)):
            tile = (wildcards or {}).get(token, self._tile_by_token.get(token))
            if tile is None:
                name = "A space" if token == " " else f"“{token}”"
                if len(token) == 1 and not token.isprintable():
                    name = f"The invisible character U+{ord(token):04X}"
                raise TiletalkError(f"{name} is not a tile in this word list.")
            tiles.append(tile)
        return bytes(tiles)

    def spell(self, word: Word) -> str:
        """Write a word so that `parse` reads it back, with brackets only where it would not."""
        if self._irregular_spelling and self._irregular_spelling.search(word):
            return "".join(self.spell_each(word))
        return word.decode("latin-1").translate(self.spellings)

    def spell_each(self, word: Word) -> list[str]:
        """Return the spelling of a word in pieces, one for each tile."""
        pieces: list[str] = []
        for tile in reversed(word):
            spelling = self.spellings[tile]
            read_as = self._token.findall(spelling + "".join(pieces[: self._longest]))[0]
            pieces.insert(0, spelling if read_as == spelling else f"[{spelling}]")
        if self._has_final_sigma and pieces[-1:] == [_SIGMA]:
            pieces[-1] = _FINAL_SIGMA
        return pieces

    def faces_of(self, tiles: Iterable[int]) -> list[str]:
        """Return what is printed on each tile. A blank shows a question mark."""
        return ["?" if tile == BLANK else self.faces[tile] for tile in tiles]

    def _lower(self, text: str) -> str:
        if not {"İ", "ı"}.isdisjoint(self.faces):
            text = text.translate(_TURKISH_LOWER)
        return text.lower().replace(_FINAL_SIGMA, _SIGMA)

    @cached_property
    def _has_final_sigma(self) -> bool:
        return _SIGMA in self.spellings and not self._case_matters

    @cached_property
    def _irregular_spelling(self) -> re.Pattern[bytes] | None:
        """Matches a final sigma, and two tiles that may be read as the start of a longer one."""
        tiles = {spelling: re.escape(ONE[tile]) for tile, spelling in enumerate(self.spellings)}
        cases = [
            tiles[first] + tiles[second]
            for long in tiles
            for first in tiles
            if long != first and long.startswith(first)
            for second in tiles
            if long.startswith(first + second) or (first + second).startswith(long)
        ]
        cases += [tiles[_SIGMA] + rb"\Z"] if self._has_final_sigma else []
        return re.compile(b"|".join(cases)) if cases else None

    @cached_property
    def _case_matters(self) -> bool:
        return len({self._lower(face) for face in self.faces}) < len(self.faces)

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self.spellings))

    @cached_property
    def _tile_by_token(self) -> dict[str, int]:
        plain = {spelling: tile for tile, spelling in enumerate(self.spellings)}
        return plain | {f"[{spelling}]": tile for spelling, tile in plain.items()}

    @cached_property
    def _token(self) -> re.Pattern[str]:
        longest_first = sorted(self.spellings, key=len, reverse=True)
        return re.compile("|".join([r"\[[^\[\]]+\]", *map(re.escape, longest_first), "."]), re.S)
