import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of, tile_set_of
from tiletalk import TiletalkError
from tiletalk.lexicon import LeftOut, Provenance, dump_snapshot, parse_snapshot

SNAPSHOT = dump_snapshot(lexicon_of("call care card falls"))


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
    with pytest.raises(TiletalkError, match=r"version 2.*newer tiletalk"):
        parse_snapshot(SNAPSHOT[:8] + b"\x02" + SNAPSHOT[9:])
