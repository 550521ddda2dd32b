"""A site at the far end of a line of some speed. Chromium's own throttle can miss a worker."""

import socket
import time
from math import inf
from threading import Lock
from typing import Any

from tiletalk.site.server import SiteServer

_PACKET = 16_384


class LineServer(SiteServer):
    """All its connections share `megabits` a second. The line adds no delay of its own."""

    megabits = inf
    _free_at = 0.0
    _turn = Lock()

    def get_request(self) -> tuple[socket.socket, Any]:
        """Accept a connection that keeps to the line's speed."""
        plain, address = super().get_request()
        connection = _Connection(fileno=plain.detach())
        connection.line = self
        return connection, address

    def carry(self, size: int) -> None:
        """Wait until the line has had time for so many more bytes."""
        with self._turn:
            # A sleep overruns, so a line that has only just fallen idle makes that time up.
            start = max(self._free_at, time.monotonic() - 0.01)
            self._free_at = end = start + 8 * size / (1e6 * self.megabits)
        time.sleep(max(0, end - time.monotonic()))


class _Connection(socket.socket):
    line: LineServer

    def sendall(self, data: Any, flags: int = 0, /) -> None:
        if self.line.megabits == inf:
            return super().sendall(data, flags)
        for start in range(0, len(data), _PACKET):
            packet = data[start : start + _PACKET]
            self.line.carry(len(packet))
            super().sendall(packet, flags)
        return None
