"""The show's small example as a position, and the search from each of its anchors."""

from typing import NamedTuple, TypedDict

from tiletalk.drawing.board.links import from_link
from tiletalk.engine.lexicon import TURN, Lexicon, build_gaddag
from tiletalk.engine.movegen import Line, Survey, watch_search, words_from
from tiletalk.engine.rules import Position, column_name, square_name
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.errors import TiletalkError
from tiletalk.figures.plays.walk import Walk, walk_of

_BEST_LENGTH = 5


class Corner(TypedDict):
    """The page holds this, since the example is slow to choose. A search is named as `K8 down`."""

    board: str
    rack: str
    words: list[str]
    searches: list[str]
    opening: str
    """The search that shows best what a cross-check is for."""
    through: str
    """The one that begins with the example's tile on the board."""
    blocked: str
    """One whose cross-check refuses the whole rack, if there is one."""


class _Start(NamedTuple):
    line: Line
    at: int


def corner(lexicon: Lexicon) -> Corner | None:
    """Lay the example's word on the middle of a board, unless the rack has no play there."""
    if not (example := lexicon.derived(story)):
        return None
    word = lexicon.alphabet.parse(example.on_board)
    column = max(0, 7 - (len(word) - 1) // 2)
    tiles = "".join(f"[{face}]" for face in lexicon.alphabet.faces_of(word))
    board = f"8{column_name(column)}:{tiles}"
    try:
        position, _, starts = _set_up(lexicon, board, example.rack)
    except TiletalkError:  # The word is longer than a board, or the rack than a rack.
        return None
    gaddag, rack = position.rules.vocabulary.gaddag, set(position.rack)
    plays = {
        name: len(words_from(gaddag, line, position.rack, at))
        for name, (line, at) in starts.items()
    }
    passing = {
        name: sum(line.allowed[at] >> t & 1 for t in rack) for name, (line, at) in starts.items()
    }
    if not any(plays.values()):
        return None
    column += word.index(lexicon.alphabet.parse(example.tile))
    return Corner(
        board=board,
        rack=example.rack,
        words=[*dict.fromkeys([*example.words, example.on_board])],
        searches=[*starts],
        opening=min(starts, key=lambda name: (not plays[name], passing[name], -plays[name])),
        through=f"{column_name(column)}7 down",
        blocked=next((name for name in starts if not passing[name]), ""),
    )


def search_walk(lexicon: Lexicon, corner: Corner, name: str) -> Walk:
    """Search from one anchor in a GADDAG of a few words. Its cross-checks are the whole list's."""
    position, survey, starts = _set_up(lexicon, corner["board"], corner["rack"])
    rules, (line, at) = position.rules, starts.get(name) or starts[corner["opening"]]
    whole = words_from(rules.vocabulary.gaddag, line, position.rack, at)
    words = [rules.tile_set.alphabet.parse(word) for word in corner["words"]]
    if len({*words} & {*whole.values()}) < 2:
        showable = {path: word for path, word in whole.items() if word not in lexicon.hidden}
        words = [*dict.fromkeys(words + _telling(showable, words))]
    gaddag = build_gaddag(words, len(rules.tile_set.alphabet))
    watched = watch_search(gaddag, line, position.rack, at)
    return walk_of(
        position, survey, gaddag, watched, line.squares[at], line.axis, words, len(whole)
    )


def _set_up(lexicon: Lexicon, board: str, rack: str) -> tuple[Position, Survey, dict[str, _Start]]:
    position = from_link(lexicon, {"game": "scrabble", "board": board, "rack": rack})
    survey, grid, starts = Survey(position.rules, position.board), position.board.grid, {}
    for square in sorted(survey.anchors):
        for axis, way in enumerate(AXES[:2]):
            line = survey.line(grid.line_through(square, axis))
            starts[f"{square_name(grid, square)} {way}"] = _Start(line, line.squares.index(square))
    return position, survey, starts


def _telling(found: dict[Word, Word], known: list[Word]) -> list[Word]:
    """Pick the word that grows furthest backwards, and one that grows furthest forwards."""

    def awkward(path: Word, way: int) -> tuple[object, ...]:
        word = found[path]
        is_kin = any(other in word for other in known)
        return abs(len(word) - _BEST_LENGTH), way * path.index(TURN), not is_kin, word

    paths = [min(found, key=lambda path: awkward(path, way)) for way in (-1, 1) if found]
    return [found[path] for path in paths]
