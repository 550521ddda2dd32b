"""The whole board as records: its anchors, what each allows, and one chosen play or square."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiletalk.drawing.board.links import square_named
from tiletalk.drawing.board.records import Cut, View, view_of
from tiletalk.engine.movegen import Survey
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Grid, Play, Position, Verdict, judge, letters_of, locate
from tiletalk.engine.rules.notation import AXES
from tiletalk.errors import TiletalkError

_MOST_ANAGRAMS = 3


class CrossCheck(NamedTuple):
    """What an anchor allows to a play along one axis, and the words with a gap that say so."""

    allowed: list[str]
    refused: list[str]
    gaps: list[str]


class Chosen(NamedTuple):
    """A play and its sum."""

    verdict: Verdict
    word: str
    at: str
    anagrams: dict[str, list[str]]
    """Where any order will do: for each word of the verdict, some that make it valid."""


class Study(NamedTuple):
    """The board with all that is marked on it."""

    view: View
    anchors: dict[int, dict[str, CrossCheck]]
    """Those in view, each by the name of the axis."""
    square: int | None
    chosen: Chosen | None


def study_of(position: Position, play: Play | None, inputs: Mapping[str, Any]) -> Study:
    """Describe the board with a play on it, or else with the `square` that the inputs name."""
    rules, board, grid = position.rules, position.board, position.board.grid
    survey, square = Survey(rules, board), square_named(grid, inputs["square"])
    classes, previewed, reveal = {}, {}, []
    if square is not None:
        classes, reveal = {square: "cursor"}, [square]
    elif play:  # It would hide the square, or be mistaken for tiles that the reader typed.
        previewed, reveal = dict(play.tiles), [*play.squares]
    cut = _cut(grid, inputs["slice"])
    reveal = [] if cut else reveal
    view = view_of(
        rules, board, previewed=previewed.items(), classes=classes, cut=cut, reveal=reveal
    )
    axes = AXES[: len(grid.shape)]
    anchors = {
        anchor: {name: cross_check(survey, anchor, axis) for axis, name in enumerate(axes)}
        for anchor in survey.anchors & {cell.square for _, row in view.rows for cell in row}
    }
    return Study(view, anchors, square, _chosen(position, play) if play else None)


def cross_check(survey: Survey, square: int, axis: int) -> CrossCheck:
    """Describe what a square allows to a play along an axis."""
    alphabet, gaps = survey.rules.tile_set.alphabet, []
    for crossing, words in enumerate(survey.words_at):
        if crossing != axis and square in words:
            letters, at = letters_of(survey.board.read(words[square])), words[square].index(square)
            after = "".join(alphabet.faces_of(letters[at + 1 :]))
            form = "{}_" + after.replace("{", "{{").replace("}", "}}")
            gaps.append(in_capitals(alphabet, letters[:at], form))
    allowed = alphabet.faces_of(survey.tiles_allowed(square, axis))
    return CrossCheck(allowed, [face for face in alphabet.faces if face not in allowed], gaps)


def _cut(grid: Grid, text: str) -> Cut | None:
    """Read a cube's slice, such as `0,7`. With none, the cube turns to what is chosen."""
    if not text or len(grid.shape) < 3:
        return None
    cuts = {
        f"{axis},{at}": (axis, at) for axis, size in enumerate(grid.shape) for at in range(size)
    }
    if text not in cuts:
        raise TiletalkError(f"slice: This must be an axis and a place, such as 0,7, not “{text}”.")
    return cuts[text]


def _chosen(position: Position, play: Play) -> Chosen:
    rules, lexicon = position.rules, position.rules.lexicon
    verdict, anagrams = judge(rules, position.board, play.tiles, position.rack), {}
    for word in () if rules.vocabulary.order_matters else verdict.words:
        behind = lexicon.showable(rules.words_behind(letters_of(word.tiles)))[:_MOST_ANAGRAMS]
        anagrams[word.text] = [in_capitals(lexicon.alphabet, one) for one in behind]
    at = locate(rules.game.grid, play.squares)
    return Chosen(verdict, rules.notation.word(play.word), at, anagrams)
