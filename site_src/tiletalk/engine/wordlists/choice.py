"""Chooses a list's tile set, by the first rule of `docs/word-lists.md` that applies."""

import os
import re
from pathlib import Path

from tiletalk.engine.tiles import MAX_TILES, Alphabet, TileSet, editions, load_tile_set
from tiletalk.engine.tiles.accents import without_accents
from tiletalk.engine.tiles.tile_set import edition_with, tile_set_from
from tiletalk.engine.wordlists.derived import order_faces
from tiletalk.engine.wordlists.letters import Letters
from tiletalk.engine.wordlists.listing import Listing
from tiletalk.engine.wordlists.options import AnyPath, Options
from tiletalk.errors import TiletalkError

_TILE = {"value": range(1000), "count": range(100)}
_FORM = {"blanks": range(10), "fold_accents?": bool, "tiles": {"*": _TILE}}
_FEWEST_IN_A_BAG = 28
_ADVICE = "For another language's, use --tiles NAME."


def choose_tiles(text: str, listing: Listing, options: Options) -> tuple[TileSet | Alphabet, str]:
    """Return the tiles for some entries, or an alphabet to derive them for, and a note on why."""
    if options.tiles is not None:
        return find_tile_set(options.tiles), f"The tiles are as asked: {Path(options.tiles).name}."
    if listed := listing.tile_set:
        name = edition_with(listed)
        return load_tile_set(name) if name else listed, "The tiles are those in the list's header."
    for name, dictionaries in editions().items():
        if listing.dictionary.lower() in dictionaries:
            return load_tile_set(name), f"Going by its name, the list has the {name} tiles."
    if not (listing.dictionary or text.isascii()):  # A phrase such as “à la” adds no tile.
        text = "\n".join(re.findall(rf"(?m)^[^\s\d'’.-]{{2,{options.max_length}}}$", text))
    letters = Letters(text, listing)
    if name := letters.edition():
        return load_tile_set(
            name
        ), f"Going by its letters, the list has the {name} tiles. {_ADVICE}"
    if faces := (
        Letters(without_accents(text), listing) if options.fold_accents else letters
    ).faces():
        return order_faces(faces), "For a language's real tiles, use --tiles NAME."
    return load_tile_set("english"), f"The tiles are English, as the list is within A–Z. {_ADVICE}"


def find_tile_set(name: AnyPath) -> TileSet:
    """Return the tiles that `--tiles` names: an edition's, or those in a file."""
    if isinstance(name, str) and (edition := "-".join(name.lower().split())) in editions():
        return load_tile_set(edition)
    if not (os.path.exists(name) or os.fspath(name).endswith(".toml")):  # noqa: PTH110 (Never fails.)
        known = ", ".join(editions())
        raise TiletalkError(f"There is no tile set “{name}”. Name a TOML file, or one of: {known}.")
    from tiletalk.engine.reading.toml_file import TomlFile  # Slow to import in the browser.

    file = TomlFile(Path(name), _FORM)
    for face in file.table["tiles"]:
        if not re.fullmatch(r"[^][?*\sa-z\0-\x1f]{1,8}", face):
            file.refuse("must be a face of 1 to 8 capitals or signs, but no ? * [ ]", "tiles", face)
    counts = [tile["count"] for tile in file.table["tiles"].values()]
    if len(counts) > MAX_TILES or sum(counts) < _FEWEST_IN_A_BAG:
        file.refuse(f"must be {_FEWEST_IN_A_BAG} or more, of at most {MAX_TILES} kinds", "tiles")
    return tile_set_from(file.table, "edition")
