"""Finds turns where the top score is the wrong play, and checks that by playing on."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain, islice, zip_longest
from operator import sub
from typing import NamedTuple

from tiletalk.drawing.board.records import Face, View, face_of, view_of
from tiletalk.drawing.choosing.records import word_of
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Position
from tiletalk.engine.strategy.candidates import Candidate, best_move, candidate_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.playout import Playout
from tiletalk.engine.strategy.samples import sample_turns
from tiletalk.engine.strategy.simulation import mean_and_error
from tiletalk.engine.strategy.valuation import value_leaves
from tiletalk.engine.tiles import BLANK

DILEMMAS, DEALS = 3, 30
_SEED, _GAMES = "4", 24
_MOST_TRIED = 5
_TEMPTING = 4
"""The top score must lead by this many points."""
_SHORTEST = 3
"""Few readers know the words that are shorter."""
_ROWS, _COLUMNS = 8, 10
"""Both plays must lie within a part of the board of this size."""


class Deal(NamedTuple):
    """One way that the next turn may go."""

    drawn: list[Face]
    word: str
    score: int
    mean: float
    """Of the scores of this deal and those before it."""


class Option(NamedTuple):
    """One of the two plays."""

    word: str
    score: int
    view: View
    rack: list[tuple[Face, int | None]]
    """Each tile, with its worth alone if it is kept."""
    leave: str
    worth: int
    deals: list[Deal]

    @property
    def mix(self) -> int:
        """What the kept tiles add by being together."""
        return self.worth - sum(worth or 0 for _, worth in self.rack)

    @property
    def next_turn(self) -> int:
        """The average score of the next turn."""
        return round(self.deals[-1].mean)


class Dilemma(NamedTuple):
    """The `top` score, and the play with the `best` equity, which leads after one more turn."""

    top: Option
    best: Option


class _Pair(NamedTuple):
    position: Position
    top: Candidate
    best: Candidate
    corner: tuple[slice, slice]


def dilemmas(lexicon: Lexicon, leaves: Leaves) -> list[Dilemma]:
    """Return a few, as unlike as can be. A small list may have fewer, or none."""
    kinds: list[list[_Pair]] = [[], [], []]
    for pair in sorted(_pairs(lexicon, leaves), key=_promise, reverse=True):
        is_stuck_with = -pair.top.worth > pair.best.worth
        kinds[2 if BLANK in pair.position.rack else 0 if is_stuck_with else 1].append(pair)
    in_turn = islice(filter(None, chain(*zip_longest(*kinds))), _MOST_TRIED)
    return [*islice(filter(None, map(partial(_played_on, leaves), in_turn)), DILEMMAS)]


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
            grid = position.board.grid
            places = zip(*map(grid.coordinates, [*play.squares, *best.play.squares]), strict=True)
            rows, columns = map(_around, places, (_ROWS, _COLUMNS), grid.shape)
            if top.leave and rows and columns:
                yield _Pair(position, top, best, (rows, columns))


def _around(places: tuple[int, ...], count: int, limit: int) -> slice | None:
    """Return so many rows or columns with these in their middle, if they fit."""
    start = min(max(0, (min(places) + max(places) + 1 - count) // 2), limit - count)
    return slice(start, start + count) if max(places) - min(places) < count else None


def _played_on(leaves: Leaves, pair: _Pair) -> Dilemma | None:
    """The lower score must make up its gap in one turn, and by more than a standard error."""
    top, best = (_option(leaves, pair, move) for move in (pair.top, pair.best))
    scores = ([option.score + deal.score for deal in option.deals] for option in (best, top))
    lead, error = mean_and_error([*map(sub, *scores)])
    return Dilemma(top, best) if lead > max(2, error) else None


def _option(leaves: Leaves, pair: _Pair, move: Candidate) -> Option:
    rules, board = pair.position.rules, pair.position.board
    rack, kept = [], list(move.leave)
    for tile in sorted(pair.position.rack):
        worth = round(leaves.tiles[kept.pop(0)]) if tile in kept[:1] else None
        rack.append((face_of(rules, tile), worth))
    return Option(
        word_of(rules, move.play),
        move.score,
        view_of(rules, board, previewed=move.play.tiles if move.play else (), corner=pair.corner),
        rack,
        in_capitals(rules.tile_set.alphabet, move.leave),
        round(move.worth),
        _deals(pair.position, move),
    )


def _deals(position: Position, move: Candidate) -> list[Deal]:
    """Both players take the top score from here on, so no learned value sways the result."""
    rules, turns = position.rules, []
    for number in range(DEALS):
        playout = Playout(position, Dice("next turn", number))
        playout.make(move)
        playout.make(best_move(playout.position, None))
        turns.append((playout.position.rack[len(move.leave) :], best_move(playout.position, None)))
    sums = accumulate(then.score for _, then in turns)
    return [
        Deal([face_of(rules, t) for t in drawn], word_of(rules, then.play), then.score, sum_ / n)
        for n, ((drawn, then), sum_) in enumerate(zip(turns, sums, strict=True), start=1)
    ]
