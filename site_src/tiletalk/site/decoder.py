"""Packs chardet for the browser, which fetches it only when someone opens a file."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


@cache
def with_chardet(archive: bytes) -> bytes:
    """Add this build's own chardet, less its compiled parts, to a zip of the modules it needs."""
    spec = find_spec("chardet")
    assert spec
    package = Path(str(spec.origin)).parent
    buffer = io.BytesIO(archive)
    with ZipFile(buffer, "a") as zipped:
        for path in sorted([*package.rglob("*.py"), *package.rglob("*.bin")]):
            name = path.relative_to(package.parent).as_posix()
            zipped.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return buffer.getvalue()
