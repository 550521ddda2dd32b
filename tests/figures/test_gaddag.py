"""The small GADDAG: its forms, its layout, the story of a search, and the slide's examples."""

import re
from html import unescape
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.lexicons import lexicon_of, scan, tile_set_of
from support.requests import draw
from support.sites import text_of
from support.talks import build_slide
from tiletalk.drawing.graph.records import draw_graph, faces_along, paths_of
from tiletalk.drawing.graph.trace import trace
from tiletalk.engine.lexicon import Query, build_dawg, build_gaddag
from tiletalk.engine.tiles import BLANK, load_tile_set
from tiletalk.errors import TiletalkError
from tiletalk.figures.gaddag import forms
from tiletalk.figures.gaddag.figure import SEARCHES
from tiletalk.figures.gaddag.forms import FORMS
from tiletalk.figures.gaddag.numbers import facts as tour

CALL = lexicon_of("call", load_tile_set("english"))
ENGLISH = CALL.alphabet
FOUR = "call care card falls"

some_tiles = st.lists(st.integers(0, 3), min_size=1, max_size=5).map(bytes)
some_words = st.lists(some_tiles, max_size=6, unique=True)
any_form = st.sampled_from(list(FORMS))


def diagram_of(words, form="shared"):
    tiles = [*map(ENGLISH.parse, words.split())] if isinstance(words, str) else words
    return forms.diagram_of(ENGLISH, tiles, form)


def captions_in(html):
    """Return each step's caption, with whether it is the one on show."""
    found = re.findall(r'<span data-said="\d+"( inert)?>(.*?)</span>', html, re.DOTALL)
    return [(" ".join(unescape(text).split()), not hidden) for hidden, text in found]


def story_of(mode, q):
    return [text for text, _ in captions_in(draw(CALL, "gaddag", mode=mode, q=q))]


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
    turns = [(n.label, n.x, n.y, n.word_end) for n in diagram.nodes[1:] if n.label]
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
    diagram = diagram_of(words, form)
    paths = ["".join(faces_along(ENGLISH, path)) for word in words for path in paths_of(word)]
    assert sorted(ways_to_word_ends(diagram)) == sorted(paths)
    if form != "tree":
        gaddag = build_gaddag(words, 26, merge=form == "minimal")
        assert (len(diagram.nodes), len(diagram.arcs)) == gaddag.size()


@settings(max_examples=60)
@given(some_words, any_form)
def test_arcs_run_rightwards_and_no_marks_overlap(words, form):
    diagram = diagram_of(words, form)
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
def test_a_trace_finds_what_a_scan_finds_and_marks_the_way(words, form, mode, tiles, blank):
    tiles += bytes([BLANK]) * (blank and mode == "hand")
    diagram, steps = diagram_of(words, form), []
    found = Query(mode, tiles).run(build_gaddag(words, 26), steps.append).words
    assert found == scan(words, mode, tiles)
    traced = trace(diagram, steps)

    def marked(word, step):
        return {mark for mark in traced.changes if word in traced.state(mark, step).split()}

    walked = {"n0"}
    for number, step in enumerate(steps, start=1):
        marks = diagram.marks[step.path]
        walked.update(marks)
        assert marked("current", number) == set(marks)
        assert (marked("here", number), marked("walked", number)) == ({marks[-1]}, walked)
    ends = {diagram.marks[step.path][-1] for step in steps if step.event == "found"}
    assert marked("found", traced.end) == ends <= {n.id for n in diagram.nodes if n.word_end}
    assert marked("current", traced.end) == set()
    assert marked("pruned", traced.end) == {m.id for m in diagram.nodes + diagram.arcs} - walked


@settings(max_examples=60)
@given(some_words, st.booleans())
def test_a_trie_and_a_dawg_are_drawn_whole(words, merge):
    graph = build_dawg(words, 26, merge=merge)
    diagram = draw_graph(ENGLISH, graph, words)
    assert sorted(ways_to_word_ends(diagram)) == sorted(ENGLISH.spell(w).upper() for w in words)
    assert (len(diagram.nodes), len(diagram.arcs)) == graph.size()


def test_each_step_has_a_caption():
    assert story_of("prefix", "ca")[1:] == [
        "Read A, and follow its arc from the start.",
        "Read C. It goes in front, making CA.",
        "Turn: a word can begin with CA. From here, read forwards.",
        "Any tile will do, so try L. It goes on the end, making CAL.",
        "Any tile will do, so try L. It goes on the end, making CALL.",
        "CALL ends at this node.",
        "Found CALL in 5 steps, with no dead end.",
    ]
    assert "Back up. Let a blank be C, and follow its arc from the start." in story_of("hand", "a?")


