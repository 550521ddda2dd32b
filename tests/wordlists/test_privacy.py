"""What a list's file holds besides its words and meanings stays out of a site."""

import pytest

from support.word_lists import left_out, meanings, read, zipped


def test_a_site_gets_credits_and_counts_but_nothing_quoted_from_the_files():
    files = {
        "SECRET/a.csv": "SECRET 1\nword,SECRET\nañó,1\nSECRET@example.org,2\nSecretary,3\nbee,4",
        "SECRET.png": "",
        "LICENSE": "Share it.",
    }
    word_list = read(zipped(files), "lists.zip")
    published = word_list.provenance.for_publishing()
    assert "SECRET" in repr(word_list.provenance)
    assert "secret" not in repr(published).lower()
    assert {group.reason: group.count for group in published.left_out} == left_out(word_list)
    assert (published.name, published.notice) == ("lists.zip", "Share it.")
    assert ["derived" in note for note in published.notes] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "word,submitted by\nheron,Ann Lee\nnewt,Bo Park\n",
        "Animal;Member\nheron;Ann\nnewt;Bo\n",
        "tier,von\nheron,ann@example.org\nnewt,bo@example.org\n",
        "word,meaning,\nheron,,Ann\nnewt,,\n",
        '[{"word": "heron", "by": "Ann"}, {"word": "newt", "by": "Bo"}]',
    ],
)
def test_under_a_header_only_a_column_headed_as_meanings_gives_them(text):
    word_list = read(text)
    assert (list(word_list), meanings(word_list)) == (["heron", "newt"], {})
