"""From a file's bytes to its text and lines."""

import codecs
import re
import unicodedata

from tiletalk.errors import TiletalkError
from tiletalk.wordlists import limits

_BOMS = {  # UTF-32's little-endian mark begins with UTF-16's, so it comes first.
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_OTHER_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or XML",
    rb"version https://git-lfs": "a Git LFS pointer",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_FENCE = re.compile(r"^```\w* *$", re.M)
_ADVICE = "Name its encoding with --encoding, or save it as UTF-8."


def decode(data: bytes, name: str, encoding: str | None, notes: list[str]) -> str:
    """Return a file's text, with composed accents and one kind of line end.

    A byte-order mark decides, then `encoding`. Without either it is UTF-8 or else, with a line
    added to `notes`, Windows-1252.
    """
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data):
            raise TiletalkError(f"{name} is {kind}, not a word list. Save the words as plain text.")
    marked = next((codec for mark, codec in _BOMS.items() if data.startswith(mark)), None)
    chosen = marked or encoding or _guess(data)
    if chosen == "Windows-1252" and not encoding:
        notes.append(
            f"{name} is not UTF-8, so it was read as Windows-1252. "
            "If its letters look wrong, name its encoding with --encoding."
        )
    text = _decode_as(chosen, data, name).replace("\ufeff", "").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise TiletalkError(
            f"{name} is binary or damaged, not text: "
            f"line {line:,} has the control character U+{ord(control[0]):04X}."
        )
    if "```" in text:  # Pasted from Markdown.
        text = _FENCE.sub("", text)
    return unicodedata.normalize("NFC", text)


def check_encoding(encoding: str) -> None:
    """Refuse a name that is not that of a text encoding."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError) as error:
        raise TiletalkError(
            f"“{encoding}” is not a known encoding. Try one such as utf-8, cp1250 or iso-8859-7."
        ) from error


def split_lines(text: str, name: str) -> list[str]:
    """Split on line ends alone: `str.splitlines` would also cut meanings at other characters."""
    limits.ENTRIES.check(text.count("\n"), name)
    lines = text.split("\n")
    longest = max(lines, key=len)
    limits.LINE_LENGTH.check(len(longest), f"Line {lines.index(longest) + 1:,} of {name}")
    return lines


def _guess(data: bytes) -> str:
    start = data[:4096]
    # UTF-16 with no mark has zeros, in its line ends at least, and all on one side.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) // 50, 10 * min(even, odd), 1):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    # Text in an old encoding is hardly ever valid UTF-8. So where most characters beyond ASCII are
    # sound, the file is damaged UTF-8, and to read it as anything else would garble all of them.
    sound = data.decode(errors="ignore")
    bad_bytes = len(data) - len(sound.encode())
    beyond_ascii = len(sound) - len(sound.encode("ascii", "ignore"))
    return "UTF-8" if bad_bytes <= beyond_ascii else "Windows-1252"


def _decode_as(encoding: str, data: bytes, name: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise TiletalkError(
            f"{name} is binary, damaged or in another encoding: "
            f"line {line:,} is not {encoding}. {_ADVICE}"
        ) from error
