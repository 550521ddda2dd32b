"""Standard output and error, for a reader such as `head` that may stop reading at any time."""

import errno
import io
import os
import sys
from typing import Any, TextIO


class Pipe:
    """Writes UTF-8 to a stream. If its reader has gone, that is not an error.

    A command exits with 0 once nobody reads its results, but goes on if nobody reads its messages.
    """

    def __init__(self, stream: TextIO, *, carries_results: bool) -> None:
        # PYTHONUNBUFFERED gives a raw stream, which drops what a full disk will not take.
        raw = stream.buffer
        buffer = io.BufferedWriter(raw) if isinstance(raw, io.RawIOBase) else raw
        self._stream = io.TextIOWrapper(buffer, "utf-8", "backslashreplace")
        self._carries_results = carries_results

    def write(self, text: str) -> int:
        """Write at once, so that no later flush meets the closed pipe."""
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            if self._carries_results:
                sys.exit(0)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
