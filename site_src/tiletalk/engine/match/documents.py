"""The kinds of JSON file that tiletalk writes, and how to tell that one is of the right kind."""

from typing import Any, NamedTuple

from tiletalk.engine.match.fields import check_version, field, within
from tiletalk.engine.rules import load_json
from tiletalk.errors import TiletalkError


class Kind(NamedTuple):
    """One kind of file. Its newest `version` is the one that is written."""

    noun: str
    format: str
    version: int
    most_bytes: int


GAME = Kind("game", "tiletalk-game", 2, 1_000_000)
STATISTICS = Kind("statistics file", "tiletalk-statistics", 1, 10_000_000)
LEAVES = Kind("file of leave values", "tiletalk-leaves", 1, 1_000_000)

_IMPORTED_UNDER = {GAME.format: "Saved games", STATISTICS.format: "Statistics"}


def open_document(text: str | bytes, kind: Kind) -> dict[str, Any]:
    """Return the fields of a file, if it is of this kind and of a version that can be read."""
    if len(text) > kind.most_bytes:
        megabytes = kind.most_bytes // 10**6
        raise TiletalkError(f"This file is too large: a {kind.noun} is at most {megabytes} MB.")
    with within(f"This is not a {kind.noun}, or it is damaged. "):
        fields = load_json(text)
    found = fields.get("format") if isinstance(fields, dict) else None
    if found != kind.format:
        panel = _IMPORTED_UNDER.get(str(found))
        advice = f" Import it under {panel}, at the game table." if panel else ""
        raise TiletalkError(f"This is not a {kind.noun} saved by tiletalk.{advice}")
    with within(f"This {kind.noun} is damaged. "):
        version = field(fields, "version", int)
    check_version(kind.noun, version, kind.version)
    return dict(fields)
