"""Reads the JSON of a spec or of its data, so that all of it can be sent to a browser."""

import json
import math
import sys
from typing import Any

from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits


def parse_json(text: str, name: str) -> Any:
    """NaN and Infinity, as Python writes them, are missing values."""

    def finite(written: str) -> float:
        if math.isinf(number := float(written)):
            raise TiletalkError(f"{name} holds {written:.40}, which is too large a number to draw.")
        return number

    def whole(written: str) -> int:
        finite(written)
        return int(written)

    try:
        value = json.loads(text, parse_constant=lambda _: None, parse_float=finite, parse_int=whole)
        depth = _depth(value)
    except json.JSONDecodeError as error:
        raise TiletalkError(f"{name}, line {error.lineno}, is not JSON: {_cause(error)}") from error
    except RecursionError:
        depth = sys.getrecursionlimit()
    limits.DEPTH.check(depth, name)
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise TiletalkError(f"{name} has an escape that is half of a character.") from error
    return value


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "it is empty."
    if rest.startswith("```"):
        return "take away the ``` around it."
    if rest.startswith(("//", "/*", "#")):
        return "it has a comment. Take that away."
    if rest.startswith(("'", "“", "”", "‘")):
        return f'put text between straight double quotes ("), not {rest[0]}.'
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "take away the comma after the last item."
    if error.msg == "Extra data":
        return "more follows its end. Put rows in one list: [{…}, {…}]."
    return f"{error.msg.removesuffix(' at')}, at column {error.colno}."


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
