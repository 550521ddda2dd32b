"""The built-in lists, the download and the cache."""

import os
import pickle
import re
import shutil
import time
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from support.lexicons import lexicon_of
from tiletalk import TiletalkError
from tiletalk.engine.lexicon import dump_snapshot
from tiletalk.sources import Source, load_lexicon, load_word_list
from tiletalk.sources.cache import _make_room, remember


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETALK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("cat\nhamster\n")
    return path


@pytest.fixture
def mirror(tmp_path, monkeypatch, cache):
    """An empty folder that a loopback server offers as the EOWL's mirror."""
    folder = tmp_path / "mirror"
    folder.mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("TILETALK_EOWL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


def test_the_bundled_list_is_credited():
    word_list = load_word_list(Source())
    about = word_list.provenance
    assert len(word_list) > 260_000
    assert about.copyright in about.notice
    assert [group.reason for group in about.left_out] == ["longer than 15 tiles"]


def test_the_eowl_is_downloaded_once(mirror, reference, eowl_words):
    for path in (reference / "eowl").iterdir():
        shutil.copyfile(path, mirror / path.name)
    assert list(load_word_list(Source("eowl"))) == eowl_words
    shutil.rmtree(mirror)
    about = load_word_list(Source("eowl")).provenance
    assert about.notice == (reference / "eowl" / "About-EOWL.txt").read_text("utf-8")
    assert about.copyright in about.notice
    assert [group.count for group in about.left_out] == [219]


def test_a_failed_download_says_what_to_do(mirror):
    with pytest.raises(TiletalkError, match=r"404.*set TILETALK_EOWL"):
        load_lexicon(Source("eowl"))


def test_a_slow_download_shows_its_progress(mirror, monkeypatch, capsys):
    def trickle(_handler, source, connection):
        connection.write(source.read(10_000))
        time.sleep(0.7)
        connection.write(source.read())

    monkeypatch.setattr(SimpleHTTPRequestHandler, "copyfile", trickle)
    (mirror / "EOWL LF Delimited Format.zip").write_bytes(bytes(20_000))
    with pytest.raises(TiletalkError, match="checksum"):
        load_lexicon(Source("eowl"))
    assert re.search(r"Downloading “EOWL.* [1-9]%", capsys.readouterr().err, re.S)


def test_a_changed_download_is_refused_and_not_kept(mirror, cache):
    (mirror / "EOWL LF Delimited Format.zip").write_text("cat")
    with pytest.raises(TiletalkError, match="checksum"):
        load_lexicon(Source("eowl"))
    assert not cache.exists()


def test_a_mirror_can_be_a_folder(cache, reference, monkeypatch):
    monkeypatch.setenv("TILETALK_EOWL", str(reference / "eowl"))
    assert len(load_word_list(Source("eowl", max_length=2))) == 106


def test_the_cache_answers_until_content_or_options_change(cache, pets):
    load_lexicon(Source(str(pets)))
    [entry] = cache.glob("results/*")
    planted = pickle.dumps(dump_snapshot(lexicon_of("planted")))
    entry.write_bytes(zlib.crc32(planted).to_bytes(4) + planted)
    assert "planted" in load_lexicon(Source(str(pets)))
    assert load_lexicon(Source(str(pets), max_length=3)).find("pattern", "*") == ["cat"]

    before = pets.stat()
    pets.write_text("dog\nhamster\n")
    os.utime(pets, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "dog" in load_lexicon(Source(str(pets)))


def test_a_damaged_entry_is_rebuilt(cache, pets):
    load_lexicon(Source(str(pets)))
    [entry] = cache.glob("results/*")
    sound = entry.read_bytes()
    entry.write_bytes(sound[:-9])
    assert "cat" in load_lexicon(Source(str(pets)))
    assert entry.read_bytes() == sound


def test_the_cache_drops_what_has_gone_longest_unused(cache, monkeypatch):
    monkeypatch.setattr("tiletalk.sources.cache._MOST_BYTES", 2500)
    for key in (b"a", b"b", b"a", b"c"):
        for entry in cache.glob("results/*"):
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        remember(key, lambda: bytes(1000))
    _make_room.cache_clear()  # As in the next run.
    remember(b"d", lambda: None)
    assert [remember(key, lambda: None) is None for key in (b"a", b"c", b"b")] == [
        False,
        False,
        True,
    ]


def test_an_unwritable_cache_is_no_error(cache, pets):
    cache.write_text("a file, where a folder should be")
    assert "cat" in load_lexicon(Source(str(pets)))
