"""The plain algorithms and the tuned ones give the same answers."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of
from tiletalk import find_plays
from tiletalk.engine.lexicon import build_dawg
from tiletalk.engine.plain import dawg, gaddag, plays, trie

word_sets = st.sets(st.text("ABC", min_size=2, max_size=5), min_size=1, max_size=25)
racks = st.text("ABC?", min_size=1, max_size=4)


def size_of(root):
    nodes = dawg.nodes(root)
    return len(nodes), sum(len(node.arcs) for node in nodes)


@given(word_sets)
def test_each_graph_has_the_nodes_and_arcs_of_the_tuned_one(words):
    lexicon = lexicon_of(words)
    assert size_of(trie.build_trie(words)) == build_dawg(lexicon.words, 26, merge=False).size()
    assert size_of(dawg.build_dawg(words)) == build_dawg(lexicon.words, 26).size()
    assert size_of(gaddag.build_gaddag(words)) == lexicon.gaddag.size()


@given(word_sets, racks)
def test_a_rack_spells_the_same_words(words, rack):
    expected = [word.upper() for word in lexicon_of(words).find("hand", rack)]
    for build in (trie.build_trie, dawg.build_dawg):
        assert sorted(trie.words_from(build(words), rack)) == expected


@given(word_sets, racks, st.text("ABC", min_size=1, max_size=2))
def test_the_words_through_some_tiles_are_the_same(words, rack, on_board):
    lexicon = lexicon_of(words)
    spelt = set(lexicon.find("hand", rack + on_board)) & set(lexicon.find("contains", on_board))
    found = gaddag.words_through(gaddag.build_gaddag(words), on_board, rack)
    assert found == {word.upper() for word in spelt} - {on_board}


corner = st.sampled_from([0, 1, 2, 3, 13, 14])


@settings(max_examples=60)
@given(word_sets, racks, st.dictionaries(st.tuples(corner, corner), st.sampled_from("ABCa")))
def test_a_position_has_the_same_plays(words, rack, board):
    assume([*board.values()].count("a") <= 2)  # A bag has two blanks.
    rows = ["".join(board.get((row, column), ".") for column in range(15)) for row in range(15)]
    tuned = find_plays(lexicon_of(words), {"game": "scrabble", "board": rows, "rack": rack})
    expected = {tuple(((row, column), tile) for row, column, tile in play.tiles) for play in tuned}
    assert plays.all_plays(gaddag.build_gaddag(words), board, rack) == expected
