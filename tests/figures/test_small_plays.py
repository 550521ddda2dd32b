"""The grid has a place for every two-letter word, whatever the alphabet."""

import pytest

from support.lexicons import lexicon_of, tile_set_of
from tiletalk.figures.small_plays.chart import charts

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"


@pytest.mark.parametrize(("size", "dots"), [(26, 26 * 26), (29, 2 * 3)])
def test_a_large_alphabet_leaves_out_only_empty_rows_and_columns(size, dots):
    [chart] = charts(lexicon_of("at an to cat", tile_set_of(LETTERS[:size])))
    drawn = [row for row in chart.plot.table.rows if "lane" in row]
    assert len({(row["lane"], row["in_grid"]) for row in drawn}) == len(drawn) == dots
    stacked = [(row["text"], row["in_bars"]) for row in drawn if "in_bars" in row]
    assert stacked == [("AN", 0), ("AT", 1), ("TO", 0)]
