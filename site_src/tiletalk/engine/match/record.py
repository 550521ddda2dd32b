"""A game as text, in the format that `docs/game-table.md` describes.

A record holds the setup, the tiles, and each move with its outcome. Reading one plays it through
from the deal, and checks all that can be checked without a word list.
"""

import json
import re
from dataclasses import asdict, replace
from typing import Any

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.documents import GAME, field, items, open_document, read_as
from tiletalk.engine.match.events import dump_move, dump_outcome, replay_deal, replay_move
from tiletalk.engine.match.history import Edition, edition_of, rules_with
from tiletalk.engine.match.match import MOST_MOVES, Match
from tiletalk.engine.match.migration import migrate, read_gaps, write_gaps
from tiletalk.engine.match.setup import Seating, Setup
from tiletalk.engine.rules import Rules, load_game
from tiletalk.engine.rules.position import within
from tiletalk.engine.tiles import Alphabet, TileSet, load_tile_set
from tiletalk.errors import TiletalkError

_DAMAGED = "This game is damaged. "
_MOST_COPIES = 1_000
_GCG_LINE = re.compile(rb"^(?:#player1 |>\S{1,80}: )", re.M)


def dump_match(match: Match) -> str:
    """Write a game down."""
    notation, tiles = match.rules.notation, match.rules.tile_set
    record = {
        "format": GAME.format,
        "version": GAME.version,
        "words": asdict(match.former_list or edition_of(match.rules.lexicon)),
        **asdict(match.setup),
        "racks": [notation.rack(rack) for rack in match.dealt.racks],
    }
    if tiles.origin != "standard":
        numbers = {"values": tiles.values, "counts": tiles.counts, "blanks": tiles.blanks}
        record["tiles"] = {"faces": tiles.alphabet.faces, **numbers}
    if match.seating != Seating():
        record["device"] = asdict(match.seating)
    record["moves"] = [dump_move(notation, t) | dump_outcome(notation, t) for t in match.turns]
    write_gaps(match.gaps, record)
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def parse_match(lexicon: Lexicon, text: str | bytes) -> Match:
    """Replay a record of any version, whichever word list it was played on."""
    if _GCG_LINE.search(text.encode(errors="replace") if isinstance(text, str) else text):
        raise TiletalkError("GCG is for export only. To move a game, use “Export this game”.")
    record = open_document(text, GAME)
    with within(_DAMAGED):
        setup, edition = read_as(Setup, record), read_as(Edition, field(record, "words", dict))
        if len(field(record, "moves", list)) > MOST_MOVES:
            raise TiletalkError(f"It has more than {MOST_MOVES:,} moves.")
        tile_set = _parse_tiles(record, setup)
    former = None if edition.fingerprint == edition_of(lexicon).fingerprint else edition
    stuck = f"This game was made with another list, “{edition.name[:80]}”, and cannot go on here. "
    if record["version"] == 1:
        with within(stuck if former else _DAMAGED):
            match = migrate(replace(Match.deal(lexicon, setup), former_list=former), record)
    else:
        with within(stuck):
            rules = rules_with(setup.game, lexicon, tile_set)
        with within(_DAMAGED):
            match = _replay(rules, setup, record)
    return replace(match, former_list=former)


def _replay(rules: Rules, setup: Setup, record: dict[str, Any]) -> Match:
    match = replay_deal(replace(Match.begin(rules, setup), gaps=read_gaps(record)), record)
    for number, fields in enumerate(record["moves"], start=1):
        with within(f"Move {number}: "):
            match = replay_move(match, fields)
            for name, value in dump_outcome(rules.notation, match.turns[-1]).items():
                if fields.get(name) != value:
                    raise TiletalkError(f"“{name}” is not what the move gives.")
    seating = read_as(Seating, field(record, "device", dict, {}))
    if seating.seat not in (None, *setup.people):
        raise TiletalkError("“seat” is not a person's.")
    return replace(match, seating=seating)


def _parse_tiles(record: dict[str, Any], setup: Setup) -> TileSet:
    game = load_game(setup.game)
    if (tiles := record.get("tiles")) is None:
        return load_tile_set(game.tiles)
    alphabet = Alphabet(tuple(items(tiles, "faces", str)))
    values, counts = (tuple(items(tiles, name, int)) for name in ("values", "counts"))
    blanks = field(tiles, "blanks", int)
    if max([blanks, *counts]) > _MOST_COPIES:
        raise TiletalkError(f"A bag has at most {_MOST_COPIES:,} of a tile.")
    return TileSet(alphabet, values, counts, blanks, origin="listed")
