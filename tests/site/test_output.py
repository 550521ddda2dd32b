"""A build never destroys what it did not make."""

import itertools
import json
import multiprocessing
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.command import tiletalk
from support.matches import RELEASED
from support.sites import read_folder
from support.talks import write_settings
from tiletalk import TiletalkError, read_word_list
from tiletalk.site.output import MANIFEST, Files, publish
from tiletalk.site.server import headers_for

OLD = Files({"index.html": b"old", "a/b/c": b"old", "d": b"old", ".nojekyll": b""})
NEW = Files({"index.html": b"new", "a": b"new", "d/e": b"new", ".nojekyll": b""})
SLIDE = "---\ntitle: Mine\n---\n"


@pytest.fixture
def out(tmp_path):
    publish(OLD, tmp_path / "dist")
    return tmp_path / "dist"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def entries(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def site_in(folder):
    return {name: data for name, data in read_folder(folder).items() if name != MANIFEST}


def killed_at(step, folder):
    """Publish NEW in a child process, which dies as by `kill -9` before its Nth change to disk."""
    changes = itertools.count(1)

    def count(event, arguments):
        writes = event == "open" and arguments[1] == "w"
        is_change = writes or event in ("os.mkdir", "os.rename", "os.remove", "os.rmdir")
        if is_change and next(changes) == step:
            os._exit(9)

    child = multiprocessing.get_context("fork").Process(
        target=lambda: (sys.addaudithook(count), publish(NEW, folder))
    )
    child.start()
    child.join()
    assert child.exitcode in (0, 9)
    return child.exitcode


def test_only_the_earlier_builds_files_are_replaced(out):
    write(out, {".git/HEAD": "mine", "CNAME": "mine", ".nojekyll": "mine", "lost+found/1": "mine"})
    out.chmod(0o2750)
    before = out.stat()
    publish(NEW, out)
    mine = dict.fromkeys([".git/HEAD", "CNAME", ".nojekyll", "lost+found/1"], b"mine")
    assert site_in(out) == NEW | mine
    assert (out.stat().st_ino, out.stat().st_mode) == (before.st_ino, before.st_mode)
    assert list(out.parent.iterdir()) == [out]


def test_a_released_builds_folder_is_replaced_unless_its_headers_were_edited(tmp_path, tiny_list):
    out = shutil.copytree(RELEASED / "2" / "output", tmp_path / "dist")
    write(tmp_path, {"1-a.md": SLIDE, "dist/handout/index.html": "old"})
    write_settings(tmp_path)
    write(out, {"_headers": (out / "_headers").read_text() + "/*\n  X-Robots-Tag: none\n"})
    result = tiletalk("build", "--words", tiny_list, cwd=tmp_path)
    assert (result.returncode, "_headers was changed" in result.stderr) == (2, True)

    write(tmp_path, {"_headers": "# Mine\n/*\n  X-Robots-Tag: none\n"})
    assert tiletalk("build", "--words", tiny_list, cwd=tmp_path).returncode == 0
    assert b"old" not in site_in(out).values()
    headers = headers_for("index.html", site_in(out))
    assert (headers["X-Robots-Tag"], headers["X-Content-Type-Options"]) == ("none", "nosniff")


@pytest.mark.parametrize("name", ["index.html", "a/b/c"])
def test_a_file_edited_by_hand_stops_the_next_build_until_it_is_moved(out, name):
    write(out, {name: "mine"})
    with pytest.raises(TiletalkError, match=f"{name} was changed after it was built"):
        publish(NEW, out)
    assert site_in(out) == OLD | {name: b"mine"}
    (out / name).unlink()
    publish(NEW, out)
    assert site_in(out) == NEW


def test_builds_into_one_folder_take_turns(out):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: publish(files, out), [OLD, NEW] * 10))
    assert site_in(out) in (OLD, NEW)


def test_a_manifest_cannot_reach_what_is_not_a_builds(out, tmp_path):
    write(tmp_path, {"thesis": "mine", "dist/.git/HEAD": "mine", "dist/CNAME": "mine"})
    names = [*OLD, "../thesis", str(tmp_path / "thesis"), ".git/HEAD", ".git", "CNAME", "", "..", 7]
    (out / MANIFEST).write_text(json.dumps({"version": 1, "files": names}))
    publish(NEW, out)
    assert list(read_folder(tmp_path).values()).count(b"mine") == 3


