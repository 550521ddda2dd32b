"""The word finder's drawing and requests."""

import csv
import json
import re
from html import unescape

import pytest

from support.lexicons import lexicon_of
from support.requests import ask, draw
from tiletalk import TiletalkError, worker
from tiletalk.engine.work import finish
from tiletalk.figures.finder import own_list
from tiletalk.figures.finder.figure import FIGURE
from tiletalk.figures.finder.results import FIRST_SCREEN

CATS = lexicon_of("act at cat cats cot scat tact")


def inputs_of(lexicon, **settings):
    return FIGURE.defaults(lexicon) | settings


def words_in(html):
    found = re.findall(r'class="word">(.*?)</button>', html, re.S)
    return [re.sub("<.*?>", "", word) for word in found]


@pytest.mark.parametrize(
    "settings",
    [
        {"q": "aeinrst"},
        {"q": "aeilrs?", "through": "g", "fits": "??g*", "sort": "score"},
        {"mode": "contains", "q": "q", "without": "a", "with": "ii", "sort": "alphabet"},
        {"mode": "pattern", "q": "*", "length": "7", "sort": "probability", "top": "700"},
    ],
)
def test_the_page_and_its_downloads_have_the_words_of_the_library_in_its_order(sample, settings):
    inputs = inputs_of(sample, **settings)
    names = {"through": "through", "fits": "fits", "with_": "with", "without": "without"}
    asked = {key: inputs[name] for key, name in names.items()}
    asked |= {"length": inputs["length"], "sort": inputs["sort"], "top": inputs["top"] or None}
    expected = sample.find(inputs["mode"], inputs["q"], **asked)
    assert expected

    def continued(button):
        place = {"group": int(button[1]), "start": int(button[2])}
        return ask(sample, "finder.more", inputs=inputs, **place)

    html, presses = draw(sample, "finder", **settings), 1
    while presses:
        html, presses = re.subn(r'data-group="(\d+)" data-start="(\d+)"', continued, html)
    assert words_in(html) == expected
    assert ask(sample, "finder.as_text", inputs=inputs).split() == expected
    rows = ask(sample, "finder.as_csv", inputs=inputs, meanings={}).splitlines()[1:]
    assert [row[0] for row in csv.reader(rows)] == expected


def test_a_large_answer_sends_its_first_screen_before_the_rest(sample):
    inputs = inputs_of(sample, q="aeinrst")
    arguments = json.dumps({"figure": "finder", "inputs": inputs, "element_id": "finder-1"})
    first, last = map(json.loads, worker.handle(sample, "draw", arguments))
    assert words_in(first["interim"]) == words_in(last["answer"])[:FIRST_SCREEN]
    assert "350 words" in first["interim"]


def test_a_word_shows_its_hooks_its_blank_which_scores_nothing_and_the_board():
    assert (
        '<small>s</small><button tabindex="-1" class="word">c<u title="a blank">a</u>'
        '<mark class="on-board" title="on the board">t</mark></button>'
        "<span><small>s</small><sub>4</sub>"
    ) in draw(CATS, "finder", q="c?", through="t")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"q": " "}, "Type some tiles"),
        ({"q": "cats", "top": "2"}, "2 words of 5, after"),
        ({"q": "act"}, "A hook makes CAT into CATS."),
        ({"mode": "check", "q": "tac"}, "“tac” is not in this list"),
        ({"mode": "check", "q": "cat", "without": "z", "fits": "*o*"}, "There is no such word"),
    ],
)
def test_the_page_says_why_words_are_missing(settings, said):
    assert said in " ".join(re.sub("<.*?>", "", draw(CATS, "finder", **settings)).split())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"mode": "prefix", "through": "a"}, r"“through” \(on the board\) needs a rack"),
        ({"length": "9-3"}, "“Length” cannot be 9-3"),
        ({"with": "a", "without": "a"}, "both “With” and “Without”"),
    ],
)
def test_a_bad_condition_is_named_as_its_control_is(settings, message):
    with pytest.raises(TiletalkError, match=message):
        draw(CATS, "finder", q="cat", **settings)


def test_hooks_are_set_apart_so_that_they_do_not_read_as_an_ending():
    assert "<small>s, y</small>" in draw(lexicon_of("lard lards lardy"), "finder", q="lard")


def test_a_card_leads_to_hooks_anagrams_and_paths():
    card = ask(CATS, "finder.card", entry="cat")
    assert words_in(card["html"]) == ["scat", "cats", "act"]
    paths = re.findall(r'<li class="tiles">.*?</li>', card["html"])
    assert [unescape(re.sub("<.*?>", "", path)) for path in paths] == ["C>AT", "AC>T", "TAC>"]
    assert card["reference"] is None


def told_of(name, data, **settings):
    """Return all that the page would say of a file."""
    settings = {"column": "", "fold_accents": False, "no_names": False} | settings
    try:
        snapshot = finish(own_list.read_file(CATS, name, settings, data=data, progress=None))
    except TiletalkError as error:
        return str(error)
    return " ".join(
        unescape(re.sub("<.*?>", "", own_list.report(CATS, name, data=snapshot))).split()
    )


@pytest.mark.parametrize(
    ("name", "data", "settings", "said"),
    [
        ("a.txt", b"word\nant\nbee\n", {}, "1 entry as a title or header: “word”."),
        ("a.csv", b"ant,an insect\nbee,another", {}, "To choose, use the menu “The words are in”."),
        ("a.csv", b"ant,1\nbee,2", {"column": "3"}, "use the menu “The words are in”."),
        ("a.json", b'{"a": ["ant"], "b": ["bee"]}', {}, "choose “Column 1” in the menu"),
        ("a.txt", "año\nniño\nsueño".encode("cp1252"), {}, "save it as UTF-8 and choose it again"),
        ("a.png", b"\x89PNG\0\0\0" * 50, {}, "Save it as UTF-8 text."),
        ("a.txt", "fête\nmère\n".encode(), {}, "real tiles, use the menu “Tile set”."),
        ("a.txt", "fête\nfete\nmère\n".encode(), {"fold_accents": True}, "2 words"),
        ("a.txt", b"ant\nbee\nCara\ndog", {}, "out, use “Leave out names”."),
        ("a.txt", b"ant\nbee\nCara\ndog", {"no_names": True}, "with a capital letter: “Cara”"),
        ("a.txt", b"ANT\nBEE", {"no_names": True}, "so “Leave out names” left none out"),
    ],
)
def test_what_is_said_of_a_file_names_the_controls_and_no_flag(name, data, settings, said):
    told = told_of(name, data, **settings)
    assert said in told
    assert "--" not in told
