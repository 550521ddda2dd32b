"""What `tiletalk build` writes."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.sample import PROVENANCE
from support.sites import HOSTILE, broken_links, build_once, page_paths, read_folder, text_of
from tiletalk import TiletalkError
from tiletalk.site.output import Files

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def tiny_files(run_folder, tiny_list):
    return read_folder(build_once(run_folder, "tiny", "--words", tiny_list, PYTHONHASHSEED=1))


@pytest.mark.parametrize(
    ("path", "figures"),
    [
        ("small-plays/", ["106 of 676", "14: AA, AB", "O begins the most, and V none"]),
        ("sparseness/", ["26,216 of 8 letters", "stops at 10"]),
        ("racks/", ["8,026,010,132", "PIZZAZZ", "12.57%"]),
        ("patterns/", ["79 in every 100", "80.9%", "-S, in 1,922 words"]),
        ("embed/finder/", ["287 words"]),
        ("about/", ["219 entries", "There are no other restrictions", "Mozilla Public License"]),
        ("embed/word-lengths/", ["© J Ross Beresford"]),
    ],
)
def test_the_html_holds_the_lists_figures(eowl_files, path, figures):
    text = text_of(eowl_files[f"{path}index.html"]).replace("Answer", "Answer ").replace("  ", " ")
    assert [figure for figure in figures if figure not in text] == []


def test_every_page_carries_the_copyright_line(site_files):
    for path in page_paths(site_files):
        assert PROVENANCE.copyright in text_of(site_files[f"{path}index.html"]), path


def test_three_words_make_a_show_of_their_own(tiny_files):
    assert "small-plays/index.html" not in tiny_files
    assert "letters, with 2." in text_of(tiny_files["sparseness/index.html"])
    for path in page_paths(tiny_files):
        if not re.match("source|(embed/)?code|read|handout|speaker", path):  # They show programs.
            text = text_of(tiny_files[f"{path}index.html"])
            assert not re.search(r"\b(SCRABBLE|aeinrst|ING|CALL)\b", text), path


def test_no_link_is_broken(site_files, tiny_files):
    assert broken_links(site_files) == broken_links(tiny_files) == []
    assert broken_links({"index.html": b'<a href="/">'}) != []


def test_build_py_gives_the_same_bytes_with_no_cache(tiny_files, tiny_list, tmp_path, monkeypatch):
    monkeypatch.setenv("TILETALK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONHASHSEED", "2")
    for _ in ("cold", "from the cache, over the first"):
        subprocess.run(
            [sys.executable, ROOT / "build.py", "--words", tiny_list], cwd=tmp_path, check=True
        )
        again = read_folder(tmp_path / "dist")
        assert [
            name for name in again | tiny_files if again.get(name) != tiny_files.get(name)
        ] == []


def test_a_lists_text_stays_text(equations_folder):
    files = read_folder(equations_folder)
    assert HOSTILE in text_of(files["about/index.html"])
    for name, content in files.items():
        if name.endswith((".html", ".svg")):
            assert b"<img src=x" not in content, name
            assert content.lower().count(b"<script") == content.lower().count(b"</script"), name
            assert b"<em>stars" not in content, name
    rows = json.loads(files["charts/two-letter-words.vl.json"])["datasets"]["rows"]
    assert [row["text"] for row in rows if row["validity"] == "word"] == ["+1", "</script>{{7*7}}"]
    assert b"\n'+1,word,'+,1," in files["charts/two-letter-words.csv"]


def test_two_files_cannot_share_a_path():
    with pytest.raises(TiletalkError, match=r"a\.css"):
        Files({"a.css": b""}).add("a.css", "")
