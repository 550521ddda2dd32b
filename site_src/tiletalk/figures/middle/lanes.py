"""A search as its lane draws it: a frame for each step, and the trail that it leaves."""

from functools import cache, partial
from typing import NamedTuple, TypedDict

from tiletalk.drawing.masking import MASK
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import Visit
from tiletalk.engine.phrases import counted, in_capitals
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.figures.middle.race import Race, beginnings

_OUTCOMES = {"word": (" A word!", "var(--green)"), "dead": (" Dead end.", "var(--red)")}
"""What a lane says of each, and the colour around the tiles that it has laid."""


class Frame(TypedDict):
    """A lane at one step. Squares are numbered from the first of the board's tiles."""

    said: str
    tiles: list[tuple[str, int | None]]
    """The face of each of the rack's tiles, and its square if it has been laid."""
    style: str
    """The `--first` square read, how many were read `--back` and `--forth`, and the `--outcome`."""


class Lane(NamedTuple):
    """One search, ready to draw."""

    frames: list[Frame]
    """One before the first step, one for each step, and one to rest on."""
    trail: list[tuple[int, str, str]]
    """What it leaves behind: the step at which each mark appears, its text and its class."""


def race_lane(lexicon: Lexicon, race: Race, is_backwards: bool) -> Lane:
    """Draw a whole search. Forwards rests on a long bad guess, and backwards just before a turn."""
    places = race.backwards if is_backwards else race.forwards
    good = {at.before for at in places if at.outcome == "word" and at.before}
    capitals = partial(in_capitals, lexicon.alphabet)

    def mark(tiles: Word) -> tuple[str, str]:
        if tiles + race.board in lexicon.hidden:
            return MASK * len(tiles + race.board), "good" if tiles in good else "wasted"
        if tiles in good:
            return capitals(tiles, "{}+") + capitals(race.board), "good"
        return capitals(tiles + race.board, "…{}") if is_backwards else capitals(tiles), "wasted"

    trail = [(step, *mark(tiles)) for tiles, step in beginnings(places).items()]
    rest = start = Visit(b"", 0, b"", race.rack)
    if not is_backwards:
        wasted = [at for at in reversed(places) if at.outcome == "dead" and not at.read] or [start]
        rest = max(wasted, key=lambda at: (lexicon.may_show(at.before), len(at.before)))
    elif end := race.best_word(lexicon):
        rest = start._replace(before=end.before, read=end.read)
    frames = _frames(lexicon, race, [start, *places, rest], is_backwards)
    tally = f"{len(good):,} of its {counted(len(trail), 'beginning')} led to a word"
    frames[-1]["said"] = tally if trail else "It had no beginning to try"
    return Lane(frames, trail)


def turn_lane(lexicon: Lexicon, race: Race, end: Visit) -> Lane:
    """Draw only the backward search's way to one word, and spell out the path that it reads."""
    faces_of = lexicon.alphabet.faces_of
    path = [
        *((face, "tile on-board") for face in faces_of(race.board[::-1])),
        *((face, "tile") for face in faces_of(end.before[::-1])),
        (">", "turn"),
        *((face, "tile") for face in faces_of(end.after)),
    ]
    frames = _frames(lexicon, race, [Visit(b"", 0, b"", race.rack), *race.way_to(end), end], True)
    frames[-1]["said"] = "The same tiles, in the order that it read them:"
    return Lane(frames, [(step, *mark) for step, mark in enumerate(path, 1)])


def _frames(lexicon: Lexicon, race: Race, places: list[Visit], is_backwards: bool) -> list[Frame]:
    board, rack, alphabet = race.board, bytes(sorted(race.rack)), lexicon.alphabet
    faces, size = alphabet.faces_of(rack), len(board)

    @cache
    def tiles(before: Word, after: Word, is_hidden: bool) -> list[tuple[str, int | None]]:
        laid: list[tuple[str, int | None]] = [(face, None) for face in faces]
        front, left = [*enumerate(before, -len(before))], [*rack]
        for square, tile in [*(front[::-1] if is_backwards else front), *enumerate(after, size)]:
            slot = left.index(tile if tile in left else BLANK)
            left[slot], laid[slot] = -1, (MASK if is_hidden else alphabet.faces[tile], square)
        return laid

    def frame(at: Visit) -> Frame:
        known = board[size - at.read :] if is_backwards else board[: at.read]
        so_far = at.before + known + at.after
        is_hidden = not lexicon.hidden.isdisjoint([so_far, at.before + board + at.after])
        first = size - at.read - len(at.before) if is_backwards else -len(at.before)
        back = len(at.before + known) if is_backwards else 0
        forth = len(so_far) if at.has_turned or not is_backwards else 0
        said = _sentence(at, is_backwards).format(in_capitals(alphabet, so_far))
        verdict, colour = _OUTCOMES.get(at.outcome, ("", "transparent"))
        return Frame(
            said=said + verdict if so_far else "Ready",
            tiles=tiles(at.before, at.after, is_hidden),
            style=f"--first:{first};--back:{back};--forth:{forth};--outcome:{colour}",
        )

    return [*map(frame, places)]


def _sentence(at: Visit, is_backwards: bool) -> str:
    if not at.read:
        return "It guesses {}."
    if at.has_turned and not at.after:
        return "{} can begin a word."
    return "Some word holds {}." if is_backwards and not at.after else "It reads on to {}."
