"""The charts on tile values, against plain counts, and what a build says of leave values."""

from collections import Counter

import pytest

from support.command import tiletalk as run
from tiletalk import TiletalkError, build_lexicon, chart


def datasets(chart_id, lexicon):
    return chart(chart_id, lexicon).to_dict(validate=False)["datasets"]


def test_the_eowls_tiles_are_judged_by_a_plain_count(eowl, eowl_words):
    letters, data = Counter("".join(eowl_words).upper()), datasets("tile-values", eowl)
    bag = {tile.face: tile for tile in eowl.tiles}
    dealt = sorted(bag[face].value for face in letters)
    expected = [
        (face, uses / letters.total(), bag[face].count, bag[face].value, bag[face].value - fair)
        for (face, uses), fair in zip(letters.most_common(), dealt, strict=True)
    ]
    fields = ("tile", "share", "count", "value", "rarity")
    assert [tuple(map(row.get, fields)) for row in data["rows"]] == expected
    assert [(row["bargains"], row["bad_buys"]) for row in data["verdicts"]] == [
        ("Bargains: Z, C and K", "Bad buys: J, W and B"),
        ("Bargains: S, Z and X", "Bad buys: Q, U and V"),
    ]


def test_letters_are_counted_in_each_place(eowl, eowl_words):
    expected = Counter()
    for word in map(str.upper, eowl_words):
        places = ["begins", *["inside"] * (len(word) - 2), "ends"]
        for length in ("all", str(len(word))):
            expected.update((length, *pair) for pair in zip(word, places, strict=True))
    rows = datasets("letter-positions", eowl)["rows"]
    places = ("begins", "inside", "ends")
    assert Counter({(r["length"], r["tile"], p): r[p] for r in rows for p in places}) == expected


def test_a_tie_is_no_verdict_and_only_tiles_in_the_bag_are_judged():
    rows = datasets("tile-values", build_lexicon(["ai"], tiles="italian"))["rows"]
    assert (len(rows), {row["rarity"] for row in rows}) == (21, {0})


def test_values_that_were_derived_are_not_judged():
    with pytest.warns(UserWarning, match="derived|tiles="):
        lexicon = build_lexicon(["ŋa", "ŋaa"])
    with pytest.raises(TiletalkError, match="no chart “tile-values” for this word list"):
        chart("tile-values", lexicon)


@pytest.mark.parametrize(
    ("slide", "tiles", "note"),
    [
        ("{{ facts.word_count }}", "english", ""),
        ("{{ facts.values.tiles | length }}", "english", "borrowed"),
        ("{{ facts.word_count }}", "dutch", ""),
        ("{{ facts.leaves or '' }}", "dutch", "no leave values"),
    ],
)
def test_a_build_speaks_of_leave_values_only_if_a_slide_wants_them(tmp_path, slide, tiles, note):
    (tmp_path / "words.txt").write_text("zeven\nzee")
    (tmp_path / "1-a.md").write_text(f"# Words\n\n{slide}")
    (tmp_path / "tiletalk.toml").write_text(f'words = "words.txt"\ntiles = "{tiles}"\npages = []')
    result = run("build", cwd=tmp_path)
    said = [line for line in result.stderr.splitlines() if "tiletalk learn" in line]
    assert (result.returncode, [note in line for line in said]) == (0, [True] * bool(note))
