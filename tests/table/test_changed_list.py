"""A game outlives the word list that it was played on."""

import json

import pytest

from support.lexicons import lexicon_of, tile_set_of
from support.matches import WORD_LIST, play, self_play
from tiletalk import TiletalkError
from tiletalk.engine.match.commentary import describe_list_change, describe_turn
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Player, Setup
from tiletalk.engine.match.turns import Challenge, Pass
from tiletalk.engine.rules import all_games
from tiletalk.engine.strategy.opponent import choose_move
from tiletalk.engine.tiles import Alphabet, TileSet
from tiletalk.figures.play.view import view_of

WORDS = lexicon_of(WORD_LIST.read_text())
OTHER = lexicon_of("tgse mix")
DEALT = Match.deal(WORDS, Setup("scrabble", "1", (Player("Ann"), Player("Bob")), challenges=True))
"""Ann has TGSEMWO, and Bob IYELXIA."""


def as_version_1(match):
    record = json.loads(dump_match(match)) | {"version": 1}
    record.pop("tiles", None)
    for move in record["moves"]:
        for name in ("word", "score", "backwards", "phonies"):
            move.pop(name, None)
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def told(match):
    return [describe_turn(match, turn) for turn in match.turns]


def own_tiles(faces, counts, words="ab ba aa abba bad dab add"):
    values = tuple(range(1, len(faces) + 1))
    return lexicon_of(words, TileSet(Alphabet(tuple(faces)), values, counts, origin="derived"))


@pytest.mark.parametrize("game", [game.name for game in all_games()])
def test_a_game_replays_on_a_list_that_has_none_of_its_words(game):
    match = self_play(WORDS, game, 2, turns=16)
    reopened = parse_match(OTHER, dump_match(match))
    assert reopened.turns == match.turns
    assert dump_match(reopened) == dump_match(match)
    assert parse_match(OTHER, as_version_1(match)).state == match.state


def test_the_change_is_told_until_a_person_moves_and_only_new_moves_are_checked():
    match = play(Match.deal(WORDS, Setup("scrabble", "1")), "8H MEOW")
    assert describe_list_change(parse_match(WORDS, dump_match(match))) == ""
    match = parse_match(OTHER, dump_match(match))
    with pytest.raises(TiletalkError, match="MA is not a word"):
        play(match, "H9 A")
    match = parse_match(OTHER, dump_match(play(match, "H9 IX")))
    assert describe_list_change(match).startswith("The word list has changed.")
    assert describe_list_change(match.after(Pass())) == ""


@pytest.mark.parametrize("word", ["TGSE", "MEOW"])
def test_a_challenge_keeps_its_outcome_though_the_new_list_would_reverse_it(word):
    match = play(DEALT, f"8H {word}").after(Challenge())
    assert told(parse_match(OTHER, dump_match(match))) == told(match)


def test_a_new_challenge_is_judged_by_the_new_list():
    match = parse_match(OTHER, dump_match(play(DEALT, "8H MEOW")))
    assert match.after(Challenge()).totals == [0, 0]


@pytest.mark.parametrize(("word", "following"), [("TGSE", "8H AXE"), ("MEOW", "8L S")])
def test_version_1_infers_a_challenge_from_the_moves_that_follow(word, following):
    match = play(play(DEALT, f"8H {word}").after(Challenge()), following)
    reopened = parse_match(OTHER, as_version_1(match))
    assert (told(reopened), reopened.state) == (told(match), match.state)
    assert "challenge" not in describe_list_change(reopened)


def test_version_1_says_where_a_challenge_cannot_be_told():
    text = as_version_1(play(DEALT, "8H MEOW").after(Challenge()).after(Pass()))
    assert told(parse_match(WORDS, text))[1] == "challenged MEOW in vain, and lost the turn"
    match = parse_match(OTHER, text)
    assert "challenge at move 2 ended was not saved" in describe_list_change(match)
    later = parse_match(OTHER, dump_match(match.after(Pass())))
    assert view_of(later)["moves"][1] == "Bob challenged MEOW off the board (outcome guessed)."


def test_version_1_knows_that_the_computer_challenges_only_phonies():
    match = play(Match.deal(WORDS, Setup("scrabble", "1", challenges=True)), "8H TGSE")
    reopened = parse_match(OTHER, as_version_1(match.after(Challenge())))
    assert told(reopened)[1] == "challenged TGSE off the board"


@pytest.mark.parametrize("game", ["scrabble", "clabbers", "upwords-house"])
@pytest.mark.parametrize(
    "later",
    [
        own_tiles("ABD", (9, 3, 5)),
        own_tiles("ABCD", (5, 5, 1, 5)),
        own_tiles("AB", (5, 5), "ab ba aa abba"),
    ],
    ids=["counts", "one more letter", "one letter fewer"],
)
def test_a_game_keeps_its_tiles_when_those_of_the_list_change(game, later):
    match = self_play(own_tiles("ABD", (5, 5, 5)), game, 1, turns=6)
    reopened = parse_match(later, dump_match(match))
    assert reopened.turns == match.turns
    reopened.rules.vocabulary.build_index()
    for _ in range(4):
        reopened = reopened.after(choose_move(reopened, 600))
    assert any(turn.play for turn in reopened.turns[6:])
    assert parse_match(later, dump_match(reopened)).turns == reopened.turns


def test_version_1_goes_on_with_its_racks_when_its_tile_set_is_lost():
    match = self_play(own_tiles("ABD", (5, 5, 5)), "scrabble", 1, turns=6)
    later = own_tiles("ABCD", (9, 3, 1, 5))
    reopened = parse_match(later, as_version_1(match))
    assert told(reopened) == told(match)
    assert reopened.rules.notation.rack(reopened.state.rack) == (
        match.rules.notation.rack(match.state.rack)
    )
    assert "past scores may differ" in describe_list_change(reopened)
    reopened = reopened.after(choose_move(reopened, 600))
    assert parse_match(later, dump_match(reopened)).state == reopened.state


@pytest.mark.parametrize("write", [dump_match, as_version_1])
def test_a_game_in_another_alphabet_cannot_go_on(write):
    with pytest.raises(TiletalkError, match="another list, “Word list”, and cannot go on"):
        parse_match(lexicon_of("αβ", tile_set_of("ΑΒ")), write(DEALT))
