"""What the Plays slide draws: anchors, cross-checks the growth of a play, and a whole search."""

from dataclasses import replace

import pytest

from support.games import position_after
from support.lexicons import lexicon_of
from tiletalk.drawing.board.links import from_link
from tiletalk.engine.lexicon import TURN
from tiletalk.engine.movegen import Survey, growth_of, list_plays, watch_search
from tiletalk.engine.rules import Rules

WORDS = "re are ire red cares scare acres sac as era"


def steps_of(game, earlier, rack, word):
    position = position_after(lexicon_of(WORDS), game, earlier, rack=rack)
    rules, board, rack = position.rules, position.board, position.rack
    play = next(p for p in list_plays(rules, board, rack) if rules.notation.word(p.word) == word)
    return [
        step.action if step.tile is None else f"{step.action} {rules.notation.tile(step.tile)}"
        for step in growth_of(rules, board, rack, play)
    ]


def test_anchors_and_the_tiles_that_they_allow():
    position = position_after(lexicon_of(WORDS), "scrabble", "8H RE")
    survey = Survey(position.rules, position.board)
    assert sorted(survey.anchors) == [97, 98, 111, 114, 127, 128]

    def allowed(square, axis):
        return "".join(map(position.rules.notation.tile, survey.tiles_allowed(square, axis)))

    assert [allowed(111, 1), allowed(114, 1), allowed(127, 0)] == ["AI", "D", "E"]
    assert (allowed(97, 0), len(allowed(111, 0)), allowed(112, 0)) == ("", 26, "")


def test_a_play_grows_leftwards_turns_and_grows_rightwards():
    assert steps_of("scrabble", "8H RE", "CA?", "CAREs") == [
        *("read E", "read R", "place A", "place C", "turn", "place s")
    ]


def test_a_jumble_is_laid_from_first_to_last():
    assert steps_of("clabbers", "8H RE", "D", "DRE") == ["place D", "read R", "read E"]


class Watched:
    """A graph's cells, which note the order in which they are read."""

    def __init__(self, cells):
        self.cells, self.reads = cells, []

    def __getitem__(self, position):
        self.reads.append(position)
        return self.cells[position]


@pytest.mark.parametrize("game", ["scrabble", "upwords-house"])
def test_the_steps_are_the_states_that_the_generator_visits(game):
    position = position_after(lexicon_of(WORDS), game, "5E RE", rack="SCAREA")
    rules = Rules(position.rules.game, position.rules.lexicon)
    gaddag = rules.vocabulary.gaddag
    cells = Watched(gaddag.cells)
    rules.vocabulary.gaddag = replace(gaddag, cells=cells)
    plays = list_plays(rules, position.board, position.rack)
    assert len(plays) > 10
    for play in plays:
        state, reads = gaddag.root, iter(cells.reads)
        for label in growth_of(position.rules, position.board, position.rack, play)[-1].path:
            state = gaddag.turn(state) if label == TURN else gaddag.step(state, label)
            assert state in reads
        assert gaddag.ends_word(state)


@pytest.mark.parametrize("board", ["8H:RE", "1A:ERA 3A:AS", "15M:ARE 13N:AS 12N:S"])
def test_watched_searches_find_every_play_by_its_own_steps(board):
    position = from_link(lexicon_of(WORDS), {"game": "scrabble", "board": board, "rack": "SCAREA"})
    rules, rack, grown = position.rules, position.rack, set()
    for line in Survey(rules, position.board).lines():
        for anchor in line.anchors:
            steps, found, dead_ends = watch_search(rules.vocabulary.gaddag, line, rack, anchor)
            by_path = {step.path: step for step in steps}
            assert len(by_path) == len(steps)
            for end in dead_ends:
                assert [path for path in [*by_path, *found] if path.startswith(end)] == [end]
            for path in found:
                grown.add(tuple(by_path[path[: at + 1]] for at in range(len(path))))
    plays = list_plays(rules, position.board, rack)
    assert {tuple(growth_of(rules, position.board, rack, play)) for play in plays} <= grown

    def placed(steps):
        return frozenset((step.square, step.tile) for step in steps if step.action == "place")

    assert {*map(placed, grown)} == {frozenset(play.tiles) for play in plays} != set()
