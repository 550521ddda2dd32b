"""What each move does, and how games end."""

import pytest

from support.lexicons import lexicon_of
from support.matches import arranged, play
from tiletalk import TiletalkError
from tiletalk.engine.match.commentary import describe_ending, describe_turn
from tiletalk.engine.match.gcg import write_gcg
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Player, Setup
from tiletalk.engine.match.turns import Challenge, Exchange, Pass, Reclaim
from tiletalk.engine.tiles import Alphabet, TileSet

WORDS = lexicon_of("at cat cats act retains ta")


def rack(match, seat):
    return match.rules.notation.rack(match.state.racks[seat])


def exchange(match, text):
    return match.after(Exchange(match.rules.notation.parse_rack(text)))


def passes(match, count):
    for _ in range(count):
        assert not match.is_over
        match = match.after(Pass())
    return match


def test_a_seed_deals_the_same_tiles_in_every_release():
    def deal(game, seed):
        match = Match.deal(WORDS, Setup(game, seed))
        return rack(match, 0), rack(match, 1)

    assert deal("scrabble", "1") == ("TGSEMWO", "IYELXIA")
    assert deal("upwords", "żółw") == ("CGLUAIA", "USCOI[QU]N")


def test_a_bag_too_small_to_deal_says_so():
    nothing = TileSet(Alphabet(("A", "B")), (1, 1), (0, 0), origin="listed")
    with pytest.raises(TiletalkError, match=r"too small to deal: 2 players need 14 tiles.* 2\."):
        Match.deal(lexicon_of("ab", nothing), Setup("scrabble", "1"))


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("A", "2 to 4"),
        ("ABCDE", "2 to 4"),
        ("AA", "different name"),
        (["A", " "], "not only spaces"),
        (["A", "B\n>A: forged"], "line break"),
    ],
)
def test_bad_players_are_refused(names, message):
    with pytest.raises(TiletalkError, match=message):
        Setup("scrabble", "1", tuple(map(Player, names)))


def test_an_exchange_draws_before_it_returns_and_needs_seven_in_the_bag():
    after = exchange(arranged(WORDS, "QQQQQQQ", bag="EEEEEEE"), "QQQQQQQ")
    assert (rack(after, 0), after.state.seat) == ("EEEEEEE", 1)
    assert after.rules.notation.rack(after.state.bag) == "QQQQQQQ"
    with pytest.raises(TiletalkError, match="too few"):
        exchange(arranged(WORDS, "QQQQQQQ", bag="EEEEEE"), "Q")
    with pytest.raises(TiletalkError, match="not on the rack"):
        exchange(arranged(WORDS, "QAAAAAA"), "QQ")


def test_upwords_exchanges_one_tile():
    match = arranged(WORDS, "ABCDEFG", game="upwords", bag="Z")
    assert rack(exchange(match, "A"), 0) == "BCDEFGZ"
    with pytest.raises(TiletalkError, match="one tile, not 2"):
        exchange(match, "AB")


def test_going_out_gains_what_the_others_lose():
    match = play(arranged(WORDS, "CAT", "QV", "Z?", bag=""), "8H CAT")
    assert match.totals == [10 + 24, -14, -10]
    assert describe_ending(match) == ("Ann won with 34 points.", "Ann went out.")
    with pytest.raises(TiletalkError, match="over"):
        match.after(Pass())


def test_six_scoreless_turns_end_scrabble():
    match = play(passes(arranged(WORDS, "??A", "QV", bag=""), 2), "8H at")
    match = passes(match, 3)
    assert match.is_over
    assert match.totals == [-1, -14]


def test_upwords_ends_when_all_pass_in_turn_and_each_tile_costs_five():
    match = passes(arranged(WORDS, "CAT", "QV", "Z", game="upwords"), 2)
    match = passes(exchange(match, "Z"), 3)
    assert (match.is_over, match.totals) == (True, [-15, -10, -5])
    assert play(arranged(WORDS, "CAT", "QV", game="upwords", bag=""), "5E CAT").totals == [6, -10]


def test_a_phony_needs_agreement_outside_challenge_mode():
    match = arranged(WORDS, "CAT")
    with pytest.raises(TiletalkError, match="TAC is not a word"):
        play(match, "8H TAC")
    assert play(match, "8H TAC", agreed=True).totals == [10, 0]
    with pytest.raises(TiletalkError, match="no play to challenge"):
        play(match, "8H CAT").after(Challenge())


def test_a_play_challenged_off_leaves_no_trace():
    before = arranged(WORDS, "RETAINS", challenges=True)
    phony = play(before, "8H SNIATER")
    assert phony.totals == [66, 0]
    after = phony.after(Challenge())
    for part in ("board", "bag", "racks", "scores"):
        assert getattr(after.state, part) == getattr(before.state, part)
    assert after.player.name == "Bob"
    assert describe_turn(after, after.turns[1]) == "challenged SNIATER off the board"


