"""Runs the real command line in a process of its own."""

import os
import subprocess
import sys


def tiletalk(*arguments, stdin="", cwd=None, **environment):
    result = subprocess.run(
        [sys.executable, "-m", "tiletalk", *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result
