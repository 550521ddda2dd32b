"""Every name that release 1 made public, with what it gave then for the list in `1/words.txt`."""

import inspect
import json
import re
import shutil
from html import unescape
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

import tiletalk
from support import command
from support.sites import BASE_URL, broken_links, build_once, read_folder, serve, text_of

STORED = Path(__file__).parent / "1"
WORDS = STORED / "words.txt"
LINES = (STORED / "expressions.txt").read_text("utf-8").splitlines()
EXPRESSIONS = dict(zip(LINES[::2], map(str.strip, LINES[1::2]), strict=True))
LIST_FLAGS = {"--words", "--max-length", "--category", "--encoding"}


@pytest.fixture(scope="module")
def folder(run_folder):
    """The site of the folder that `init` made, with one more slide that tries each expression."""
    slides = run_folder / "released-slides"
    with FileLock(run_folder / "released-slides.lock"):
        if not slides.exists():
            shutil.copytree(STORED / "init", slides)
            body = "".join(f"<samp>{{{{ [{text}] }}}}</samp>\n\n" for text in EXPRESSIONS)
            (slides / "900-names.md").write_text(f"---\ntitle: Names\n---\n{body}")
    flags = ("--words", WORDS, "--slides", slides, "--base-url", BASE_URL)
    return build_once(run_folder, "released", *flags)


@pytest.fixture(scope="module")
def files(folder):
    return read_folder(folder)


def test_every_address_and_chart_id_is_there(files):
    addresses = (STORED / "addresses.txt").read_text().split()
    assert [address for address in addresses if address not in files] == []
    ids = {address.split("/")[1] for address in addresses if re.match("embed/.*/", address)}
    assert ids <= {chart["id"] for chart in json.loads(files["charts/index.json"])}
    assert broken_links(files) == []


def test_the_slides_that_init_made_say_what_they_said(files):
    assert "Just 75 of 676 two-letter strings are words." in text_of(
        files["small-plays/index.html"]
    )
    assert "The tree has 66 nodes." in text_of(files["gaddag/index.html"])


def test_facts_and_filters_give_what_they_gave(files):
    values = map(unescape, re.findall("<samp>(.*?)</samp>", files["names/index.html"].decode()))
    assert dict(zip(EXPRESSIONS, values, strict=True)) == EXPRESSIONS


@pytest.mark.parametrize(
    ("address", "inputs"),
    [
        ("", {"letters"}),
        ("patterns/", {"pattern", "affix"}),
        ("gaddag/", {"form", "mode", "q"}),
        ("finder/", {"mode", "q"}),
        ("racks/", {"show"}),
        ("structures/", {"through"}),
        ("plays/", {"game", "rack", "anchors", "allowed"}),
        ("embed/two-letter-words/", {"bars"}),
        ("embed/word-lengths/", {"share", "exponent"}),
        ("embed/airport-towns/", {"score", "town"}),
    ],
)
def test_controls_keep_the_names_of_their_parameters(files, address, inputs):
    page = files[f"{address}index.html"].decode()
    assert inputs <= set(re.findall(r'<(?:input|select)\b[^>]* name="(\w+)"', page))


def test_position_links_open_their_positions(folder, page):
    with serve(folder) as server:
        for stored in json.loads((STORED / "position-links.json").read_text()):
            page.goto(server.url + stored["link"])
            expect(page.get_by_text(f"{stored['plays']:,} plays", exact=True)).to_be_visible()
            plays = page.get_by_role("form", name="Legal plays").locator("label")
            expect(plays.first).to_have_text(stored["best"])


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("build", {"--out", "--base-url", "--slides", *LIST_FLAGS}),
        ("serve", {"--port", "--slides", *LIST_FLAGS}),
        ("init", {"--help"}),
        ("words", LIST_FLAGS),
        ("find", LIST_FLAGS),
        ("plays", {"--json", "--top", *LIST_FLAGS}),
        ("--help", {"--version"}),
    ],
)
def test_commands_keep_their_flags(name, flags):
    listed = re.findall(r"^  (--[\w-]+)", command.tiletalk(name, "--help").stdout, re.M)
    assert flags <= set(listed)


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("read_word_list", ["path", "max_length", "categories", "encoding"]),
        ("build_lexicon", ["word_list", "progress"]),
        ("save_lexicon", ["lexicon", "path"]),
        ("load_lexicon", ["path"]),
        ("find_plays", ["lexicon", "position", "top"]),
    ],
)
def test_functions_keep_their_arguments(name, signature):
    parameters = inspect.signature(getattr(tiletalk, name)).parameters
    assert list(parameters)[: len(signature)] == signature
    added = list(parameters.values())[len(signature) :]
    assert all(parameter.default is not parameter.empty for parameter in added)


def test_classes_keep_their_members():
    word_list = tiletalk.read_word_list(WORDS, max_length=7, categories=(), encoding="utf-8")
    assert isinstance(word_list, tiletalk.WordList)
    assert (len(word_list), next(iter(word_list))) == (183, "ab")
    source = word_list.provenance
    assert (source.name, source.author, source.licence) == ("words.txt", "", "")
    assert "--tiles" in source.notes[0]
    assert [(group.count, group.examples[0]) for group in source.left_out] == [(4, "neatness")]
    assert "7" in source.left_out[0].reason

    lexicon = tiletalk.build_lexicon(word_list)
    assert isinstance(lexicon, tiletalk.Lexicon)
    assert (len(lexicon), "Call" in lexicon, lexicon.provenance) == (183, True, source)
    for mode, text, words in [
        ("check", "call", ["call"]),
        ("prefix", "calle", ["called"]),
        ("suffix", "alls", ["calls", "falls"]),
        ("contains", "cal", ["call", "called", "calling", "calls", "recall"]),
        ("hand", "qi", ["qi"]),
        ("anagram", "l?af", ["fall"]),
        ("pattern", "?all", ["call", "fall"]),
    ]:
        assert lexicon.find(mode=mode, text=text) == words

    [play] = tiletalk.find_plays(lexicon, {"game": "scrabble", "rack": "QI"}, top=1)
    assert isinstance(play, tiletalk.ListedPlay)
    assert (play.notation, play.word, play.score) == ("H7", "QI", 22)
    assert play.tiles == ((6, 7, "Q"), (7, 7, "I"))
    assert issubclass(tiletalk.TiletalkError, ValueError)
