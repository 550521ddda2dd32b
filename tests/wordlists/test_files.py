"""Folders and snapshots, on disk and as bytes."""

import gzip

import pytest

from support.word_lists import EQUATIONS, meanings, notes, read
from tiletalk import TiletalkError, build_lexicon, load_lexicon, read_word_list, save_lexicon


def test_a_folder_is_one_list_named_without_its_path(tmp_path, monkeypatch):
    files = {"a.txt": "ant", "b/b.json": '["bee"]', ".git/HEAD": "main", "cover.png": "\0"}
    for name, text in files.items():
        path = tmp_path / "club" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    monkeypatch.chdir(tmp_path / "club")
    word_list = read_word_list(".")
    assert (word_list.provenance.name, list(word_list)) == ("club", ["ant", "bee"])
    assert "cover.png" in notes(word_list)


def test_a_projects_own_files_and_a_built_site_are_not_words(tmp_path):
    (tmp_path / "dist").mkdir()
    others = ["AUTHORS", "Gemfile", "makefile", "~$words.txt", "words~", "dist/more.txt"]
    for name in [*others, "dist/.tiletalk-build.json"]:
        (tmp_path / name).write_text("stray")
    (tmp_path / "words.txt").write_text("cat")
    (tmp_path / "extra").write_text("bee")
    word_list = read_word_list(tmp_path)
    assert list(word_list) == ["bee", "cat"]
    assert "not read: AUTHORS, Gemfile, makefile." in notes(word_list)
    assert "read as one list: extra, words.txt." in notes(word_list)


def test_a_snapshot_stands_in_for_its_list(tmp_path):
    original, path = read(EQUATIONS), tmp_path / "sums.gaddag"
    save_lexicon(build_lexicon(original), path)
    again = read_word_list(path)
    assert (list(again), meanings(again)) == (list(original), meanings(original))
    for lexicon in (load_lexicon(path), build_lexicon(read(gzip.compress(path.read_bytes())))):
        assert lexicon.find("suffix", "1") == ["3>1"]
    assert "as it was made" in read_word_list(path, max_length=3).provenance.notes[-1]


def test_progress_rises_to_one():
    shares = []
    assert "bee" in build_lexicon(["ant", "bee"], shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_bad_path_is_explained(tmp_path):
    for attempt in (read_word_list, load_lexicon):
        with pytest.raises(TiletalkError, match=r"Cannot read .*absent"):
            attempt(tmp_path / "absent")
    with pytest.raises(TiletalkError, match="holds no word list"):
        read_word_list(tmp_path)
    with pytest.raises(TiletalkError, match="is empty"):
        read_word_list("")


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(TiletalkError, match=r"Cannot write .*taken"):
        save_lexicon(build_lexicon(read("cat")), tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
