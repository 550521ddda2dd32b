"""A lexicon as bytes, to store or to send to a browser.

    signature, version, CRC-32 of all that follows, length of the header     see `_PREAMBLE`
    header      JSON: the tile set, the provenance, and the sizes of the two parts below
    cells       the graph's array, little-endian, as it is or packed
    meanings    JSON from each word's tiles, in hexadecimal, to its meaning; deflated

Packing is for files, and takes half the space. The first arc to each state is written as a
negative distance, which is small and so compresses well; then the whole is deflated. Up to version
2 it was compressed with xz, which takes five times as long.

Version 2 added `folds_accents` to the header. It has `leaves` only if values were given, and
`hidden`, as tiles in hexadecimal, only in a site's own copy.
"""

import json
import lzma
import re
import struct
import sys
import zlib
from array import array
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from tiletalk.engine.lexicon.gaddag import Gaddag, empty_cells
from tiletalk.engine.lexicon.lexicon import Lexicon
from tiletalk.engine.lexicon.provenance import LeftOut, Provenance
from tiletalk.engine.lexicon.soundness import check_graph
from tiletalk.engine.tiles import Alphabet, TileSet, Word
from tiletalk.errors import TiletalkError

SIGNATURE = b"\x89GADDAG\n"
VERSION = 3
_PREAMBLE = struct.Struct("<8sIII")
_DAMAGED = "The snapshot is damaged, cut short or too large. Make it again from its word list."
_FAULTS = (
    *(ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
    *(lzma.LZMAError, zlib.error),
)
_HIGHEST_VALUE_OR_COUNT = 9999
_BEST_PACKING, _USUAL_PACKING = 200, 5
_BLOCK = 256
_MOST_HEADER_BYTES = 10_000_000
_MOST_CELL_BYTES = 100_000_000
_MOST_MEANING_BYTES = 200_000_000
# Checked before parsing, since JSON of another shape can take twenty times its size in memory.
_MEANINGS = re.compile(rb'\{(?:"[0-9a-f]*+": "(?:[^"\\]++|\\.)*+"(?:, )?){0,3000000}+\}')


def dump_snapshot(lexicon: Lexicon, *, packed: bool = True) -> bytes:
    """Return a lexicon's snapshot. Unpacked, it is larger but quicker to write and to read."""
    gaddag, tile_set = lexicon.gaddag, lexicon.tile_set
    cells = _pack(gaddag) if packed else _little_endian(gaddag.cells).tobytes()
    meanings = {word.hex(): meaning for word, meaning in sorted(lexicon.meanings.items())}
    header = json.dumps(
        {
            "tiles": tile_set.alphabet.faces,
            "folds_accents": tile_set.alphabet.folds_accents,
            "values": tile_set.values,
            "counts": tile_set.counts,
            "blanks": tile_set.blanks,
            "origin": tile_set.origin,
            "provenance": asdict(lexicon.provenance),
            "words": lexicon.word_count,
            "root": gaddag.root,
            "boundary": gaddag.boundary,
            "packed": packed,
            "cell_count": len(gaddag.cells),
            "cell_bytes": len(cells),
            **({"leaves": lexicon.leaves} if lexicon.leaves else {}),
            **({"hidden": sorted(map(bytes.hex, lexicon.hidden))} if lexicon.hidden else {}),
        }
    ).encode()
    body = header + cells + zlib.compress(json.dumps(meanings).encode())
    return _PREAMBLE.pack(SIGNATURE, VERSION, zlib.crc32(body), len(header)) + body


def parse_snapshot(data: bytes, *, is_ours: bool = False) -> Lexicon:
    """Return the lexicon in a snapshot, or say why it cannot be read.

    Every arc is checked, which takes a while, unless the snapshot `is_ours`: one from the cache or
    the site, which only an accident could have changed, and for that the checksum is enough.
    """
    if not data.startswith(SIGNATURE):
        raise TiletalkError("This is not a tiletalk snapshot, or its start is damaged.")
    if len(data) < _PREAMBLE.size:
        raise TiletalkError(_DAMAGED)
    _, version, checksum, header_length = _PREAMBLE.unpack_from(data)
    if version > VERSION:
        raise TiletalkError(
            f"The snapshot is of version {version}, and this tiletalk reads up to version "
            f"{VERSION}. Use a newer tiletalk, or make the snapshot again from its word list."
        )
    body = memoryview(data)[_PREAMBLE.size :]
    if version < 1 or zlib.crc32(body) != checksum:
        raise TiletalkError(_DAMAGED)
    try:
        if header_length > _MOST_HEADER_BYTES:
            raise ValueError("the header is more than a list can give")
        header, parts = json.loads(bytes(body[:header_length])), body[header_length:]
        lexicon = _parse_body(header, parts, version)
        if is_ours:  # What a site hides is no concern of a command that is given its snapshot.
            return replace(lexicon, hidden=frozenset(map(bytes.fromhex, header.get("hidden", ()))))
        _check_fields(lexicon)
        _check_inflated_size(parts[header["cell_bytes"] :])
        check_graph(lexicon.gaddag, lexicon.word_count)
    except _FAULTS as error:
        raise TiletalkError(_DAMAGED) from error
    return lexicon


def _check_fields(lexicon: Lexicon) -> None:
    tile_set, about, gaddag = lexicon.tile_set, asdict(lexicon.provenance), lexicon.gaddag
    numbers = [*tile_set.values, *tile_set.counts, tile_set.blanks]
    sizes = [lexicon.word_count, gaddag.root, gaddag.boundary]
    texts = [*tile_set.alphabet.faces, *about.pop("notes"), lexicon.leaves]
    for group in about.pop("left_out"):
        sizes.append(group["count"])
        texts += [group["reason"], *group["examples"]]
    "".join([*texts, *about.values()]).encode()  # Fails unless all are text that a page can hold.
    if {*map(type, numbers + sizes)} != {int} or max(numbers) > _HIGHEST_VALUE_OR_COUNT:
        raise ValueError("a number is not one that a list can give")


def _check_inflated_size(deflated: memoryview) -> None:
    inflater, size = zlib.decompressobj(), 0
    for start in range(0, len(deflated), 4096):
        size += len(inflater.decompress(deflated[start : start + 4096]))
        if size > _MOST_MEANING_BYTES or inflater.unused_data:
            raise ValueError("the meanings are more than a list can hold")


def _parse_body(header: dict[str, Any], parts: memoryview, version: int) -> Lexicon:
    alphabet = Alphabet(tuple(header["tiles"]), bool(header.get("folds_accents")))
    values, counts = tuple(header["values"]), tuple(header["counts"])
    tile_set = TileSet(alphabet, values, counts, header["blanks"], header["origin"])

    stored, meanings = parts[: header["cell_bytes"]], parts[header["cell_bytes"] :]
    if header["packed"]:
        cells = _unpack(stored, len(alphabet), header["cell_count"], version)
    else:
        cells = empty_cells(len(alphabet))
        cells.frombytes(stored)
        cells = _little_endian(cells)
    if len(cells) != header["cell_count"] or not header["boundary"] <= header["root"] < len(cells):
        raise ValueError("the cells do not fit the header")
    gaddag = Gaddag(cells, header["root"], header["boundary"], len(alphabet))

    about = header["provenance"]
    left_out = (LeftOut(**{**row, "examples": tuple(row["examples"])}) for row in about["left_out"])
    provenance = Provenance(**{**about, "notes": tuple(about["notes"]), "left_out": (*left_out,)})
    stored_meanings = _StoredMeanings(bytes(meanings), len(alphabet))
    leaves = header.get("leaves", "")
    return Lexicon(tile_set, gaddag, header["words"], provenance, stored_meanings, leaves)


def _packed_type(tile_count: int) -> str:
    """Return the type of packed cells: signed, unless the masks need the sign bit."""
    cells = empty_cells(tile_count)
    return cells.typecode.lower() if tile_count + 1 < 8 * cells.itemsize else cells.typecode


def _pack(gaddag: Gaddag) -> bytes:
    cells = array(_packed_type(gaddag.tile_count), gaddag.cells)
    if cells.typecode.islower():
        is_state = bytearray(len(cells))
        mentioned = bytearray(len(cells))
        for state in gaddag.states():
            is_state[state] = True
        for position, target in enumerate(gaddag.cells):
            if not is_state[position] and not mentioned[target]:
                mentioned[target] = True
                cells[position] = target - position
    return zlib.compress(_little_endian(cells))


def _unpack(stored: memoryview, tile_count: int, cell_count: int, version: int) -> "array[int]":
    cells = empty_cells(tile_count)
    width = cells.itemsize
    most = max(_MOST_CELL_BYTES, _USUAL_PACKING * len(stored))
    if not 0 < cell_count * width <= min(most, _BEST_PACKING * len(stored) + 10_000_000):
        raise ValueError("no graph packs so well")
    unpacker = zlib.decompressobj() if version > 2 else lzma.LZMADecompressor(memlimit=100_000_000)
    data = unpacker.decompress(stored, cell_count * width)
    for part in _without_distances(data, width) if _packed_type(tile_count).islower() else [data]:
        cells.frombytes(part)
    return _little_endian(cells)


def _without_distances(data: bytes, width: int) -> Iterator[bytes]:
    """Add its own position to each negative cell, which turns a distance back into a target.

    For speed, each block of cells is added to at once, as one long integer.
    """
    bits, size = 8 * width, _BLOCK * width
    ones = sum(1 << bits * cell for cell in range(_BLOCK))
    positions = sum(cell << bits * cell for cell in range(_BLOCK))
    stride = _BLOCK * ones
    for start in range(0, len(data), size):
        block = data[start : start + size]
        cells = int.from_bytes(block, "little")
        signs = (cells >> bits - 1) & ones
        carries = signs << bits  # Each of those sums overflows into the next cell.
        cells += (positions & (carries - signs)) - carries
        yield cells.to_bytes(len(block), "little")
        positions += stride


def _little_endian(cells: "array[int]") -> "array[int]":
    """Convert between this machine's byte order and the snapshot's, either way."""
    if sys.byteorder == "big":
        cells = cells[:]
        cells.byteswap()
    return cells


class _StoredMeanings(Mapping[Word, str]):
    """Meanings that stay deflated until one is asked for, since most commands need none."""

    def __init__(self, deflated: bytes, tile_count: int) -> None:
        self._deflated = deflated
        self._tile_count = tile_count

    @cached_property
    def _by_hex(self) -> dict[str, str]:
        try:
            if not _MEANINGS.fullmatch(written := zlib.decompress(self._deflated)):
                raise ValueError("the meanings are not text by word")
            meanings: dict[str, str] = json.loads(written)
            "".join(meanings.values()).encode()  # Fails unless all are text.
            tiles = b"".join(map(bytes.fromhex, meanings))
        except _FAULTS as error:
            raise TiletalkError(_DAMAGED) from error
        if tiles.translate(None, delete=bytes(range(self._tile_count))):
            raise TiletalkError(_DAMAGED)
        return meanings

    def __getitem__(self, word: Word) -> str:
        return self._by_hex[word.hex()]

    def __iter__(self) -> Iterator[Word]:
        return map(bytes.fromhex, self._by_hex)

    def __len__(self) -> int:
        return len(self._by_hex)
