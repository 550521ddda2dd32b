"""Gordon's move generator (1994): grow each play outwards from an anchor.

The GADDAG reads a word from any of its tiles backwards, turns, and reads the rest forwards. So a
play can begin where the board constrains it most. To make CARES of a C and a lone RE:

    . . . R E .      the anchor is the square before the R
          2 1        read the tiles that lie after the anchor, backwards       er
        3            put a tile on the anchor                                  era
      4              go on leftwards                                           erac
              5      turn, and go on rightwards                                erac>s

At each square, three masks meet: the arcs that leave the state, the letters that the square
allows, and the letters on the rack. Only a tile in all three is ever tried.

A play may cover several anchors. It is grown from the first of them alone, since each anchor is
closed to the way leftwards once its own plays have been found.
"""

from collections.abc import Iterator

from tiletalk.engine.lexicon import Gaddag
from tiletalk.engine.lexicon.rack_search import count_rack
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.recorder import Recorder
from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.tiles import BLANK, ONE, Word

LEFT, RIGHT = -1, 1
EVERY_LETTER = ~0


def search_all(survey: Survey, rack: Word, ranking: Ranking) -> Iterator[float]:
    """Give the ranking every legal play, and keep yielding the share that is done."""
    recorder, gaddag = Recorder(survey, rack, ranking), survey.rules.vocabulary.gaddag
    lines, has_blank = survey.lines(), BLANK in rack
    for done, line in enumerate(lines):
        record, share = recorder.along(line), done / len(lines)
        for words in grow_plays(gaddag, line, rack):
            for filled, letters in words:
                record(filled, letters)
                if has_blank:  # Then one word can be a hundred plays.
                    yield share
            yield share


def turning_place(line: Line, anchor: int) -> int:
    """Return where a play goes on after the turn: past the anchor and the fixed tiles after it."""
    at = anchor + 1
    while line.down[at] and not line.allowed[at]:
        at += 1
    return at


def grow_plays(gaddag: Gaddag, line: Line, rack: Word) -> Iterator[list[tuple[int, Word]]]:
    """Yield the words that the rack can make along a line, those of one anchor at a time.

    A word is the mask of the places that get new tiles, and their letters. A blank is used only
    for a letter that the rack lacks, so no word is grown twice. The `Recorder` works out where
    else the blanks could go.
    """
    cells, mark, down = gaddag.cells, gaddag.mark, line.down
    leftwards, rightwards = line.allowed.copy(), line.allowed
    counts, held = count_rack(rack, gaddag.tile_count)

    def grow(at: int, way: int, state: int, held: int, blanks: int, filled: int, new: Word) -> None:
        """Go on from place `at`. `held` is the mask of the letters still on the rack."""
        while True:
            arcs = cells[state]
            allowed = leftwards if way == LEFT else rightwards
            usable = EVERY_LETTER if blanks else held
            if choices := arcs & allowed[at] & usable:
                onward = allowed[at + way] & usable | (down[at + way] or mark)
            while choices:  # Put down each tile that fits.
                bit = choices & -choices
                choices ^= bit
                target = cells[state + 1 + (arcs & (bit - 1)).bit_count()]
                if not cells[target] & onward:  # Nothing could follow it.
                    continue
                tile = bit.bit_length() - 1
                longer = ONE[tile] + new if way == LEFT else new + ONE[tile]
                if held & bit:
                    counts[tile] -= 1
                    left = held if counts[tile] else held ^ bit
                    grow(at + way, way, target, left, blanks, filled | 1 << at, longer)
                    counts[tile] += 1
                else:
                    grow(at + way, way, target, held, blanks - 1, filled | 1 << at, longer)

            if bit := down[at]:  # Or read on through the tile that lies here.
                if not (arcs & bit and filled):
                    return
                state = cells[state + 1 + (arcs & (bit - 1)).bit_count()]
                at += way
            elif arcs < mark or not filled:
                return
            elif way == LEFT:  # Or let the word begin here, and turn.
                state = cells[state + arcs.bit_count()]
                at, way = after_turn, RIGHT
            else:  # Or let it end here.
                found.append((filled, new))
                return

    blanks = rack.count(BLANK)
    for anchor in line.anchors:
        if line.allowed[anchor]:
            state, after_turn = gaddag.root, turning_place(line, anchor)
            for at in range(after_turn - 1, anchor, LEFT):
                state = gaddag.step(state, down[at].bit_length() - 1)
            # Several blanks reach much of the graph, so they take a letter of the anchor at a time.
            for letters in [line.allowed[anchor]] if blanks < 2 else _bits(line.allowed[anchor]):
                found: list[tuple[int, Word]] = []
                leftwards[anchor] = letters
                grow(anchor, LEFT, state, held, blanks, 0, b"")
                yield found
            leftwards[anchor] = 0


def _bits(mask: int) -> list[int]:
    return [1 << tile for tile in range(mask.bit_length()) if mask >> tile & 1]
