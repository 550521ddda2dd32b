"""What the editor opens with: a file of `engine/plain/`, and a few lines that use it."""

import re
from typing import NamedTuple

from tiletalk import resources

_EXAMPLES_IN_DOCSTRING = re.compile(r'\n\n>>> .*?\n(?=""")', re.S)


class Program(NamedTuple):
    """One of the plain algorithms. Its name is that of its file."""

    name: str
    label: str
    usage: str
    change: tuple[str, str]
    """Some of its text, and what to try in its place. `figure.html` says what that teaches."""

    @property
    def source(self) -> str:
        """The file, with the usage in place of its doctests."""
        path = resources.PACKAGE / "engine" / "plain" / f"{self.name}.py"
        return _EXAMPLES_IN_DOCSTRING.sub("", path.read_text("utf-8"), 1) + "\n" + self.usage


PROGRAMS = (
    Program(
        "trie",
        "Trie",
        """
graph = build_trie(["call", "care", "card", "falls", "fall"])
print("After CA:", *follow(graph, "ca").arcs)
print("The rack spells:", *words_from(graph, rack="aceflrs"))""",
        ('rack.replace(tile, "", 1)', "rack"),
    ),
    Program(
        "dawg",
        "DAWG",
        """
from tiletalk.engine.plain.trie import words_from

few = ["call", "care", "card", "falls", "fall"]
graph = build_dawg(few)
print(len(nodes(build_trie(few))), "nodes fold into", len(nodes(graph)))
print("It spells:", *words_from(graph, rack="?????"))""",
        ("frozenset(node.arcs.items())", "frozenset(node.arcs)"),
    ),
    Program(
        "gaddag",
        "GADDAG",
        """
graph = build_gaddag(["call", "fall", "falls"])
print("CALL is stored as:", *paths("call"))
print("Through an L:", sorted(words_through(graph, "l", rack="aceflrs")))""",
        ("range(1, len(word) + 1)", "[1]"),
    ),
)
