"""Finds the positions in a file: JSON objects, one after another or in an array, in any layout.

A line is dealt with as it arrives, so that a program can send a position and wait for its answer.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import StringIO
from itertools import chain
from typing import IO, Any, NoReturn

import click

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.decoding import decode
from tiletalk.engine.rules.position import load_json
from tiletalk.errors import TiletalkError

Load = Callable[[], Any]
"""Returns a position's fields, or raises the error that only this position should suffer."""

_SIZE = limits.Limit(10_000_000, "bytes a line or position")
_BETWEEN = re.compile(r"[\s,]*+")
# Up to the next brace. A string that its line does not close stops the match at its quote.
_TO_A_BRACE = re.compile(r"""(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+(.?)""", re.S)


def read_positions(stream: IO[bytes], name: str) -> Iterator[tuple[int, Load]]:
    """Yield each position, with the number of the line on which it begins."""
    parts: list[str] = []  # Of the object that is open.
    first = indent = depth = size = array = 0
    for number, line in enumerate(_lines(stream, name), start=1):
        text = "" if isinstance(line, TiletalkError) else line
        margin = len(text) - len(text.lstrip())
        if parts and text.startswith("{", margin) and margin <= indent:  # It was never closed.
            yield first, partial(load_json, "".join(parts))
            parts = []
        if isinstance(line, TiletalkError):
            yield number, partial(_fail, str(line))
        at = 0
        while at < len(text):
            if not parts:
                at = _match(_BETWEEN, text, at).end()
                sign = text[at : at + 1]
                if sign == ("]" if array else "["):
                    array, at = 0 if array else number, at + 1
                    continue
                if sign != "{":
                    if sign:
                        yield number, partial(load_json, text[at:].rstrip())
                    if text.rstrip().endswith("]"):
                        array = 0
                    break
                first, indent, depth, size = number, margin, 0, 0
            step = _match(_TO_A_BRACE, text, at)
            end = len(text) if step[1] == '"' else step.end()
            parts.append(text[at:end])
            depth += {"{": 1, "}": -1}.get(step[1], 0)
            size, at = size + end - at, end
            _SIZE.check(size, f"The position on line {first:,}")
            if not depth or step[1] == '"':
                yield first, partial(load_json, "".join(parts))
                parts = []
    if parts:
        yield first, partial(load_json, "".join(parts))
    elif array:
        yield array, partial(_fail, "This array is never closed. The file may be cut short.")


def _lines(stream: IO[bytes], name: str) -> Iterator[str | TiletalkError]:
    lines = iter(partial(stream.readline, _SIZE.most + 1), b"")
    first = next(lines, b"")
    if b"\0" in first or first.startswith(b"\xff\xfe"):  # UTF-16 has no one byte that ends a line.
        rest = limits.read_within_limit(stream, name)
        yield from StringIO(decode(first + rest, name).text)
        return
    for number, line in enumerate(chain([first], lines), start=1):
        _SIZE.check(len(line), f"Line {number:,}")
        try:
            text, is_legacy = decode(line, name)
        except TiletalkError:
            yield TiletalkError("This is not text. Save the file as UTF-8.")
            continue
        if is_legacy:
            click.echo(f"Note: Line {number} is not UTF-8. It was read as Windows-1252.", err=True)
        yield from StringIO(text)


def _match(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    match = pattern.match(text, at)
    assert match  # Every part of these patterns is optional.
    return match


def _fail(message: str) -> NoReturn:
    raise TiletalkError(message)