def test_a_failed_challenge_costs_the_turn_and_an_unchallenged_phony_stays():
    match = arranged(WORDS, "CAT", challenges=True)
    lost = play(match, "8H CAT").after(Challenge())
    assert (lost.totals, lost.player.name, lost.open_to_challenge) == ([10, 0], "Ann", None)
    assert play(match, "8H TAC").after(Pass()).totals == [10, 0]


def test_the_play_that_goes_out_can_still_be_challenged():
    match = arranged(WORDS, "CAT", "QS", bag="", challenges=True)
    phony = play(match, "8H TAC")
    assert not phony.is_over
    assert not phony.after(Challenge()).is_over
    assert phony.after(Pass()).totals == [21, -11]
    assert play(match, "8H CAT").after(Challenge()).totals == [21, -11]
    with pytest.raises(TiletalkError, match="let it stand"):
        play(play(match, "8H CAT"), "8K S")


def test_a_blank_is_taken_back_only_under_the_house_rule():
    match = arranged(WORDS, "AS", board=["8H CaT"], reclaiming=True).after(Reclaim(113))
    assert (rack(match, 0), match.player.name) == ("?S", "Ann")
    assert play(match, "8K S").totals == [6, 0]
    for refusing in (
        arranged(WORDS, "AS", board=["8H CaT"]),
        arranged(WORDS, "ES", board=["8H CaT"], reclaiming=True),
    ):
        with pytest.raises(TiletalkError, match="no blank"):
            refusing.after(Reclaim(113))


def test_undo_goes_back_to_the_last_move_of_a_person():
    start = Match.deal(WORDS, Setup("scrabble", "1"))
    assert start.undone() is None
    assert passes(start, 4).undone() == passes(start, 2)


@pytest.mark.parametrize("word", ["MEOW", "TGSE"])
def test_undo_leaves_a_settled_challenge_alone(word):
    start = Match.deal(lexicon_of("meow"), Setup("scrabble", "1", challenges=True))
    settled = play(start, f"8H {word}").after(Challenge())
    assert settled.undone() is None
    assert passes(settled, 2).undone().turns[:2] == settled.turns


def test_gcg_has_every_kind_of_event():
    match = arranged(WORDS, "CAT?VVV", "QUSSUUA", bag="EEEEEEEEEE", challenges=True)
    match = play(play(match, "8H CaT"), "H9 UU").after(Challenge())
    match = play(exchange(match, "V"), "8K S").after(Challenge())
    lines = write_gcg(passes(match, 5)).splitlines()
    assert lines[:9] == [
        "#character-encoding UTF-8",
        "#player1 Ann Ann",
        "#player2 Bob Bob",
        ">Ann: ACTVVV? 8H CaT +8 8",
        ">Bob: AQSSUUU H8 .UU +5 5",
        ">Bob: AQSSUUU -- -5 0",
        ">Ann: AEEEVVV -V +0 8",
        ">Bob: AQSSUUU 8H ...S +5 5",
        ">Ann: AEEEEVV - +0 8",
    ]
    assert lines[-2:] == [">Ann: AEEEEVV (AEEEEVV) -13 -5", ">Bob: AQSUUUV (AQSUUUV) -19 -14"]


def test_gcg_writes_going_out_as_one_event():
    match = play(arranged(WORDS, "CAT", "QV", bag="", challenges=True), "8H CAT").after(Pass())
    assert write_gcg(match).splitlines()[3:] == [">Ann: ACT 8H CAT +10 10", ">Ann: (QV) +28 38"]
    with pytest.raises(TiletalkError, match="two-player Scrabble"):
        write_gcg(arranged(WORDS, game="upwords"))


def test_gcg_ends_an_unfinished_game_with_both_racks():
    match = play(arranged(WORDS, "CATS", "QV?", bag="EEE"), "8H CAT")
    assert write_gcg(match).splitlines()[4:] == ["#rack1 EEES", "#rack2 QV?", "#incomplete QV?"]


def test_gcg_takes_points_off_with_a_minus_sign_even_at_zero():
    match = play(arranged(WORDS, "??", "Q", bag="", challenges=True), "8H zz").after(Challenge())
    lines = write_gcg(passes(match, 5)).splitlines()
    assert lines[3:5] == [">Ann: ?? 8H zz +0 0", ">Ann: ?? -- -0 0"]
    assert lines[-2:] == [">Ann: ?? (??) -0 0", ">Bob: Q (Q) -10 -10"]
