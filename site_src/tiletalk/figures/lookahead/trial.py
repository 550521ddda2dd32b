"""A simulation as it goes on, in the records that its picture is drawn from."""

import time
from collections import Counter
from collections.abc import Generator
from itertools import product, takewhile
from typing import NamedTuple

from tiletalk.drawing.board.records import Face, View, face_of, view_of
from tiletalk.drawing.choosing.records import Origin, marked, origin_of, word_of
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import EMPTY, Play, Position, Rules, locate
from tiletalk.engine.strategy.candidates import Candidate
from tiletalk.engine.strategy.learned import learned_for, leaves_for
from tiletalk.engine.strategy.simulation import FEWEST_ITERATIONS, Estimate, contenders, simulate
from tiletalk.engine.strategy.valuation import unseen_tiles

CANDIDATES, DEALS, SEED = 4, 100, 1
SECONDS_BETWEEN_NEWS = 0.3
_ERRORS_IN_A_BAND = 2
_LEAST_SHARE = 0.05
"""A square that fewer of the replies cover is not marked."""


class Turn(NamedTuple):
    """A play, and its new tiles by square. An exchange or a pass has neither word nor tiles."""

    word: str
    score: int
    tiles: dict[int, Face]


class Deal(NamedTuple):
    """How one deal went on after a candidate, and the points that were gained in all."""

    reply: Turn
    next_turn: Turn
    gain: int
    leaves: list[tuple[str, int]]
    """Theirs and then yours, each with its worth. Empty if the game has ended."""


class Row(NamedTuple):
    """How one candidate has done."""

    word: str
    score: int
    tiles: dict[int, Face]
    at: str
    exchange: str
    opened: set[int]
    """The triple word squares that it brings within the opponent's reach."""
    equity: float
    mean: float
    reach: float
    """How far its band goes to each side."""
    is_dropped: bool
    is_beaten: bool
    reply: float
    """The average score of the opponent's reply."""
    replies: dict[int, float]
    """By square, the share of the replies that put a tile there."""
    first_deal: Deal


class Trial(NamedTuple):
    """The `rows` are in order of equity."""

    rows: list[Row]
    unseen: list[tuple[str, bool]]
    """Each tile's face, and whether the first deal gave it to the opponent."""
    deals: int
    view: View
    origin: Origin | None
    has_ended: bool

    @property
    def leader(self) -> Row:
        """The best so far."""
        return max(self.rows, key=lambda row: (not row.is_dropped, row.mean))


def trial(position: Position, deals: int, seed: int) -> Generator[Trial, None, Trial]:
    """Play out the best few moves by equity, with news a few times a second."""
    leaves = leaves_for(position.rules)
    moves = contenders(position, leaves, CANDIDATES)
    work = simulate(position, leaves, moves, max(deals, FEWEST_ITERATIONS), str(seed))
    told = -SECONDS_BETWEEN_NEWS
    while True:
        try:
            so_far = next(work)
        except StopIteration as end:
            return _trial(position, end.value, has_ended=True)
        if isinstance(so_far, list) and time.perf_counter() - told >= SECONDS_BETWEEN_NEWS:
            yield _trial(position, so_far, has_ended=False)
            told = time.perf_counter()


def opened_triples(position: Position, move: Candidate) -> set[int]:
    """Return the triple word squares with only a few empty squares between them and a new tile."""
    tiles, game = move.play.tiles if move.play else (), position.rules.game
    after, reached = position.board.place(tiles), set[int]()
    for (square, _), axis, way in product(tiles, range(len(game.grid.shape)), (1, -1)):
        line = game.grid.line_through(square, axis)[::way]
        near = line[line.index(square) + 1 :][: game.rack_size - 2]
        reached.update(takewhile(lambda other: after.tiles[other] == EMPTY, near))
    return {square for square in reached if game.word_premiums[square] >= 3}


def _trial(position: Position, estimates: list[Estimate], *, has_ended: bool) -> Trial:
    rows = [_row(position, estimate) for estimate in estimates]
    unseen = marked(position.rules, unseen_tiles(position), estimates[0].outcomes[0].dealt)
    learned = learned_for(position.rules.lexicon)
    origin = origin_of(learned, "simulation") if learned else None
    deals = max(estimate.deals for estimate in estimates)
    return Trial(rows, unseen, deals, view_of(position.rules, position.board), origin, has_ended)


def _row(position: Position, estimate: Estimate) -> Row:
    rules, move, first = position.rules, estimate.candidate, estimate.outcomes[0]
    replies = [outcome.reply for outcome in estimate.outcomes if outcome.reply]
    covered = Counter(square for reply in replies for square, _ in reply.tiles)
    shares = {square: count / estimate.deals for square, count in covered.items()}
    leaves = [(rules.notation.rack(leave), round(worth)) for leave, worth in first.leaves]
    return Row(
        *_turn(rules, move.play),
        locate(position.board.grid, move.play.squares) if move.play else "",
        in_capitals(rules.tile_set.alphabet, move.exchange),
        opened_triples(position, move),
        move.equity,
        estimate.mean,
        _ERRORS_IN_A_BAND * estimate.error,
        estimate.is_dropped,
        estimate.is_beaten,
        sum(reply.score for reply in replies) / estimate.deals,
        {square: share for square, share in shares.items() if share >= _LEAST_SHARE},
        Deal(_turn(rules, first.reply), _turn(rules, first.next_play), round(first.gain), leaves),
    )


def _turn(rules: Rules, play: Play | None) -> Turn:
    tiles = {square: face_of(rules, tile) for square, tile in play.tiles} if play else {}
    return Turn(word_of(rules, play), play.score if play else 0, tiles)
