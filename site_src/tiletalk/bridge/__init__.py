"""The worker's one door: a JSON request in, a JSON reply out.

A request names a function as "module.function", from that module's `__all__` in this package. The
function takes the session and the request's arguments. The build calls the same functions to put
a page's first answer into its HTML.
"""

import json
from collections.abc import Callable
from importlib import import_module

from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Lexicon, Progress


class Session:
    """What a worker keeps between requests."""

    def __init__(self, lexicon: Lexicon | None = None, progress: Progress | None = None) -> None:
        self._lexicon = lexicon
        self.progress = progress
        """Tells the page how far a long request has come."""

    @property
    def lexicon(self) -> Lexicon:
        """The word list that requests are about."""
        if self._lexicon is None:
            raise TiletalkError("No word list is open.")
        return self._lexicon

    @lexicon.setter
    def lexicon(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def handle(self, request: str, data: bytes | None = None) -> str:
        """Answer `{"name", "arguments"}` with `{"answer"}`, or with `{"error"}` for bad input."""
        parsed = json.loads(request)
        arguments = parsed["arguments"] | ({} if data is None else {"data": data})
        try:
            return json.dumps({"answer": _function(parsed["name"])(self, **arguments)})
        except TiletalkError as error:
            return json.dumps({"error": str(error)})


def _function(name: str) -> Callable[..., object]:
    module_name, _, function_name = name.rpartition(".")
    module = import_module(f"{__name__}.{module_name}")
    if function_name not in getattr(module, "__all__", ()):
        raise LookupError(f"{name} is not a request")
    function: Callable[..., object] = getattr(module, function_name)
    return function
