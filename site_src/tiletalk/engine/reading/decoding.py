"""From a file's bytes to its text, the same way for every file that tiletalk reads."""

import codecs
import re

from tiletalk.engine.reading.limits import composed
from tiletalk.errors import TiletalkError

_LEGACY = "cp1252"
_WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_KNOWN = frozenset(("ascii", "utf-8", "utf-8-sig", _LEGACY, *_WIDE))
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.M)
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")


def decode(
    data: bytes, name: str, encoding: str | None = None, *, advice: str = "Save it as UTF-8."
) -> tuple[str, bool]:
    r"""Return a file's text, and whether it was taken for Windows-1252, which the user should hear.

    A byte-order mark overrules a given `encoding`. A file that is not text gets the `advice`.

    >>> decode("año\r\n".encode("cp1252"), "list.txt")
    ('año\n', True)
    """
    chosen = encoding
    if not chosen or data.startswith(_MARKS):
        # A browser has chardet only once someone opens a file. Its `detect` is this function and
        # then a guess at the language, for which it would unpack 23 MB of models.
        from chardet import EncodingEra
        from chardet.pipeline.orchestrator import _run_pipeline_core as detect

        found = detect(data, EncodingEra.ALL, len(data) + 1, include_encodings=_KNOWN)
        # chardet names none for what begins like a picture or a font, as BMX and OTTO do.
        chosen = found[0].encoding or "utf-8"
    try:
        text = data.decode(chosen)
    except LookupError as error:
        examples = "utf-8, cp1250 or iso-8859-7"
        raise TiletalkError(f"“{chosen}” is not a known encoding, such as {examples}.") from error
    except ValueError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        problem = f"{name} is binary, damaged or in another encoding"
        raise TiletalkError(f"{problem}: line {line:,} is not {chosen.upper()}. {advice}") from None
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # DOS ended a file with this.
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        problem = f"line {line:,} has the control character U+{ord(control[0]):04X}"
        raise TiletalkError(f"{name} is binary or damaged, not text: {problem}. {advice}")
    return text, chosen == _LEGACY and not encoding and not text.isascii()


def tidied(text: str, name: str) -> str:
    """Return a file of data with composed accents, and without the fences of a Markdown paste."""
    return composed(_CODE_FENCE.sub("", text) if "```" in text else text, name)
