"""The computer's strength and tactics, and whole games against itself."""

from collections import Counter
from statistics import mean

import pytest

from support.lexicons import lexicon_of
from support.matches import arranged, play, self_play
from tiletalk.engine.match.record import dump_match, parse_match
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.match.turns import Challenge, Exchange, Pass, Place, Reclaim
from tiletalk.engine.movegen import list_plays
from tiletalk.engine.rules import Play, all_games, judge, rack_tile
from tiletalk.engine.strategy.advice import advice_for
from tiletalk.engine.strategy.knowledge import known_words
from tiletalk.engine.strategy.opponent import choose_move, nearest, prepare
from tiletalk.engine.tiles import BLANK

WORDS = lexicon_of("at cat cats tax retains zax")


def choice(rack, settings=None, words=WORDS, **table):
    """What the computer does, at full strength unless told: a word, tiles to exchange or a move."""
    computer = Computer(**{"strength": 100, **(settings or {})})
    match = arranged(words, rack, computer=computer, **table)
    move = choose_move(match)
    if isinstance(move, Exchange):
        return "-" + match.rules.notation.rack(move.tiles)
    return (
        match.rules.notation.word(match.after(move).turns[0].play.word)
        if isinstance(move, Place)
        else move
    )


@pytest.mark.parametrize(("strength", "score"), [(100, 22), (95, 22), (75, 16), (10, 16)])
def test_strength_picks_the_score_nearest_its_share_of_the_best(strength, score):
    plays = [Play(points, (), b"", range(0)) for points in (22, 16)]
    assert nearest(plays, strength).score == score


def test_by_default_it_aims_at_seventy_percent_and_a_hint_at_the_best():
    match = arranged(WORDS, "CATXZSE", computer=Computer())
    assert match.after(choose_move(match)).totals[0] == 20  # Of 38 for ZAX. CATS is 12.
    assert advice_for(match, match.state).best.score == 38


def test_a_vocabulary_is_a_seeded_share_with_short_words_first(eowl):
    tenth = known_words(eowl, 10, "1")
    longest = max(map(len, tenth))
    assert len(tenth) == 12_877
    assert tenth >= {word for word in eowl.words if len(word) < longest}
    assert tenth < known_words(eowl, 11, "1")
    assert tenth != known_words(eowl, 10, "2")


def test_by_vocabulary_it_takes_the_best_play_whose_words_it_all_knows():
    settings = {"by_vocabulary": True, "exchange_below": 0}
    assert choice("RETAINS", settings) == "RETAINS"
    assert choice("RETAINS", settings | {"strength": 80}) == "AT"
    words = lexicon_of("so cats")
    assert choice("SO", settings, words, board=["8H CAT"]) == "SO"
    assert choice("SO", settings | {"strength": 50}, words, board=["8H CAT"], bag="") == Pass()


def test_under_ten_it_takes_a_blank_back_or_else_exchanges():
    poor = {"board": ["8H CaT"], "reclaiming": True}
    assert choice("ASUUUVV", **poor) == Reclaim(113)
    assert choice("ASUUUVV", board=["8H CaT"]) == "-UUV"
    assert choice("ASUUUVV", {"reclaim_below": 0}, **poor) == "-UUV"
    assert choice("ASUUUVV", {"reclaim_below": 5, "exchange_below": 5}, **poor) == "CaTS"
    assert choice("ATQVIO?", {"blank_worth": 100}) == "-Q"
    assert choice("CATUUVV") == "CAT"  # Exactly 10.
    assert choice("ATUUVVW", game="upwords") == "-U"


def test_with_no_play_and_no_exchange_it_passes():
    assert choice("VVVVVVV", bag="EEEEEE") == Pass()
    assert choice("ATVVVVV", bag="EEEEEE") == "AT"


def test_a_blank_is_kept_unless_it_gains_enough():
    assert choice("CAT?VVV") == "CAT"
    assert choice("RETAIN?") == "RETAINs"
    for worth, word in [(19, "AT"), (18, "ZAx")]:
        assert choice("ZAT?VVV", {"blank_worth": worth, "exchange_below": 0}) == word
    assert choice("ZA?VVVV") == "ZAx"


