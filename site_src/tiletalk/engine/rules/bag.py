"""The tiles that a game is played with, given a word list."""

from dataclasses import replace

from tiletalk.engine.rules.game import Game
from tiletalk.engine.tiles import TileSet, load_tile_set


def tile_set_for(game: Game, listed: TileSet) -> TileSet:
    """Return the game's own set for English, and an edition's for Scrabble. Scale any other."""
    own = load_tile_set(game.tiles)
    if listed.origin == "standard":
        folds_accents = listed.alphabet.folds_accents
        return replace(own, alphabet=replace(own.alphabet, folds_accents=folds_accents))
    if listed.origin == "edition" and game.tiles == "english":
        return listed
    return replace(listed, counts=scale(listed.counts, sum(own.counts)), blanks=own.blanks)


def scale(counts: tuple[int, ...], total: int) -> tuple[int, ...]:
    """Share out `total` tiles in proportion to `counts`. No tile is lost, and none is invented.

    Each further tile goes to whichever letter is furthest below its fair share.

    >>> scale((300, 1, 0, 99), 8)
    (6, 1, 0, 1)
    """
    before = sum(counts)
    shares = {tile: 1 for tile, count in enumerate(counts) if count}
    for _ in range(total - len(shares) if shares else 0):
        shares[max(shares, key=lambda tile: counts[tile] * total - shares[tile] * before)] += 1
    return tuple(shares.get(tile, 0) for tile in range(len(counts)))
