"""The API as someone in a notebook meets it."""

import itertools
import pydoc
import re
import subprocess
import sys
from pathlib import Path

import altair as alt
import pandas as pd
import pytest

import tiletalk
from tiletalk import Details, Tile, TiletalkError, build_lexicon, open_lexicon
from tiletalk.engine.reading import limits

WORDS = ["cat", "cart", "carts", "scat", "at"]


@pytest.mark.parametrize("kind", [list, set, iter, dict.fromkeys, pd.Series, pd.Index])
def test_any_iterable_of_strings_makes_a_lexicon(kind):
    lexicon = build_lexicon(kind([" Cat\n", "", *WORDS]))
    assert list(lexicon) == list(build_lexicon(lexicon)) == sorted(WORDS)
    assert repr(lexicon) == "<Lexicon 'Word list': 5 words, a bag of 100 tiles>"


def test_a_warning_tells_what_was_left_out_and_names_arguments():
    with pytest.warns(UserWarning, match="Left out|names") as warned:
        assert list(build_lexicon(["cat", "dog", "Paris", "x-ray"])) == ["cat", "dog", "paris"]
    names, hyphens = (str(warning.message) for warning in warned)
    assert names.endswith("use no_names=True.")
    assert hyphens == "Left out 1 entry with a hyphen: x-ray"
    assert {warning.filename for warning in warned} == {__file__}


def test_the_options_for_strings():
    with pytest.warns(UserWarning, match="Left out"):
        lexicon = build_lexicon(
            ["été", "cat", "Noé", "cart"], max_length=3, fold_accents=True, no_names=True
        )
    assert list(lexicon) == ["cat", "ete"]


def test_an_endless_iterator_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", limits.Limit(1000, "entries"))
    with pytest.raises(TiletalkError, match="past the limit"):
        build_lexicon(itertools.repeat(""))


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (build_lexicon, ["cat"], "not 'cat' (str). For a file, use open_lexicon"),
        (build_lexicon, [Path("club.txt")], "use open_lexicon"),
        (build_lexicon, [None], "an iterable of strings, such as ['cat', 'cart'], not None."),
        (build_lexicon, [b"cat"], "not b'cat' (bytes)"),
        (build_lexicon, [7], "not 7 (int)"),
        (build_lexicon, [[]], "has no words"),
        (build_lexicon, [["cat", b"dog"]], "index 1 must be a string, not b'dog' (bytes)"),
        (build_lexicon, [pd.Series(["cat", float("nan")])], "not nan (float). pandas reads"),
        (build_lexicon, [pd.Series(["cat", None], dtype="string")], "dropna()"),
        (build_lexicon, [pd.DataFrame({"word": WORDS})], "one column of the table"),
        (build_lexicon, [["cat"], "dog"], "“progress” must be a function"),
        (open_lexicon, [WORDS], "“words” must be a file's name or a Path"),
        (open_lexicon, [""], "empty"),
        (open_lexicon, ["~/absent.txt"], f"Cannot read {Path.home() / 'absent.txt'}"),
        (tiletalk.read_word_list, [None], "“path” must be"),
        (tiletalk.load_lexicon, [3], "“path” must be"),
        (tiletalk.save_lexicon, [WORDS, "words.gaddag"], "“lexicon” must be a Lexicon"),
        (tiletalk.find_plays, [WORDS, {}], "“lexicon” must be a Lexicon"),
        (tiletalk.chart, ["word-lengths", WORDS], "“lexicon” must be a Lexicon"),
        (tiletalk.chart, [None, WORDS], "“chart_id” must be a string"),
    ],
)
def test_a_wrong_argument_gets_a_clear_error(function, arguments, message):
    with pytest.raises(TiletalkError, match=re.escape(message)):
        function(*arguments)


def test_open_lexicon_shares_the_command_s_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETALK_CACHE", str(tmp_path / "cache"))
    path = tmp_path / "club.csv"
    path.write_text("English,French\nsummer,ete\nsister,soeur\n")
    arguments = ["find", "check", "ete", "--words", path, "--column", "2"]
    subprocess.run([sys.executable, "-m", "tiletalk", *arguments], check=True, capture_output=True)
    cached = set((tmp_path / "cache").rglob("*"))
    with pytest.warns(UserWarning, match="as a title or header"):
        assert list(open_lexicon(path, column=2)) == ["ete", "soeur"]
    assert set((tmp_path / "cache").rglob("*")) == cached


def test_a_word_and_the_tiles_as_records():
    lexicon = build_lexicon(WORDS)
    ways = 2 * 9 * 6 + 2 * (2 * 9 + 2 * 6 + 9 * 6) + (2 + 9 + 6)  # With 0, 1 and 2 blanks.
    assert lexicon.describe("CAT") == Details("cat", 3, 5, "", "", "act", "s", "", ways)
    assert (lexicon.tiles[0], lexicon.tiles[-1]) == (Tile("A", 1, 9), Tile("?", 0, 2))
    assert pd.DataFrame(lexicon.tiles)["count"].sum() == 100
    assert float("nan") not in lexicon
    with pytest.raises(TiletalkError, match="“dog” is not in this word list"):
        lexicon.describe("dog")


def test_a_chart_holds_its_data():
    chart = tiletalk.chart("word-lengths", build_lexicon(WORDS))
    assert isinstance(chart, alt.LayerChart)
    rows = chart.to_dict()["datasets"]["rows"]
    assert {row["length"]: row["words"] for row in rows} == {2: 1, 3: 1, 4: 2, 5: 1}


def test_an_unknown_chart_lists_the_others():
    with pytest.raises(TiletalkError, match=r"no chart “lengths”\. There are: .*word-lengths"):
        tiletalk.chart("lengths", build_lexicon(WORDS))


def test_dir_and_help_show_the_api():
    assert [name for name in dir(tiletalk) if name[0] != "_"] == sorted(tiletalk.__all__)
    manual = pydoc.render_doc(tiletalk, renderer=pydoc.plaintext)
    assert all(f"{name}(" in manual for name in [*tiletalk.__all__, "find", "describe"])


def test_importing_is_light():
    code = (
        "import sys, tiletalk; print(*sys.modules); "
        "from tiletalk import *; build_lexicon(['cat']); print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    at_first, in_use = (set(line.split()) for line in output.splitlines())
    assert {name for name in at_first if name.startswith("tiletalk")} == {"tiletalk"}
    assert not in_use & {"altair", "click", "jinja2", "tiletalk.site", "tiletalk.sources"}
