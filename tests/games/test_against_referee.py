"""Holds every search equal to a slow, obvious one: try each placement, and ask the referee."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from support.lexicons import lexicon_of
from tiletalk.engine.movegen.moves import list_plays, sample_plays
from tiletalk.engine.rules import (
    AS_BLANK,
    EMPTY,
    Board,
    Grid,
    IllegalPlayError,
    Position,
    Rules,
    all_games,
    judge,
    load_game,
)
from tiletalk.engine.tiles import BLANK, Alphabet, TileSet

GAMES = [game.name for game in all_games()]
EVERY_PLAY = 10**6
RACK_SIZE = 3

# The most tiles there can be, with a digraph, in an order that is not that of their texts.
WIDE = TileSet(
    Alphabet((*map(chr, range(0x4E00, 0x4E00 + 60)), "S", "CH", ".")),
    values=tuple(range(63)),
    counts=(1,) * 63,
    origin="listed",
)


def random_rules(name, random, is_wide):
    """The game on a small board with random premiums, and the few letters that its words use."""
    game = load_game(name)
    grid = Grid((2, 3, 3) if len(game.grid.shape) == 3 else random.choice([(4, 4), (3, 5)]))
    layout = random.choices("....dtqDTQ" if game.is_flat else ".", k=len(grid))
    for square in random.sample(range(len(grid)), min(len(game.starts), 2)):
        layout[square] = "*" if game.is_flat else "+"
    game = replace(game, grid=grid, layout="".join(layout), rack_size=RACK_SIZE)

    letters = [37, 60, 61, 62] if is_wide else [0, 16, 18, 20]  # A, Q, S and U in English.
    pieces = [bytes([letter]) for letter in letters] + ([] if is_wide else [bytes([16, 20])])
    words = [
        b"".join(random.choices(pieces, k=random.randint(1, 5)))
        for _ in range(random.choice([3, 30, 120]))
    ]
    return Rules(game, lexicon_of(words, WIDE if is_wide else None)), letters


def random_position(name, seed):
    random = Random(f"{name} {seed}")
    rules, letters = random_rules(name, random, is_wide=seed % 3 == 0)
    grid, blank_share = rules.game.grid, 0.25 if rules.tile_set.blanks else 0
    board = Board.empty(grid)
    for square in random.sample(range(len(grid)), random.choice([0, 1, 2, 3, 4, 6, 9])):
        tile = random.choice(letters) + AS_BLANK * (random.random() < blank_share)
        height = random.choice([1, 1, 1, rules.game.max_height - 1 or 1, rules.game.max_height])
        board = board.place([(square, tile)] * height)
    size = random.choice([1, 2, RACK_SIZE, RACK_SIZE, RACK_SIZE])
    rack = [BLANK if random.random() < blank_share else random.choice(letters) for _ in range(size)]
    return rules, board, bytes(rack), letters


def try_everything(rules, board, rack, letters):
    lines = [line for lines in board.grid.lines for line in lines]
    verdicts = []
    for size in range(1, len(rack) + 1):
        hands = {
            tiles
            for order in permutations(rack, size)
            for tiles in product(
                *([each + AS_BLANK for each in letters] if t == BLANK else [t] for t in order)
            )
        }
        for squares, tiles in product({c for ln in lines for c in combinations(ln, size)}, hands):
            with suppress(IllegalPlayError):
                verdicts.append(judge(rules, board, zip(squares, tiles, strict=True), rack))
    return verdicts


def cases_met(board, rack, verdicts):
    if not verdicts:
        yield "no legal play"
    elif len(rack) < RACK_SIZE:
        yield "short rack"
    for verdict in verdicts:
        play, new = verdict.play, dict(verdict.play.tiles)
        old = [square for square in play.squares if square not in new]
        cases = {
            "first square": 0 in new,
            "last square": len(board.tiles) - 1 in new,
            "opening": board.is_empty,
            "bonus": verdict.bonus,
            "one tile, two words": len(new) == 1 and len(verdict.words) > 1,
            "bridge": old and any(min(old) < square < max(old) for square in new),
            "blank on the board": any(board.tiles[square] >= AS_BLANK for square in old),
            "two blanks": sum(tile >= AS_BLANK for tile in new.values()) == 2,
            "stack": any(board.tiles[square] != EMPTY for square in new),
            "backwards": play.squares.step < 0,
        }
        yield from (case for case, is_met in cases.items() if is_met)


@pytest.mark.parametrize("name", GAMES)
def test_no_play_is_missed_and_none_comes_twice(name):
    met = Counter()
    for seed in range(90):
        rules, board, rack, letters = random_position(name, seed)
        verdicts = try_everything(rules, board, rack, letters)
        met.update(cases_met(board, rack, verdicts))
        expected = sorted(
            (verdict.play for verdict in verdicts),
            key=lambda play, write=rules.notation.tile: (
                -play.score,
                [(square, write(tile)) for square, tile in play.tiles],
            ),
        )

        everything = EVERY_PLAY if rules.game.default_top else None
        assert list_plays(rules, board, rack, everything) == expected, seed
        for top, use_index in [(1, True), (7, True), (EVERY_PLAY, True), (1, False), (7, False)]:
            assert list_plays(rules, board, rack, top, use_index=use_index) == expected[:top], seed
        sample = sample_plays(Position(rules, board, rack), 5, Random(seed).choice)
        assert sample == [play for play in expected if play in sample], seed
        assert sample[:1] == expected[:1], seed

    game = load_game(name)
    impossible = {"stack"} if game.is_flat else {"blank on the board", "two blanks"}
    impossible |= set() if game.words == "either-way" else {"backwards"}
    assert len(met) == 12 - len(impossible), met
    assert impossible.isdisjoint(met)
