"""Two searches for the words that a rack makes through some tiles on the board.

Each returns its steps. A step is one arc followed, a turn included, and both follow only the
arcs that the board or the rack can pay for.
"""

from typing import Literal, NamedTuple

from tiletalk.engine.lexicon.gaddag import TURN, Gaddag, WordGraph
from tiletalk.engine.lexicon.lexicon import Lexicon
from tiletalk.engine.lexicon.query import Query
from tiletalk.engine.lexicon.search import Event, Step, affordable_arcs
from tiletalk.engine.tiles import ONE, Word

Outcome = Literal["", "word", "dead"]
"""A dead end is where a search has no word, and no arc that it can follow."""


class Visit(NamedTuple):
    """The state of a search after one step."""

    before: Word
    """The tiles that it has laid in front of the board's."""
    read: int
    """How many of the board's tiles it has read."""
    after: Word
    rack: Word
    """What is left of the rack."""
    has_turned: bool = False
    outcome: Outcome = ""


def forwards(dawg: WordGraph, rack: Word, board: Word) -> list[Visit]:
    """Search as Appel and Jacobson do: try the board's tiles after each beginning of a word."""
    places: list[Visit] = []

    def go_on(node: int, before: Word, read: int, after: Word, rack: Word) -> None:
        if read < len(board) and (target := dawg.step(node, board[read])):
            arrive(target, before, read + 1, after, rack)
        if read in (0, len(board)):
            for tile, target, left in affordable_arcs(dawg, node, rack):
                if read:
                    arrive(target, before, read, after + ONE[tile], left)
                else:
                    arrive(target, before + ONE[tile], read, after, left)

    def arrive(node: int, before: Word, read: int, after: Word, rack: Word) -> None:
        is_word = read == len(board) and bool(before or after) and dawg.ends_word(node)
        places.append(Visit(before, read, after, rack, False, "word" if is_word else ""))
        count = len(places)
        go_on(node, before, read, after, rack)
        if len(places) == count and not is_word:
            places[-1] = Visit(before, read, after, rack, False, "dead")

    go_on(dawg.root, b"", 0, b"", bytes(sorted(rack)))
    return places


def backwards(gaddag: Gaddag, rack: Word, board: Word) -> list[Visit]:
    """Watch the engine's own search, which starts at the board's last tile."""
    places: list[Visit] = []

    def watch(step: Step) -> None:
        if step.event in (Event.MATCH, Event.PASS):
            back, turn, after = step.path.partition(ONE[TURN])
            before, read = back[len(board) :][::-1], min(len(back), len(board))
            places.append(Visit(before, read, after, step.left[len(board) - read :], bool(turn)))
        elif places:
            places[-1] = places[-1]._replace(
                outcome="word" if step.event == Event.FOUND else "dead"
            )

    Query("hand", rack, board).run(gaddag, watch)
    return places


def words_of(places: list[Visit], board: Word) -> list[Word]:
    """Return the words that a search found, in alphabet order."""
    return sorted({at.before + board + at.after for at in places if at.outcome == "word"})


def dawg_of(lexicon: Lexicon) -> WordGraph:
    """Return the DAWG of a lexicon's words, for `Lexicon.derived` to keep."""
    return dawg_within(lexicon.gaddag)


def dawg_within(gaddag: Gaddag) -> WordGraph:
    """Return the DAWG of the same words. A GADDAG's second half is one, but for the root."""
    starts = {tile: to for tile, node in gaddag.arcs(gaddag.root) if (to := gaddag.turn(node))}
    cells = gaddag.cells[: gaddag.boundary]
    cells.extend([sum(1 << tile for tile in starts), *starts.values()])
    return WordGraph(cells, gaddag.boundary, len(cells), gaddag.tile_count)
