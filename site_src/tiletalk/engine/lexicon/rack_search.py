"""The fast search for the words that a rack spells. It takes the same steps as `Search.rack`.

It reads the graph's cells directly, since a call for each arc would cost more than the arc.
"""

from tiletalk.engine.lexicon.gaddag import Gaddag
from tiletalk.engine.tiles import BLANK, ONE, Word


def count_rack(rack: Word, tile_count: int) -> tuple[list[int], int]:
    """Return how many of each letter a rack holds, and the mask of those letters."""
    counts, held = [0] * tile_count, 0
    for tile in rack.replace(ONE[BLANK], b""):
        counts[tile] += 1
        held |= 1 << tile
    return counts, held


def search_rack(gaddag: Gaddag, rack: Word, board: Word, fewest: int) -> tuple[list[Word], int]:
    """Return the words that `Search.rack` finds, and the number of steps that it takes."""
    cells, mark, boundary = gaddag.cells, gaddag.mark, gaddag.boundary
    counts, held = count_rack(rack, gaddag.tile_count)
    shortest, found, steps = len(board) + fewest, [], 0

    def walk(state: int, mask: int, word: Word, held: int, blanks: int) -> None:
        """Go on from a state. `held` is the mask of the tiles that are still on the rack."""
        nonlocal steps
        is_forwards = state < boundary
        if mask >= mark and not is_forwards:
            steps += 1
            turned = cells[state + mask.bit_count()]
            walk(turned, cells[turned], word, held, blanks)
        if word and not (is_forwards or board):  # With no board, a word is begun at its first tile.
            return
        if is_forwards and mask >= mark and len(word) >= shortest:
            found.append(word)
        choices = mask % mark if blanks else mask & held
        steps += choices.bit_count()
        while choices:
            bit = choices & -choices
            choices ^= bit
            target = cells[state + 1 + (mask & (bit - 1)).bit_count()]
            tile = bit.bit_length() - 1
            count, ahead = counts[tile], cells[target]
            kept = held ^ bit if count == 1 else held
            spare = blanks if count > 0 else blanks - 1
            if ahead & kept or spare or ahead >= mark:  # Most states are dead ends.
                counts[tile] = count - 1
                longer = word + ONE[tile] if is_forwards else ONE[tile] + word
                walk(target, ahead, longer, kept, spare)
                counts[tile] = count

    state = gaddag.root
    for tile in reversed(board):
        state = gaddag.step(state, tile)
        steps += bool(state)
    walk(state, cells[state], board, held, rack.count(BLANK))
    return found, steps
