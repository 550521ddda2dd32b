import pytest

from support.games import position_after
from support.lexicons import lexicon_of, tile_set_of
from tiletalk import ListedPlay, TiletalkError, find_plays
from tiletalk.engine.rules import Position, all_games, dump_position, load_json, parse_position

WORDS = lexicon_of("at cat cats quit")


def rows(size, first_row="", fill="."):
    return [first_row + fill * (size - len(first_row)), *[fill * size] * (size - 1)]


def test_plays_are_listed_as_plain_records_best_first():
    plays = find_plays(WORDS, {"game": "scrabble", "rack": "a?", "other": 1})
    assert len(plays) == 4
    assert plays[0] == ListedPlay(((6, 7, "A"), (7, 7, "t")), "At", 2, "H7")
    assert [play.notation for play in plays] == ["H7", "8G", "8H", "H8"]
    assert find_plays(WORDS, {"game": "scrabble", "rack": "A?"}, top=2) == plays[:2]


def test_the_cube_puts_the_layer_first():
    best = find_plays(WORDS, {"game": "scrabble-3d", "rack": "AT"})[0]
    assert (best.tiles, best.notation) == (((6, 7, 7, "A"), (7, 7, 7, "T")), "VII 8H through")


@pytest.mark.parametrize("game", [game.name for game in all_games()])
def test_an_empty_rack_has_no_plays_and_a_position_is_read_back(game):
    start = position_after(WORDS, game, rack="Q")
    stack = [(5, 16)] * start.rules.game.max_height
    board = start.board.place(
        [(0, 2 + 64 * bool(start.rules.tile_set.blanks)), *stack, (len(start.board.tiles) - 2, 0)]
    )
    position = Position(start.rules, board, start.rack)
    assert parse_position(WORDS, dump_position(position)) == position
    assert find_plays(WORDS, dump_position(position) | {"rack": ""}) == []


def test_a_board_with_a_phony_and_too_many_of_a_tile_is_solved():
    position = {"game": "scrabble", "board": rows(15, "ZZZZ.CAT"), "rack": "S"}
    assert [play.word for play in find_plays(WORDS, position)] == ["CATS"]


def test_keys_and_the_game_are_read_in_either_case():
    position = {"Game": "Super Scrabble", "BOARD": rows(21, "CAT"), "Rack": "S", "word": "CATS"}
    assert [play.word for play in find_plays(WORDS, position)] == ["CATS"]


@pytest.mark.parametrize("rack", ["QIT", "[QU]IT", "[qu]it", "qit"])
def test_qu_may_be_written_either_way(rack):
    best = find_plays(WORDS, {"game": "upwords", "rack": rack})[0]
    assert (best.word, best.score, best.tiles[0][2]) == ("QUIT", 8, "QU")


@pytest.mark.parametrize(
    ("faces", "word", "row", "rack", "played"),
    [
        (["A", "C", "CH", "H"], "cha", "[ch]", "a", "chA"),
        (["A", "C", "CH", "H"], "[c]ha", "CH", "?", "[C]Ha"),
        (["I", "İ", "K"], "ıik", "ıi", "k", "ıiK"),
        (["Σ", "Ω"], "σως", "ΣΩ", "?", "ΣΩσ"),
        (["ا", "ب"], "اب", "[?ا]", "?", "?ا?ب"),
        (["1", ".", "?"], "1.?", "[?1][.]", "[?]", "?1.?"),
        (["É", "T"], "été", "E\u0301T", "e\u0301", "ÉTÉ"),
    ],
)
def test_any_lists_tiles_can_be_written(faces, word, row, rack, played):
    lexicon = lexicon_of([word], tile_set_of(faces))
    position = position_after(lexicon, "scrabble", f"1A {row}", rack=rack)
    fields = dump_position(position)
    assert parse_position(lexicon, fields) == position
    assert played in [play.word for play in find_plays(lexicon, fields)]


UPWORDS = {"game": "upwords", "board": rows(10, "AT")}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": "chess"}, "game: There is no game called “chess”. The games are scrabble, "),
        ({"game": "../tiles/english"}, "game: There is no game"),
        ({"game": None}, "game: This field is missing."),
        ({"game": ["scrabble"]}, "game: This must be a string."),
        ({"rack": None}, "rack: This field is missing."),
        ({"rack": "ABCDEFGH"}, "rack: A rack holds at most 7 tiles, not 8."),
        ({"rack": "A1"}, "rack: “1” is not a tile"),
        ({"rack": "A[B"}, "rack: “[” is not a tile"),
        ({"rack": "\ud800"}, "rack: '\\ud800' is not a tile"),
        ({"baord": rows(15)}, "baord: There is no such field. Did you mean “board”?"),
        ({**UPWORDS, "height": rows(10, "12", "0")}, "height: There is no such field."),
        ({"board": rows(15, "cat")}, "board: This has 3 blanks, and the bag has 2."),
        ({**UPWORDS, "board": rows(10, "At")}, "board: This has 1 blank, and the bag has 0."),
        ({"board": "AT"}, "board: This must be a list of 15 rows."),
        ({"board": rows(14)}, "board: This game needs 15 rows, not 14."),
        ({"board": [*rows(15)[1:], "..."]}, "board, row 15: A row has 15 squares in this game"),
        ({"board": [7] * 15}, "board, row 1: This must be a string."),
        ({"board": rows(15, "É")}, "board, row 1: “É” is not a tile"),
        ({"game": "scrabble-3d", "board": rows(15)}, "board, layer 1: This must be a list"),
        ({**UPWORDS, "rack": "?"}, "rack: This game has no blanks."),
        (
            {**UPWORDS, "heights": rows(10, "16", "0")},
            "heights, row 1, column B: A stack is 1 to 5",
        ),
        (
            {**UPWORDS, "heights": rows(10, "10", "0")},
            "heights, row 1, column B: A stack is 1 to 5",
        ),
        ({**UPWORDS, "heights": rows(10, "111", "0")}, "heights, row 1, column C: An empty"),
        ({**UPWORDS, "heights": rows(10, "1²", "0")}, "heights, row 1: A height is one digit."),
    ],
)
def test_a_bad_position_names_its_field(fields, message):
    with pytest.raises(TiletalkError) as error:
        find_plays(WORDS, {"game": "scrabble", "rack": "AT"} | fields)
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("text", ["{", "[]", "[" * 100_000, "1" * 5000, b'"\xff"'], ids=range(5))
def test_text_that_is_no_position_is_refused(text):
    with pytest.raises(TiletalkError):
        parse_position(WORDS, load_json(text))


def test_at_least_one_play_must_be_asked_for():
    with pytest.raises(TiletalkError, match="at least 1"):
        find_plays(WORDS, {"game": "scrabble", "rack": "AT"}, top=0)
