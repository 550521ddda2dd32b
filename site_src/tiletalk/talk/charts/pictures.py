"""Puts the pictures of image marks into their spec, so that no form of it asks any host for one."""

import base64
import html
import json
import mimetypes
import re
from typing import Any

from tiletalk.drawing.charts.specs import Spec, objects
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits
from tiletalk.talk.charts.datasets import Datasets

_DRAWN = re.compile(r'<image\s[^<>]*?href="(?:https://vega\.github\.io/vega-datasets/)?([^"]+)')
"""The converter writes that address before each that has no host."""
_FIELD = "tiletalk picture"


def take_in_pictures(spec: Spec, svg: str, data: Datasets) -> None:
    """Change a spec in place. Its drawing tells the addresses that only an expression gives."""
    parts = [part for _, part in objects(spec)]
    marks = [part for part in parts if part.get("type") == "image" and "url" in part]
    views = [part for part in parts if "url" in part.get("encoding", ())]
    views = [view for view in views if isinstance(view["encoding"], dict)]
    channels = [part for view in views for _, part in objects(view["encoding"]["url"])]
    fields = [one["field"] for one in channels if isinstance(one.get("field"), str)]
    rows = [row for values in data.values.values() if isinstance(values, list) for row in values]
    wanted = [*map(html.unescape, _DRAWN.findall(svg))]
    wanted += [row.get(field) for field in fields for row in rows]
    wanted += [one["value"] for one in channels if "value" in one]
    found = _read([one for one in wanted if one and isinstance(one, str)], data)

    def looked_up(expression: str) -> str:
        inline = f"(test(/^data:/, {expression}) ? {expression} : '')"
        return f"({json.dumps(found)})[{expression}] || {inline}"

    def replaced(url: Any) -> Any:
        if isinstance(url, dict):
            return {"expr": looked_up(f"({url['expr']})")}
        return url if str(url).startswith("data:") else found.get(url, "")

    for mark in marks:
        mark["url"] = replaced(mark["url"])
    for view in views:
        for _, channel in objects(view["encoding"]["url"]):
            if "value" in channel:
                channel["value"] = replaced(channel["value"])
            elif channel.get("field") in fields:
                step = {"calculate": looked_up(f"datum[{json.dumps(channel['field'])}]")}
                view.setdefault("transform", []).append(step | {"as": _FIELD})
                channel["field"] = _FIELD
                break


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
