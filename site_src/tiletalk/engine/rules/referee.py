"""Judges tiles that someone has placed: their score, word by word, or why they may not stay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tiletalk.engine.phrases import listing
from tiletalk.engine.rules.board import AS_BLANK, Board, Placement, Play, letters_of, rack_tile
from tiletalk.engine.rules.restrictions import buries_a_word, is_bare_plural
from tiletalk.engine.rules.rules import Rules
from tiletalk.engine.rules.vocabulary import FORWARDS
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.errors import TiletalkError


class IllegalPlayError(TiletalkError):
    """The message is for the player. `fault` names the rule that was broken, for a program."""

    def __init__(self, fault: str, message: str) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True)
class ScoredWord:
    """One word that a play makes or changes. Its squares and tiles are in reading order."""

    squares: range
    tiles: Word
    text: str
    score: int
    working: str
    """The sum behind the score, such as `(3×2 + 1 + 1) × 2`."""
    valid: bool


@dataclass(frozen=True)
class Verdict:
    """A legal play with its words, the main word first."""

    play: Play
    words: tuple[ScoredWord, ...]
    bonus: int

    @property
    def phonies(self) -> list[ScoredWord]:
        """The words that a challenge would catch."""
        return [word for word in self.words if not word.valid]


def judge(
    rules: Rules,
    board: Board,
    placements: Iterable[Placement],
    rack: Word | None = None,
    *,
    check_words: bool = True,
) -> Verdict:
    """Score a play, or raise `IllegalPlayError`.

    Without a `rack`, any tiles will do. Without `check_words`, phonies score like words.
    """
    tiles = tuple(sorted(placements))
    new = [square for square, _ in tiles]
    check_squares(rules, board, tiles)
    for tile in () if rack is None else Counter(rack_tile(t) for _, t in tiles) - Counter(rack):
        name = "blank" if tile == BLANK else rules.notation.tile(tile)
        other = "other " if rack and tile in rack else ""
        raise IllegalPlayError("not-on-rack", f"There is no {other}{name} on the rack.")
    after = board.place(tiles)
    words = _words_made(after, new)
    _check_joined(rules, board, new, words)
    if buries_a_word(board, new, board.grid.axis_of(words[0])):
        raise IllegalPlayError("buried", "Leave at least one letter of each word uncovered.")

    scored = tuple(_score(rules, after, word, new) for word in words)
    bonus = rules.game.bonus_for(len(tiles))
    score = sum(word.score for word in scored) + bonus
    verdict = Verdict(Play(score, tiles, scored[0].tiles, scored[0].squares), scored, bonus)
    if check_words and verdict.phonies:
        texts = [*dict.fromkeys(word.text for word in verdict.phonies)]
        ending = "are not words" if texts[1:] else "is not a word"
        raise IllegalPlayError("phony", f"{listing(texts)} {ending}.")
    if is_bare_plural(rules, board, tiles):
        message = f"Adding only {rules.game.plural} to the end of a word must make another word."
        raise IllegalPlayError("plural", message)
    return verdict


def check_squares(rules: Rules, board: Board, tiles: Sequence[Placement]) -> None:
    """Raise `IllegalPlayError` unless each square, taken alone, has room for its tile."""
    if not tiles:
        raise IllegalPlayError("no-tiles", "Place at least one tile.")
    if len(dict(tiles)) < len(tiles):
        raise IllegalPlayError("same-square", "A square takes only one tile a turn.")
    limit = rules.game.max_height
    for square, tile in tiles:
        if not 0 <= square < len(board.tiles):
            raise IllegalPlayError("off-board", "A tile is off the board.")
        if not 0 <= tile < 2 * AS_BLANK or tile % AS_BLANK >= len(rules.tile_set.alphabet):
            raise IllegalPlayError("unknown-tile", "Each tile, even a blank, must show a letter.")
        if board.heights[square] >= limit > 1:
            raise IllegalPlayError("too-high", f"A stack may be only {limit} tiles high.")
        if board.heights[square] >= limit:
            raise IllegalPlayError("taken", "That square already has a tile.")
        if board.heights[square] and board.tiles[square] % AS_BLANK == tile % AS_BLANK:
            raise IllegalPlayError("same-letter", "A tile may not go on top of the same letter.")


def _words_made(after: Board, new: Sequence[int]) -> list[range]:
    """Return the main word, then the cross-words. A single tile's main word is its longest."""
    if len(new) == 1:
        return sorted(after.words_through(new[0]), key=len, reverse=True)
    for axis in range(len(after.grid.shape)):
        if all(square in after.grid.line_through(new[0], axis) for square in new):
            main = after.run_through(new[0], axis)
            if new[-1] not in main:
                raise IllegalPlayError("gap", "The tiles must leave no gap between them.")
            return [main, *(word for at in new for word in after.words_through(at) if word != main)]
    raise IllegalPlayError("not-in-line", "The tiles must all be in one line.")


def _check_joined(rules: Rules, board: Board, new: Sequence[int], words: Sequence[range]) -> None:
    starts = rules.game.starts
    if board.is_empty:
        if starts.isdisjoint(new):
            which = "the" if len(starts) == 1 else "a"
            raise IllegalPlayError("off-start", f"The first word must cover {which} centre square.")
    elif not any(board.heights[square] for squares in (new, *words) for square in squares):
        raise IllegalPlayError("not-connected", "The word must join the tiles already down.")
    if not words:
        raise IllegalPlayError("too-short", "A word needs at least two tiles.")


def _score(rules: Rules, after: Board, word: range, new: Sequence[int]) -> ScoredWord:
    readings = rules.vocabulary.readings(letters_of(after.read(word)))
    squares = word[:: readings[0] if readings else FORWARDS]
    tiles = after.read(squares)
    score, working = rules.scoring.explain(after, squares, [at for at in new if at in word])
    return ScoredWord(squares, tiles, rules.notation.word(tiles), score, working, bool(readings))
