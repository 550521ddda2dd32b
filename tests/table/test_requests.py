"""What the page is told, and what is kept from it."""

from dataclasses import replace

from support.lexicons import lexicon_of
from support.matches import arranged, laid, play
from support.sites import text_of
from tiletalk.figures.play import advice
from tiletalk.figures.play import requests as table
from tiletalk.figures.play.view import view_of

WORDS = lexicon_of("cat act at")


def shown(*racks, **options):
    return view_of(arranged(WORDS, *racks, **options), uncovered=True)


def test_challenge_mode_gives_no_phony_away():
    saved = shown("CAT")["saved"]
    assert table.preview(WORDS, saved, laid("TAC"))[1] == "if agreed"
    match = arranged(WORDS, "CAT", challenges=True)
    assert table.preview(WORDS, view_of(match)["saved"], laid("TAC")) == ("TAC: 10 points", "legal")
    assert table.words_at(WORDS, view_of(play(match, "8H CAT"))["saved"], 112) == ""


def test_clabbers_shows_the_real_words():
    html = table.words_at(WORDS, shown(game="clabbers", board=["8H TCa"])["saved"], 112)
    assert text_of(html.encode()) == "TCA stands for ACT CAT"


def test_a_stack_refuses_its_own_letter_and_a_sixth_tile():
    board = ["5E CAT", "5E A", "5E C", "5E A", "5E C"]
    view = shown("AZ", game="upwords", board=board)
    assert [tile["refused"] for tile in view["rack"]] == [[44, 45], [44]]


def test_the_computers_rack_is_among_the_unseen_tiles_even_on_its_turn():
    start = table.start(WORDS, {"game": "scrabble", "seed": "1"})
    view = table.move(WORDS, start["saved"], {"move": "pass"})
    assert (view["computer"], view["rack"]) == ("moves", start["rack"])
    assert "Rack:" not in view["panels"]["scores"]
    assert "86 in the bag, 7 on other racks" in view["panels"]["unseen"]


def test_a_shared_screen_is_sent_no_rack_until_its_player_asks_or_moves_again():
    covered = view_of(arranged(WORDS, "AS", "Q", board=["8H CaT"], reclaiming=True))
    assert (covered["rack"], covered["position"], covered["panels"]["offers"]) == ([], "", "")
    assert "on racks" in covered["panels"]["unseen"]
    assert len(table.resume(WORDS, covered["saved"], uncovered=True)["rack"]) == 2
    again = table.move(WORDS, covered["saved"], {"move": "reclaim", "square": 113})
    assert [tile["face"] for tile in again["rack"]] == ["", "S"]
    assert table.move(WORDS, again["saved"], {"move": "pass"})["isCovered"]


def test_a_hidden_word_is_shown_only_where_someone_played_it():
    words = replace(WORDS, hidden=frozenset([WORDS.alphabet.parse("cat")]))

    def saved(word, **options):
        return view_of(play(arranged(words, "CAT", **options), f"8H {word}"))["saved"]

    def looked_up(word):
        return text_of(table.words_at(words, saved(word, game="clabbers"), 112).encode())

    assert (looked_up("TCA"), looked_up("CAT")) == ("TCA stands for ACT", "CAT stands for ACT CAT")
    words = replace(words, hidden=frozenset(map(WORDS.alphabet.parse, ["cat", "act"])))
    assert "The play that was made" in advice.review(words, saved("CAT"), 0)


def test_a_finished_game_at_a_shared_screen_names_nobody_for_the_statistics():
    match = play(arranged(WORDS, "CAT", "Q", bag=""), "8H CAT")
    assert view_of(match, uncovered=True)["viewer"] == ""
