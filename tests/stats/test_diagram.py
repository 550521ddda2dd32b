"""The small GADDAG: its forms, its layout, the story of a search, and the slide's examples."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, tile_set_of
from tiletalk.bridge import Session, gaddag
from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Query
from tiletalk.stats.diagram.forms import FORMS, build_form, paths_of
from tiletalk.stats.diagram.narration import SEARCHES, narrate
from tiletalk.stats.diagram.records import draw_diagram, faces_along
from tiletalk.stats.diagram.tour import tour
from tiletalk.tiles import BLANK, load_tile_set

ENGLISH = load_tile_set("english").alphabet
FOUR = "call care card falls"

some_tiles = st.lists(st.integers(0, 3), min_size=1, max_size=5).map(bytes)
some_words = st.lists(some_tiles, max_size=6, unique=True)
any_form = st.sampled_from(list(FORMS))


def diagram_of(words, form="shared"):
    return draw_diagram(ENGLISH, [ENGLISH.parse(word) for word in words.split()], form)


def story_of(words, mode, text):
    return narrate(diagram_of(words), Query.parse(ENGLISH, mode, text))


def crossings(diagram):
    pieces = [piece for arc in diagram.arcs for piece in pairwise(arc.route)]
    return sum(
        a[0] == c[0] and (a[1] - c[1]) * (b[1] - d[1]) < 0
        for (a, b), (c, d) in combinations(pieces, 2)
    )


def ways_to_word_ends(diagram, node="n0", way=""):
    """Read the picture as a reader would, with no look at the graph behind it."""
    if next(other for other in diagram.nodes if other.id == node).word_end:
        yield way
    for arc in diagram.arcs:
        if arc.source == node:
            yield from ways_to_word_ends(diagram, arc.target, way + arc.face)


def test_call_is_a_staircase_of_four_level_paths():
    diagram = diagram_of("call")
    assert list(ways_to_word_ends(diagram)) == ["C>ALL", "AC>LL", "LAC>L", "LLAC>"]
    turns = [(node.label, node.x, node.y, node.word_end) for node in diagram.nodes if node.turn]
    assert turns == [
        ("C…", 2, 0, False),
        ("CA…", 3, 2, False),
        ("CAL…", 4, 4, False),
        ("CALL", 5, 6, True),
    ]
    assert crossings(diagram) == 0


@settings(max_examples=60)
@given(some_words, any_form)
def test_the_picture_holds_the_whole_graph_and_just_the_paths_of_its_words(words, form):
    diagram = draw_diagram(ENGLISH, words, form)
    paths = ["".join(faces_along(ENGLISH, path)) for word in words for path in paths_of(word)]
    assert sorted(ways_to_word_ends(diagram)) == sorted(paths)
    assert (len(diagram.nodes), len(diagram.arcs)) == diagram.gaddag.size()


@settings(max_examples=60)
@given(some_words, any_form)
def test_arcs_run_rightwards_and_no_marks_overlap(words, form):
    diagram = draw_diagram(ENGLISH, words, form)
    places = {node.id: (node.x, node.y) for node in diagram.nodes}
    for arc in diagram.arcs:
        assert (arc.route[0], arc.route[-1]) == (places[arc.source], places[arc.target])
        assert {right[0] - left[0] for left, right in pairwise(arc.route)} == {0.5}
    spots = sorted([*places.values(), *(spot for arc in diagram.arcs for spot in arc.route[1:-1])])
    assert all(a[0] < b[0] or b[1] - a[1] > 0.98 for a, b in pairwise(spots))
    assert all(0 <= x <= diagram.columns and 0 <= y <= diagram.rows for x, y in spots)
    if form == "tree":
        assert len(diagram.arcs) == len(diagram.nodes) - 1
        assert crossings(diagram) == 0


def test_the_slides_words_cross_seldom():
    assert crossings(diagram_of(FOUR)) <= 3
    assert crossings(diagram_of(FOUR, "minimal")) <= 1


@pytest.mark.parametrize("form", ["tree", "shared"])
def test_adding_fall_moves_nothing_and_only_marks_word_ends(form):
    before, after = diagram_of(FOUR, form), diagram_of(f"{FOUR} fall", form)
    assert after.arcs == before.arcs
    changed = [new for old, new in zip(before.nodes, after.nodes, strict=True) if old != new]
    assert {(node.label, node.word_end) for node in changed} == {("FALL", True)}
    assert len(changed) == (4 if form == "tree" else 1)


@settings(max_examples=150)
@given(some_words, any_form, st.sampled_from(list(SEARCHES)), some_tiles, st.booleans())
def test_a_story_finds_what_a_scan_finds_and_stays_on_the_picture(words, form, mode, tiles, blank):
    tiles += bytes([BLANK]) * (blank and mode == "hand")
    diagram = draw_diagram(ENGLISH, words, form)
    story = narrate(diagram, Query(mode, tiles))
    assert story.words == scan(words, mode, tiles)
    word_ends = {node.id for node in diagram.nodes if node.word_end}
    finds = [frame for frame in story.frames if frame.role == "found"]
    assert {ENGLISH.parse("".join(frame.spelled)) for frame in finds} == set(story.words)
    assert all(frame.marks[-1] in word_ends for frame in finds)
    reached = {"n0"}
    for frame in story.frames[1:-1]:
        assert set(frame.marks[:-2]) <= reached
        reached.update(frame.marks)


def test_each_step_has_a_caption_and_the_tiles_left():
    frames = story_of("call", "prefix", "ca").frames[1:]
    assert [(frame.role, "".join(frame.left), frame.caption) for frame in frames] == [
        ("match", "C", "Take A from the query, and follow its arc from the start."),
        ("match", "", "Take C from the query. It goes in front, making CA."),
        ("pass", "", "Turn: a word can begin with CA. From here, read forwards."),
        ("pass", "", "Any tile will do, so try L. It goes on the end, making CAL."),
        ("pass", "", "Any tile will do, so try L. It goes on the end, making CALL."),
        ("found", "", "Found CALL: a word ends at this node."),
        ("", "", "Found 1 word in 6 steps."),
    ]


@pytest.mark.parametrize(
    ("mode", "text", "reason"),
    [
        ("check", "cat", "no arc for T leaves this node"),
        ("check", "cal", "no word ends at this node, so CAL is not"),
        ("prefix", "al", "none of these words begins with AL"),
        ("hand", "c", "no tile left in the hand"),
    ],
)
def test_a_halt_gives_its_reason(mode, text, reason):
    *_, halt, outcome = story_of("call", mode, text).frames
    assert reason in halt.caption
    assert outcome.caption.startswith("Found no word")


def test_the_tour_of_an_english_list():
    found = tour(lexicon_of(f"{FOUR} fall cake cab"))
    assert (found.word, found.added, found.stem) == ("call", ["care", "card", "falls"], "fall")
    assert found.nodes == {"tree": 66, "shared": 42, "minimal": 33}
    assert [(trial.text, trial.found) for trial in [*found.prefixes, found.suffix]] == [
        ("cal", ["call"]),
        ("ca", ["call", "card", "care"]),
        ("s", ["falls"]),
    ]
    assert (found.hand.text, len(found.hand.found), found.hand.halts) == ("acdeflrs?", 5, 6)


@settings(max_examples=60)
@given(st.lists(some_tiles, min_size=1, max_size=12, unique=True))
def test_the_tour_of_any_list_keeps_its_promises(words):
    lexicon = lexicon_of(words, tile_set_of(["C", "CS", "S", "?"]))
    found, parse = tour(lexicon), lexicon.alphabet.parse
    assert {found.word, *found.added} <= set(found.words)
    assert {parse(word) for word in found.words} <= set(words)
    assert sorted(found.hand.found) == sorted(found.words)
    assert all(trial.found for trial in [*found.prefixes, found.suffix])
    assert bool(found.stem) == any(word[:-1] in words for word in words)
    if found.stem:
        *others, stem = map(parse, found.words)
        assert stem == parse(found.stem)
        sizes = {build_form(some, 4, "shared").size() for some in (others, [*others, stem])}
        assert len(sizes) == 1


def test_a_list_of_only_very_long_words_has_no_tour():
    assert tour(lexicon_of("incomprehensibilities")).word == ""


def test_words_are_added_in_any_case_and_with_commas():
    assert gaddag.add(Session(), ENGLISH.faces, "call", " Care,CARD call") == "call care card"
    assert gaddag.add(Session(), ["1", ","], "", "1,1") == "1,1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Type a word"),
        ("Call", "CALL is in the diagram already"),
        ("c4ll", "“4” is not a tile"),
        ("a" * 16, "16 tiles in one word, and the diagram's limit is 15"),
        (" ".join(a + b for a in "abcde" for b in "abcdef"), "31 words, .* limit is 30"),
        (" ".join(letter * 15 for letter in "abcdefghij"), "154 tiles in all, .* limit is 150"),
    ],
)
def test_a_word_that_cannot_be_added_is_refused_with_the_cause(text, message):
    with pytest.raises(TiletalkError, match=message):
        gaddag.add(Session(), ENGLISH.faces, "call", text)


@pytest.mark.parametrize(
    ("mode", "text", "cause"), [("prefix", "c?", "“?” is not a tile"), ("x", "c", "“x” is not a")]
)
def test_a_bad_search_leaves_the_picture(mode, text, cause):
    answer = gaddag.show(Session(), ENGLISH.faces, "call", "shared", mode, text)
    assert cause in answer["problem"]
    assert (answer["search"], len(answer["picture"]["nodes"])) == (None, 14)
