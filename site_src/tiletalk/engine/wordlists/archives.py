"""Finds the word lists among the files of a folder, a zip or a gzip."""

import io
import lzma
import re
import zlib
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tiletalk.engine.reading import limits
from tiletalk.errors import TiletalkError

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_MEMBER = b"PK\x01\x02"
_WORKBOOK = "xl/workbook.xml"
_DAMAGE = (
    *(lzma.LZMAError, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError),
    IndexError,  # Python 3.11 raises this for a member with no name.
)
_OFFICE_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}

_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX|~\$)|~$")
_LICENCE = re.compile(r"(licen[cs]e|copying|copyright)(?![a-z])", re.I)
_ABOUT = re.compile(
    r"_*(read.?me|about|info(rmation)?|notice|credits|changelog)(?![a-z])"
    r"|(?-i:AUTHORS|CONTRIBUTORS)(\.txt)?$|makefile$|requirements\.txt$|package(-lock)?\.json$",
    re.I,
)
_LIST = re.compile(
    r"[^.]*|.*\.(te?xt|[ct]sv|tab|jsonl?|ndjson|xlsx|dict?|li?st|words|gaddag|gz|zip|\d+)", re.I
)


class File(NamedTuple):
    """A file's name, with `/` between any folders, and its contents."""

    name: str
    data: bytes


@dataclass
class Contents:
    """Some files, unpacked and sorted by what they are."""

    name: str
    lists: list[File] = field(default_factory=list)
    licences: list[File] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    size: int = 0
    files: int = 0
    members: int = 0


def unpack(files: Sequence[File], name: str) -> Contents:
    """Open every archive among `files`, which are together called `name`."""
    contents = Contents(name)
    _sort_into(contents, files, len(files) == 1, depth=0)
    if not contents.lists:
        raise TiletalkError(
            f"{name} holds no word list. Lists end in .txt, .csv, .tsv, .json, .xlsx or .dic."
        )
    return contents


def is_hidden(name: str) -> bool:
    """Whether a path is one that a system or a tool leaves beside people's files."""
    return bool(_HIDDEN.search(name))


def is_needed(name: str) -> bool:
    """Whether a file among others has to be read: by its name it is a list or a licence."""
    return _is_licence(name) or _is_list(name)


def base_name(name: str) -> str:
    """Return a file's name without its folders."""
    return name.rpartition("/")[2]


def _is_licence(name: str) -> bool:
    return bool(_LICENCE.match(base_name(name)))


def _is_list(name: str) -> bool:
    base = base_name(name)
    return bool(_LIST.fullmatch(base)) and not _ABOUT.match(base)


def _sort_into(contents: Contents, files: Sequence[File], alone: bool, depth: int) -> None:
    """A file that is `alone` is the list, whatever its name."""
    has_endings = any("." in base_name(file.name) and _is_list(file.name) for file in files)
    for file in files:
        # Beside words.txt, a name such as NEWS or Gemfile is that of a project's own file.
        is_aside = (
            has_endings and "." not in base_name(file.name) and base_name(file.name)[:1].isupper()
        )
        if not alone and _is_licence(file.name):
            contents.licences.append(file)
        elif not alone and (is_aside or not _is_list(file.name)):
            contents.skipped.append(file.name)
        elif file.data.startswith((_GZIP, *_ZIP)):
            limits.NESTING.check(depth + 1, file.name)
            members = _members(file, contents)
            if members is None:
                contents.lists.append(file)
            else:
                _sort_into(contents, members, alone and len(members) == 1, depth + 1)
        else:
            contents.lists.append(file)


def _members(archive: File, contents: Contents) -> list[File] | None:
    """Return the files in an archive, or nothing if it is a workbook, which is read whole."""
    from zipfile import BadZipFile  # Slow to import, and most lists are not packed.

    try:
        return (_gunzip if archive.data.startswith(_GZIP) else _unzip)(archive, contents)
    except TiletalkError:
        raise
    except (BadZipFile, *_DAMAGE) as error:
        raise TiletalkError(
            f"{archive.name} cannot be unpacked. It may be damaged or cut short: {error}."
        ) from error


class _FewReads(io.BytesIO):
    """Stops `gzip`, which takes names, padding and empty parts a byte or two at a time."""

    reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads += 1
        if self.reads > 500_000:
            raise ValueError("it is mostly padding")
        return super().read(size)


def _gunzip(archive: File, contents: Contents) -> list[File]:
    from gzip import GzipFile

    with GzipFile(fileobj=_FewReads(archive.data)) as stream:
        data = limits.read_within_limit(stream, archive.name, contents.size)
    contents.size += len(data)
    return [File(re.sub(r"(?i)\.gz$", "", archive.name), data)]


def _unzip(archive: File, contents: Contents) -> list[File] | None:
    from zipfile import ZipFile

    # Each limit is on all the archives together. This one comes before the slow step of listing.
    contents.members += archive.data.count(_ZIP_MEMBER)
    limits.MEMBERS.check(contents.members, contents.name)
    with ZipFile(io.BytesIO(archive.data)) as zipped:
        infos = [i for i in zipped.infolist() if not (i.is_dir() or is_hidden(i.filename))]
        contents.size += sum(max(info.file_size, info.compress_size) for info in infos)
        limits.BYTES.check(contents.size, contents.name)
        if _WORKBOOK in zipped.namelist():
            return None
        if _OFFICE_PARTS.intersection(zipped.namelist()):
            raise TiletalkError(
                f"{archive.name} is a spreadsheet or a document. Save it as CSV or plain text."
            )
        contents.files += len(infos)
        limits.FILES.check(contents.files, contents.name)
        if any(info.flag_bits & 1 for info in infos):
            raise TiletalkError(f"{archive.name} needs a password. Unpack it first.")
        infos.sort(key=lambda info: info.filename)
        return [File(info.filename, _read_member(zipped, info)) for info in infos]


def _read_member(zipped: "ZipFile", info: "ZipInfo") -> bytes:
    """Unpack no more than the stated size, which `zipfile` holds to only for deflate."""
    from zipfile import ZIP_BZIP2, ZIP_LZMA, ZIP_STORED

    if info.compress_type not in (ZIP_BZIP2, ZIP_LZMA):
        with zipped.open(info) as stream:
            return limits.read_within_limit(stream, info.filename)
    raw = copy(info)
    raw.compress_type, raw.file_size = ZIP_STORED, info.compress_size
    del raw.CRC  # It is that of the unpacked bytes.
    packed = zipped.read(raw)
    if info.compress_type == ZIP_BZIP2:
        from bz2 import BZ2Decompressor

        data = BZ2Decompressor().decompress(packed, info.file_size)
    else:  # As an .lzma file: the five bytes of settings, an unknown size, and the stream.
        unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE, memlimit=3 * limits.BYTES.most)
        data = unpacker.decompress(packed[4:9] + b"\xff" * 8 + packed[9:], info.file_size)
    if zlib.crc32(data) != info.CRC:
        raise ValueError("a file does not match its size and checksum")
    return data
