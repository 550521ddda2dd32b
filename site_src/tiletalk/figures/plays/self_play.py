"""Makes a mid-game position from any word list, by letting the move generator play itself."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from tiletalk.engine.movegen import list_plays
from tiletalk.engine.rules import Board, Position, Rules
from tiletalk.engine.tiles import BLANK, Word

_TURNS = 8
_RACKS_A_TURN = 3
_PLAYS_WEIGHED = 10


def mid_game(rules: Rules, choices: int = 1) -> Position | None:
    """Return a position that has a legal play, or None if the list allows no first move.

    Each turn draws a fresh rack and takes the longest of its best plays, which keeps the board
    open. The last rack is the one, of so many `choices`, that can make the highest score.
    """
    random, board, reached = Random(1), Board.empty(rules.game.grid), None
    for turn in range(_TURNS + 1):
        wanted = choices if turn == _TURNS else 1
        racks = _racks(rules, board, random, max(_RACKS_A_TURN, wanted))
        tried = ((list_plays(rules, board, r, _PLAYS_WEIGHED, use_index=False), r) for r in racks)
        playable = [*islice((one for one in tried if one[0]), wanted)]
        if not playable:
            break
        plays, rack = max(playable, key=lambda one: one[0][0].score)
        reached = Position(rules, board, rack)
        board = board.place(max(plays, key=lambda play: len(play.tiles)).tiles)
    return reached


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
