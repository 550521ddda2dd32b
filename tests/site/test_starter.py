import hashlib
import tomllib

import pytest
import yaml

from support.command import tiletalk
from tiletalk.site.starter import pin_for, starter_files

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
    ],
)
def test_a_public_origin_is_pinned(origin, requirement):
    assert (
        starter_files(pin_for(origin), blank=True)["requirements.txt"].decode()
        == f"{requirement}\n"
    )


def test_a_wheel_on_this_machine_goes_with_the_talk_unless_it_has_changed(tmp_path):
    wheel = tmp_path / "my wheels" / WHEEL
    wheel.parent.mkdir()
    wheel.write_bytes(b"first")
    hashes = {"sha256": hashlib.sha256(b"first").hexdigest()}
    origin = {"url": wheel.as_uri(), "archive_info": {"hashes": hashes}}
    files = starter_files(pin_for(origin), blank=True)
    assert files[files["requirements.txt"].decode().strip()] == b"first"
    wheel.write_bytes(b"second")
    assert "fill-in" in pin_for(origin).requirement


@pytest.mark.parametrize(
    "origin", [{}, {"url": "file:///src", "dir_info": {}}, GIT | {"url": "file:///src"}]
)
def test_what_a_host_could_not_install_is_pointed_out(origin):
    text = starter_files(pin_for(origin), blank=True)["requirements.txt"]
    assert text.startswith(b"# Change the next line")


def test_both_hosts_run_the_same_commands():
    files = starter_files(pin_for(GIT), blank=False)
    netlify = tomllib.loads(files["netlify.toml"].decode())["build"]
    steps = yaml.safe_load(files[".github/workflows/pages.yml"])["jobs"]["deploy"]["steps"]
    commands = " && ".join(step["run"] for step in steps if "run" in step)
    assert commands == netlify["command"] + ' --base-url "$BASE_URL"'
    assert {"path": netlify["publish"]} in [step.get("with") for step in steps]


def test_init_takes_a_new_repository_but_replaces_nothing(tmp_path):
    (tmp_path / ".git").mkdir()
    first = tiletalk("init", "--blank", tmp_path)
    assert (first.returncode, "requirements.txt: give the git address" in first.stderr) == (0, True)
    assert len([*tmp_path.glob("*.md")]) == 1
    (tmp_path / "tiletalk.toml").write_text("# Mine")
    assert tiletalk("init", tmp_path).returncode == 2
    assert (tmp_path / "tiletalk.toml").read_text() == "# Mine"
