"""The Expert, and the hints and review that reason as it does."""

from dataclasses import replace

import pytest

from support.leaves import few_words, valuing
from support.lexicons import lexicon_of
from support.matches import arranged, play, self_play
from support.sites import text_of
from tiletalk import TiletalkError
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.results import dump_statistics, parse_statistics, result_of
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.match.turns import Challenge, Exchange, Place
from tiletalk.engine.strategy.opponent import choose_move
from tiletalk.figures.play import advice
from tiletalk.figures.play import requests as table
from tiletalk.figures.play.view import view_of

WORDS = valuing(lexicon_of("cat cats at"), S=8, Q=-13, V=-6)
EXPERT = Computer(expert=True)


def said(html):
    return text_of(html.encode())


def hint(*racks, **options):
    tiles, why = advice.hint(WORDS, view_of(arranged(WORDS, *racks, **options))["saved"])
    return "".join(tile["face"] for tile in tiles), said(why)


def test_it_keeps_a_good_tile_and_exchanges_bad_ones_unless_the_game_would_peter_out():
    assert len(choose_move(arranged(WORDS, "CATSEEE", computer=EXPERT)).tiles) == 3
    match = arranged(WORDS, "ATQVVS", computer=EXPERT)
    move = choose_move(match)
    assert isinstance(move, Exchange)
    assert set(match.rules.notation.rack(move.tiles)) - set("AT") == set("QV")
    assert isinstance(choose_move(replace(match, dealt=replace(match.dealt, scoreless=4))), Place)


def test_its_game_is_saved_and_it_has_a_rating_of_its_own():
    match = self_play(few_words(), "scrabble", 1, (EXPERT, Computer()))
    text = dump_match(match)
    assert parse_match(few_words(), text).setup == match.setup
    [result] = parse_statistics(dump_statistics([result_of(match, "2026-01-01T00:00:00Z")]))
    assert [player.name for player in result.players] == ["C0 (Expert)", "C1 (70%)"]


@pytest.mark.parametrize(("game", "people"), [("upwords", "A"), ("scrabble", "AB")])
def test_it_is_not_seated_where_there_are_only_scores(game, people):
    players = [{"name": name, "computer": None} for name in people]
    players.append({"name": "C", "computer": {"expert": True}})
    with pytest.raises(TiletalkError, match="has only scores"):
        table.start(WORDS, {"game": game, "seed": "1", "players": players})


def test_a_hint_says_why():
    word, why = hint("CATSEEE")
    assert word == "CAT"
    assert why.startswith(
        "This play keeps EEES (+8.0). "
        "CATS at H5 scores 2 more, but keeps EEE (+0.0): 6.0 worse in all."
    )
    word, why = hint("QVVSAT")
    assert (word, "Better still, exchange" in why) == ("AT", True)
    assert hint("QVS")[1].startswith("Exchange QV, which keeps S (+8.0).")


def test_with_three_players_a_hint_is_the_top_score():
    assert hint("CATSEEE", "A", "A") == ("CATS", "")


def test_the_review_sets_each_leave_beside_the_other():
    def review(*racks):
        match = play(arranged(WORDS, *racks), "8H CATS" if len(racks) < 3 else "8H AT")
        return said(advice.review(WORDS, view_of(match)["saved"], 0))

    row = review("CATSEEE")
    assert "played CATS at 8H 12 points, keeps EEE (+0.0)" in row
    assert "10 points, keeps EEES (+8.0): 6.0 better in all" in row
    assert review("CATSEEE", "A", "A").endswith("12 points, which is 8 more")


def test_the_review_offers_no_best_move_for_a_challenge_that_won():
    match = play(arranged(WORDS, "CATS", challenges=True), "8H TAC").after(Challenge())
    assert said(advice.review(WORDS, view_of(match)["saved"], 1)).endswith("off the board 0 points")


def test_the_review_offers_the_play_that_a_failed_challenge_gave_up():
    match = play(arranged(WORDS, "CATE", "SV", challenges=True), "8H CAT").after(Challenge())
    assert "CATS at 8H" in said(advice.review(WORDS, view_of(match)["saved"], 1))
