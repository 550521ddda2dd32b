"""A saved game, packed to travel in an address."""

import binascii
import re
import zlib
from contextlib import suppress

from tiletalk.engine.match.documents import GAME, check_version
from tiletalk.errors import TiletalkError

VERSION = 1
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")
_DAMAGED = "This link is damaged or cut short. Ask for it again, and copy the whole of it."


def pack_link(saved: str) -> str:
    """Return the version, a dot, and the text deflated and written in URL-safe Base64.

    >>> unpack_link(pack_link("Zoë's game"))
    "Zoë's game"
    """
    packed = binascii.b2a_base64(zlib.compress(saved.encode(), 9), newline=False)
    return f"{VERSION}.{packed.translate(_TO_URL).rstrip(b'=').decode()}"


def unpack_link(link: str) -> str:
    """Return the text that was packed. The checksum of zlib catches a changed or missing part."""
    if not (parts := re.fullmatch(r"([0-9]{1,6})\.(.*)", link, re.S)):
        raise TiletalkError(_DAMAGED)
    check_version("link", int(parts[1]), VERSION)
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        packed = binascii.a2b_base64(parts[2].encode().translate(_FROM_URL) + b"==")
        saved = inflater.decompress(packed, GAME.most_bytes).decode()
        if inflater.eof:
            return saved
    raise TiletalkError(_DAMAGED)
