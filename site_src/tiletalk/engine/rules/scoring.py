"""The two ways to score a word: by premium squares, and by the heights of stacks.

Each is stated twice. `explain` adds up one finished word as a player would, for the referee.
`rate` prices some squares before their tiles are chosen, so that a search can score many plays
there at little cost, or see that none of them could be among the best.
"""

from collections.abc import Sequence

from tiletalk.engine.rules.board import Board
from tiletalk.engine.rules.game import Game
from tiletalk.engine.tiles import TileSet

Rate = tuple[int, list[int]]
"""A base, and a weight for each new square. The score is the base plus each weight times the
value of the tile put there."""


class ByPremiums:
    """Tiles score their values. A premium square counts only under a new tile."""

    def __init__(self, game: Game, tile_set: TileSet) -> None:
        self.values = _for_every_byte(tile_set.values)
        self._letter, self._word = game.letter_premiums, game.word_premiums

    def rate(self, before: Board, word: range, new: Sequence[int]) -> Rate:
        """Weigh each new square by its own letter premium and by all the word premiums."""
        values, tiles, letter = self.values, before.tiles, self._letter
        old, times = 0, 1
        for square in word:
            if square in new:
                times *= self._word[square]
            else:
                old += values[tiles[square]]
        return old * times, [letter[square] * times for square in new]

    def explain(self, after: Board, word: range, new: Sequence[int]) -> tuple[int, str]:
        """Write a sum such as `(3×2 + 1 + 1) × 2`."""
        score, terms = 0, []
        for square in word:
            value = self.values[after.tiles[square]]
            times = self._letter[square] if square in new else 1
            score += value * times
            terms.append(f"{value}×{times}" if times > 1 else str(value))
        working = " + ".join(terms)
        premiums = [self._word[square] for square in new if self._word[square] > 1]
        for times in premiums:
            score *= times
        return score, " × ".join([f"({working})", *map(str, premiums)]) if premiums else working


class ByStacks:
    """A word scores one for each tile in its stacks. A flat word scores more for each."""

    def __init__(self, game: Game, tile_set: TileSet) -> None:
        extras = game.scoring.get("flat_extras", {})
        self.values = _for_every_byte([extras.get(face, 0) for face in tile_set.alphabet.faces])
        self._flat_tile: int = game.scoring.get("flat_tile", 1)

    def rate(self, before: Board, word: range, new: Sequence[int]) -> Rate:
        """Give weight only in a flat word: elsewhere it does not matter which tile is played."""
        tile_count = sum(map(before.heights.__getitem__, word)) + len(new)
        if tile_count > len(word):
            return tile_count, [0] * len(new)
        extras = sum(map(self.values.__getitem__, before.read(word)))
        return self._flat_tile * tile_count + extras, [1] * len(new)

    def explain(self, after: Board, word: range, new: Sequence[int]) -> tuple[int, str]:
        """Write a sum such as `2 + 1 + 1 + 1`."""
        terms = [after.heights[square] for square in word]
        if max(terms) == 1:
            extras = [self.values[tile] for tile in after.read(word) if self.values[tile]]
            terms = [self._flat_tile] * len(word) + extras
        return sum(terms), " + ".join(map(str, terms))


def _for_every_byte(values: Sequence[int]) -> list[int]:
    """Pad the tiles' values with zeros, so that a blank or an empty square can be looked up."""
    return [*values, *[0] * (256 - len(values))]
