"""An installed tiletalk builds a site with no checkout, no Node and no network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet"]
ALONE = ["--no-deps", "--no-build-isolation"]


@pytest.fixture
def repository(tmp_path):
    """The files of the checkout, as they are now, in a repository of their own."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    copy = tmp_path / "repository"
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
        subprocess.run([*git, *command], cwd=copy, check=True)
    return copy


def test_a_wheel_made_from_git_builds_the_bundled_list(repository, tmp_path):
    subprocess.run([*PIP, "wheel", *ALONE, f"git+{repository.as_uri()}"], cwd=tmp_path, check=True)
    [wheel] = tmp_path.glob("*.whl")
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *ALONE, "--target", target, wheel], check=True)
    shutil.rmtree(repository)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target), "PATH": ""}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    assert str(target).encode() in run("-c", "from tiletalk.resources import *; print(TEMPLATES)")
    run(target / "bin" / "tiletalk", "build", "--max-length", "3")
    assert json.loads((tmp_path / "dist" / "charts" / "index.json").read_text())
    assert "word-list" in (tmp_path / "dist" / "finder" / "index.html").read_text()


def test_building_from_source_without_node_says_so(repository):
    environment = os.environ | {"PATH": ""}
    result = subprocess.run(
        [*PIP, "wheel", *ALONE, "."],
        cwd=repository,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert result.returncode != 0
    assert "needs Node.js" in result.stderr


def test_building_in_a_developers_checkout_keeps_the_linters(repository, tmp_path):
    (repository / "node_modules" / "@biomejs" / "biome").mkdir(parents=True)
    for name in ("node", "npm"):
        (tmp_path / name).write_text('#!/bin/sh\necho "asked for $*" >&2\nexit 1\n')
        (tmp_path / name).chmod(0o755)
    command, environment = [*PIP, "wheel", *ALONE, "."], os.environ | {"PATH": str(tmp_path)}
    result = subprocess.run(command, cwd=repository, env=environment, capture_output=True)
    assert b"asked for ci --include=dev" in result.stderr
