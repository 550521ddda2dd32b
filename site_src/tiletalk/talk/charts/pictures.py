"""Puts the pictures of image marks into their spec, so that no form of it asks any host for one."""

import base64
import html
import json
import mimetypes
import re
from itertools import pairwise
from typing import Any

from tiletalk.drawing.charts.specs import Spec, objects, texts
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.datasets import Datasets

_DRAWN = re.compile(r'<image\s[^<>]*?href="(?:https://vega\.github\.io/vega-datasets/)?([^"]+)')
"""The converter writes that address before each that has no host."""
_FIELD = "tiletalk picture"


def take_in_pictures(spec: Spec, svg: str, data: Datasets) -> None:
    """Change a spec in place. Its drawing tells the addresses that only an expression gives."""
    parts = dict(objects(spec))
    channels = {at: one for at, one in parts.items() if ("encoding", "url") in pairwise(at)}
    fields: list[str] = [field for one in channels.values() for field in texts(one.get("field"))]
    wanted: list[Any] = [*map(html.unescape, _DRAWN.findall(svg))]
    wanted += [row.get(one) for one in fields for rows in data.values.values() for row in rows]
    wanted += [one.get("value") for one in channels.values()]
    found = _read([*filter(None, texts(wanted))], data)

    def looked_up(expression: str) -> str:
        inline = f"(test(/^data:/, {expression}) ? {expression} : '')"
        return f"({json.dumps(found)})[{expression}] || {inline}"

    for at, part in parts.items():
        key = "value" if at in channels else "url" if part.get("type") == "image" else ""
        if isinstance(url := part.get(key), dict):
            part[key] = {"expr": looked_up(f"({url['expr']})")}
        elif key and key in part:
            part[key] = url if str(url).startswith("data:") else found.get(str(url), "")
        elif at in channels and part.get("field") in fields:
            step = {"calculate": looked_up(f"datum[{json.dumps(part['field'])}]"), "as": _FIELD}
            parts[at[: at.index("encoding")]].setdefault("transform", []).append(step)
            part["field"] = _FIELD


def _read(addresses: list[str], data: Datasets) -> dict[str, str]:
    found, size = {}, 0
    for address in dict.fromkeys(one for one in addresses if not one.startswith("data:")):
        kind = mimetypes.guess_type(address)[0] or ""
        if ":" in address or address.startswith("//") or not kind.startswith("image/"):
            raise TiletalkError(
                f"{data.name}: the picture {address:.200} is not a PNG, JPEG, GIF or SVG in its "
                "folder. Save it there, and give its name."
            )
        content = data.folder.read_bytes(str(data.file.parent / address))
        limits.PICTURE_BYTES.check(size := size + len(content), data.name)
        found[address] = f"data:{kind};base64,{base64.b64encode(content).decode()}"
    return found
