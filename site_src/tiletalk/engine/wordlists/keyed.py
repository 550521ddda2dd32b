"""Decodes the word lines of a Scrabble3D dictionary that has a key.

Each line is Base64 of its UTF-8 bytes, XORed with the key repeated. Version 4 of the program starts
at the key's first byte and version 3 at its second, and a file does not say which wrote it.
"""

from binascii import a2b_base64

from tiletalk.engine.wordlists.listing import excerpt
from tiletalk.errors import TiletalkError


def decode_lines(lines: list[str], key: str, symbols: str, name: str) -> list[str]:
    """Return the plain lines. Words are made of letters, and of any `symbols` that are tiles.

    >>> decode_lines(["ABR7", "ABQHFnlt"], "7AVFU8PP", "", "sample.dic")
    ['AB=', 'ABACA=']
    """
    sample, pad = lines[:: len(lines) // 200 + 1], key.encode()

    def misses(pad: bytes) -> int:
        return sum(not _is_word_line(_decode(line, pad), symbols) for line in sample)

    pad = min(pad, pad[1:] + pad[:1], key=misses)
    if misses(pad) > len(sample) / 20 + (len(sample) > 3):
        problem = f"The Key of {name} gives no words: the key is wrong or the file is damaged"
        raise TiletalkError(f"{problem}. If the words are in plain text, remove the Key line.")
    plain = [_decode(line, pad) for line in lines]
    if "" in plain:
        line = excerpt(lines[plain.index("")])
        raise TiletalkError(f"{name} is damaged or cut short: its Key does not decode “{line}”.")
    return plain


def _decode(line: str, key: bytes) -> str:
    try:
        data = a2b_base64(line, strict_mode=True)
        pad = (key * (len(data) // len(key) + 1))[: len(data)]
        return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(len(data)).decode()
    except ValueError:
        return ""


def _is_word_line(line: str, symbols: str) -> bool:
    word = line.partition("=")[0]
    is_one_case = word in (word.upper(), word.lower())
    return bool(word) and is_one_case and all(char.isalpha() or char in symbols for char in word)
