"""Reads the JSON files that tiletalk writes. Any damage or edit gets a plain message."""

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from tiletalk.engine.rules.position import load_json, within
from tiletalk.errors import TiletalkError

T = TypeVar("T")

_LARGEST = 10**15
"""Far beyond any real score, and small enough to take a mean of."""
_LONGEST = 1_000
"""The most characters in a text, or items in a list. It bounds the work and the messages."""
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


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


def field(fields: object, name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of an object, which must be of this kind. It may be absent given a default."""
    if not isinstance(fields, Mapping):
        raise TiletalkError(f"An object with “{name}” was expected.")
    value: Any = fields.get(name, default)
    if type(value) is not kind:
        raise TiletalkError(f"“{name}” must be {_KINDS.get(kind, 'an object')}.")
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise TiletalkError(f"“{name}” is too large a number.")
    if isinstance(value, str) and len(value) > _LONGEST:
        raise TiletalkError(f"“{name}” is too long.")
    if isinstance(value, str) and any("\ud800" <= character <= "\udfff" for character in value):
        raise TiletalkError(f"“{name}” has half of a character.")
    return value


def items(fields: object, name: str, kind: type[T], default: list[T] | None = None) -> list[T]:
    """Return a field that is a short list of things of one kind."""
    values = field(fields, name, list, default)
    if len(values) > _LONGEST:
        raise TiletalkError(f"“{name}” is too long.")
    return [field({name: value}, name, kind) for value in values]


def read_as(kind: type[T], values: Any) -> T:
    """Make a dataclass from an object, by its annotations. A field with a default may be absent."""
    found: dict[str, object] = {}
    for one in dataclasses.fields(kind):  # type: ignore[arg-type]
        name = one.name
        inner: Any = (get_args(one.type) or [one.type])[0]  # Of a tuple, or of an optional value.
        if one.default is not dataclasses.MISSING and values.get(name) is None:
            continue
        if get_origin(one.type) is tuple:
            found[name] = tuple(read_as(inner, item) for item in items(values, name, dict))
        elif hasattr(inner, "__dataclass_fields__"):
            found[name] = read_as(inner, field(values, name, dict))
        else:
            found[name] = seconds_in(values) if name == "seconds" else field(values, name, inner)
    return kind(**found)


def seconds_in(fields: Mapping[str, object]) -> float:
    """Return the `seconds` of an object, or 0."""
    value = fields.get("seconds", 0)
    if not isinstance(value, int | float) or not 0 <= value < 1e9:
        raise TiletalkError("“seconds” must be a length of time.")
    return value


def check_version(what: str, version: int, newest: int) -> None:
    """Refuse a format that this release cannot know."""
    if version > newest:
        raise TiletalkError(
            f"This {what} comes from a newer version of tiletalk: its format is {version}, and "
            f"this one reads up to {newest}. Update tiletalk or, on a site, reload the page."
        )
