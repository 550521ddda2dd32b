"""The merge that cannot be, held to a graph in which it is really made."""

from functools import reduce

from hypothesis import example, given
from hypothesis import strategies as st

from tiletalk.drawing.graph.records import Tree
from tiletalk.figures.dawg.folding import endings_of, near_miss, twins_after


@given(st.sets(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=6))
@example({"bat", "cat", "bats", "cats", "rat", "ran"})
@example({"city", "pity", "cities", "pities"})
def test_a_near_miss_names_all_that_its_merge_would_add(texts):
    words = [text.encode() for text in texts]
    endings = endings_of(words)
    if not (miss := near_miss(endings)):
        return
    one, other = (endings[beginning] for beginning in miss.beginnings)
    node = {beginning: one if ahead == other else ahead for beginning, ahead in endings.items()}
    arcs = {(node[path[:-1]], path[-1:], node[path]) for path in endings if path}
    paths, spelled = {(b"", node[b""])}, set()
    for _ in range(20):  # Only a loop could make a path so long.
        spelled |= {path for path, at in paths if at in map(node.get, words)}
        paths = {(path + tile, to) for path, at in paths for start, tile, to in arcs if start == at}
    assert not paths
    assert sorted(miss.invented) == sorted(spelled - set(words))
    drawn = Tree(spelled, twins_after(words, miss))
    one, other = (reduce(drawn.follow, beginning, b"") for beginning in miss.beginnings)
    assert one == other
    assert all(drawn.ends_word(reduce(drawn.follow, word, b"")) for word in spelled)