def built(folder, lexicon, call):
    return build_slide(folder, lexicon, f"{{{{ {call} }}}}")


def test_a_slide_opens_on_a_step(tmp_path):
    call = 'figure("gaddag", words=["call", "cat"], mode="prefix", q="ca", step=3)'
    page = built(tmp_path, CALL, call)["index.html"].decode()
    shown = [text for text, is_shown in captions_in(page) if is_shown]
    assert shown == ["Turn: a word can begin with CA. From here, read forwards."]
    assert re.findall(r'data-state="[^"]*here.*?<text>(.*?)<', page) == ["CA…"]


def test_a_list_with_no_example_draws_the_start_and_exports_no_diagram(tmp_path):
    files = built(tmp_path, lexicon_of("incomprehensibilities"), 'figure("gaddag")')
    assert "no words has 0 paths, 1 node and 0 arcs" in text_of(files["index.html"])
    assert not {"charts/gaddag-diagram.svg", "charts/.svg"} & set(files)


@pytest.mark.parametrize(
    ("mode", "text", "reason"),
    [
        ("check", "cat", "No arc for T leaves this node"),
        ("check", "cal", "No word ends at this node, so CAL is not"),
        ("prefix", "al", "none of these words begins with AL"),
        ("hand", "c", "No tile left on the rack"),
    ],
)
def test_a_halt_gives_its_reason(mode, text, reason):
    *_, halt, outcome = story_of(mode, text)
    assert reason in halt
    assert outcome.startswith("Found no word")


def test_the_tour_of_an_english_list():
    found = tour(lexicon_of(f"{FOUR} fall cake cab"))
    assert (found.word, found.added, found.stem) == ("call", ["care", "card", "falls"], "fall")
    assert (found.partner, found.through.found) == ("fall", ["call", "fall"])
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
    assert not parse(found.word)[1:] or found.word in found.through.found
    assert bool(found.stem) == any(word[:-1] in words for word in words)
    if found.stem:
        *others, stem = map(parse, found.words)
        assert stem == parse(found.stem)
        sizes = {build_gaddag(some, 4, merge=False).size() for some in (others, [*others, stem])}
        assert len(sizes) == 1


def test_a_list_of_only_very_long_words_has_no_tour():
    assert tour(lexicon_of("incomprehensibilities")).word == ""


def test_words_are_read_in_any_case_and_with_commas():
    html = draw(CALL, "gaddag", words="call Care,CARD call")
    assert "The GADDAG of CALL, CARE and CARD has 12 paths" in html
    assert "has 3 paths" in draw(
        lexicon_of([b"\0"], tile_set_of(["1", ","])), "gaddag", words="1,1"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c4ll", "“4” is not a tile"),
        ("a" * 16, "16 tiles in one word, and the diagram's limit is 15"),
        (" ".join(a + b for a in "abcdef" for b in "abcdef"), "36 words, .* limit is 30"),
        (" ".join(letter * 15 for letter in "abcdefghijk"), "165 tiles in all, .* limit is 150"),
    ],
)
def test_words_that_cannot_be_drawn_are_refused_with_the_cause(text, message):
    with pytest.raises(TiletalkError, match=message):
        draw(CALL, "gaddag", words=text)


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("", "Spell the path of CARE from the board’s R"),
        ("c", "until the turn a tile goes in front, and CARE has no C there"),
        ("a >", "this is not the beginning of CARE"),
        ("a > c > > e", "Yes: backwards to the beginning"),
    ],
)
def test_the_readers_path_is_judged_a_pick_at_a_time(guess, verdict):
    assert verdict in draw(CALL, "gaddag", puzzle="care", guess=guess)


@settings(max_examples=25, deadline=None)
@given(some_words, st.sampled_from(["trie", "dawg", "gaddag"]), st.data())
def test_every_view_can_be_drawn_for_any_words(words, name, data):
    views = {
        "trie": [{"show": "list"}, {"guess": "a b a c"}, {"show": "search"}],
        "dawg": [{}],
        "gaddag": [{"show": "merge"}, {"mode": "hand", "q": "ab?", "through": "cd"}, {"q": "ab"}],
    }
    view = data.draw(st.sampled_from(views[name]))
    html = draw(CALL, name, words=[*map(ENGLISH.spell, words)], **view)
    assert "Data table" in html
    assert not re.search(r"\b1 (node|step|arc|path|order)s", text_of(html.encode()))
