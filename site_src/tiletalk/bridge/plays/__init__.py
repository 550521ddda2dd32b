"""Requests of the Plays slide. Each takes the position as a `link`: see `links.py`."""

import json
import time
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tiletalk.bridge import Session
from tiletalk.bridge.board import layout_of, tiles_added, tiles_on
from tiletalk.bridge.plays.lesson import anchors_of, growth_story, sum_of
from tiletalk.bridge.plays.links import from_link, to_link
from tiletalk.bridge.plays.text import from_text, is_json, to_text
from tiletalk.errors import TiletalkError
from tiletalk.games import AS_BLANK, EMPTY, Play, Position, Rules, dump_position, list_plays, locate
from tiletalk.phrases import counted
from tiletalk.tiles import BLANK

__all__ = ["explain", "more", "paste", "put", "search", "survey"]

Link = dict[str, str]

_FIRST_PORTION = 50
_LATER_PORTION = 500
_MOST_SECONDS = 60
# With more blanks than this there can be millions of plays, which a browser cannot hold.
_MOST_BLANKS_FOR_ALL = 2
_TOP_WITH_MANY_BLANKS = 100


class _Result(NamedTuple):
    plays: list[Play]
    top: int | None
    finished: bool
    seconds: float


def survey(session: Session, link: Link) -> dict[str, object]:
    """Return all that can be shown of a position before its plays are known."""
    position = from_link(session.lexicon, link)
    return {
        "layout": layout_of(position.rules),
        "tiles": tiles_on(position.rules, position.board),
        "anchors": anchors_of(position),
        "hasBlanks": position.rules.tile_set.blanks > 0,
        "hint": _rack_hint(position.rules),
        "text": to_text(position),
        "json": json.dumps(dump_position(position), ensure_ascii=False),
    }


def search(session: Session, link: Link) -> dict[str, object]:
    """Find the plays, and return the first few."""
    position = from_link(session.lexicon, link)
    plays, top, finished, seconds = _run(position)
    found, note = counted(len(plays), "play"), ""
    if not finished:
        note = f"The search stopped after {_MOST_SECONDS} seconds, so there may be better plays."
    elif len(plays) == top:
        found = f"The best {found}"
    elif not plays:
        note = "These tiles fit nowhere." if position.rack else "Put some tiles on the rack."
    return {
        "found": found,
        "note": note,
        "count": len(plays),
        "milliseconds": 1000 * seconds,
        "plays": [_row(position, play) for play in plays[:_FIRST_PORTION]],
    }


def more(session: Session, link: Link, start: int) -> object:
    """Return further plays."""
    position = from_link(session.lexicon, link)
    return [_row(position, play) for play in _run(position).plays[start:][:_LATER_PORTION]]


def explain(session: Session, link: Link, name: str) -> dict[str, object] | None:
    """Explain the play with a name such as "8H QUARTZy", or else the best play, if there is one."""
    position = from_link(session.lexicon, link)
    plays, write = _run(position).plays, position.rules.notation.word
    if not plays:
        return None
    at, _, word = name.rpartition(" ")
    spelt_alike = (play for play in plays if write(play.word) == word) if name else ()
    play = next((p for p in spelt_alike if locate(position.board.grid, p.squares) == at), plays[0])
    return {
        **_row(position, play),
        "squares": list(play.squares),
        "tiles": tiles_added(position.rules, position.board, play.tiles),
        "sum": sum_of(position, play),
        **growth_story(position, play),
    }


def put(session: Session, link: Link, squares: list[int], text: str) -> Link:
    """Put typed tiles on some squares, legally or not. No text at all empties the first square.

    `?` makes the next tile a blank. Where tiles stack, a different letter goes on top.
    """
    position = from_link(session.lexicon, link | {"rack": ""})
    rules, board = position.rules, position.board
    if any(square >= len(board.grid) for square in squares):
        raise TiletalkError("That square is on the board of another game.")
    typed = _typed_tiles(rules, text) or [EMPTY]
    if len(typed) > len(squares):
        raise TiletalkError(f"Only {counted(len(squares), 'tile')} will fit from this square.")
    tiles, heights = bytearray(board.tiles), bytearray(board.heights)
    for square, tile in zip(squares, typed, strict=False):
        if tile != tiles[square]:
            heights[square] = (
                0 if tile == EMPTY else min(heights[square] + 1, rules.game.max_height)
            )
            tiles[square] = tile
    board = replace(board, tiles=bytes(tiles), heights=bytes(heights))
    return to_link(replace(position, board=board)) | {"rack": link.get("rack", "")}


def paste(session: Session, link: Link, text: str) -> Link:
    """Return the position that some text describes. Bare rows keep the game and the rack."""
    pasted = to_link(from_text(session.lexicon, link["game"], text))
    return pasted if is_json(text) else pasted | {"rack": link.get("rack", "")}


@lru_cache(maxsize=1)
def _run(position: Position) -> _Result:
    top = position.rules.game.default_top
    if position.rack.count(BLANK) > _MOST_BLANKS_FOR_ALL:
        top = _TOP_WITH_MANY_BLANKS
    start, finished = time.perf_counter(), True

    def should_stop() -> bool:
        nonlocal finished
        finished = time.perf_counter() - start < _MOST_SECONDS
        return not finished

    plays = list_plays(position.rules, position.board, position.rack, top, should_stop)
    return _Result(plays, top, finished, time.perf_counter() - start)


def _row(position: Position, play: Play) -> dict[str, object]:
    at, word = locate(position.board.grid, play.squares), position.rules.notation.word(play.word)
    return {"name": f"{at} {word}", "at": at, "word": word, "score": play.score}


def _typed_tiles(rules: Rules, text: str) -> list[int]:
    typed = rules.notation.parse_rack("".join(text.split()))
    if BLANK in typed and not rules.tile_set.blanks:
        raise TiletalkError("This game has no blanks.")
    if typed.endswith(bytes([BLANK])) or bytes([BLANK, BLANK]) in typed:
        raise TiletalkError("After ?, type the letter that the blank stands for.")
    return [
        tile + AS_BLANK if at and typed[at - 1] == BLANK else tile
        for at, tile in enumerate(typed)
        if tile != BLANK
    ]


def _rack_hint(rules: Rules) -> str:
    hint = "? is a blank." if rules.tile_set.blanks else "No blanks."
    long_faces = [face for face in rules.tile_set.alphabet.faces if len(face) > 1]
    return f"{hint} [{long_faces[0]}] is one tile." if long_faces else hint
