"""The requests of the word finder."""

from support.lexicons import lexicon_of
from tiletalk.bridge import Session, finder


def test_more_words_of_a_length_that_this_list_lacks_are_none():
    session = Session(lexicon_of("cat cot"))
    assert [word["entry"] for word in finder.more(session, "prefix", "c", 3, 1)] == ["cot"]
    assert finder.more(session, "prefix", "c", 4, 1) == []
