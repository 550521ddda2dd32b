"""The kinds of file that the table writes, and how to tell that it has been given the right one."""

import re
from dataclasses import dataclass
from typing import Any

from tiletalk.engine.match.fields import check_version, field, within
from tiletalk.engine.rules.position import load_json
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Kind:
    """One kind of JSON file."""

    noun: str
    format: str
    version: int
    """The newest version, which is the one that is written."""
    most_bytes: int
    panel: str
    """Where on the page it is imported."""


GAME = Kind("game", "tiletalk-game", 2, 1_000_000, "Saved games")
STATISTICS = Kind("statistics file", "tiletalk-statistics", 1, 10_000_000, "Statistics")

_GCG_LINE = re.compile(rb"^(?:#player1 |>\S{1,80}: )", re.M)


def open_document(text: str | bytes, kind: Kind) -> dict[str, Any]:
    """Return the fields of a file, if it is of this kind and of a version that can be read."""
    if len(text) > kind.most_bytes:
        megabytes = kind.most_bytes // 10**6
        raise TiletalkError(f"This file is too large: a {kind.noun} is at most {megabytes} MB.")
    data = text.encode(errors="replace") if isinstance(text, str) else bytes(text)
    if _GCG_LINE.search(data):
        raise TiletalkError(
            "This is a GCG file. GCG is for export only: to move a game between devices, "
            "use “Export this game” or a link."
        )
    damaged = f"This {kind.noun} is damaged. "
    with within(damaged):
        fields = load_json(data)
    found = fields.get("format") if isinstance(fields, dict) else None
    if found != kind.format:
        advice = [
            f" Import it under {one.panel}." for one in (GAME, STATISTICS) if one.format == found
        ]
        raise TiletalkError("".join([f"This is not a {kind.noun} saved by tiletalk.", *advice]))
    with within(damaged):
        version = field(fields, "version", int)
    check_version(kind.noun, version, kind.version)
    return dict(fields)
