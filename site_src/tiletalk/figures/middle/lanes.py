"""A search as its lane draws it: a frame for each step, and the pile of its dead ends."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import ceil
from typing import TypedDict

from tiletalk.drawing.masking import MASK
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import Place
from tiletalk.engine.tiles import Word
from tiletalk.figures.middle.race import Race

Frame = tuple[str, list[str], int, list[str], bool, list[int]]
"""What the step does; the faces before the board's, how many of those are read, and the faces
after; whether it has turned; and which of the rack's places are empty."""

_MOST_BRICKS = 240
_MOST_LABELLED = 30
_MOST_TILES_LISTED = 28


class Script(TypedDict):
    """What the page needs to show any step of a lane."""

    frames: list[Frame]
    """From before the first step."""
    rest: Frame
    """Shown when the search is over."""


@dataclass(frozen=True)
class Lane:
    """One search."""

    script: Script
    dead_ends: int
    bricks: list[tuple[int, str]]
    """The step at which each falls, and the tiles that led nowhere."""
    finds: list[tuple[int, str]]
    """The step at which it first finds each of a few words, the same few in both lanes."""

    @property
    def steps(self) -> int:
        """How many arcs it follows."""
        return len(self.script["frames"]) - 1


@dataclass(frozen=True)
class Track:
    """Both lanes, drawn to one scale."""

    forwards: Lane
    backwards: Lane
    squares_before: int
    squares_after: int
    per_brick: int
    """How many dead ends a brick stands for."""
    has_labels: bool


def track(lexicon: Lexicon, race: Race, stop: Place | None) -> Track:
    """Lay out a race. The forward lane comes to rest on a dead end, and the other at `stop`."""
    board, rack, faces = race.board, bytes(sorted(race.rack)), cache(lexicon.alphabet.faces_of)
    start = Place(b"", 0, b"", rack)

    @cache
    def gaps(left: Word) -> list[int]:
        return [at for at, tile in enumerate(rack) if rack.count(tile, 0, at) >= left.count(tile)]

    def is_hidden(at: Place) -> bool:
        """Whether the squares spell a hidden word, with the board's tiles or ahead of them."""
        hidden = lexicon.hidden
        return at.before + board + at.after in hidden or (not at.read and at.before in hidden)

    def frame(at: Place) -> Frame:
        deed = "start" if at is start else _deed(at, board)
        before, after = faces(at.before), faces(at.after)
        if is_hidden(at):
            before, after = [MASK] * len(before), [MASK] * len(after)
        return deed, before, at.read, after, at.has_turned, gaps(at.rack)

    def pile(places: list[Place], is_backwards: bool) -> list[tuple[int, str]]:
        def spelled(at: Place) -> str:
            read = board[len(board) - at.read :] if is_backwards else board[: at.read]
            return "".join(faces(at.before + read + at.after))

        return [(step, spelled(at)) for step, at in enumerate(places, 1) if at.outcome == "dead"]

    piles = pile(race.forwards, False), pile(race.backwards, True)
    per_brick = ceil(max(1, *map(len, piles)) / _MOST_BRICKS)

    def lane(places: list[Place], rest: Place, dead_ends: list[tuple[int, str]]) -> Lane:
        script = Script(frames=[*map(frame, [start, *places])], rest=frame(rest))
        steps = {
            at.before + board + at.after: step
            for step, at in reversed([*enumerate(places, 1)])
            if at.outcome == "word"
        }
        finds = [(steps[word], "".join(faces(word))) for word in listed]
        return Lane(script, len(dead_ends), dead_ends[::per_brick], finds)

    def plausibility(at: Place) -> tuple[bool, int]:
        return lexicon.may_show(at.before), len(at.before)

    listed = _a_few(lexicon.showable(race.words))
    everywhere = [start, *race.forwards, *race.backwards]
    wasted = [at for at in reversed(race.forwards) if at.outcome == "dead" and not at.read]
    found = [at for at in race.backwards if at.outcome == "word" and not is_hidden(at)]
    return Track(
        lane(
            race.forwards, max(wasted or race.forwards[-1:] or [start], key=plausibility), piles[0]
        ),
        lane(race.backwards, stop or (found or race.backwards or [start])[-1], piles[1]),
        squares_before=max(1, *(len(at.before) for at in everywhere)),
        squares_after=max(1, *(len(at.after) for at in everywhere)),
        per_brick=per_brick,
        has_labels=max(map(len, piles)) <= _MOST_LABELLED,
    )


def _a_few(words: list[Word]) -> list[Word]:
    """Return as many of the shortest words as fit on a line."""
    words = sorted(words, key=len)
    room = accumulate(len(word) + 1 for word in words)
    return words[: sum(taken <= _MOST_TILES_LISTED for taken in room)]


def _deed(at: Place, board: Word) -> str:
    if at.outcome == "dead" and at.before and at.read < len(board):
        return "dead-guess"
    if at.outcome:
        return at.outcome
    if not at.read:
        return "guess"
    return "behind" if at.after else "turn" if at.has_turned else "read"
