"""A site never volunteers an offensive word. No such word is written here: all come from lists."""

import gzip
import json
import random
import re
from dataclasses import replace
from html import unescape
from itertools import cycle, islice
from string import ascii_uppercase

import pytest

from support.lexicons import lexicon_of, tile_set_of
from support.matches import arranged
from support.requests import ask, draw
from tiletalk import TiletalkError, find_plays, resources, worker
from tiletalk.engine.lexicon import dump_snapshot, parse_snapshot
from tiletalk.engine.match.setup import Computer
from tiletalk.engine.movegen.moves import list_plays, sample_plays
from tiletalk.engine.rules import Board, Position, all_games, judge, letters_of, rules_for
from tiletalk.engine.strategy.advice import advice_for
from tiletalk.engine.strategy.opponent import choose_move
from tiletalk.sources.hiding import hide_words

PETS = "cat cats act acts cast scat at as ta tas sat"


@pytest.fixture(scope="module")
def lexicon(eowl):
    """As the browser opens it."""
    return parse_snapshot(dump_snapshot(hide_words(eowl)[0], packed=False), is_ours=True)


@pytest.fixture(scope="module")
def hidden(lexicon):
    return {lexicon.alphabet.spell(word) for word in lexicon.hidden}


def words_in(text):
    """Each run of letters, in the markup too, and each that tiles or pieces spell side by side."""
    text = re.sub(r"base64,[\w+/=]+", "", text)  # A font.
    attributes = re.findall(r'="([^"]*)"', text)
    text = unescape(re.sub(r"</?(?:span|b|u|mark|bdi)\b[^>]*>\n?", "", text))
    text = re.sub(r'(?<="[A-Z])", ?"(?=[A-Z]")', "", text)
    return set(re.findall(r"\b[a-z]+\b", " ".join([text, *attributes]).lower()))


def jumbles(hidden, count):
    """Seeded racks, each of which spells a hidden word without being one."""
    chance = random.Random(0)
    words = chance.sample(sorted(word for word in hidden if 3 < len(word) < 8), 2 * count)
    racks = ("".join(chance.sample(word, len(word))) for word in words)
    return [*islice(((r, w) for r, w in zip(racks, words, strict=True) if r not in hidden), count)]


def test_no_page_or_export_of_a_site_has_a_hidden_word(eowl_files, hidden):
    shown = [name for name in eowl_files if name.endswith((".html", ".csv", ".json", ".svg"))]
    found = {name: words_in(eowl_files[name].decode()) & hidden for name in shown}
    assert len(shown) > 100
    assert len(hidden) > 500
    assert {name: words for name, words in found.items() if words} == {}


def test_no_live_answer_has_a_hidden_word(lexicon, hidden):
    finder = worker.figure_named("finder").defaults(lexicon)
    for number, (rack, word) in enumerate(jumbles(hidden, 20)):
        inputs, through = finder | {"q": rack}, word[1:3]
        rest = rack.replace(through[0], "", 1).replace(through[1], "", 1)
        assert word in ask(lexicon, "finder.as_text", inputs=inputs | {"unmask": "true"}).split()
        answers = [
            draw(lexicon, "anagrams", letters=rack),
            draw(lexicon, "finder", q=rack[1:] + "?"),
            ask(lexicon, "finder.more", inputs=inputs, group=0, start=0),
            ask(lexicon, "finder.as_text", inputs=inputs),
            ask(lexicon, "finder.as_csv", inputs=inputs, meanings={}),
            draw(lexicon, "middle", rack=rest, board=through),
        ]
        if number < 2:
            answers += [
                draw(lexicon, "plays", board="", rack=rack),
                draw(lexicon, "lookahead", board="", rack=rack, deals=10),
                draw(lexicon, "patterns", pattern=word[:2], affix="-s"),
            ]
        assert words_in(" ".join(answers)) & hidden <= {rest, rack[1:]}
        for other in neighbours(lexicon, word):
            card = ask(lexicon, "finder.card", entry=other)["html"]
            assert all(part in other for part in words_in(card) & hidden)  # Its paths show these.


def neighbours(lexicon, word):
    near = [*lexicon.find("anagram", word), word[1:], word[:-1]]
    return [one for one in near if lexicon.may_show(lexicon.alphabet.parse(one))]


