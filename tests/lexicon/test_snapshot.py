import json
import struct
import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from tiletalk import TiletalkError, find_plays
from tiletalk.engine.lexicon import LeftOut, Provenance, dump_snapshot, parse_snapshot

SNAPSHOT = dump_snapshot(lexicon_of("call care card falls"))


def forged(change, cells=None, meanings=b"{}"):
    """The snapshot with other parts, under a right checksum."""
    end = 20 + struct.unpack_from("<I", SNAPSHOT, 16)[0]
    fields = json.loads(SNAPSHOT[20:end])
    cells = cells or SNAPSHOT[end : end + fields["cell_bytes"]]
    header = json.dumps(fields | {"cell_bytes": len(cells)} | change).encode()
    body = header + cells + zlib.compress(meanings, 1)
    return SNAPSHOT[:12] + struct.pack("<II", zlib.crc32(body), len(header)) + body


@given(st.data(), st.sampled_from([1, 30, 31, 32, 62, 63]), st.booleans(), st.text())
def test_a_snapshot_holds_the_whole_lexicon(data, tile_count, packed, text):
    tiles = st.lists(st.integers(0, tile_count - 1), min_size=2, max_size=5).map(bytes)
    words = data.draw(st.sets(tiles, min_size=1))
    provenance = Provenance(text, notes=(text,), left_out=(LeftOut("with a space", 2, (text,)),))
    tile_set = tile_set_of(chr(0x4E00 + tile) for tile in range(tile_count))
    before = lexicon_of(words, tile_set, provenance=provenance, meanings={min(words): text})

    after = parse_snapshot(dump_snapshot(before, packed=packed))

    for field in ("tile_set", "gaddag", "word_count", "provenance", "meanings"):
        assert getattr(after, field) == getattr(before, field)


def test_any_changed_byte_or_missing_end_is_refused():
    for at in range(len(SNAPSHOT)):
        changed = SNAPSHOT[:at] + bytes([SNAPSHOT[at] ^ 1]) + SNAPSHOT[at + 1 :]
        for damaged in (changed, SNAPSHOT[:at]):
            with pytest.raises(TiletalkError, match="snapshot"):
                parse_snapshot(damaged)


def test_a_newer_snapshot_says_so():
    with pytest.raises(TiletalkError, match=r"version 4.*newer tiletalk"):
        parse_snapshot(SNAPSHOT[:8] + b"\x04" + SNAPSHOT[9:])


@given(st.data())
def test_a_wrong_cell_under_a_right_checksum_is_refused_or_harmless(data):
    lexicon = lexicon_of("call care card falls")
    cells = lexicon.gaddag.cells
    cells[data.draw(st.integers(0, len(cells) - 1))] = data.draw(st.integers(0, len(cells) - 1))
    with suppress(TiletalkError):
        opened = parse_snapshot(dump_snapshot(lexicon, packed=False))
        assert len(opened.words) == len(opened) == 4
        opened.find("contains", "a")
        find_plays(opened, {"game": "scrabble", "rack": "CAR?"})


def test_an_arc_out_of_the_array_or_back_to_its_state_is_refused():
    for target in (10**6, None):
        lexicon = lexicon_of("call care")
        lexicon.gaddag.cells[-1] = target or lexicon.gaddag.root
        with pytest.raises(TiletalkError, match="damaged"):
            parse_snapshot(dump_snapshot(lexicon, packed=False))


def test_a_meaning_for_tiles_that_do_not_exist_is_refused():
    lexicon = replace(lexicon_of("call"), meanings={b"\x50": "nothing"})
    with pytest.raises(TiletalkError, match="damaged"):
        dict(parse_snapshot(dump_snapshot(lexicon)).meanings)


@pytest.mark.parametrize(
    "change",
    [
        {"root": 1.5},
        {"boundary": -1},
        {"words": 5},
        {"blanks": 10**12},
        {"cell_count": 10**12},
        {"padding": " " * 10_000_000},
        {"values": [0.5] * 26},
    ],
)
def test_a_wrong_header_under_a_right_checksum_is_refused(change):
    with pytest.raises(TiletalkError, match="damaged"):
        parse_snapshot(forged(change))


def test_too_many_packed_cells_are_refused_before_unpacking(monkeypatch):
    monkeypatch.setattr("zlib.decompressobj", lambda: pytest.fail("unpacked"))
    with pytest.raises(TiletalkError, match="too large"):
        parse_snapshot(forged({"cell_count": 25_000_001}, cells=bytes(1_000_000)))


def test_too_many_bytes_of_meanings_are_refused_on_opening():
    with pytest.raises(TiletalkError, match="too large"):
        parse_snapshot(forged({}, meanings=bytes(200_000_001)))


def test_meanings_of_another_shape_are_refused_before_parsing(monkeypatch):
    assert dict(parse_snapshot(forged({}, meanings=b'{"00": "a"}')).meanings) == {b"\0": "a"}
    lexicon = parse_snapshot(forged({}, meanings=b'{"00": [[], [], []]}'))
    with monkeypatch.context() as patch:
        patch.setattr(json, "loads", lambda _: pytest.fail("parsed"))
        with pytest.raises(TiletalkError, match="damaged"):
            dict(lexicon.meanings)