def test_with_the_bag_empty_it_goes_out_if_it_can():
    words = lexicon_of("ax tax taxi zap zaps is")
    table = {"words": words, "board": ["8H ZAP"], "bag": ""}
    assert choice("S?", {"strength": 10}, **table) == "iS"
    assert choice("S?", {"goes_out": False}, **table) == "ZAPS"
    assert choice("S?", **table | {"bag": "E"}) == "ZAPS"


def test_it_challenges_only_phonies():
    match = arranged(WORDS, "CAT", challenges=True)
    assert choose_move(play(match, "8H TAC")) == Challenge()
    assert choose_move(play(match, "8H CAT")) != Challenge()


def test_out_of_time_it_still_moves(eowl):
    match = arranged(eowl, "AEINR??", game="clabbers", computer=Computer(exchange_below=0))
    assert isinstance(choose_move(match, seconds=0), Place)


@pytest.mark.parametrize("game", ["scrabble", "clabbers", "upwords-house"])
def test_a_floor_leaves_out_only_the_plays_below_it(eowl, game):
    match = self_play(eowl, game, 1, turns=3)
    prepare(match)
    rack = match.state.rack[:5] + bytes([BLANK] * match.rules.tile_set.blanks)[:1]
    plays = list_plays(match.rules, match.state.board, rack)
    floor = plays[20].score
    high = list_plays(match.rules, match.state.board, rack, floor=floor)
    assert high == [play for play in plays if play.score >= floor]


@pytest.mark.parametrize("by_vocabulary", [False, True])
def test_the_mean_score_rises_with_strength(eowl, by_vocabulary):
    def mean_score(strength):
        computers = [Computer(strength, by_vocabulary)] * 2
        games = (self_play(eowl, "scrabble", seed, computers, turns=12) for seed in range(4))
        return mean(sum(match.totals) for match in games)

    assert mean_score(10) < mean_score(40) < mean_score(100)


def check_whole_game(lexicon, match):
    rules, state = match.rules, match.state
    assert match.is_over
    covered, sums = Counter(), list(match.adjustments)
    for turn in match.turns:
        if isinstance(turn.move, Place):
            board = turn.before.board
            sums[turn.seat] += judge(rules, board, turn.move.tiles, turn.before.rack).play.score
            covered.update(board.tiles[at] for at, _ in turn.move.tiles if board.heights[at])
        board = turn.after.board
        tops = [rack_tile(tile) for at, tile in enumerate(board.tiles) if board.heights[at]]
        held = Counter(turn.after.bag + b"".join(turn.after.racks))
        assert held + Counter(tops) + covered == Counter(rules.bag)
    assert match.totals == sums
    assert parse_match(lexicon, dump_match(match)).state == state


@pytest.fixture(scope="module")
def short_words(eowl_words):
    """Few enough to play many games in little time."""
    return lexicon_of([word for word in eowl_words if len(word) <= 4][::5])


@pytest.mark.parametrize("game", [game.name for game in all_games()])
def test_the_computer_plays_itself_to_the_end(eowl, short_words, game):
    is_slow = game in ("super-scrabble", "scrabble-3d", "clabbers")
    if not is_slow:
        check_whole_game(eowl, self_play(eowl, game, 0))
    for seed in (2, 3) if is_slow else range(1, 7):
        computers = [Computer(100 - 25 * seat, seat == 1) for seat in range(2 + seed % 3)]
        rules = {"challenges": seed % 2 == 0, "reclaiming": seed > 2}
        check_whole_game(short_words, self_play(short_words, game, seed, computers, **rules))


@pytest.mark.parametrize("game", ["scrabble", "upwords"])
def test_a_game_ends_even_if_no_word_can_be_made(game):
    words = lexicon_of("zzzzzz")
    check_whole_game(words, self_play(words, game, 1))
