"""Packs the tiletalk that is running as a wheel, for a talk whose host could not fetch it."""

import base64
import hashlib
from importlib.metadata import Distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tiletalk import resources

_WHEEL = "Wheel-Version: 1.0\nGenerator: tiletalk\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack_wheel(installed: Distribution) -> tuple[str, bytes]:
    """Return the name and bytes of the wheel. It needs no Node, since the bundles are made."""
    name = f"tiletalk-{installed.version}"
    files = _read(resources.PACKAGE, "tiletalk")
    for shipped in resources.SHIPPED:  # A checkout has these outside the package.
        files |= _read(resources.ROOT / shipped, f"tiletalk/_shipped/{shipped}")
    for about in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{name}.dist-info/{about}"] = (installed.read_text(about) or "").encode()
    files[f"{name}.dist-info/WHEEL"] = _WHEEL.encode()
    record = "".join(f"{path},sha256={_hash(data)},{len(data)}\n" for path, data in files.items())
    files[f"{name}.dist-info/RECORD"] = f"{record}{name}.dist-info/RECORD,,\n".encode()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)
    return f"{name}-py3-none-any.whl", packed.getvalue()


def _read(top: Path, place: str) -> dict[str, bytes]:
    """Return a file, or all the files in a folder, by their paths in the wheel."""
    paths = (path for path in sorted([top, *top.rglob("*")]) if "__pycache__" not in path.parts)
    return {
        Path(place, path.relative_to(top)).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file()
    }


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
