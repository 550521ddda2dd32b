"""Slow work shows its progress on a terminal, and nowhere else."""

import io
import sys
import time

import pytest

from tiletalk import terminal


class Terminal(io.StringIO):
    def isatty(self):
        return True


def wait_for(screen, text):
    deadline = time.monotonic() + 30
    while text not in screen.getvalue():
        assert time.monotonic() < deadline, screen.getvalue()
        time.sleep(0.01)


def test_slow_work_gets_a_clock_and_then_a_bar_which_is_wiped(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    monkeypatch.setattr(terminal, "_SECONDS_BEFORE", 0)
    with terminal.showing_progress("Counting") as advance:
        wait_for(screen, "Counting… 00:")
        advance(0.25)
        wait_for(screen, "Counting:  25%")
    assert not screen.getvalue().split("\r")[-2].strip()


@pytest.mark.parametrize(("kind", "delay"), [(Terminal, 60), (io.StringIO, 0)])
def test_quick_work_and_a_pipe_get_nothing(monkeypatch, kind, delay):
    monkeypatch.setattr(sys, "stderr", screen := kind())
    monkeypatch.setattr(terminal, "_SECONDS_BEFORE", delay)
    assert [*terminal.with_progress("abc", "Counting")] == [*"abc"]
    assert screen.getvalue() == ""
