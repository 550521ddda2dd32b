"""Finds turns where the top score is the wrong play, and checks that by playing on."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from operator import sub
from typing import NamedTuple

from tiletalk.drawing.board.records import View, face_of, view_of
from tiletalk.drawing.choosing.records import marked, word_of
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Position, judge, letters_of
from tiletalk.engine.strategy.candidates import Candidate, best_move, candidate_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.samples import sample_turns
from tiletalk.engine.strategy.simulation import mean_and_error
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.engine.tiles import BLANK

DILEMMAS, DRAWS = 3, 30
_SEED, _GAMES = "4", 24
_MOST_TRIED = 5
_TEMPTING = 4
"""The top score must lead by this many points."""
_SHORTEST = 3
"""Few readers know the words that are shorter."""
_ROWS, _COLUMNS = 8, 10
"""Both plays must lie within a part of the board of this size."""
_FEWEST_COLUMNS = 7


class Draw(NamedTuple):
    """One way that the next turn may go."""

    drawn: list[str]
    word: str
    score: int
    mean: int
    """Of the scores of this draw and those before it."""


class Option(NamedTuple):
    """One of the two plays."""

    word: str
    score: int
    words: list[str]
    """All that it makes."""
    times: int
    """By how much the best square that it covers multiplies a word."""
    view: View
    rack: list[tuple[str, bool]]
    """Each tile's face, and whether it is kept."""
    leave: str
    worth: int
    deals: list[Draw]

    @property
    def next_turn(self) -> int:
        """The average score of the next turn."""
        return self.deals[-1].mean


class Dilemma(NamedTuple):
    """The `top` score, and the play with the `best` equity, which leads after one more turn."""

    top: Option
    best: Option

    @property
    def most(self) -> int:
        """The most points that the bar of either play ever has to show."""
        return max(one.score + max(one.worth, *(draw.mean for draw in one.deals)) for one in self)


class _Pair(NamedTuple):
    position: Position
    top: Candidate
    best: Candidate
    squares: set[int]
    """Those of both plays."""


def dilemmas(lexicon: Lexicon, leaves: Leaves) -> list[Dilemma]:
    """Return a few dilemmas. A small list may have fewer, or none.

    Three kinds take turns: the top score keeps bad tiles, its rival keeps good ones, or the rack
    has a blank.
    """
    kinds: list[list[_Pair]] = [[], [], []]
    for pair in sorted(_pairs(lexicon, leaves), key=_promise, reverse=True):
        is_stuck_with = -pair.top.worth > pair.best.worth
        kinds[2 if BLANK in pair.position.rack else 0 if is_stuck_with else 1].append(pair)
    in_turn = islice(filter(None, chain(*zip_longest(*kinds))), _MOST_TRIED)
    played = (Dilemma(_option(pair, pair.top), _option(pair, pair.best)) for pair in in_turn)
    return [*islice(filter(_is_clear, played), DILEMMAS)]


def _promise(pair: _Pair) -> float:
    """Guess the lower score's lead after one more turn, when a leave has paid half its worth."""
    return pair.best.score - pair.top.score + (pair.best.worth - pair.top.worth) / 2


def _pairs(lexicon: Lexicon, leaves: Leaves) -> Iterator[_Pair]:
    for position, best in sample_turns(lexicon, leaves, _SEED, _GAMES):
        if not best.play or len(best.play.word) < _SHORTEST:
            continue
        play = best_move(position, None).play
        if play and play.score >= best.score + _TEMPTING:
            top = candidate_for(play, position.rack, value_leaves(position, leaves))
            squares = {*play.squares, *best.play.squares}
            rows, columns = zip(*map(position.board.grid.coordinates, squares), strict=True)
            fits = max(rows) - min(rows) < _ROWS and max(columns) - min(columns) < _COLUMNS
            if top.leave and fits:
                yield _Pair(position, top, best, squares)


def _is_clear(dilemma: Dilemma) -> bool:
    """Whether, a turn later, the lower score leads by more than a standard error."""
    top, best = ([option.score + draw.score for draw in option.deals] for option in dilemma)
    lead, error = mean_and_error([*map(sub, best, top)])
    return lead > max(2, error)


def _option(pair: _Pair, move: Candidate) -> Option:
    rules, tiles = pair.position.rules, move.play.tiles if move.play else ()
    view = view_of(rules, pair.position.board, previewed=tiles)
    words = judge(rules, pair.position.board, tiles).words
    return Option(
        word_of(rules, move.play),
        move.score,
        [in_capitals(rules.tile_set.alphabet, letters_of(word.tiles)) for word in words],
        max(rules.game.word_premiums[square] for square, _ in tiles),
        view.around(pair.squares, _ROWS, _FEWEST_COLUMNS),
        marked(rules, bytes(sorted(pair.position.rack)), move.leave),
        in_capitals(rules.tile_set.alphabet, move.leave),
        round(move.worth),
        _draws(pair.position, move),
    )


def _draws(position: Position, move: Candidate) -> list[Draw]:
    """Play the next turn many times. Both players take the top score, so no worth sways it."""
    rules, total, draws = position.rules, 0, []
    for number in range(DRAWS):
        playout = Playout(position, Dice("next turn", number))
        playout.make(move)
        playout.make(best_move(playout.position, None))
        drawn = [face_of(rules, tile)["face"] for tile in playout.position.rack[len(move.leave) :]]
        then = best_move(playout.position, None)
        total += then.score
        draws.append(
            Draw(drawn, word_of(rules, then.play), then.score, round(total / (number + 1)))
        )
    return draws
