"""Makes a mid-game position from any word list, by letting the move generator play itself."""

from collections.abc import Iterator
from random import Random

from tiletalk.engine.movegen import growth_of, list_plays
from tiletalk.engine.rules import Board, Play, Position, Rules
from tiletalk.engine.tiles import BLANK, Word

_TURNS = 8
_RACKS_A_TURN = 3
_RACKS_FOR_A_LESSON = 30
_PLAYS_WEIGHED = 10


def mid_game(rules: Rules) -> Position | None:
    """Return a position that has a legal play, or None if the list allows no first move.

    Each turn draws a fresh rack and takes the longest of its best plays, which keeps the board
    open. The game stops early if it runs dry.
    """
    random, board, reached = Random(1), Board.empty(rules.game.grid), None
    for _ in range(_TURNS + 1):
        if not (turn := next(_playable(rules, board, random, _RACKS_A_TURN), None)):
            break
        reached, plays = turn
        board = board.place(max(plays, key=lambda play: len(play.tiles)).tiles)
    return reached


def with_telling_rack(position: Position) -> Position:
    """Give a position a rack whose best play passes through an old tile, and grows both ways."""

    def rating(turn: tuple[Position, list[Play]]) -> tuple[bool, int]:
        other, [best, *_] = turn
        steps = [step.action for step in growth_of(other.rules, other.board, other.rack, best)]
        before, after = steps[: steps.index("turn")], steps[steps.index("turn") :]
        return "read" in steps, min(before.count("place") - 1, after.count("place"))

    turns = _playable(position.rules, position.board, Random(1), _RACKS_FOR_A_LESSON)
    return max(turns, key=rating, default=(position, []))[0]


def _playable(
    rules: Rules, board: Board, random: Random, count: int
) -> Iterator[tuple[Position, list[Play]]]:
    """Yield some racks that have a play on a board, each with its best plays."""
    for rack in _racks(rules, board, random, count):
        if plays := list_plays(rules, board, rack, _PLAYS_WEIGHED, use_index=False):
            yield Position(rules, board, rack), plays


def _racks(rules: Rules, board: Board, random: Random, count: int) -> Iterator[Word]:
    """Draw racks from the bag, but no blanks. Then, since a short list needs luck, use words."""
    size = rules.game.rack_size
    bag = list(rules.bag.replace(bytes([BLANK]), b""))
    for tile in board.tiles:
        if tile in bag:
            bag.remove(tile)
    for _ in range(count):
        yield bytes(sorted(random.sample(bag, min(size, len(bag)))))
    lexicon, faces = rules.lexicon, rules.tile_set.alphabet.faces
    short = [word for word in lexicon.showable() if len(word) <= size]
    for word in random.sample(short, min(count, len(short))):
        shared = [face for face in lexicon.alphabet.faces_of(word) if face in faces]
        yield bytes(sorted(map(faces.index, shared)))
