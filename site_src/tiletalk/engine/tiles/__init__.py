"""Alphabets and tile sets: how text becomes tile numbers, and what each tile is worth."""

from tiletalk.engine.tiles.alphabet import ANY_RUN, ANY_TILE, BLANK, MAX_TILES, ONE, Alphabet, Word
from tiletalk.engine.tiles.tile_set import TileSet, edition_with, editions, load_tile_set
