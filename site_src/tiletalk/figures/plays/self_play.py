"""Makes a mid-game position from any word list, by letting the move generator play itself."""

from collections.abc import Iterator
from operator import itemgetter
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
    random = Random(1)
    board, reached = Board.empty(rules.game.grid), None
    for _ in range(_TURNS + 1):
        turn = next(_playable_racks(rules, board, random, _RACKS_A_TURN, use_index=False), None)
        if not turn:
            break
        reached, plays = turn
        board = board.place(max(plays, key=lambda play: len(play.tiles)).tiles)
    return reached


def with_telling_rack(position: Position) -> Position:
    """Return the position with a rack whose best play shows well what a GADDAG is for."""
    turns = _playable_racks(position.rules, position.board, Random(1), _RACKS_FOR_A_LESSON)
    rated = [(_lesson_in(other, plays[0]), other) for other, plays in turns]
    return max(rated, key=itemgetter(0))[1] if rated else position


def _playable_racks(
    rules: Rules, board: Board, random: Random, count: int, *, use_index: bool = True
) -> Iterator[tuple[Position, list[Play]]]:
    for rack in _racks(rules, board, random, count):
        if plays := list_plays(rules, board, rack, _PLAYS_WEIGHED, use_index=use_index):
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


def _lesson_in(position: Position, play: Play) -> tuple[bool, int]:
    """Rate a play: does it pass through an old tile, and how far does it grow on both sides?"""
    actions = [s.action for s in growth_of(position.rules, position.board, position.rack, play)]
    turn = actions.index("turn")
    return "read" in actions, min(actions[:turn].count("place") - 1, actions[turn:].count("place"))
