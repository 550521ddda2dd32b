"""How tiles, squares and plays are written down."""

import re
import unicodedata
from collections.abc import Sequence

from tiletalk.engine.rules.board import AS_BLANK, EMPTY, letters_of
from tiletalk.engine.rules.grid import Grid
from tiletalk.engine.tiles import BLANK, Alphabet, Word
from tiletalk.errors import TiletalkError

_BLANK_MARK, _EMPTY_MARK = "?", "."
_ONE_TILE = re.compile(r"\[([^\[\]]+)\]|(.)", re.S)
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
AXES = ("across", "down", "through")
_BACKWARDS = ("←", "↑", " backwards")


class Notation:
    """Writes a tile as its face, and a blank in lower case, or after `?` where there is none.

    Rows and racks have one character a tile, so anything longer goes in brackets.

    >>> notation = Notation(Alphabet(("A", "CH", "7", ".")))
    >>> tiles = notation.parse_row("A.[ch][?7][.]")
    >>> [notation.tile(tile) for tile in tiles if tile != EMPTY]
    ['A', 'ch', '?7', '.']
    """

    def __init__(self, alphabet: Alphabet, other_faces: Sequence[str] = ()) -> None:
        """`other_faces` gives each tile a second name to be read by, such as Q for QU."""
        self._alphabet = alphabet
        self._texts = dict(enumerate(alphabet.faces))
        for tile, lower in enumerate(alphabet.spellings):
            has_case = lower not in alphabet.faces
            self._texts[tile + AS_BLANK] = lower if has_case else _BLANK_MARK + alphabet.faces[tile]
        self._tiles: dict[str, int] = {}
        for faces in (other_faces, alphabet.faces):
            for tile, face in enumerate(faces):
                for text in (_BLANK_MARK + face, alphabet.fold(face)):
                    self._tiles[text] = tile + AS_BLANK
            self._tiles.update({face: tile for tile, face in enumerate(faces)})
        self._is_plain = all(len(text) == 1 for text in self._texts.values())
        self.sorts_by_number = list(self._texts.values()) == sorted(self._texts.values())
        """Whether tiles fall in the same order by their numbers as by their texts."""

    def tile(self, tile: int) -> str:
        """Write one placed tile, without brackets."""
        return self._texts[tile]

    def word(self, tiles: Word) -> str:
        """Write placed tiles, with brackets only where they could be read as other tiles."""
        if self._is_plain:
            return tiles.decode("latin-1").translate(self._texts)
        spelt, text = self._alphabet.spell(letters_of(tiles)), ""
        for tile in tiles:
            bracketed = spelt.startswith("[")
            spelt = spelt[len(self._alphabet.spellings[tile % AS_BLANK]) + 2 * bracketed :]
            text += f"[{self._texts[tile]}]" if bracketed else self._texts[tile]
        return text

    def row(self, tiles: Word) -> str:
        """Write a row of the board."""
        return self._write(tiles, EMPTY, _EMPTY_MARK)

    def rack(self, tiles: Word) -> str:
        """Write a rack."""
        return self._write(tiles, BLANK, _BLANK_MARK)

    def parse_tile(self, text: str) -> int:
        """Read one placed tile, with or without brackets."""
        name = unicodedata.normalize("NFC", text).removeprefix("[").removesuffix("]")
        if name in self._tiles:
            return self._tiles[name]
        tile = self._tiles.get(self._alphabet.fold(name))
        if tile is None:
            shown = f"“{text}”" if text.isprintable() else ascii(text)
            raise TiletalkError(f"{shown} is not a tile in this word list.")
        return tile if name.islower() else tile % AS_BLANK

    def parse_word(self, text: str) -> Word:
        """Read placed tiles as `word` writes them."""
        texts = map(re.escape, sorted(self._texts.values(), key=len, reverse=True))
        return bytes(map(self.parse_tile, re.findall("|".join([r"\[.+?\]", *texts, "."]), text)))

    def parse_row(self, text: str) -> Word:
        """Read a row of the board."""
        return self._parse(text, EMPTY, _EMPTY_MARK)

    def parse_rack(self, text: str) -> Word:
        """Read a rack, in either case."""
        tiles = self._parse(text, BLANK, _BLANK_MARK)
        return bytes(tile if tile == BLANK else tile % AS_BLANK for tile in tiles)

    def _parse(self, text: str, gap: int, mark: str) -> Word:
        found = _ONE_TILE.findall(unicodedata.normalize("NFC", text))
        return bytes(gap if one == mark else self.parse_tile(one or long) for long, one in found)

    def _write(self, tiles: Word, special: int, mark: str) -> str:
        def write(text: str) -> str:
            return text if len(text) == 1 and text != mark else f"[{text}]"

        return "".join(mark if tile == special else write(self._texts[tile]) for tile in tiles)


def column_name(column: int) -> str:
    """Return a column's letter."""
    return chr(ord("A") + column)


def layer_name(layer: int) -> str:
    """Return a layer's Roman numeral."""
    tens, units = divmod(layer + 1, 10)
    return "X" * tens + _ROMAN_UNITS[units]


def square_name(grid: Grid, square: int) -> str:
    """Name a square by its column and row, after its layer in a cube.

    >>> square_name(Grid((15, 15)), 112), square_name(Grid((15, 15, 15)), 226)
    ('H8', 'II B1')
    """
    *layers, row, column = grid.coordinates(square)
    return " ".join([*map(layer_name, layers), f"{column_name(column)}{row + 1}"])


def locate(grid: Grid, word: range) -> str:
    """Say where a word begins and which way it runs. The row comes first unless it runs down.

    >>> flat, cube = Grid((15, 15)), Grid((15, 15, 15))
    >>> locate(flat, range(112, 115)), locate(flat, range(112, 157, 15))
    ('8H', 'H8')
    >>> locate(flat, range(112, 109, -1)), locate(cube, range(1687, 2137, 225))
    ('8H←', 'VIII 8H through')
    """
    *layers, row, column = grid.coordinates(word[0])
    axis = grid.axis_of(word)
    row_name, letter = str(row + 1), column_name(column)
    place = letter + row_name if AXES[axis] == "down" else row_name + letter
    if layers:
        place = f"{layer_name(layers[0])} {place} {AXES[axis]}"
    return place + _BACKWARDS[axis] if word.step < 0 else place
