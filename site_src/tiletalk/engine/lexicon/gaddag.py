"""A read-only GADDAG in one flat array.

For each position in a word, a GADDAG holds a path: the tiles up to there in reverse, the turn
token `>`, then the rest. CALL is `c>all`, `ac>ll`, `lac>l` and `llac>`. So a search can start at
any tile of a word, read backwards to its beginning, turn, and read forwards to its end.

A state is a position in `cells`. There lies its mask, followed by the targets of its arcs:

    mask, target of the lowest tile, ..., target of the highest tile, target of the turn

Invariants:

- Bit `t` of a mask is set when an arc for tile `t` leaves the state.
- Every path turns exactly once, so a state lies either before the turn or after it. Those after
  it come first in the array, below `boundary`.
- One more bit, `mark`, says that the reading may stop here. Before the turn it means that the
  state has a turn arc; after the turn, that a word ends. Sharing it lets 63 tiles fit in 64 bits.
- Every arc points to an earlier position, so the graph has no cycles.
- Position 0 is `NOWHERE`, a state with no arcs. A missing arc leads there.
"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

NOWHERE = 0
TURN = 63
"""The label of the turn arc, where a path is written out as a sequence of tiles."""


def empty_cells(tile_count: int) -> "array[int]":
    """Return an array whose cells are just wide enough for a mask of so many tiles."""
    return array("I" if tile_count < 32 else "Q")


@dataclass(frozen=True)
class WordGraph:
    """A graph of words, with the few steps that every search is made of.

    By itself it is a trie or a DAWG: it has no turns, and every state is below the `boundary`.
    """

    cells: "array[int]"
    root: int
    boundary: int
    tile_count: int

    @property
    def mark(self) -> int:
        """The bit above the tiles' bits. `mark - 1` is the mask of all tiles."""
        return 1 << self.tile_count

    def step(self, state: int, tile: int) -> int:
        """Follow a tile's arc. Counting the lower bits of the mask finds it without a search."""
        mask = self.cells[state]
        bit = 1 << tile
        return self.cells[state + 1 + (mask & (bit - 1)).bit_count()] if mask & bit else NOWHERE

    def follow(self, state: int, label: int) -> int:
        """Follow the arc with any label that a path may hold."""
        return self.step(state, label)

    def reads_forwards(self, state: int) -> bool:
        """Whether a tile that is read from this state goes on the end, and not in front."""
        return state < self.boundary

    def ends_word(self, state: int) -> bool:
        """Whether the path to this state spells a whole word."""
        return state < self.boundary and bool(self.cells[state] >> self.tile_count)

    def arcs(self, state: int) -> Iterator[tuple[int, int]]:
        """Yield the tile and target of each arc but the turn, in alphabet order."""
        tiles = self.cells[state] & (self.mark - 1)
        while tiles:
            lowest = tiles & -tiles
            tiles ^= lowest
            state += 1
            yield lowest.bit_length() - 1, self.cells[state]

    def states(self) -> Iterator[int]:
        """Yield every state, each after all the states that it leads to."""
        state = NOWHERE + 1
        while state < len(self.cells):
            yield state
            state += 1 + self.cells[state].bit_count() - self.ends_word(state)

    def size(self) -> tuple[int, int]:
        """Count the states and the arcs."""
        states = sum(1 for _ in self.states())
        return states, len(self.cells) - 1 - states


class Gaddag(WordGraph):
    """A graph of words whose paths read backwards, turn, and read forwards."""

    def turn(self, state: int) -> int:
        """Follow the turn arc, which exists where the tiles read so far begin a word."""
        mask = self.cells[state]
        if state >= self.boundary and mask >> self.tile_count:
            return self.cells[state + mask.bit_count()]
        return NOWHERE

    def follow(self, state: int, label: int) -> int:
        """Follow the arc of a tile, or the `TURN`."""
        return self.turn(state) if label == TURN else self.step(state, label)

    def holds(self, word: bytes) -> bool:
        """Whether these tiles are a word."""
        state = self.turn(self.step(self.root, word[0])) if word else NOWHERE
        for tile in word[1:]:
            state = self.step(state, tile)
        return self.ends_word(state)

    @cached_property
    def words(self) -> list[bytes]:
        """Every word, in alphabet order."""
        start, known = b"\xff", dict[int, bytes]()

        def endings(state: int) -> bytes:
            """Join the ways to finish, each after `start`, so one `replace` extends them all."""
            joined = start * self.ends_word(state)
            for tile, target in self.arcs(state):
                joined += after(tile, target)
            known[state] = joined
            return joined

        def after(tile: int, state: int) -> bytes:
            return (known.get(state) or endings(state)).replace(start, start + bytes((tile,)))

        firsts = (after(tile, self.turn(state)) for tile, state in self.arcs(self.root))
        return b"".join(firsts).split(start)[1:]

    def hooks(self, word: bytes) -> tuple[bytes, bytes]:
        """Return the tiles that make a word when put before these, and those when put after."""
        state = self.root
        for tile in reversed(word):
            state = self.step(state, tile)
        front = [tile for tile, target in self.arcs(state) if self.ends_word(self.turn(target))]
        back = [tile for tile, target in self.arcs(self.turn(state)) if self.ends_word(target)]
        return bytes(front), bytes(back)
