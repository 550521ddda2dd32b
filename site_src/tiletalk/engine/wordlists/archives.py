"""Finds the word lists among the files of a folder, a zip or a gzip."""

import io
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from tiletalk.engine.reading import limits
from tiletalk.errors import TiletalkError

HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX|~\$)|~$")
"""Finds a path that a system or a tool leaves beside people's files."""

_GZIP, _ZIP, _ZIP_MEMBER = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06"), b"PK\x01\x02"
_DAMAGE = (zlib.error, EOFError, IndexError, OSError, OverflowError, RuntimeError, ValueError)
_OFFICE_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}
_LICENCE = re.compile(r"(licen[cs]e|copying|copyright)(?![a-z])", re.I)
_ABOUT = re.compile(
    r"_*(read.?me|about|info(rmation)?|notice|credits|changelog)(?![a-z])|makefile$"
    r"|(?-i:[A-Z][^.]*|AUTHORS\.txt|CONTRIBUTORS\.txt)$|requirements\.txt$|package(-lock)?\.json$",
    re.I,
)
_ENDINGS = r"te?xt|[ct]sv|tab|jsonl?|ndjson|xlsx|dict?|li?st|words|gaddag|gz|zip|\d+"


class File(NamedTuple):
    """A file's name, with `/` between any folders, and its contents."""

    name: str
    data: bytes = b""

    @property
    def base_name(self) -> str:
        """Its name without its folders."""
        return self.name.rpartition("/")[2]

    @property
    def kind(self) -> str:
        """What its name says that it is, among other files: a "list", a "licence" or "other"."""
        name = self.base_name
        is_list = re.fullmatch(rf"(?i)[^.]*|.*\.({_ENDINGS})", name) and not _ABOUT.match(name)
        return "licence" if _LICENCE.match(name) else "list" if is_list else "other"


class Contents:
    """Some files, which are together called `name`, unpacked and sorted by their `kind`."""

    def __init__(self, files: Sequence[File], name: str) -> None:
        self.by_kind: dict[str, list[File]] = {"list": [], "licence": [], "other": []}
        self._name = name
        self._size = self._files = self._members = 0  # Each limit is on all archives together.
        self._sort(files, len(files) == 1, depth=1)
        if not self.by_kind["list"]:
            endings = ".txt, .csv, .tsv, .json, .xlsx or .dic"
            raise TiletalkError(f"{name} holds no word list. Lists end in {endings}.")

    def _sort(self, files: Sequence[File], alone: bool, depth: int) -> None:
        """A file that is `alone` is the list, whatever its name."""
        for file in files:
            kind = "list" if alone else file.kind
            if kind == "list" and file.data.startswith((_GZIP, *_ZIP)):
                limits.NESTING.check(depth, file.name)
                if (members := self._unpack(file)) is not None:
                    self._sort(members, alone and len(members) == 1, depth + 1)
                    continue
            self.by_kind[kind].append(file)

    def _unpack(self, archive: File) -> list[File] | None:
        """Return the files in an archive, or None if it is a workbook, which is read whole."""
        from zipfile import BadZipFile  # Slow to import, and most lists are not packed.

        try:
            return (self._gunzip if archive.data.startswith(_GZIP) else self._unzip)(archive)
        except TiletalkError:
            raise
        except (BadZipFile, *_DAMAGE) as error:
            problem = f"{archive.name} cannot be unpacked. It may be damaged or cut short"
            raise TiletalkError(f"{problem}: {error}.") from error

    def _gunzip(self, archive: File) -> list[File]:
        parts, rest = [], archive.data
        while rest:  # Several may have been joined.
            stream = zlib.decompressobj(wbits=31)
            parts.append(stream.decompress(rest, limits.BYTES.most + 1 - self._size))
            self._count(1, len(parts[-1]))
            if not stream.eof:
                raise EOFError("its end is missing")
            rest = stream.unused_data.lstrip(b"\0")
        return [File(re.sub(r"(?i)\.gz$", "", archive.name), b"".join(parts))]

    def _unzip(self, archive: File) -> list[File] | None:
        from zipfile import ZIP_DEFLATED, ZipFile

        self._members += archive.data.count(_ZIP_MEMBER)  # Before the slow step of listing them.
        limits.MEMBERS.check(self._members, self._name)
        with ZipFile(io.BytesIO(archive.data)) as zipped:
            if "xl/workbook.xml" in zipped.namelist():
                return None
            if _OFFICE_PARTS.intersection(zipped.namelist()):
                raise TiletalkError(f"{archive.name} is a document. Save it as CSV or plain text.")
            infos = [i for i in zipped.infolist() if not (i.is_dir() or HIDDEN.search(i.filename))]
            self._count(len(infos), sum(max(info.file_size, info.compress_size) for info in infos))
            # Only for deflate does `zipfile` hold to the size that a member states.
            if any(info.flag_bits & 1 or info.compress_type > ZIP_DEFLATED for info in infos):
                problem = f"{archive.name} has a password or an unusual compression"
                raise TiletalkError(f"{problem}. Unpack it first.")
            return sorted(File(i.filename, zipped.open(i).read(i.file_size + 1)) for i in infos)

    def _count(self, files: int, size: int) -> None:
        self._files, self._size = self._files + files, self._size + size
        limits.BYTES.check(self._size, self._name)
        limits.FILES.check(self._files, self._name)
