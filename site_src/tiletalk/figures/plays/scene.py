"""The whole board as records: its anchors, what each allows, and one chosen play."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tiletalk.drawing.board.links import play_named
from tiletalk.drawing.board.records import View, view_of
from tiletalk.engine.movegen import Survey
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Position, Rules, Verdict, letters_of, locate, square_name
from tiletalk.engine.rules.notation import AXES

_MOST_ANAGRAMS = 3


class Letters(NamedTuple):
    """Some of the alphabet's faces, and all the others."""

    faces: list[str]
    others: list[str]


class CrossCheck(NamedTuple):
    """What an anchor allows to a play along one axis, and the words with a gap that say so."""

    letters: Letters
    gaps: list[str]


class Chosen(NamedTuple):
    """A play and its sum."""

    verdict: Verdict
    word: str
    at: str
    anagrams: list[list[str]]
    """For each word of the verdict, some that make it valid in a game where any order will do."""


class Scene(NamedTuple):
    """The board with all that is marked on it, and the play that is being studied."""

    view: View
    has_blanks: bool
    anchors: dict[int, dict[str, CrossCheck]]
    """Those in view, each by the name of the axis."""
    allowed: str
    marked: int | None
    chosen: Chosen | None
    missing: str
    """The name of a play that was asked for in vain."""


def scene_of(
    position: Position,
    inputs: Mapping[str, Any],
    best: str,
    *,
    editing: bool = False,
    cut: Sequence[int] | None = None,
    may_turn: bool = True,
) -> Scene:
    """Describe what the figure's inputs ask to see. `best` names the play to fall back on."""
    rules, board, grid = position.rules, position.board, position.board.grid
    survey, named = Survey(rules, board), play_named(position, inputs["play"])
    verdict = named or play_named(position, best)
    marked = (
        [] if editing else [s for s in survey.anchors if square_name(grid, s) == inputs["square"]]
    )
    classes = dict.fromkeys(survey.anchors, "anchor" if inputs["anchors"] else "")
    previewed, reveal = {}, marked
    # A play would hide the square in question, or be mistaken for tiles that the reader typed.
    if verdict and not editing and not inputs["square"]:
        previewed, reveal = dict(verdict.play.tiles), [*verdict.play.squares]
    for square in marked:
        classes[square] += " cursor"
    view = view_of(
        rules,
        board,
        previewed=previewed.items(),
        classes=classes,
        cut=cut,
        reveal=reveal if may_turn else (),
    )
    axes = AXES[: len(grid.shape)]
    anchors = {
        square: {name: cross_check(survey, square, axis) for axis, name in enumerate(axes)}
        for square in survey.anchors & {cell.square for _, row in view.rows for cell in row}
    }
    return Scene(
        view,
        rules.tile_set.blanks > 0,
        anchors,
        inputs["allowed"] if inputs["allowed"] in axes else "",
        next(iter(marked), None),
        _chosen(rules, verdict) if verdict else None,
        "" if named else inputs["play"],
    )


def cross_check(survey: Survey, square: int, axis: int) -> CrossCheck:
    """Describe what a square allows to a play along an axis."""
    alphabet, gaps = survey.rules.tile_set.alphabet, []
    for crossing, words in enumerate(survey.words_at):
        if crossing != axis and square in words:
            letters, at = letters_of(survey.board.read(words[square])), words[square].index(square)
            after = "".join(alphabet.faces_of(letters[at + 1 :]))
            form = "{}_" + after.replace("{", "{{").replace("}", "}}")
            gaps.append(in_capitals(alphabet, letters[:at], form))
    return CrossCheck(among(survey.rules, survey.tiles_allowed(square, axis)), gaps)


def among(rules: Rules, tiles: Collection[int]) -> Letters:
    """Set some tiles against the rest of the alphabet."""
    alphabet = rules.tile_set.alphabet
    others = [tile for tile in range(len(alphabet)) if tile not in tiles]
    return Letters(alphabet.faces_of(sorted(tiles)), alphabet.faces_of(others))


def _chosen(rules: Rules, verdict: Verdict) -> Chosen:
    in_order, play = rules.vocabulary.order_matters, verdict.play
    behind = ([] if in_order else rules.words_behind(letters_of(w.tiles)) for w in verdict.words)
    behind = (rules.lexicon.showable(words) for words in behind)
    anagrams = [
        [in_capitals(rules.lexicon.alphabet, word) for word in words[:_MOST_ANAGRAMS]]
        for words in behind
    ]
    at = locate(rules.game.grid, play.squares)
    return Chosen(verdict, rules.notation.word(play.word), at, anagrams)
