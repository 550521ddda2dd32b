"""Finds the word lists among the files of a folder, a zip or a gzip."""

import io
import lzma
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tiletalk.errors import TiletalkError
from tiletalk.wordlists import limits

_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (
    *(lzma.LZMAError, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError),
    IndexError,  # Python 3.11 raises this for a member with no name.
)
_OFFICE_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}

_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX)")
_LICENCE = re.compile(r"(licen[cs]e|copying|copyright)(?![a-z])", re.I)
_ABOUT = re.compile(r"_*(read.?me|about|info(rmation)?|notice|credits|changelog)(?![a-z])", re.I)
_LIST = re.compile(r"[^.]*|.*\.(te?xt|[ct]sv|tab|json|dict?|li?st|words|gaddag|gz|zip|\d+)", re.I)


class File(NamedTuple):
    """A file's name, with `/` between any folders, and its contents."""

    name: str
    data: bytes


@dataclass
class Contents:
    """Some files, unpacked and sorted by what they are."""

    lists: list[File] = field(default_factory=list)
    licences: list[File] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    size: int = 0


def unpack(files: Sequence[File], name: str) -> Contents:
    """Open every archive among `files`, which are together called `name`."""
    contents = Contents()
    _sort_into(contents, files, len(files) == 1, depth=0)
    if not contents.lists:
        raise TiletalkError(
            f"{name} holds no word list. Lists end in .txt, .csv, .tsv, .json or .dic."
        )
    return contents


def is_hidden(name: str) -> bool:
    """Whether a path is one that a system or a tool leaves beside people's files."""
    return bool(_HIDDEN.search(name))


def is_needed(name: str) -> bool:
    """Whether a file among others has to be read: by its name it is a list or a licence."""
    return _is_licence(name) or _is_list(name)


def _is_licence(name: str) -> bool:
    return bool(_LICENCE.match(name.rpartition("/")[2]))


def _is_list(name: str) -> bool:
    base = name.rpartition("/")[2]
    return bool(_LIST.fullmatch(base)) and not _ABOUT.match(base)


def _sort_into(contents: Contents, files: Sequence[File], alone: bool, depth: int) -> None:
    """A file that is `alone` is the list, whatever its name."""
    for file in files:
        if not alone and _is_licence(file.name):
            contents.licences.append(file)
        elif not alone and not _is_list(file.name):
            contents.skipped.append(file.name)
        elif file.data.startswith((_GZIP, *_ZIP)):
            limits.NESTING.check(depth + 1, file.name)
            members = _members(file, contents)
            _sort_into(contents, members, alone and len(members) == 1, depth + 1)
        else:
            contents.lists.append(file)
            limits.FILES.check(len(contents.lists), file.name)


def _members(archive: File, contents: Contents) -> list[File]:
    from zipfile import BadZipFile  # Slow to import, and most lists are not packed.

    try:
        opener = _gunzip if archive.data.startswith(_GZIP) else _unzip
        members = opener(archive, contents.size)
    except TiletalkError:
        raise
    except (BadZipFile, *_DAMAGE) as error:
        raise TiletalkError(
            f"{archive.name} cannot be unpacked. It may be damaged or cut short: {error}."
        ) from error
    contents.size += sum(len(member.data) for member in members)
    return members


def _gunzip(archive: File, used: int) -> list[File]:
    from gzip import GzipFile

    with GzipFile(fileobj=io.BytesIO(archive.data)) as stream:
        data = limits.read_within_limit(stream, archive.name, used)
    return [File(re.sub(r"(?i)\.gz$", "", archive.name), data)]


def _unzip(archive: File, used: int) -> list[File]:
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(archive.data)) as zipped:
        if _OFFICE_PARTS.intersection(zipped.namelist()):
            raise TiletalkError(
                f"{archive.name} is a spreadsheet or a document. Save it as CSV or plain text."
            )
        infos = [i for i in zipped.infolist() if not (i.is_dir() or is_hidden(i.filename))]
        limits.FILES.check(len(infos), archive.name)
        limits.BYTES.check(used + sum(info.file_size for info in infos), archive.name)
        if any(info.flag_bits & 1 for info in infos):
            raise TiletalkError(f"{archive.name} needs a password. Unpack it first.")
        members = []
        for info in sorted(infos, key=lambda info: info.filename):
            with zipped.open(info) as stream:
                members.append(File(info.filename, limits.read_within_limit(stream, archive.name)))
        return members