@pytest.mark.parametrize(("link", "target"), [("a", "home"), ("index.html", "home/b/c")])
def test_a_link_in_the_folder_is_not_followed(out, tmp_path, link, target):
    write(tmp_path, {"home/b/c": "mine"})
    (out / link).rename(tmp_path / "moved")
    (out / link).symlink_to(tmp_path / target)
    with pytest.raises(TiletalkError, match=f"holds {link}, which no build"):
        publish(NEW, out)
    assert read_folder(tmp_path / "home") == {"b/c": b"mine"}


def test_a_link_to_the_folder_stays_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    publish(NEW, tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert site_in(out) == NEW


def test_nothing_moves_in_or_out_of_the_folder_so_it_may_be_a_mount(out, monkeypatch):
    moved, real = [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: (moved.extend(paths), real(*paths)))
    monkeypatch.delattr(os, "rename")
    publish(NEW, out)
    assert moved
    assert all(out in Path(path).parents for path in moved)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "missing/.."], "working directory"),
        (["--out", "../.."], "working directory"),
        (["--words", "dist/a/b/c"], "holds dist/a/b/c, which this build reads"),
        (["--slides", "dist/a"], "holds dist/a, which this build reads"),
        (["--out", "mine"], "holds thesis, which no build"),
        (["--out", "mine/thesis"], "is a file"),
        (["--out", "mine/thesis/site"], "Not a directory"),
        (["--out", "loop"], "symbolic links"),
    ],
)
def test_out_is_refused(out, tmp_path, arguments, message):
    write(tmp_path, {"mine/thesis": "mine", ".git/HEAD": "mine"})
    (tmp_path / "loop").symlink_to("loop")
    before = read_folder(tmp_path)
    result = tiletalk("build", *arguments, cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)
    assert read_folder(tmp_path) == before


def test_a_file_saved_among_the_builds_stops_the_next(out):
    write(out, {"a/thesis": "mine"})
    with pytest.raises(TiletalkError, match="holds a/thesis"):
        publish(NEW, out)
    assert site_in(out) == OLD | {"a/thesis": b"mine"}


@pytest.mark.parametrize(
    ("text", "message"), [("{{ nothing }}", "undefined"), ("![](dist/d)", "this build reads")]
)
def test_a_failed_build_leaves_the_last_one(out, tiny_list, tmp_path, text, message):
    write(tmp_path, {"1-a.md": SLIDE + text})
    result = tiletalk("build", "--words", tiny_list, "--slides", ".", cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)
    assert site_in(out) == OLD


def test_a_full_disk_leaves_the_last_build(out, monkeypatch):
    before, real = entries(out), Path.write_bytes

    def write_bytes(path, data):
        if data == b"new":
            raise OSError("No space left on device")
        return real(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(OSError, match="No space"):
        publish(NEW, out)
    assert (entries(out), site_in(out)) == (before, OLD)


@pytest.mark.parametrize("first", [True, False])
def test_a_build_killed_at_any_step_is_put_right_by_the_next(out, tmp_path, first):
    write(tmp_path, {"words.txt": "cat\ndog\n"})
    before, step = entries(tmp_path), 1
    while True:
        if first:
            shutil.rmtree(out)
        if killed_at(step, out) == 0:
            break
        assert list(read_word_list(tmp_path)) == ["cat", "dog"], step
        publish(OLD, out)
        assert (entries(tmp_path), site_in(out)) == (before, OLD), step
        step += 1
    assert step > 2 * len(NEW)
    assert site_in(out) == NEW


def test_a_list_in_the_working_directory_never_takes_in_the_output(tmp_path):
    write(tmp_path, {"club/words.txt": "cat\ndog\nhorse\n", "talk/1-a.md": SLIDE})
    write_settings(tmp_path / "talk")
    club, builds = tmp_path / "club", []
    for _ in range(2):
        assert tiletalk("build", "--words", ".", "--slides", "../talk", cwd=club).returncode == 0
        builds.append(read_folder(club / "dist"))
    assert builds[0] == builds[1]
