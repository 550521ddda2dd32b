"""Checks what an author has set against the class that declares it: settings and front matter.

Each field's type says what it may hold, and carries the words in which an error says so.
"""

from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from tiletalk.errors import TiletalkError
from tiletalk.talk.spelling import nearest

Switch = Annotated[bool, Meta(description="true or false")]
Format = Annotated[Literal[1, 2], Meta(description="1 or 2, as this tiletalk reads no other")]
FIRST_FORMAT_WARNING = (
    "format 1 is now read as GitHub's Markdown. “Slides of format 1” in tiletalk's CHANGELOG.md "
    "lists what may look different. Then take `format` out."
)


def checked(declaration: type[msgspec.Struct], key: str, value: object, *, strict: bool) -> Any:
    """Return the value as its field's type. Unless `strict`, text may spell a number or a bool."""
    types = {field.name: field.type for field in msgspec.structs.fields(declaration)}
    if key not in types:
        raise TiletalkError(f"there is no setting “{key:.60}”. {nearest(key, types)}")
    try:
        return msgspec.convert(value, types[key], strict=strict)
    except msgspec.ValidationError as error:
        wanted = get_args(types[key])[-1].description
        raise TiletalkError(f"{key} must be {wanted}, and not {value!r:.80}.") from error
