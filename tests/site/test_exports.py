import csv
import io
import json
import struct

import altair
import pytest
import vl_convert


@pytest.fixture(scope="module")
def ids(site_files):
    return [chart["id"] for chart in json.loads(site_files["charts/index.json"])]


def test_the_published_ids_stay(ids):
    patterns = [
        f"pattern-{c}-{p}" for c in ("odds", "affixes") for p in ("ing", "qu", "syr", "nym")
    ]
    assert set(ids) >= {"two-letter-words", "word-lengths", *patterns}


def test_every_spec_is_valid_and_draws_alone(site_files, ids):
    for name in ids:
        spec = json.loads(site_files[f"charts/{name}.vl.json"])
        altair.Root.validate(spec)
        svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
        assert "role-mark" in svg, name
        assert "compiler" in svg, name


def test_a_spec_keeps_its_controls_and_tooltips(site_files):
    spec = json.loads(site_files["charts/word-lengths.vl.json"])
    assert [param["bind"]["input"] for param in spec["params"]] == ["checkbox", "range", "range"]
    assert spec["layer"][0]["encoding"]["tooltip"]


def test_every_png_is_twice_the_size_of_its_svg(site_files, ids):
    for name in ids:
        width = float(site_files[f"charts/{name}.svg"].split(b' width="')[1].split(b'"')[0])
        assert struct.unpack(">I", site_files[f"charts/{name}.png"][16:20]) == (2 * width,)


def test_every_csv_holds_the_rows_that_its_chart_draws(site_files, ids):
    for name in ids:
        _, *lines = csv.reader(io.StringIO(site_files[f"charts/{name}.csv"].decode("utf-8-sig")))
        rows = json.loads(site_files[f"charts/{name}.vl.json"])["datasets"]["rows"]
        if name == "letter-positions":  # It draws one length at a time.
            rows = [row for row in rows if row["length"] == "all"]
        assert lines, name
        for cells, row in zip(lines, rows, strict=True):
            assert {cell.removeprefix("'") for cell in cells} <= {"", *map(str, row.values())}, name
    assert b'8,1022,"208,827,064,576",' in site_files["charts/word-lengths.csv"]