def test_a_first_name_is_safe_on_the_cover(lexicon, hidden):
    assert words_in(draw(lexicon.unmasked, "anagrams", letters="Ginger")) & hidden
    assert not words_in(draw(lexicon, "anagrams", letters="Ginger")) & hidden


@pytest.mark.parametrize("game", [game.name for game in all_games()])
def test_the_computer_is_offered_every_play_but_those_that_make_a_hidden_word(game):
    every = lexicon_of(f"{PETS} quat quats")
    lexicon = replace(every, hidden=frozenset(map(every.alphabet.parse, ["cats", "ta", "quat"])))
    rules, open_rules = rules_for(game, lexicon), rules_for(game, every)
    board, parse = Board.empty(rules.game.grid), rules.tile_set.alphabet.parse

    def is_hidden(play):
        made = [letters_of(word.tiles) for word in judge(rules, board, play.tiles).words]
        # A jumble shows none of the words that make it valid, so one harmless anagram will do.
        enough = any if rules.vocabulary.order_matters else all
        behind = ([word in lexicon.hidden for word in rules.words_behind(one)] for one in made)
        return not lexicon.hidden.isdisjoint(made) or any(map(enough, behind))

    board = board.place(list_plays(rules, board, parse("act"), 1)[0].tiles)
    for rack in (parse("ast"), parse("quat")):
        plays = list_plays(open_rules, board, rack, 10_000)
        allowed = [play for play in plays if not is_hidden(play)]
        assert 0 < len(allowed) < len(plays)
        assert list_plays(rules, board, rack, 10_000) == allowed
        assert list_plays(rules, board, rack, 1) == allowed[:1]
        assert not any(
            map(is_hidden, sample_plays(Position(rules, board, rack), 50, random.Random(0).choice))
        )


def test_no_move_of_the_computer_and_no_hint_is_a_hidden_word(lexicon, hidden):
    computers = cycle([Computer(strength=100), Computer(expert=True), Computer()])
    for (rack, _), computer in zip(jumbles(hidden, 30), computers, strict=False):
        match = arranged(lexicon, rack.upper(), computer=computer)
        advice, turn = advice_for(match, match.state), match.after(choose_move(match)).turns[0]
        plays = [move.play for move in (turn, advice.best, advice.top) if move and move.play]
        assert plays
        assert lexicon.hidden.isdisjoint(play.word for play in plays)


def test_a_masked_word_is_counted_and_what_was_typed_is_shown(tmp_path):
    (tmp_path / "own.txt").write_text("CAST,\r\nscat\r\nunheard of", "utf-16")
    lexicon, line = hide_words(lexicon_of(PETS), tmp_path / "own.txt")
    inputs = worker.figure_named("finder").defaults(lexicon) | {"mode": "anagram", "q": "cast"}
    assert line == "Hiding 2 words that may offend."
    assert ask(lexicon, "finder.as_text", inputs=inputs).split() == ["acts", "cast", "cats", "••••"]
    assert lexicon.find("anagram", "cast") == ["acts", "cast", "cats", "scat"]
    position = {"game": "scrabble", "rack": "CAST"}
    assert find_plays(lexicon, position) == find_plays(lexicon_of(PETS), position)
    assert not hide_words(lexicon, False)[0].hidden
    assert not parse_snapshot(dump_snapshot(lexicon)).hidden
    with pytest.raises(TiletalkError, match="Cannot read"):
        hide_words(lexicon, tmp_path / "missing.txt")


def test_harmless_words_are_not_hidden(lexicon):
    harmless = ["kumquat", "welfare", "ho", "ky", "assess", "spices", "butter", "testing"]
    assert all(lexicon.may_show(lexicon.alphabet.parse(word)) for word in harmless)


@pytest.mark.parametrize(("language", "accented"), [("fr", ""), ("es", "Ñ"), ("de", "ÄÖÜ")])
def test_another_language_has_its_own_list(language, accented):
    public = json.loads(gzip.decompress(resources.built("offensive.json.gz").read_bytes()))
    words = [word for word in public[language] if re.fullmatch("[a-z]{2,15}", word)]
    lexicon = lexicon_of([*words, "zz"], tile_set_of(ascii_uppercase + accented))
    assert hide_words(lexicon)[0].showable() == [lexicon.alphabet.parse("zz")]


def test_the_build_says_when_it_has_no_list_for_a_language():
    greek = lexicon_of("αβ βα", tile_set_of("ΑΒΓ"))
    assert "no list of offensive words" in hide_words(greek)[1]
