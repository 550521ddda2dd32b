"""Finds the positions in a file: JSON objects, one after another or in an array, in any layout.

A line is dealt with as it arrives, so that a program can send a position and wait for its answer.
"""

import io
import json
import re
from collections.abc import Iterator

from tiletalk.engine.reading.limits import Limit
from tiletalk.errors import TiletalkError

_SIZE = Limit(10_000_000, "characters a line or position")
# Up to the next brace. A string that its line does not close stops the match at its quote.
_TO_A_BRACE = re.compile(r"""(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+(.?)""", re.S)
_SIGN = re.compile(r"[^\s,]")


def read_positions(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Yield the first line's number and the text of each position, and of any stray text."""
    lines = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "replace")
    parts: list[str] = []  # The text so far of the object that is open.
    first = indent = depth = size = array_line = 0
    for number, line in enumerate(iter(lambda: lines.readline(_SIZE.most + 1), ""), start=1):
        _SIZE.check(len(line), f"Line {number:,}")
        margin = len(line) - len(line.lstrip())
        if parts and line.startswith("{", margin) and margin <= indent:  # It was never closed.
            yield first, "".join(parts)
            parts = []
        at = 0
        while at < len(line):
            if not parts:
                if not (sign := _SIGN.search(line, at)):
                    break
                at = sign.start()
                if sign[0] == ("]" if array_line else "["):
                    array_line, at = 0 if array_line else number, at + 1
                    continue
                if sign[0] != "{":
                    yield number, line[at:].rstrip()
                    array_line = 0 if line.rstrip().endswith("]") else array_line
                    break
                first, indent, depth, size = number, margin, 0, 0
            step = _TO_A_BRACE.match(line, at)
            assert step  # Every part of the pattern is optional.
            end = len(line) if step[1] == '"' else step.end()
            parts.append(line[at:end])
            depth += {"{": 1, "}": -1}.get(step[1], 0)
            size, at = size + end - at, end
            _SIZE.check(size, f"The position on line {first:,}")
            if not depth or step[1] == '"':
                yield first, "".join(parts)
                parts = []
    if parts:
        yield first, "".join(parts)
    elif array_line:
        raise TiletalkError(f"Line {array_line}: This array is never closed.")
