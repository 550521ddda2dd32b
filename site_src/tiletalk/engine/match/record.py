"""A game as text, in the format that `docs/game-table.md` describes.

A record holds the setup, the tiles, and each move with its outcome. Reading one plays it through
from the deal, and checks all that can be checked without a word list.
"""

import json
import zlib
from dataclasses import asdict, replace
from itertools import compress, count
from typing import Any

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.documents import GAME, open_document
from tiletalk.engine.match.events import dump_move, dump_outcome, replay_deal, replay_move
from tiletalk.engine.match.fields import field, items, within
from tiletalk.engine.match.fingerprint import Edition, edition_of
from tiletalk.engine.match.history import Gaps, rules_with
from tiletalk.engine.match.match import MOST_MOVES, Match
from tiletalk.engine.match.migration import migrate
from tiletalk.engine.match.setup import Computer, Player, Seating, Setup
from tiletalk.engine.rules.game import load_game
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.tiles import Alphabet, TileSet, load_tile_set
from tiletalk.errors import TiletalkError

_DAMAGED = "This game is damaged. "
_MOST_COPIES = 1_000


def dump_match(match: Match) -> str:
    """Write a game down."""
    notation, tiles = match.rules.notation, match.rules.tile_set
    record = _dump_deal(match, GAME.version)
    if tiles.origin != "standard":
        numbers = {"values": tiles.values, "counts": tiles.counts, "blanks": tiles.blanks}
        record["tiles"] = {"faces": tiles.alphabet.faces, **numbers}
    if match.gaps.tiles:
        record["tiles_guessed"] = True
    if match.seating != Seating():
        record["device"] = asdict(match.seating)
    moves = [dump_move(notation, turn) | dump_outcome(notation, turn) for turn in match.turns]
    for number in match.gaps.challenges:
        moves[number]["guessed"] = True
    return _compact(record | {"moves": moves})


def identify(match: Match) -> str:
    """Return the name under which a game's result is stored. It must never change."""
    moves = [dump_move(match.rules.notation, turn) for turn in match.turns]
    text = _compact(_dump_deal(match, 1) | {"moves": moves})
    return f"{zlib.crc32(text.encode()):08x}"


def parse_match(lexicon: Lexicon, text: str | bytes) -> Match:
    """Replay a record of any version, whichever word list it was played on."""
    record = open_document(text, GAME)
    with within(_DAMAGED):
        setup, words = parse_setup(record), field(record, "words", dict)
        edition = Edition(field(words, "name", str), field(words, "fingerprint", str))
        if len(field(record, "moves", list)) > MOST_MOVES:
            raise TiletalkError(f"It has more than {MOST_MOVES:,} moves.")
        load_game(setup.game)
    former = None if edition.fingerprint == edition_of(lexicon).fingerprint else edition
    stuck = (
        f"This game was made with another word list, “{edition.name[:80]}”, and cannot go on here. "
    )
    if record["version"] == 1:
        with within(stuck if former else _DAMAGED):
            match = migrate(replace(Match.deal(lexicon, setup), former_list=former), record)
    else:
        with within(_DAMAGED):
            tile_set = _parse_tiles(record, setup)
        with within(stuck):
            rules = rules_with(setup.game, lexicon, tile_set)
        with within(_DAMAGED):
            match = _replay(rules, setup, record)
    return replace(match, former_list=former)


def parse_setup(fields: object) -> Setup:
    """Read the fields of a `Setup`. Without `players`, the reader plays the computer."""
    players = items(fields, "players", dict, [asdict(player) for player in Setup.players])
    return Setup(
        field(fields, "game", str),
        field(fields, "seed", str),
        tuple(map(_parse_player, players)),
        challenges=field(fields, "challenges", bool, False),
        reclaiming=field(fields, "reclaiming", bool, False),
    )


def _compact(record: dict[str, object]) -> str:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _dump_deal(match: Match, version: int) -> dict[str, object]:
    setup = asdict(match.setup)
    for player in setup["players"]:
        # `identify` sums this text, which for a game without an Expert never had the field.
        if player["computer"] and not player["computer"]["expert"]:
            del player["computer"]["expert"]
    return {
        "format": GAME.format,
        "version": version,
        "words": asdict(match.former_list or edition_of(match.rules.lexicon)),
        **setup,
        "racks": [match.rules.notation.rack(rack) for rack in match.dealt.racks],
    }


def _replay(rules: Rules, setup: Setup, record: dict[str, Any]) -> Match:
    guessed = (field(fields, "guessed", bool, False) for fields in record["moves"])
    gaps = Gaps(field(record, "tiles_guessed", bool, False), tuple(compress(count(), guessed)))
    match = replay_deal(replace(Match.begin(rules, setup), gaps=gaps), record)
    for number, fields in enumerate(record["moves"], start=1):
        with within(f"Move {number}: "):
            match = replay_move(match, fields)
            for name, value in dump_outcome(rules.notation, match.turns[-1]).items():
                if fields.get(name) != value:
                    raise TiletalkError(f"“{name}” is not what the move gives.")
    return replace(match, seating=_parse_seating(field(record, "device", dict, {}), setup))


def _parse_tiles(record: dict[str, Any], setup: Setup) -> TileSet:
    if (tiles := record.get("tiles")) is None:
        return load_tile_set(load_game(setup.game).tiles)
    alphabet = Alphabet(tuple(items(tiles, "faces", str)))
    values, counts = (tuple(items(tiles, name, int)) for name in ("values", "counts"))
    blanks = field(tiles, "blanks", int)
    if max([blanks, *counts]) > _MOST_COPIES:
        raise TiletalkError(f"A bag has at most {_MOST_COPIES:,} of a tile.")
    return TileSet(alphabet, values, counts, blanks, origin="listed")


def _parse_seating(fields: dict[str, Any], setup: Setup) -> Seating:
    seat = None if fields.get("seat") is None else field(fields, "seat", int)
    if seat not in (None, *setup.people):
        raise TiletalkError("“seat” is not a person's.")
    return Seating(field(fields, "by_link", bool, False), seat, field(fields, "sent", int, 0))


def _parse_player(fields: Any) -> Player:
    name = field(fields, "name", str)
    if (given := fields.get("computer")) is None:
        return Player(name)
    usual = asdict(Computer())
    settings = {key: field(given, key, type(value), value) for key, value in usual.items()}
    return Player(name, Computer(**settings))
