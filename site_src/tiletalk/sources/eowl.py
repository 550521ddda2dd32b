"""The English Open Word List: fetched once from a pinned commit, and verified."""

import io
import os
import re
import sys
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from tiletalk.engine.lexicon import LeftOut, Provenance
from tiletalk.engine.wordlists.archives import File
from tiletalk.engine.wordlists.files import write_whole
from tiletalk.errors import TiletalkError
from tiletalk.sources.cache import cache_folder

_REPOSITORY = "kloge/The-English-Open-Word-List"
_COMMIT = "6f40184f0e428b01618c6cabf3b50ef2a427c9e1"
_ORIGIN = f"https://raw.githubusercontent.com/{_REPOSITORY}/{_COMMIT}"
_WORDS = "EOWL LF Delimited Format.zip"
_ABOUT = "About-EOWL.txt"
_SHA256 = {
    _WORDS: "5b3a31d914c41f2ee9e16aa4cf942c821d7fdbc10d0d38bf301379af99c45290",
    _ABOUT: "936506b96b16699005a39fd03b36c00396d0a89b5a0c34c8275c2b8c55401641",
}
_BYTES = {_WORDS: 347_307, _ABOUT: 3_043}
_ADVICE = (
    f"Try again, or save “{_WORDS}” and “{_ABOUT}” from github.com/{_REPOSITORY} "
    "and set TILETALK_EOWL to their folder or base URL."
)
_PROVENANCE = Provenance(
    name="English Open Word List",
    author="Ken Loge, from J Ross Beresford’s UK Advanced Cryptics Dictionary",
    url=f"https://github.com/{_REPOSITORY}",
    licence="UK Advanced Cryptics Dictionary licence",
    copyright="Copyright © J Ross Beresford 1993-1999. All Rights Reserved.",
    caveat="It is not an official Scrabble list, and it has no word of more than ten letters.",
)


def fetch() -> list[File]:
    """Return the list's two files, from the cache where it has them."""
    return [File(name, _fetch(name)) for name in (_WORDS, _ABOUT)]


def unpack(files: list[File]) -> tuple[bytes, Provenance]:
    """Return the lines of a–z, and the credits. Other lines have garbled accents, some as an E."""
    from zipfile import ZipFile

    words, about = files
    with ZipFile(io.BytesIO(words.data)) as archive:
        names = sorted(name for name in archive.namelist() if re.search("/[A-Z] Words", name))
        lines = b"\n".join(map(archive.read, names)).split()
    is_sound = re.compile(b"[a-z]+").fullmatch
    garbled = [line.decode(errors="replace") for line in lines if not is_sound(line)]
    left_out = LeftOut("with a garbled accent", len(garbled), tuple(garbled[:3]))
    credits = replace(_PROVENANCE, notice=about.data.decode(), left_out=(left_out,))
    return b"\n".join(filter(is_sound, lines)), credits


def _fetch(name: str) -> bytes:
    kept = cache_folder() / "eowl" / name
    with suppress(OSError):
        if sha256(data := kept.read_bytes()).hexdigest() == _SHA256[name]:
            return data
    mirror = os.environ.get("TILETALK_EOWL") or _ORIGIN
    try:
        is_url = mirror.lower().startswith(("http://", "https://"))
        data = _download(mirror, name) if is_url else Path(mirror, name).read_bytes()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise TiletalkError(f"Could not get “{name}” from {mirror}: {cause}. {_ADVICE}") from error
    if sha256(data).hexdigest() != _SHA256[name]:
        raise TiletalkError(f"“{name}” from {mirror} has the wrong SHA-256 checksum. {_ADVICE}")
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, data)
    return data


def _download(base_url: str, name: str) -> bytes:
    from urllib.parse import quote

    import pooch
    from tqdm import tqdm

    print(f"Downloading “{name}”…", file=sys.stderr)
    received = io.BytesIO()
    with tqdm.wrapattr(received, "write", _BYTES[name], delay=0.5, mininterval=0.5) as counted:
        pooch.HTTPDownloader(timeout=30)(f"{base_url.rstrip('/')}/{quote(name)}", counted, None)
    return received.getvalue()
