import os
import subprocess
import sys
import tomllib

import pytest
import yaml

from support.command import tiletalk
from tiletalk.site.starter import public_requirement, starter_files

GIT = {"url": "https://example.org/t.git", "vcs_info": {"vcs": "git", "commit_id": "ab12"}}
WHEEL = "tiletalk-1.0.0-py3-none-any.whl"


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (GIT, "tiletalk @ git+https://example.org/t.git@ab12"),
        (
            {"url": f"https://example.org/{WHEEL}", "archive_info": {"hashes": {"sha256": "ff"}}},
            f"tiletalk @ https://example.org/{WHEEL}#sha256=ff",
        ),
        ({}, None),
        ({"url": "file:///src", "dir_info": {}}, None),
        (GIT | {"url": "file:///src"}, None),
        (GIT | {"url": "https://me@example.org/t.git"}, None),
    ],
)
def test_only_a_public_origin_is_pinned(origin, requirement):
    assert public_requirement(origin) == requirement


def test_what_init_writes_from_a_checkout_installs_and_builds_with_no_edit(tmp_path, tiny_list):
    talk, target = tmp_path / "talk", tmp_path / "installed"
    assert tiletalk("init", talk).returncode == 0
    assert [path.name for path in talk.glob("*.md")] == ["175-vowels.md"]
    install = [
        "install",
        "-q",
        "--no-deps",
        "--no-compile",
        "--target",
        target,
        "-r",
        "requirements.txt",
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], cwd=talk, check=True)
    settings = tomllib.loads((talk / "tiletalk.toml").read_text())
    assert settings["slides"][:2] == ["anagrams", "board"]
    (talk / "tiletalk.toml").write_text('slides = ["trie", "175-vowels.md"]')
    environment = os.environ | {"PYTHONPATH": str(target), "PATH": ""}
    code = "import tiletalk.cli as cli; print(cli.__file__); cli.main()"
    command = [sys.executable, "-c", code, "build", "--words", tiny_list]
    assert str(target).encode() in subprocess.check_output(command, cwd=talk, env=environment)
    assert (talk / "dist" / "source" / "index.html").exists()


def test_both_hosts_run_the_same_commands():
    files = starter_files("blank")
    netlify = tomllib.loads(files["netlify.toml"].decode())["build"]
    steps = yaml.safe_load(files[".github/workflows/pages.yml"])["jobs"]["deploy"]["steps"]
    commands = " && ".join(step["run"] for step in steps if "run" in step)
    assert commands == netlify["command"] + ' --base-url "$BASE_URL"'
    assert {"path": netlify["publish"]} in [step.get("with") for step in steps]


def test_init_takes_a_new_repository_but_replaces_nothing(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".gitignore").write_text("mine")
    assert tiletalk("init", "--blank", tmp_path).returncode == 0
    assert (tmp_path / ".gitignore").read_text().startswith("mine\ndist/\n")
    (tmp_path / "010-hello.md").write_text("# Mine")
    again = tiletalk("init", "--blank", tmp_path)
    assert (again.returncode, "010-hello.md is in the way" in again.stderr) == (2, True)
    assert (tmp_path / "010-hello.md").read_text() == "# Mine"
