"""The programs of the editor, and what a run says of any code."""

import builtins
import gzip
import re
import sys
from html import unescape
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.lexicons import lexicon_of
from support.requests import draw
from tiletalk import TiletalkError, resources
from tiletalk.engine.plain import dawg, gaddag, trie
from tiletalk.figures.code.figure import run
from tiletalk.figures.code.picture import picture_of
from tiletalk.figures.code.programs import PROGRAMS
from tiletalk.figures.code.running import MOST_CODE, MOST_OUTPUT, execute

PETS = lexicon_of("at cat cart cast dog horse")
IMPORTS = "from tiletalk.engine.plain.trie import Node, build_trie\n"
BY_NAME = {program.name: program for program in PROGRAMS}


def plain(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def result_of(source):
    """What the page says, and the line that it marks."""
    result = run(PETS, source, "code-1", progress=lambda _: None)
    return " ".join(plain(result["html"]).split()), result["line"]


def test_the_page_lists_each_file_but_for_its_doctests():
    listings = re.findall(r'<pre class="scroller".*?>(.*?)</pre>', draw(PETS, "code"), re.S)
    for program, listing in zip(PROGRAMS, listings, strict=True):
        file = (resources.PACKAGE / "engine" / "plain" / f"{program.name}.py").read_text("utf-8")
        assert plain(listing) == program.source
        assert file.split('"""', 2)[2] in program.source
        assert ">>>" not in program.source


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("trie", "spells: care\n", "spells: call care fall falls\n"),
        ("dawg", "spells: call care card fall falls\n", "spells: call care card fall fare fard\n"),
        ("gaddag", "L: ['call', 'fall', 'falls']\n", "L: []\n"),
    ],
)
def test_each_change_does_what_the_slide_says(name, before, after):
    source, (old, new) = BY_NAME[name].source, BY_NAME[name].change
    first, changed = execute(source, PETS), execute(source.replace(old, new), PETS)
    assert source.count(old) == 1
    assert first.output.endswith(before)
    assert changed.output.endswith(after)
    shrinks = len(changed.picture.nodes) < len(first.picture.nodes)
    assert shrinks == (name != "trie")


def test_the_code_has_the_sites_words_and_its_output_stays_text():
    said, line = result_of('print(len(words), words.find("prefix", "car"), "<b>")')
    assert said.startswith("6 ['cart'] <b> There is nothing to draw.")
    assert line is None


@pytest.mark.parametrize(
    ("source", "message", "line"),
    [
        ("x = 1\nif x\n  pass", "SyntaxError: expected ':' Line 2 if x", 2),
        ("x = 1\n  y = 2", "IndentationError: unexpected indent", 2),
        ("x = '\0'", "null bytes", None),
        ("\n\neval('1 +')", "SyntaxError", 3),
        (
            "def f():\n  words.find('hand', 'c4')\nprint('first')\nf()",
            "“4” is not a tile in this word list. Line 2 words.find('hand', 'c4') From line 4 f()",
            2,
        ),
        ("import nothing_like_it", "There is no module “nothing_like_it” here.", 1),
        ("\nname = input('Name?')", "Name? Your code asked for input", 2),
        ("def f():\n  f()\nf()", "a way to stop. Line 2 f() From line 3 f()", 2),
        ("x = 'a' * 2**60", "ran out of memory", 1),
        ("import sys\nsys.exit(3)", "called exit(3)", 2),
        ("raise KeyboardInterrupt", "KeyboardInterrupt", 1),
        ("while 1:\n  try: print(1)\n  except Exception: pass", "more than 20,000 characters", 2),
    ],
)
def test_a_fault_is_told_by_the_readers_own_lines(source, message, line):
    said, marked = result_of(source)
    assert message in said
    assert ".py" not in said
    assert marked == line


def test_output_comes_as_it_is_printed_up_to_a_limit():
    heard = []
    done = execute("print('a')\nprint('b' * 10**6)", PETS, heard.append)
    assert heard[:2] == ["a", "\n"]
    assert "".join(heard) == done.output
    assert len(done.output) == MOST_OUTPUT


def test_too_much_code_is_refused():
    with pytest.raises(TiletalkError, match="50,001 characters, and the limit is 50,000"):
        execute("#" * (MOST_CODE + 1), PETS)


def test_a_run_leaves_python_as_it_was():
    def settings():
        return sys.stdin, sys.stdout, sys.getrecursionlimit(), builtins.sorted

    before = settings()
    meddling = "sys.stdout = builtins.sorted = None; sys.setrecursionlimit(5000); x = 1; exit()"
    assert execute(f"import builtins, sys; {meddling}", PETS).fault.startswith("Your code called")
    assert settings() == before
    assert "NameError" in execute("x", PETS).fault


def test_the_modules_that_the_message_offers_are_in_the_browsers_library():
    said, _ = result_of("import nothing_like_it")
    offered = set(re.split(r", | and ", re.search(r"Python, with (.*?)\.", said)[1]))
    with gzip.open(resources.built("runtime") / "stdlib.bin") as file, ZipFile(file) as library:
        shipped = {re.split(r"[./]", name)[0] for name in library.namelist()}
    assert offered - shipped == {"itertools", "math", "time"}  # These are in Python itself.


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("graph = 3", "the type int where a node should be"),
        ("graph = Node({'a': 'b'})", "the type str where a node should be"),
        ("graph = Node(); graph.arcs['a'] = Node({'b': graph})", "lead round in a loop"),
        ("graph = build_trie(map(str, range(999)))", "too large"),
        ("graph = Node()\nfor _ in range(60): graph = Node(dict(a=graph, b=graph))", "too large"),
        ("graph = Node({1: Node()})", "labels do not fit"),
        ("graph = build_trie(['a b'])", "cannot be drawn"),
        ("graph = Node({chr(0x4E00 + n): Node() for n in range(64)})", "labels do not fit"),
        ("graph = Node()", "1 node and 0 arcs"),
        ("graph = build_trie(['', 'a', 'A', 'ß', '<>>'])", "7 nodes and 6 arcs"),
    ],
)
def test_a_graph_is_drawn_or_the_reason_is_given(source, message):
    said, line = result_of(IMPORTS + source)
    assert message in said
    assert line is None


@given(
    st.sets(st.text("abc", min_size=1, max_size=4), max_size=6),
    st.sampled_from([trie.build_trie, dawg.build_dawg, gaddag.build_gaddag]),
)
def test_the_picture_has_every_node_and_arc(words, build):
    root = build(words)
    nodes, diagram = dawg.nodes(root), picture_of(root, PETS.alphabet)
    assert sorted(node.word_end for node in diagram.nodes) == sorted(n.ends_word for n in nodes)
    letters = [letter.upper() for node in nodes for letter in node.arcs]
    assert sorted(arc.face for arc in diagram.arcs) == sorted(letters)
