"""The race that the slide opens on, and how the gap varies with what is on the board."""

from dataclasses import dataclass

from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import dawg_of
from tiletalk.engine.random_racks import typical_rack
from tiletalk.engine.story import story
from tiletalk.engine.tiles import BLANK, ONE, Word
from tiletalk.figures.middle.race import MOST_ON_BOARD, Race, race

_CLEAR_GAP = 2
_LONGEST_OPENING = 3
_MISREAD = ("all", "are")  # On the board, a reader would take these for a part of the sentence.


@dataclass(frozen=True)
class Middle:
    """Tiles are spelled as a reader would type them."""

    rack: str
    board: str
    opening: Race
    turning: str
    """A word of that race with tiles on both sides of the board's, if it has one."""
    turning_steps: int
    """The last frame of the lane that reads that word."""
    commonest: str
    tie: Race
    """With the commonest tile on the board, which tells a search least."""
    with_blank: str
    blank: Race
    """With a blank in the last place of the rack."""
    typical: dict[str, float]
    """For some tiles on the board, the median ratio of steps over random racks, least first."""


def facts(lexicon: Lexicon) -> Middle | None:
    """Choose a race from the show's example, unless the list is too small for one to be won."""
    example, alphabet = lexicon.derived(story), lexicon.alphabet
    if not example or not 0 < len(rack := alphabet.parse(example.rack)) <= RACK_SIZE:
        return None
    words = [*map(alphabet.parse, example.words)]
    opening = _clearest(lexicon, rack, words)
    if opening.ratio <= 1:
        return None
    every_tile = b"".join(lexicon.words)
    tiles = sorted((ONE[tile] for tile in sorted(set(every_tile))), key=every_tile.count)
    commonest, uncommon, rare = tiles[-1], tiles[len(tiles) // 4], tiles[len(tiles) // 10]
    boards = [commonest, alphabet.parse(example.tile), uncommon, rare, opening.board]
    boards.append(words[0][:MOST_ON_BOARD])
    ratios = {alphabet.spell(board): typical_ratio(lexicon, board) for board in boards}
    end = opening.best_word(lexicon)
    turning = end.before + opening.board + end.after if end and end.before and end.after else b""
    return Middle(
        example.rack,
        alphabet.spell(opening.board),
        opening,
        turning=alphabet.spell(turning),
        turning_steps=len(turning) + 2,
        commonest=alphabet.spell(commonest),
        tie=race(lexicon, rack, commonest),
        with_blank=alphabet.spell(rack[: RACK_SIZE - 1]) + "?",
        blank=race(lexicon, rack[: RACK_SIZE - 1] + bytes([BLANK]), opening.board),
        typical=dict(sorted(ratios.items(), key=lambda item: item[1])),
    )


def typical_ratio(lexicon: Lexicon, board: Word) -> float:
    """Return the median `Race.ratio` over some random racks."""
    return race(lexicon, typical_rack(lexicon, lexicon.derived(dawg_of), board), board).ratio


def _clearest(lexicon: Lexicon, rack: Word, words: list[Word]) -> Race:
    """Race through the few tiles after each word's first, and keep the race with most to show."""
    parts = {word[1:end] for word in words if word[1:] for end in range(2, _LONGEST_OPENING + 2)}
    plain = sorted(part for part in parts if lexicon.alphabet.spell(part) not in _MISREAD)
    races = (race(lexicon, rack, part) for part in plain or words)
    return max(races, key=lambda one: (one.ratio >= _CLEAR_GAP, bool(one.both_ways), one.ratio))
