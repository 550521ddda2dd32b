"""Runs a reader's code, and says how it ended in terms of the reader's own lines.

This guards against mistakes, and is no sandbox. The page sets the limits on time and memory.
"""

import builtins
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple, NoReturn

from tiletalk.drawing.graph.records import Diagram
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.figures.code.picture import picture_of

MOST_CODE, MOST_OUTPUT = 50_000, 20_000  # Characters.
_MOST_LINES_SHOWN, _LONGEST_MESSAGE = 5, 500
_FILE = "<your code>"
_MODULES = "bisect, collections, dataclasses, functools, heapq, itertools, json, math, random, re"


class Run(NamedTuple):
    """What came of some code."""

    output: str
    picture: Diagram | str = ""
    """Its graph, or why there is none to draw."""
    fault: str = ""
    lines: tuple[tuple[int, str], ...] = ()
    """The number and text of the reader's lines that led to the fault, the innermost first."""


class _Halt(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` lets it by."""


class _Console(io.StringIO):
    """Passes output on as it comes, since a run that is stopped gives no answer."""

    def __init__(self, echo: Callable[[str], None]) -> None:
        super().__init__()
        self._echo, self.text = echo, ""

    def write(self, text: str) -> int:
        if fitting := text[: MOST_OUTPUT - len(self.text)]:
            self.text += fitting
            self._echo(fitting)
        if fitting != text:
            raise _Halt(f"Your code printed more than {MOST_OUTPUT:,} characters. Print less.")
        return len(text)

    def read(self, *_: object) -> NoReturn:
        raise _Halt("Your code asked for input, which cannot be typed here. Put it in the code.")

    readline = read


def execute(source: str, words: Lexicon, echo: Callable[[str], None] = lambda _: None) -> Run:
    """Run some code in a namespace of its own, and draw what it leaves in `graph`."""
    if len(source) > MOST_CODE:
        size = f"{len(source):,} characters"
        raise TiletalkError(f"Your code has {size}, and the limit is {MOST_CODE:,}.")
    console, names = _Console(echo), {"__name__": "__main__", "words": words}
    stdin, depth, built_in = sys.stdin, sys.getrecursionlimit(), vars(builtins)
    before, sys.stdin = built_in.copy(), console
    try:
        with redirect_stdout(console), redirect_stderr(console):
            exec(compile(source, _FILE, "exec", dont_inherit=True), names)
            picture = picture_of(names.get("graph"), words.alphabet)
        return Run(console.text, picture)
    except BaseException as error:
        built_in.update(before)
        if isinstance(error, MemoryError):  # Make room for the message.
            names.clear()
            traceback.clear_frames(error.__traceback__)
        return Run(console.text, "", _message(error)[:_LONGEST_MESSAGE], _lines(error, source))
    finally:  # The next run relies on these.
        names.clear()
        built_in.update(before)
        sys.stdin = stdin
        sys.setrecursionlimit(depth)


def _lines(error: BaseException, source: str) -> tuple[tuple[int, str], ...]:
    frames = traceback.walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == _FILE]
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        numbers.append(error.lineno or 0)
    texts = dict(enumerate(source.split("\n"), start=1))
    innermost = [number for number in dict.fromkeys(reversed(numbers)) if number in texts]
    return tuple((number, texts[number].strip()) for number in innermost[:_MOST_LINES_SHOWN])


def _message(error: BaseException) -> str:
    match error:
        case _Halt():
            return str(error)
        case MemoryError():
            return "Your code ran out of memory. Try something smaller."
        case RecursionError():
            return "Calls went too deep. A function that calls itself needs a way to stop."
        case SystemExit(code=code):
            return f"Your code called exit({'' if code is None else code}), so it ended there."
        case ModuleNotFoundError(name=str(name)):
            small = f"This page has a small Python, with {_MODULES}, string and time."
            return f"There is no module “{name}” here. {small}"
        case SyntaxError():
            return f"{type(error).__name__}: {error.msg}"
    # Unlike str(error), this has Python's "Did you mean".
    report = traceback.TracebackException.from_exception(error, limit=0)
    return "".join(report.format_exception_only()).strip()
