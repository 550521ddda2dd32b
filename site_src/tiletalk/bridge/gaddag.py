"""Requests of the GADDAG slide. They need no word list, only the `faces` of its tiles."""

from functools import lru_cache
from itertools import pairwise

from tiletalk.bridge import Session
from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Query
from tiletalk.phrases import counted, in_capitals
from tiletalk.stats.diagram.forms import FORMS, build_form, paths_of
from tiletalk.stats.diagram.layout import Point
from tiletalk.stats.diagram.narration import SEARCHES, narrate
from tiletalk.stats.diagram.records import (
    LONGEST_WORD,
    MOST_TILES,
    MOST_WORDS,
    Diagram,
    draw_diagram,
    faces_along,
)
from tiletalk.stats.diagram.tables import arc_table, height_of, more_rows
from tiletalk.tiles import Alphabet, Word

__all__ = ["add", "as_chart", "show"]


def add(_: Session, faces: list[str], words: str, text: str) -> str:
    """Return `words` with those of `text` after them."""
    alphabet = Alphabet(tuple(faces))
    old, new = _parse(alphabet, words), _parse(alphabet, text)
    if not new:
        raise TiletalkError("Type a word to add.")
    if set(new) <= set(old):
        raise TiletalkError(f"{in_capitals(alphabet, new[0])} is in the diagram already.")
    return " ".join(map(alphabet.spell, _parse(alphabet, f"{words} {text}")))


def show(
    _: Session, faces: list[str], words: str, form: str, mode: str = "check", text: str = ""
) -> dict[str, object]:
    """Return the diagram of some words and, given a `text`, the story of a search in it.

    A bad search is only a `problem`: the diagram is still worth showing.
    """
    alphabet = Alphabet(tuple(faces))
    diagram, picture = _draw(alphabet, _parse(alphabet, words), form)
    try:
        return {"picture": picture, "search": _search(diagram, mode, text), "problem": ""}
    except TiletalkError as error:
        return {"picture": picture, "search": None, "problem": str(error)}


def as_chart(_: Session, faces: list[str], words: str, form: str) -> dict[str, object]:
    """Return the rows that make the exported chart show the reader's own diagram."""
    alphabet = Alphabet(tuple(faces))
    diagram = _draw(alphabet, _parse(alphabet, words), form)[0]
    if not diagram.words:
        raise TiletalkError("Add a word first: the diagram is empty.")
    extras = {"moreRows": more_rows(diagram), "height": height_of(diagram)}
    return arc_table(diagram).for_browser() | extras


def _parse(alphabet: Alphabet, text: str) -> tuple[Word, ...]:
    """Read words with spaces between them, or commas unless those are tiles."""
    if "," not in "".join(alphabet.faces):
        text = text.replace(",", " ")
    words = tuple(dict.fromkeys(map(alphabet.parse, text.split())))
    for count, limit, what in (
        (len(words), MOST_WORDS, "words"),
        (max(map(len, words), default=0), LONGEST_WORD, "tiles in one word"),
        (sum(map(len, words)), MOST_TILES, "tiles in all"),
    ):
        if count > limit:
            raise TiletalkError(f"That makes {count:,} {what}, and the diagram's limit is {limit}.")
    return words


def _search(diagram: Diagram, mode: str, text: str) -> dict[str, object] | None:
    if mode not in SEARCHES:
        raise TiletalkError(f"“{mode}” is not a search here. Choose from: {', '.join(SEARCHES)}.")
    if not text.strip():
        return None
    story = narrate(diagram, Query.parse(diagram.alphabet, mode, text))
    return {
        "frames": [vars(frame) for frame in story.frames],
        "matches": [diagram.alphabet.spell(word) for word in story.words],
    }


@lru_cache(maxsize=len(FORMS))
def _draw(alphabet: Alphabet, words: tuple[Word, ...], form: str) -> tuple[Diagram, object]:
    diagram = draw_diagram(alphabet, words, form)
    return diagram, {
        "columns": diagram.columns or 1,
        "rows": diagram.rows or 1,
        "nodes": [vars(node) for node in diagram.nodes],
        "arcs": [
            vars(arc) | {"curve": _curve(arc.route, arc.kind != "forwards")} for arc in diagram.arcs
        ],
        "words": [_describe(diagram, word) for word in words],
        "longest": max(len(node.label) for node in diagram.nodes),
        "sizes": {name: build_form(words, len(alphabet), name).size()[0] for name in FORMS},
        "summary": f"{diagram.summary} {_growth(diagram, form)}".strip(),
    }


def _describe(diagram: Diagram, word: Word) -> dict[str, object]:
    alphabet = diagram.alphabet
    return {
        "entry": alphabet.spell(word),
        "name": in_capitals(alphabet, word),
        "faces": alphabet.faces_of(word),
        "paths": [
            {"faces": faces_along(alphabet, path), "marks": diagram.marks[path]}
            for path in paths_of(word)
        ],
    }


def _growth(diagram: Diagram, form: str) -> str:
    """Say what the last word did to the graph."""
    if len(diagram.words) < 2:
        return ""
    nodes, arcs = build_form(diagram.words[:-1], len(diagram.alphabet), form).size()
    nodes, arcs = len(diagram.nodes) - nodes, len(diagram.arcs) - arcs
    name = f"The last word, {in_capitals(diagram.alphabet, diagram.words[-1])},"
    if min(nodes, arcs) < 0:
        return f"{name} let more paths merge."
    if nodes or arcs or form == "minimal":
        return f"{name} added {counted(nodes, 'node')} and {counted(arcs, 'arc')}."
    return f"{name} added no node and no arc, only the mark that a word ends."


def _curve(route: list[Point], level_ends: bool) -> str:
    """Return an SVG path through the points that is smooth, and never overshoots them.

    >>> _curve([(0, 0), (0.5, 0), (1, 1)], level_ends=True)
    'M0,0 C0.2,0 0.3,0 0.5,0 C0.7,0 0.8,1 1,1'
    """
    drops = [below - above for (_, above), (_, below) in pairwise(route)]
    around = [0, *drops, 0] if level_ends else [drops[0], *drops, drops[-1]]
    leans = [0.8 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(around)]
    points = [
        f"C{x + 0.2:g},{y + lean:.4g} {to_x - 0.2:g},{to_y - to_lean:.4g} {to_x:g},{to_y:g}"
        for ((x, y), lean), ((to_x, to_y), to_lean) in pairwise(zip(route, leans, strict=True))
    ]
    return " ".join([f"M{route[0][0]:g},{route[0][1]:g}", *points])
