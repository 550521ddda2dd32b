"""A reader that stops reading changes no command's answer."""

import os
import resource
import subprocess
import sys

import pytest

from support.talks import write_settings

POSITION = b'{"game": "scrabble", "rack": "CAT"}\n'
BOTH = ["stdout", "stderr"]


def run_unread(arguments, streams, **options):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        return subprocess.run(
            [sys.executable, "-m", "tiletalk", *arguments],
            **{"stderr": subprocess.PIPE} | dict.fromkeys(streams, pipe),
            input=POSITION,
            check=False,
            **options,
        )


@pytest.mark.parametrize(
    ("command", "status", "streams"),
    [
        ("find check cat", 0, BOTH),
        ("find check dog", 1, BOTH),
        ("find nothing cat", 2, BOTH),
        ("find check cat --encoding nothing", 2, BOTH),
        ("words", 0, ["stdout"]),
        ("plays", 0, ["stdout"]),
    ],
)
def test_a_closed_pipe_leaves_the_status(tmp_path, command, status, streams):
    (tmp_path / "words.txt").write_text("cat\nact\n" + "long" * 9)  # The last gets a message.
    result = run_unread([*command.split(), "--words", tmp_path / "words.txt"], streams)
    assert result.returncode == status
    assert b"pipe" not in (result.stderr or b"").replace(bytes(tmp_path), b"")


def test_a_build_that_nobody_hears_is_still_written(tiny_list, tmp_path):
    write_settings(tmp_path)
    (tmp_path / "1-a.md").write_text("---\ntitle: A\n---\n")
    arguments = ["build", "--words", tiny_list, "--slides", "."]
    assert run_unread(arguments, BOTH, cwd=tmp_path).returncode == 0
    assert (tmp_path / "dist" / "index.html").exists()


def test_a_disk_that_fills_is_an_error_even_when_output_is_unbuffered(tiny_list, tmp_path):
    with (tmp_path / "out.txt").open("wb") as out:
        result = subprocess.run(
            [sys.executable, "-B", "-u", "-m", "tiletalk", "words", "--words", tiny_list],
            stdout=out,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5)),
            check=False,
        )
    assert (result.returncode, result.stderr.splitlines()[-1][:6]) == (2, b"Error:")
