"""Has the four structures race. Their keys are list, trie, dawg and gaddag."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from tiletalk.engine.examples import RACK_SIZE
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import dawg_of
from tiletalk.engine.random_racks import random_racks, typical_rack
from tiletalk.engine.story import story
from tiletalk.engine.tiles import ONE, Word
from tiletalk.engine.work import finish
from tiletalk.figures.structures.stores import NAMES, Size, search, size_of

_DEALS = 400
_GAP = 0.25  # The least between the shares of two searches in a chart, so their labels do not meet.


class Contest(NamedTuple):
    """How the four structures did in one search."""

    tiles: Word
    words: list[Word]
    steps: dict[str, int]
    rack: Word
    """If there is one, the rest of each word comes from it."""

    @property
    def share(self) -> float:
        """The GADDAG's steps for each of the DAWG's."""
        return self.steps["gaddag"] / max(self.steps["dawg"], 1)


@dataclass(frozen=True)
class Structures:
    """The measurements, by key."""

    sizes: dict[str, Size]
    through: str
    """The letter that is searched for until the reader gives another: a fairly rare one."""
    contest: Contest
    """The search for that letter."""
    with_rack: Contest
    """The same, with a typical rack."""
    commonest: str
    others: dict[str, Contest]
    """The `other_boards` that are drawn beside `with_rack`."""
    rarest: str
    typical_gain: float
    """The DAWG's steps over the GADDAG's, where the board's tile is drawn at random too."""

    @property
    def steps(self) -> dict[str, int]:
        """Taken to find the words with that letter."""
        return self.contest.steps


def facts(lexicon: Lexicon) -> Structures:
    """Measure the four structures."""
    every_tile, spell = b"".join(lexicon.words), lexicon.alphabet.spell
    letters = sorted((ONE[tile] for tile in sorted(set(every_tile))), key=every_tile.count)
    through = letters[len(letters) // 4]
    with_rack = finish(race(lexicon, through, with_rack=True))
    return Structures(
        {key: lexicon.derived(size_of, key) for key in NAMES},
        through=spell(through),
        contest=finish(race(lexicon, through, with_rack=False)),
        commonest=spell(letters[-1]),
        rarest=spell(letters[0]),
        with_rack=with_rack,
        others=other_boards(lexicon, with_rack),
        typical_gain=_typical_gain(lexicon),
    )


def race(lexicon: Lexicon, tiles: Word, with_rack: bool) -> Generator[float, None, Contest]:
    """Have each find the words through some tiles, perhaps from a typical rack. All must agree."""
    yield 0
    rack = typical_rack(lexicon, lexicon.derived(dawg_of), tiles) if with_rack else b""
    answers = {}
    for index, key in enumerate(NAMES, 1):
        yield index / (len(NAMES) + 1)
        answers[key] = search(lexicon, key, tiles, rack)
        if answers[key].words != answers["list"].words:
            raise AssertionError(f"The {key} and the list found different words.")
    steps = {key: answer.visited for key, answer in answers.items()}
    return Contest(tiles, answers["list"].words, steps, rack)


def other_boards(lexicon: Lexicon, contest: Contest) -> dict[str, Contest]:
    """Return searches through a "common" tile and "several", if they gain clearly less and more."""
    others = lexicon.derived(_extremes) if contest.rack else {}
    gaps = {key: one.share - contest.share for key, one in others.items()}
    return {k: others[k] for k, gap in gaps.items() if (gap if k == "common" else -gap) >= _GAP}


def _extremes(lexicon: Lexicon) -> dict[str, Contest]:
    every_tile, example = b"".join(lexicon.words), lexicon.derived(story)
    boards = {"common": ONE[max(sorted(set(every_tile), reverse=True), key=every_tile.count)]}
    boards |= {"several": lexicon.alphabet.parse(example.words[0])} if example else {}
    return {key: finish(race(lexicon, tiles, with_rack=True)) for key, tiles in boards.items()}


def _typical_gain(lexicon: Lexicon) -> float:
    deals = random_racks(lexicon.tile_set, _DEALS, RACK_SIZE + 1)
    dawg, gaddag = (
        sum(search(lexicon, key, deal[-1:], deal[:-1]).visited for deal in deals)
        for key in ("dawg", "gaddag")
    )
    return dawg / max(gaddag, 1)
